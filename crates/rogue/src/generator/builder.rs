//! A floor while it is being dug.

use undercroft_engine::{Chance, Direction, Grid, Paths, Position};

use super::area::Area;
use crate::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Terrain {
    /// Can be dug.
    Rock,
    /// Cannot: the floor's outer wall, or part of a drawn room.
    Bedrock,
    Open,
    /// Open, and never filled in: stairs, and the doorsteps of drawn rooms.
    Reserved,
    Door,
}

impl Terrain {
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Rock | Self::Bedrock)
    }
}

/// Drawn rooms count as solid here, so all that is dug is joined without passing through one.
pub(super) struct MapBuilder {
    pub terrain: Grid<Terrain>,
    /// All but the outer wall.
    pub inside: Area,
    /// Where drawn rooms have been set.
    pub rooms: Vec<Area>,
    /// The cells that are [`Terrain::Reserved`] for stairs.
    pub landings: Vec<Position>,
    /// Where a door belongs, if a passage one cell wide ends up there.
    pub doorways: Vec<Position>,
}

impl MapBuilder {
    pub fn new(inside: Area) -> Self {
        let mut terrain = Grid::filled(inside.height() + 2, inside.width() + 2, Terrain::Rock);
        inside.with_ring().edge().for_each(|cell| terrain[cell] = Terrain::Bedrock);
        Self { terrain, inside, rooms: Vec::new(), landings: Vec::new(), doorways: Vec::new() }
    }

    /// Keeps the way to some stairs open, unless they are in a drawn room.
    pub fn reserve_landing(&mut self, stairs: Position) {
        let landing = self.inside.nearest(stairs);
        if self.terrain[landing] != Terrain::Bedrock {
            self.terrain[landing] = Terrain::Reserved;
            self.landings.push(landing);
        }
    }

    pub fn dig(&mut self, area: Area) {
        self.replace(area, Terrain::Rock, Terrain::Open);
    }

    pub fn fill(&mut self, area: Area) {
        self.replace(area, Terrain::Open, Terrain::Rock);
    }

    fn replace(&mut self, area: Area, from: Terrain, into: Terrain) {
        let width = usize::from(self.terrain.width());
        for row in usize::from(area.top)..=usize::from(area.bottom) {
            let cells = &mut self.terrain.cells_mut()[row * width..];
            for cell in &mut cells[usize::from(area.left)..=usize::from(area.right)] {
                *cell = if *cell == from { into } else { *cell };
            }
        }
    }

    /// Fills in tiny pockets, and joins all else that is open by the shortest tunnels.
    pub fn join(&mut self, paths: &mut Paths) {
        let mut regions = Regions::find(self, paths);
        if regions.apart <= 1 {
            return;
        }
        // Every region grows through the rock at once, and two that meet are joined there.
        let open = self.inside.cells().filter(|&cell| self.terrain[cell].is_open());
        paths.spread(&self.terrain, open, u32::MAX, |_, &terrain| terrain == Terrain::Rock);
        for &cell in paths.reached() {
            if let Some(back) = paths.steps_back(cell).next() {
                regions.of[cell] = regions.of[cell.step(back)];
            }
            for next in Direction::ALL.map(|way| cell.step(way)) {
                if regions.unite(cell, next) {
                    for at in paths.trail(cell).chain(paths.trail(next)) {
                        self.dig(Area::cell(at));
                    }
                }
            }
            if regions.apart == 1 {
                return;
            }
        }
    }

    /// Fills in passages that lead nowhere.
    pub fn fill_dead_ends(&mut self) {
        let width = usize::from(self.terrain.width());
        let cells = self.terrain.cells_mut();
        for start in width..cells.len() - width {
            let mut here = start;
            while cells[here] == Terrain::Open {
                let around = [here - 1, here + 1, here - width, here + width];
                if around.iter().filter(|&&next| cells[next].is_open()).count() > 1 {
                    break;
                }
                cells[here] = Terrain::Rock;
                here = around.into_iter().find(|&next| cells[next].is_open()).unwrap_or(here);
            }
        }
    }

    pub fn place_doors(&mut self, chance: &mut Chance) {
        const DOORS_PER_HUNDRED: u32 = 80;
        for cell in std::mem::take(&mut self.doorways) {
            if self.terrain[cell] != Terrain::Open {
                continue;
            }
            let [left, right, up, down] =
                Direction::ALL.map(|way| self.terrain[cell.step(way)].is_open());
            let is_narrow = left == right && up == down && left != up;
            let is_door = |next| self.terrain[next] == Terrain::Door;
            if is_narrow
                && !self.terrain.neighbours(cell).any(is_door)
                && chance.percent(DOORS_PER_HUNDRED)
            {
                self.terrain[cell] = Terrain::Door;
            }
        }
    }

    pub fn tiles(&self) -> Grid<Tile> {
        self.terrain.map(|terrain| match terrain {
            Terrain::Rock | Terrain::Bedrock => Tile::Wall,
            Terrain::Open | Terrain::Reserved => Tile::Floor,
            Terrain::Door => Tile::ClosedDoor,
        })
    }
}

/// The separate regions of open terrain, as a union-find.
struct Regions {
    /// Each cell's region, from 1; 0 for none.
    of: Grid<u32>,
    parents: Vec<u32>,
    apart: usize,
}

impl Regions {
    const SMALLEST: usize = 6;

    fn find(builder: &mut MapBuilder, paths: &mut Paths) -> Self {
        let (mut of, mut parents) = (builder.terrain.map(|_| 0), vec![0]);
        let width = usize::from(of.width());
        for offset in 0..of.cells().len() {
            if of.cells()[offset] != 0 || !builder.terrain.cells()[offset].is_open() {
                continue;
            }
            let start = Position::new((offset / width) as u16, (offset % width) as u16);
            paths.spread(&builder.terrain, [start], u32::MAX, |_, terrain| terrain.is_open());
            let cells = paths.reached();
            if cells.len() < Self::SMALLEST
                && cells.iter().all(|&at| builder.terrain[at] == Terrain::Open)
            {
                cells.iter().for_each(|&cell| builder.terrain[cell] = Terrain::Rock);
            } else {
                let region = parents.len() as u32;
                cells.iter().for_each(|&cell| of[cell] = region);
                parents.push(region);
            }
        }
        Self { of, apart: parents.len() - 1, parents }
    }

    /// Makes one of two cells' regions, and tells whether they were apart.
    fn unite(&mut self, one: Position, other: Position) -> bool {
        let (one, other) = (self.of[one], self.of[other]);
        if other == 0 || one == other {
            return false;
        }
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one as usize] = other;
        self.apart -= usize::from(one != other);
        one != other
    }

    fn root(&mut self, mut region: u32) -> u32 {
        while self.parents[region as usize] != region {
            let grandparent = self.parents[self.parents[region as usize] as usize];
            self.parents[region as usize] = grandparent;
            region = grandparent;
        }
        region
    }
}
