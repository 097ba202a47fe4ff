//! A rectangle of cells.

use std::ops::{Index, IndexMut};

use crate::{Direction, Position};

/// A rectangle of cells, kept row by row in one array.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    height: u16,
    width: u16,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// A grid with the same value in every cell.
    pub fn filled(height: u16, width: u16, cell: T) -> Self {
        Self { height, width, cells: vec![cell; usize::from(height) * usize::from(width)] }
    }
}

impl<T> Grid<T> {
    /// A grid whose cells come from a function, called row by row.
    pub fn from_fn(height: u16, width: u16, cell: impl FnMut(Position) -> T) -> Self {
        Self { height, width, cells: positions(height, width).map(cell).collect() }
    }

    /// A grid of the given cells, row by row, if there are exactly enough.
    pub fn from_cells(height: u16, width: u16, cells: Vec<T>) -> Option<Self> {
        let fits = cells.len() == usize::from(height) * usize::from(width);
        fits.then_some(Self { height, width, cells })
    }

    /// A grid of the same size, with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { height: self.height, width: self.width, cells }
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> u16 {
        self.height
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> u16 {
        self.width
    }

    /// Whether the position is on the grid.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        position.row < self.height && position.column < self.width
    }

    /// The cell at a position, if it is on the grid.
    #[inline]
    pub fn get(&self, position: Position) -> Option<&T> {
        self.cells.get(self.offset(position)?)
    }

    /// The cell at a position, to be changed, if it is on the grid.
    #[inline]
    pub fn get_mut(&mut self, position: Position) -> Option<&mut T> {
        let offset = self.offset(position)?;
        self.cells.get_mut(offset)
    }

    /// Where the position's cell is in [`Grid::cells`], if it is on the grid.
    #[inline]
    pub fn offset(&self, position: Position) -> Option<usize> {
        let row_start = usize::from(position.row) * usize::from(self.width);
        self.contains(position).then_some(row_start + usize::from(position.column))
    }

    /// The neighbouring position, if it is on the grid.
    #[inline]
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        Some(from.step(direction)).filter(|&next| self.contains(next))
    }

    /// The neighbouring positions that are on the grid.
    #[inline]
    pub fn neighbours(&self, of: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(of, direction))
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        positions(self.height, self.width)
    }

    /// Every cell with its position, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Position, &T)> {
        self.positions().zip(&self.cells)
    }

    /// Every row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(usize::from(self.width).max(1))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell, row by row, to be changed.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }
}

fn positions(height: u16, width: u16) -> impl Iterator<Item = Position> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Position::new(row, column)))
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, position: Position) -> &T {
        self.get(position).expect("the position is on the grid")
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, position: Position) -> &mut T {
        self.get_mut(position).expect("the position is on the grid")
    }
}
