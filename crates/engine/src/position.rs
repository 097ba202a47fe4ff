//! Places on a map, and the four ways to go from one.

use serde::{Deserialize, Serialize};

/// One of the four ways in which everyone moves and strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
}

impl Direction {
    /// All four, in the order in which ties are broken.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The word for it in a line of play.
    pub fn word(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    /// The direction that a word names, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| word.eq_ignore_ascii_case(direction.word()))
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// How a step changes the row and the column.
    #[inline]
    pub fn offset(self) -> (i16, i16) {
        match self {
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
        }
    }
}

/// A row and a column, counted from 0. It is stored and sent as `[row, column]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
pub struct Position {
    /// Counted from the top.
    pub row: u16,
    /// Counted from the left.
    pub column: u16,
}

impl Position {
    /// The position at a row and a column.
    #[inline]
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// The neighbouring position. A step off the top or the left wraps round to a position that
    /// no grid contains, so one bounds check covers all four edges.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        let (rows, columns) = direction.offset();
        Self::new(self.row.wrapping_add_signed(rows), self.column.wrapping_add_signed(columns))
    }

    /// How many steps away the other position is, if nothing is in the way.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }

    /// The step that leads to the other position, if it is a neighbour.
    #[inline]
    pub fn direction_to(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == neighbour)
    }
}

impl From<[u16; 2]> for Position {
    fn from([row, column]: [u16; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Position> for [u16; 2] {
    fn from(position: Position) -> Self {
        [position.row, position.column]
    }
}
