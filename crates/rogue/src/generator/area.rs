//! Rectangles of cells.

use undercroft_engine::{Chance, Position};

/// A rectangle that holds at least one cell. All four bounds are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub top: u16,
    pub left: u16,
    pub bottom: u16,
    pub right: u16,
}

impl Area {
    pub fn new(corner: Position, height: u16, width: u16) -> Self {
        let (top, left) = (corner.row, corner.column);
        Self { top, left, bottom: top + height - 1, right: left + width - 1 }
    }

    pub fn cell(at: Position) -> Self {
        Self::new(at, 1, 1)
    }

    pub fn height(self) -> u16 {
        self.bottom - self.top + 1
    }

    pub fn width(self) -> u16 {
        self.right - self.left + 1
    }

    pub fn corners(self) -> [Position; 4] {
        let Self { top, left, bottom, right } = self;
        [[top, left], [top, right], [bottom, left], [bottom, right]].map(Position::from)
    }

    /// Its cell, if it has just one.
    pub fn only_cell(self) -> Option<Position> {
        let [first, .., last] = self.corners();
        (first == last).then_some(first)
    }

    pub fn contains(self, cell: Position) -> bool {
        self.nearest(cell) == cell
    }

    /// Its cell that is nearest to another.
    pub fn nearest(self, to: Position) -> Position {
        Position::new(to.row.clamp(self.top, self.bottom), to.column.clamp(self.left, self.right))
    }

    /// The smallest area that holds this one and a cell.
    pub fn stretched_to(self, cell: Position) -> Self {
        Self {
            top: self.top.min(cell.row),
            left: self.left.min(cell.column),
            bottom: self.bottom.max(cell.row),
            right: self.right.max(cell.column),
        }
    }

    /// The area with the ring of cells around it.
    pub fn with_ring(self) -> Self {
        let (top, left) = (self.top.saturating_sub(1), self.left.saturating_sub(1));
        Self { top, left, bottom: self.bottom + 1, right: self.right + 1 }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (top, left) = (self.top.max(other.top), self.left.max(other.left));
        let (bottom, right) = (self.bottom.min(other.bottom), self.right.min(other.right));
        (top <= bottom && left <= right).then_some(Self { top, left, bottom, right })
    }

    pub fn random_cell(self, chance: &mut Chance) -> Position {
        let row = between(chance, self.top, self.bottom);
        Position::new(row, between(chance, self.left, self.right))
    }

    pub fn cells(self) -> impl Iterator<Item = Position> {
        (self.top..self.bottom + 1)
            .flat_map(move |row| (self.left..self.right + 1).map(move |at| Position::new(row, at)))
    }

    /// The cells of its outer edge.
    pub fn edge(self) -> impl Iterator<Item = Position> {
        let Self { top, left, bottom, right } = self;
        let rows = (left..right + 1).flat_map(move |at| [[top, at], [bottom, at]]);
        let columns = (top + 1..bottom).flat_map(move |at| [[at, left], [at, right]]);
        rows.chain(columns).map(Position::from)
    }
}

/// A row or column from `low` to `high`, both included.
pub(super) fn between(chance: &mut Chance, low: u16, high: u16) -> u16 {
    chance.between(low.into(), high.into()) as u16
}
