//! Finding places for things on a floor that is dug.

use undercroft_engine::{Chance, Grid, Paths, Position};

use super::builder::{MapBuilder, Terrain};
use crate::Tile;

/// The cells that are still free.
pub(super) struct FreeCells<'a> {
    tiles: &'a Grid<Tile>,
    state: Grid<CellState>,
    /// Every free cell, among some that were taken since.
    free: Vec<Position>,
    arrival: Position,
    paths: Paths,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CellState {
    Free,
    /// Free, but known to be no place for a chest. Taking more cells never makes it one.
    NoChest,
    Taken,
    Chest,
}

impl CellState {
    fn is_free(self) -> bool {
        matches!(self, Self::Free | Self::NoChest)
    }
}

/// How many cells are looked at for a good one before any will do.
const TRIES: usize = 24;
/// How far from where the hero arrives enemies are put, if the floor has the room.
const SAFE_DISTANCE: u32 = 12;

impl<'a> FreeCells<'a> {
    pub fn new(
        builder: &MapBuilder,
        tiles: &'a Grid<Tile>,
        arrival: Position,
        paths: Paths,
    ) -> Self {
        let state = builder.terrain.map(|&terrain| {
            if terrain == Terrain::Open { CellState::Free } else { CellState::Taken }
        });
        let mut free = Vec::with_capacity(state.cells().len() / 2);
        for (row, cells) in (0..).zip(state.rows()) {
            let columns = (0..).zip(cells).filter(|&(_, &state)| state == CellState::Free);
            free.extend(columns.map(|(column, _)| Position::new(row, column)));
        }
        Self { tiles, state, free, arrival, paths }
    }

    /// No more than this many cells are free.
    pub fn upper_bound(&self) -> usize {
        self.free.len()
    }

    /// Out of the corridors, if it can be.
    pub fn for_item(&mut self, chance: &mut Chance) -> Option<Position> {
        self.take(chance, |cells, cell| cells.is_out_of_the_way(cell))
    }

    /// In the open, if it can be.
    pub fn for_landmark(&mut self, chance: &mut Chance) -> Option<Position> {
        self.take(chance, |cells, cell| cells.ring(cell) == u8::MAX)
    }

    /// In a corner or a niche, if it can be, and never where it would cut the floor in two.
    pub fn for_chest(&mut self, chance: &mut Chance) -> Option<Position> {
        let is_in_corner = |cells: &Self, cell| cells.ring(cell).count_ones() <= 3;
        let cell = self
            .find(chance, 4 * TRIES, |cells, cell| {
                cells.can_block(cell) && is_in_corner(cells, cell)
            })
            .or_else(|| self.find(chance, 4 * TRIES, Self::can_block))?;
        self.state[cell] = CellState::Chest;
        Some(cell)
    }

    /// Up to `count` cells close together, away from where the hero arrives.
    pub fn for_group(&mut self, count: usize, chance: &mut Chance) -> Vec<Position> {
        let is_far =
            |cells: &mut Self, cell: Position| cell.distance(cells.arrival) >= SAFE_DISTANCE;
        let mut group: Vec<_> = self.take(chance, is_far).into_iter().collect();
        if let Some(&leader) = group.first().filter(|_| count > 1) {
            let reach = 2 * count.isqrt() as u32 + 1;
            let add_to_group = |cell: Position| {
                if self.state[cell].is_free() {
                    self.state[cell] = CellState::Taken;
                    group.push(cell);
                }
                group.len() == count
            };
            let is_floor = |_, &tile: &Tile| tile == Tile::Floor;
            self.paths.find(self.tiles, [leader], reach, is_floor, add_to_group);
        }
        group
    }

    fn take(
        &mut self,
        chance: &mut Chance,
        is_good: impl Fn(&mut Self, Position) -> bool,
    ) -> Option<Position> {
        let cell =
            self.find(chance, TRIES, is_good).or_else(|| self.find(chance, 1, |_, _| true))?;
        self.state[cell] = CellState::Taken;
        Some(cell)
    }

    fn find(
        &mut self,
        chance: &mut Chance,
        mut tries: usize,
        is_good: impl Fn(&mut Self, Position) -> bool,
    ) -> Option<Position> {
        while tries > 0 {
            let index = chance.below(self.free.len() as u32) as usize;
            let cell = *self.free.get(index)?;
            if !self.state[cell].is_free() {
                self.free.swap_remove(index);
            } else if is_good(self, cell) {
                return Some(cell);
            } else {
                tries -= 1;
            }
        }
        None
    }

    /// A bit for each of the eight cells around one that can be walked on, clockwise.
    fn ring(&self, cell: Position) -> u8 {
        let is_open =
            |at: Position| self.tiles[at] != Tile::Wall && self.state[at] != CellState::Chest;
        around(cell).into_iter().fold(0, |bits, at| bits << 1 | u8::from(is_open(at)))
    }

    /// Whether the cells around it reach each other without it: they form one arc.
    fn is_out_of_the_way(&self, cell: Position) -> bool {
        let ring = self.ring(cell);
        (ring ^ ring.rotate_left(1)).count_ones() <= 2
    }

    /// Doors, stairs, drawn rooms and other chests keep their surroundings clear.
    fn can_block(&mut self, cell: Position) -> bool {
        let is_plain = |at| self.state[at].is_free() || self.tiles[at] == Tile::Wall;
        let can_block = self.state[cell] == CellState::Free
            && self.is_out_of_the_way(cell)
            && around(cell).into_iter().all(is_plain);
        if !can_block {
            self.state[cell] = CellState::NoChest;
        }
        can_block
    }
}

/// The eight cells around one that is not on the floor's edge, clockwise.
fn around(Position { row, column }: Position) -> [Position; 8] {
    [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0)]
        .map(|(down, right)| Position::new(row + down - 1, column + right - 1))
}
