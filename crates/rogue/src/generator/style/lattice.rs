//! Rooms and catacombs: a chamber or a junction in each sector of a lattice, linked to its neighbours.

use undercroft_engine::{Chance, Direction, Position};

use crate::generator::area::{Area, between};
use crate::generator::builder::{MapBuilder, Terrain};

/// Sizes are a height and a width.
pub(super) struct Lattice {
    sector: [u16; 2],
    smallest_chamber: [u16; 2],
    chambers_per_hundred: u32,
    /// How often a sector gets a second link, which closes a loop.
    loops_per_hundred: u32,
    /// Whether links run between the sectors' middles, in line with each other.
    straight: bool,
}

pub(super) const ROOMS: Lattice = Lattice {
    sector: [7, 12],
    smallest_chamber: [3, 5],
    chambers_per_hundred: 88,
    loops_per_hundred: 55,
    straight: false,
};

pub(super) const CATACOMBS: Lattice = Lattice {
    sector: [5, 7],
    smallest_chamber: [3, 3],
    chambers_per_hundred: 30,
    loops_per_hundred: 45,
    straight: true,
};

impl Lattice {
    pub fn dig(&self, builder: &mut MapBuilder, chance: &mut Chance) {
        let rows = split_evenly(builder.inside.height(), self.sector[0]);
        let columns = split_evenly(builder.inside.width(), self.sector[1]);
        let mut hubs: Vec<Position> = Vec::with_capacity(rows.len() * columns.len());
        for (row, &(top, bottom)) in rows.iter().enumerate() {
            for (column, &(left, right)) in columns.iter().enumerate() {
                let hub = self.dig_sector(builder, Area { top, left, bottom, right }, chance);
                let is_last = (row + 1, column + 1) == (rows.len(), columns.len());
                let both = is_last || chance.percent(self.loops_per_hundred);
                let sideways = chance.percent(50);
                if column > 0 && (both || sideways || row == 0) {
                    let from = hubs[hubs.len() - 1];
                    let bends = [from, hub].map(|end| Position::new(end.row, left - 1));
                    dig_through(builder, [from, bends[0], bends[1], hub]);
                }
                if row > 0 && (both || !sideways || column == 0) {
                    let from = hubs[hubs.len() - columns.len()];
                    let bends = [from, hub].map(|end| Position::new(top - 1, end.column));
                    dig_through(builder, [from, bends[0], bends[1], hub]);
                }
                hubs.push(hub);
            }
        }
    }

    /// Digs the sector's chamber, if it gets one, and gives the cell that its links start from.
    fn dig_sector(&self, builder: &mut MapBuilder, sector: Area, chance: &mut Chance) -> Position {
        let middle =
            Position::new(sector.top.midpoint(sector.bottom), sector.left.midpoint(sector.right));
        let landing = builder.landings.iter().copied().find(|&cell| sector.contains(cell));
        if landing.is_none() && !chance.percent(self.chambers_per_hundred) {
            return middle;
        }
        let (top, bottom) =
            random_range(sector.top, sector.bottom, self.smallest_chamber[0], chance);
        let (left, right) =
            random_range(sector.left, sector.right, self.smallest_chamber[1], chance);
        let chamber = Area { top, left, bottom, right }.stretched_to(landing.unwrap_or(middle));
        builder.dig(chamber);
        builder.doorways.extend(chamber.with_ring().edge());
        if self.straight { middle } else { chamber.random_cell(chance) }
    }
}

/// Cuts the cells from 1 to `length` into stretches of about `size`, with one cell between each two.
fn split_evenly(length: u16, size: u16) -> Vec<(u16, u16)> {
    let count = u32::from((length + 1 + size / 2) / size).max(1);
    let cut = |index: u32| (index * u32::from(length + 1) / count) as u16;
    (0..count).map(|index| (cut(index) + 1, cut(index + 1) - 1)).collect()
}

/// A random part of a sector's side. Where it can, it leaves a wall between itself and the next link.
fn random_range(first: u16, last: u16, shortest: u16, chance: &mut Chance) -> (u16, u16) {
    let (first, last) = match last - first > shortest {
        true => (first + u16::from(first > 1), last - 1),
        false => (first, last),
    };
    let space = last - first + 1;
    let length = between(chance, shortest.min(space), space);
    let start = between(chance, first, last + 1 - length);
    (start, start + length - 1)
}

fn dig_through(builder: &mut MapBuilder, corners: [Position; 4]) {
    for leg in corners.windows(2) {
        builder.dig(Area::cell(leg[0]).stretched_to(leg[1]));
    }
}

/// Cuts burial niches into the sides of passages. A hero in a niche faces one enemy at a time.
pub(super) fn dig_niches(builder: &mut MapBuilder, chance: &mut Chance) {
    const CELLS_PER_TRY: usize = 6;
    for _ in 0..builder.terrain.cells().len() / CELLS_PER_TRY {
        let niche = builder.inside.random_cell(chance);
        if builder.terrain[niche] != Terrain::Rock {
            continue;
        }
        let around = Area::cell(niche).with_ring();
        let faces_passage = |way: Direction| {
            let opening = niche.step(way);
            let is_in_front = |cell: Position| cell.distance(opening) <= 1 && cell != niche;
            builder.terrain[opening] == Terrain::Open
                && around.cells().all(|cell| match builder.terrain[cell] {
                    Terrain::Open => is_in_front(cell),
                    Terrain::Rock => !is_in_front(cell),
                    _ => false,
                })
        };
        if Direction::ALL.into_iter().any(faces_passage) {
            builder.dig(Area::cell(niche));
        }
    }
}
