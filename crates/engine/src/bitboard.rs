//! One bit for each cell of a map.

use crate::{Grid, Position};

/// Where a window's own cell is among its 64 bits.
pub(crate) const CENTRE: i32 = 32;

/// One bit for each cell of a map, such as whether light passes it or whether it has been seen.
///
/// It is kept both by rows and by columns, so that sight reads a whole line at once either way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitboard {
    pub(crate) rows: Lines,
    pub(crate) columns: Lines,
}

impl Bitboard {
    /// A board with no bit set.
    pub fn new(height: u16, width: u16) -> Self {
        Self { rows: Lines::new(height, width), columns: Lines::new(width, height) }
    }

    /// A board with the bit set for each cell that passes a test.
    pub fn from_grid<T>(grid: &Grid<T>, mut is_set: impl FnMut(&T) -> bool) -> Self {
        let mut board = Self::new(grid.height(), grid.width());
        for (row, cells) in (0..).zip(grid.rows()) {
            for (column, _) in (0..).zip(cells).filter(|(_, cell)| is_set(cell)) {
                board.rows.set(row, column, true);
                board.columns.set(column, row, true);
            }
        }
        board
    }

    /// Whether a cell's bit is set. Off the board, none is.
    #[inline]
    pub fn get(&self, position: Position) -> bool {
        self.contains(position) && {
            let (word, bit) = self.rows.locate(position.row, position.column);
            self.rows.words[word] & bit != 0
        }
    }

    /// Sets or clears a cell's bit, if it is on the board.
    #[inline]
    pub fn set(&mut self, position: Position, value: bool) {
        if self.contains(position) {
            self.rows.set(position.row, position.column, value);
            self.columns.set(position.column, position.row, value);
        }
    }

    #[inline]
    pub(crate) fn contains(&self, position: Position) -> bool {
        position.row < self.rows.count && position.column < self.columns.count
    }
}

/// The rows or the columns of a board, padded so that a window never needs an edge case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lines {
    pub(crate) count: u16,
    words_per_line: usize,
    words: Vec<u64>,
}

impl Lines {
    fn new(count: u16, length: u16) -> Self {
        let words_per_line = usize::from(length) / 64 + 2;
        Self { count, words_per_line, words: vec![0; usize::from(count) * words_per_line] }
    }

    #[inline]
    fn locate(&self, line: u16, along: u16) -> (usize, u64) {
        let bit = usize::from(along) + CENTRE as usize;
        (usize::from(line) * self.words_per_line + bit / 64, 1 << (bit % 64))
    }

    #[inline]
    fn set(&mut self, line: u16, along: u16, value: bool) {
        let (word, bit) = self.locate(line, along);
        self.words[word] = if value { self.words[word] | bit } else { self.words[word] & !bit };
    }

    /// The 64 bits of a line that have the cell `along` at [`CENTRE`].
    #[inline]
    pub(crate) fn window(&self, line: usize, along: u16) -> u64 {
        let first = line * self.words_per_line + usize::from(along / 64);
        let pair = &self.words[first..first + 2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (along % 64)) as u64
    }
}
