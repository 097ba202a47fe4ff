//! Shortest ways across a grid.

use crate::{Direction, Grid, Position};

/// A breadth-first search that keeps its memory from one use to the next.
///
/// Nothing is cleared between searches, so one costs in proportion to the cells that it visits,
/// and allocates only when it meets a larger grid than before. Ties are broken in the order of
/// [`Direction::ALL`].
///
/// ```
/// use undercroft_engine::{Grid, Paths, Position};
///
/// let map = Grid::from_cells(2, 3, ".#....".chars().collect()).unwrap();
/// let mut paths = Paths::default();
/// paths.spread(&map, [Position::new(0, 0)], u32::MAX, |_, &cell| cell == '.');
/// assert_eq!(paths.distance(Position::new(0, 2)), Some(4));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// `base` plus the distance for a cell that is reached, and less than `base` for any other.
    marks: Vec<u32>,
    base: u32,
    reached: Vec<Position>,
    height: u16,
    width: u16,
}

impl Paths {
    /// Finds the distance from the nearest source to every cell within `limit` steps. The sources
    /// themselves need not be passable.
    #[inline]
    pub fn spread<T>(
        &mut self,
        grid: &Grid<T>,
        sources: impl IntoIterator<Item = Position>,
        limit: u32,
        passable: impl FnMut(Position, &T) -> bool,
    ) {
        self.find(grid, sources, limit, passable, |_| false);
    }

    /// Spreads until it reaches a goal, and gives that nearest one. A goal is a source or passable.
    pub fn find<T>(
        &mut self,
        grid: &Grid<T>,
        sources: impl IntoIterator<Item = Position>,
        limit: u32,
        mut passable: impl FnMut(Position, &T) -> bool,
        mut is_goal: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        self.begin(grid, sources);
        let (cells, width) = (grid.cells(), usize::from(self.width));
        let marks = &mut self.marks[..cells.len()];
        let mut next = 0;
        while let Some(&here) = self.reached.get(next) {
            next += 1;
            if is_goal(here) {
                return Some(here);
            }
            let offset = usize::from(here.row) * width + usize::from(here.column);
            let mark = marks[offset];
            if mark - self.base >= limit {
                continue;
            }
            let mut visit = |is_on_grid: bool, direction, offset: usize| {
                let there = here.step(direction);
                if is_on_grid && marks[offset] < self.base && passable(there, &cells[offset]) {
                    marks[offset] = mark + 1;
                    self.reached.push(there);
                }
            };
            visit(here.column > 0, Direction::Left, offset.wrapping_sub(1));
            visit(here.column + 1 < self.width, Direction::Right, offset + 1);
            visit(here.row > 0, Direction::Up, offset.wrapping_sub(width));
            visit(here.row + 1 < self.height, Direction::Down, offset + width);
        }
        None
    }

    /// How many steps a cell is from the nearest source, if the last search reached it.
    #[inline]
    pub fn distance(&self, cell: Position) -> Option<u32> {
        self.marks[self.offset(cell)?].checked_sub(self.base)
    }

    /// The cells that the last search reached, nearest first.
    #[inline]
    pub fn reached(&self) -> &[Position] {
        &self.reached
    }

    /// The steps from a reached cell that lead one nearer to a source.
    #[inline]
    pub fn steps_back(&self, from: Position) -> impl Iterator<Item = Direction> {
        let nearer = self.distance(from).and_then(|distance| distance.checked_sub(1));
        Direction::ALL
            .into_iter()
            .filter(move |&way| nearer.is_some() && self.distance(from.step(way)) == nearer)
    }

    /// The cells of a shortest way from a reached cell back to a source, both included.
    #[inline]
    pub fn trail(&self, from: Position) -> impl Iterator<Item = Position> {
        let first = self.distance(from).map(|_| from);
        std::iter::successors(first, |&cell| Some(cell.step(self.steps_back(cell).next()?)))
    }

    /// The cells to step on, in order, to get from a source to a cell. It is empty for a source
    /// and for a cell that was not reached.
    pub fn route_to(&self, goal: Position) -> Vec<Position> {
        let mut route: Vec<_> = self.trail(goal).collect();
        route.pop();
        route.reverse();
        route
    }

    #[inline]
    fn offset(&self, cell: Position) -> Option<usize> {
        (cell.row < self.height && cell.column < self.width)
            .then(|| usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column))
    }

    fn begin<T>(&mut self, grid: &Grid<T>, sources: impl IntoIterator<Item = Position>) {
        let farthest = self.reached.last().and_then(|&cell| self.distance(cell));
        self.base += farthest.unwrap_or(0) + 1;
        if self.base.checked_add(grid.cells().len() as u32 + 1).is_none() {
            self.marks.fill(0);
            self.base = 1;
        }
        (self.height, self.width) = (grid.height(), grid.width());
        self.marks.resize(self.marks.len().max(grid.cells().len()), 0);
        self.reached.clear();
        for source in sources {
            if let Some(offset) = self.offset(source).filter(|&at| self.marks[at] < self.base) {
                self.marks[offset] = self.base;
                self.reached.push(source);
            }
        }
    }
}
