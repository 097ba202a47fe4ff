//! A floor while it is being dug.

use undercroft_engine::{Chance, Direction, Grid, Paths, Position};

use super::area::Area;
use crate::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    /// Can be dug.
    Rock,
    /// Cannot: the floor's outer wall, or part of a drawn room.
    Bedrock,
    Open,
    /// Open, and never filled in: stairs, and the doorsteps of drawn rooms.
    Kept,
    Door,
}

impl Ground {
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Rock | Self::Bedrock)
    }
}

/// Drawn rooms count as solid here, so all that is dug is joined without passing through one.
pub(super) struct Canvas {
    pub ground: Grid<Ground>,
    /// All but the outer wall.
    pub inside: Area,
    /// Where drawn rooms have been set.
    pub rooms: Vec<Area>,
    /// The cells that are [`Ground::Kept`] for stairs.
    pub landings: Vec<Position>,
    /// Where a door belongs, if a passage one cell wide ends up there.
    pub doorways: Vec<Position>,
}

impl Canvas {
    pub fn new(height: u16, width: u16) -> Self {
        let inside = Area::new(Position::new(1, 1), height - 2, width - 2);
        let mut ground = Grid::filled(height, width, Ground::Rock);
        inside.with_ring().edge().for_each(|cell| ground[cell] = Ground::Bedrock);
        Self { ground, inside, rooms: Vec::new(), landings: Vec::new(), doorways: Vec::new() }
    }

    /// Keeps the way to some stairs open, unless they are in a drawn room.
    pub fn keep_landing(&mut self, stairs: Position) {
        let landing = self.inside.nearest(stairs);
        if self.ground[landing] != Ground::Bedrock {
            self.ground[landing] = Ground::Kept;
            self.landings.push(landing);
        }
    }

    pub fn dig(&mut self, area: Area) {
        self.turn(area, Ground::Rock, Ground::Open);
    }

    pub fn fill(&mut self, area: Area) {
        self.turn(area, Ground::Open, Ground::Rock);
    }

    fn turn(&mut self, area: Area, from: Ground, into: Ground) {
        let width = usize::from(self.ground.width());
        for row in usize::from(area.top)..=usize::from(area.bottom) {
            let cells = &mut self.ground.cells_mut()[row * width..];
            for cell in &mut cells[usize::from(area.left)..=usize::from(area.right)] {
                *cell = if *cell == from { into } else { *cell };
            }
        }
    }

    pub fn is_open(&self, cell: Position) -> bool {
        self.ground.get(cell).is_some_and(|ground| ground.is_open())
    }

    /// Whether each neighbour is open: left, right, up and down.
    pub fn open_sides(&self, cell: Position) -> [bool; 4] {
        Direction::ALL.map(|way| self.is_open(cell.step(way)))
    }

    /// Fills in tiny pockets, and joins all else that is open by the shortest tunnels.
    pub fn join(&mut self, paths: &mut Paths) {
        let mut regions = Regions::find(self, paths);
        if regions.apart <= 1 {
            return;
        }
        // Every region grows through the rock at once, and two that meet are joined there.
        let open = self.inside.cells().filter(|&cell| self.is_open(cell));
        paths.spread(&self.ground, open, u32::MAX, |_, &ground| ground == Ground::Rock);
        for &cell in paths.reached() {
            if let Some(back) = paths.steps_back(cell).next() {
                regions.of[cell] = regions.of[cell.step(back)];
            }
            for next in Direction::ALL.map(|way| cell.step(way)) {
                if regions.unite(cell, next) {
                    paths
                        .trail(cell)
                        .chain(paths.trail(next))
                        .for_each(|at| self.dig(Area::cell(at)));
                }
            }
            if regions.apart == 1 {
                return;
            }
        }
    }

    /// Fills in passages that lead nowhere.
    pub fn fill_dead_ends(&mut self) {
        let width = usize::from(self.ground.width());
        let cells = self.ground.cells_mut();
        for start in width..cells.len() - width {
            let mut here = start;
            while cells[here] == Ground::Open {
                let around = [here - 1, here + 1, here - width, here + width];
                if around.iter().filter(|&&next| cells[next].is_open()).count() > 1 {
                    break;
                }
                cells[here] = Ground::Rock;
                here = around.into_iter().find(|&next| cells[next].is_open()).unwrap_or(here);
            }
        }
    }

    pub fn hang_doors(&mut self, chance: &mut Chance) {
        const DOORS_PER_HUNDRED: u32 = 80;
        for cell in std::mem::take(&mut self.doorways) {
            if self.ground[cell] != Ground::Open {
                continue;
            }
            let [left, right, up, down] = self.open_sides(cell);
            let is_narrow = left == right && up == down && left != up;
            let is_door = |next| self.ground[next] == Ground::Door;
            if is_narrow
                && !self.ground.neighbours(cell).any(is_door)
                && chance.percent(DOORS_PER_HUNDRED)
            {
                self.ground[cell] = Ground::Door;
            }
        }
    }

    pub fn tiles(&self) -> Grid<Tile> {
        self.ground.map(|ground| match ground {
            Ground::Rock | Ground::Bedrock => Tile::Wall,
            Ground::Open | Ground::Kept => Tile::Floor,
            Ground::Door => Tile::ClosedDoor,
        })
    }
}

/// The separate stretches of open ground, as a union-find.
struct Regions {
    /// Each cell's region, from 1; 0 for none.
    of: Grid<u32>,
    parents: Vec<u32>,
    apart: usize,
}

impl Regions {
    const SMALLEST: usize = 6;

    fn find(canvas: &mut Canvas, paths: &mut Paths) -> Self {
        let (mut of, mut parents) = (canvas.ground.map(|_| 0), vec![0]);
        let width = usize::from(of.width());
        for offset in 0..of.cells().len() {
            if of.cells()[offset] != 0 || !canvas.ground.cells()[offset].is_open() {
                continue;
            }
            let start = Position::new((offset / width) as u16, (offset % width) as u16);
            paths.spread(&canvas.ground, [start], u32::MAX, |_, ground| ground.is_open());
            let cells = paths.reached();
            if cells.len() < Self::SMALLEST
                && cells.iter().all(|&at| canvas.ground[at] == Ground::Open)
            {
                cells.iter().for_each(|&cell| canvas.ground[cell] = Ground::Rock);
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
