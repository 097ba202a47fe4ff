//! Maps as authors draw them.

use indexmap::IndexMap;

use super::{ContentIssues, KeyPath};
use crate::{Grid, Phrase, Position, phrase};

/// The most rows, and the most columns, that a map may have.
pub const MAX_MAP_SIDE: u16 = 1_024;

/// What a space inside a row means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// It is a cell like any other.
    Tight,
    /// It only separates cells.
    Loose,
}

/// A rectangle of characters that knows where each was written.
///
/// Indentation, trailing spaces, blank lines around the map and either kind of line end are ignored.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// The character in each cell.
    pub cells: Grid<char>,
    path: KeyPath,
    first_line: usize,
    columns: Grid<u32>,
}

impl Drawing {
    /// Reads the map at `path`, or notes why it is no rectangle within the limits.
    pub fn read(
        text: &str,
        spacing: Spacing,
        path: &KeyPath,
        issues: &mut ContentIssues,
    ) -> Option<Self> {
        let first_line = text.lines().take_while(|line| line.trim().is_empty()).count();
        let rows: Vec<&str> = text.trim_end().lines().skip(first_line).collect();
        let widths: Vec<usize> = rows.iter().map(|row| cells_of(row, spacing).count()).collect();
        let limit = usize::from(MAX_MAP_SIDE);
        if rows.len() > limit || widths.iter().any(|&width| width > limit) {
            issues.add(path.clone(), phrase!("fault-map-too-large", limit = limit));
            return None;
        }
        let Some(width) = usual_width(&widths) else {
            issues.add(path.clone(), phrase!("fault-map-empty"));
            return None;
        };
        let mut ragged = widths.iter().enumerate().filter(|&(_, &found)| found != width);
        if let Some((row, &found)) = ragged.next() {
            let last = cells_of(rows[row], spacing).take(width + 1).last();
            let path = path.character(first_line + row, last.map_or(0, |cell| cell.0 as usize));
            let problem = phrase!("fault-map-ragged", found = found, expected = width);
            issues.add_repeated(path, problem, ragged.count());
            return None;
        }
        let (columns, cells) = rows.iter().flat_map(|row| cells_of(row, spacing)).unzip();
        let (height, width) = (rows.len() as u16, width as u16);
        Some(Self {
            cells: Grid::from_cells(height, width, cells)?,
            path: path.clone(),
            first_line,
            columns: Grid::from_cells(height, width, columns)?,
        })
    }

    /// Where a cell was written.
    pub fn place_of(&self, cell: Position) -> KeyPath {
        self.path.character(self.first_line + usize::from(cell.row), self.columns[cell] as usize)
    }

    /// Adds one issue for all of these cells, at the first of them.
    pub fn report(
        &self,
        mut cells: impl Iterator<Item = Position>,
        problem: Phrase,
        issues: &mut ContentIssues,
    ) {
        if let Some(first) = cells.next() {
            issues.add_repeated(self.place_of(first), problem, cells.count());
        }
    }

    /// Adds one issue for each character that is not known, however often it is drawn.
    pub fn report_unknown(
        &self,
        is_known: impl Fn(char) -> bool,
        problem: impl Fn(char) -> Phrase,
        issues: &mut ContentIssues,
    ) {
        let mut unknown: IndexMap<char, (Position, usize)> = IndexMap::new();
        for (cell, &symbol) in self.cells.iter().filter(|&(_, &symbol)| !is_known(symbol)) {
            unknown.entry(symbol).and_modify(|(_, repeats)| *repeats += 1).or_insert((cell, 0));
        }
        for (symbol, (first, repeats)) in unknown {
            issues.add_repeated(self.place_of(first), problem(symbol), repeats);
        }
    }

    /// The cells in which one of these characters is drawn.
    pub fn cells_with(&self, symbols: &[char]) -> impl Iterator<Item = Position> {
        self.cells.iter().filter(|(_, symbol)| symbols.contains(symbol)).map(|(cell, _)| cell)
    }
}

/// A row's cells, each with the column at which it was written.
fn cells_of(row: &str, spacing: Spacing) -> impl Iterator<Item = (u32, char)> {
    (0..)
        .zip(row.trim_end().chars())
        .skip_while(|(_, cell)| cell.is_whitespace())
        .filter(move |(_, cell)| spacing == Spacing::Tight || !cell.is_whitespace())
}

/// The width that most rows have, so that the odd row out gets the blame, even if it is the first.
fn usual_width(widths: &[usize]) -> Option<usize> {
    let mut rows_of_width = [0; MAX_MAP_SIDE as usize + 1];
    for &width in widths {
        rows_of_width[width] += 1;
    }
    widths
        .iter()
        .copied()
        .filter(|&width| width > 0)
        .rev()
        .max_by_key(|&width| rows_of_width[width])
}
