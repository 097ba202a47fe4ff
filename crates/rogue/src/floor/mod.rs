//! One floor of the dungeon: its cells and what is on them.

mod enemies;
mod memory;
mod objects;
mod stored;

use std::collections::BTreeMap;
use std::num::NonZeroU32;

pub(crate) use enemies::{CHASE_TURNS, Slot};
pub(crate) use memory::{ExploreCache, FloorMemory};
pub(crate) use stored::StoredFloor;
use undercroft_engine::content::MAX_MAP_SIDE;
use undercroft_engine::{Bitboard, Grid, Position};

use crate::plan::{Placement, Plan};
use crate::{Chest, Dungeon, Enemy, ItemIndex, LandmarkIndex, Refusal, Scaling, Tile};

/// All that a turn asks about a cell, in one place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    pub tile: Tile,
    pub has_item: bool,
    pub has_chest: bool,
    pub has_landmark: bool,
    /// One more than the slot of the enemy that stands here.
    occupant: Option<NonZeroU32>,
}

impl Cell {
    #[inline]
    pub fn enemy(&self) -> Option<Slot> {
        self.occupant.map(|number| number.get() as usize - 1)
    }

    /// Whether someone could walk through it, if the hero opened its door and nobody stood in it.
    #[inline]
    pub fn is_passable(&self) -> bool {
        self.tile.is_passable() && !self.has_chest
    }

    /// Whether an enemy could stand on it now, were the hero not there.
    #[inline]
    pub fn is_vacant(&self) -> bool {
        self.tile.is_walkable() && !self.has_chest && self.occupant.is_none()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.has_item && !self.has_chest && !self.has_landmark && self.occupant.is_none()
    }
}

/// A rectangle of cells, with the items, chests and enemies on them. The floor of a game in
/// progress is changed through [`Rogue::change_floor`](crate::Rogue::change_floor).
///
/// ```
/// # use undercroft_engine::Position;
/// # use undercroft_rogue::{Floor, Tile};
/// let (mut floor, door) = (Floor::new(3, 3)?, Position::new(1, 4));
/// floor.resize(3, 5)?;
/// floor.set_tile(door, Tile::ClosedDoor)?;
/// floor.open_door(door)?;
/// assert_eq!(floor.tile(door), Some(Tile::OpenDoor));
/// # Ok::<(), undercroft_rogue::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Floor {
    pub(crate) cells: Grid<Cell>,
    /// The cells that light passes.
    pub(crate) transparent: Bitboard,
    /// More than one item shares a cell only when no other is free. The first is on top.
    items: BTreeMap<Position, Vec<ItemIndex>>,
    pub(crate) chests: BTreeMap<Position, Chest>,
    pub(crate) landmarks: BTreeMap<Position, LandmarkIndex>,
    /// The dead keep their slots, so that those of the living never change.
    pub(crate) enemies: Vec<Enemy>,
    /// The enemies that act, in order. All the others cost a turn nothing.
    pub(crate) alert: Vec<Slot>,
    /// How many living enemies bar the stairs down.
    pub(crate) guards: usize,
    pub(crate) memory: FloorMemory,
    /// Whether a cell has changed since the hero last looked.
    pub(crate) has_changed: bool,
}

impl Floor {
    /// A floor of solid wall.
    pub fn new(height: u16, width: u16) -> Result<Self, Refusal> {
        check_size(height, width)?;
        Ok(Self::of_cells(Grid::filled(height, width, Cell::default())))
    }

    /// The floor that a plan describes.
    pub fn from_plan(dungeon: &Dungeon, plan: &Plan, scaling: &Scaling) -> Self {
        let mut floor = Self::of_tiles(&plan.tiles);
        for &(position, placement) in &plan.placements {
            match placement {
                Placement::Item(item) => floor.place_item(position, item),
                Placement::Landmark(landmark) => floor.place_landmark(position, landmark),
                Placement::Chest { item, lock, coins } => {
                    floor.place_chest(position, Chest { lock, item, coins });
                }
                Placement::Enemy(kind) => {
                    floor.insert_enemy(dungeon, position, Enemy::new(dungeon, kind, scaling));
                }
            }
        }
        floor
    }

    fn of_tiles(tiles: &Grid<Tile>) -> Self {
        Self::of_cells(tiles.map(|&tile| Cell { tile, ..Cell::default() }))
    }

    fn of_cells(cells: Grid<Cell>) -> Self {
        Self {
            transparent: transparent_cells(&cells),
            memory: FloorMemory::new(Grid::filled(
                cells.height(),
                cells.width(),
                FloorMemory::UNSEEN,
            )),
            cells,
            items: BTreeMap::new(),
            chests: BTreeMap::new(),
            landmarks: BTreeMap::new(),
            enemies: Vec::new(),
            alert: Vec::new(),
            guards: 0,
            has_changed: true,
        }
    }

    /// Its height and its width.
    pub fn size(&self) -> (u16, u16) {
        (self.cells.height(), self.cells.width())
    }

    /// Changes its size at the bottom and the right. New cells are wall. It is refused if it
    /// would cut off a cell with something on it.
    pub fn resize(&mut self, height: u16, width: u16) -> Result<(), Refusal> {
        check_size(height, width)?;
        let is_cut = |cell: Position| cell.row >= height || cell.column >= width;
        if self.cells.iter().any(|(position, cell)| is_cut(position) && !cell.is_empty()) {
            return Err(Refusal::Occupied);
        }
        self.cells = resized(&self.cells, height, width, Cell::default());
        self.transparent = transparent_cells(&self.cells);
        self.memory.map = resized(&self.memory.map, height, width, FloorMemory::UNSEEN);
        self.memory.current = Bitboard::new(height, width);
        self.memory.searched = None;
        self.memory.items.retain(|&position, _| !is_cut(position));
        self.memory.enemies.retain(|&position, _| !is_cut(position));
        self.has_changed = true;
        Ok(())
    }

    /// What a cell is made of, if it is on the floor.
    #[inline]
    pub fn tile(&self, position: Position) -> Option<Tile> {
        self.cells.get(position).map(|cell| cell.tile)
    }

    /// Changes what a cell is made of. Nothing can be walled in, or shut in a door.
    pub fn set_tile(&mut self, position: Position, tile: Tile) -> Result<(), Refusal> {
        let cell = self.cells.get_mut(position).ok_or(Refusal::OutOfBounds)?;
        if !tile.is_walkable() && !cell.is_empty() {
            return Err(Refusal::Occupied);
        }
        cell.tile = tile;
        self.transparent.set(position, !tile.blocks_sight());
        self.mark_changed(position);
        Ok(())
    }

    /// Opens a closed door.
    pub fn open_door(&mut self, position: Position) -> Result<(), Refusal> {
        self.set_tile(position, self.opened_door(position)?)
    }

    /// Closes an open door with nothing in it.
    pub fn close_door(&mut self, position: Position) -> Result<(), Refusal> {
        self.set_tile(position, self.closed_door(position)?)
    }

    /// The tile that opening a cell would leave.
    pub(crate) fn opened_door(&self, position: Position) -> Result<Tile, Refusal> {
        self.tile(position).and_then(Tile::opened).ok_or(Refusal::NoClosedDoor)
    }

    /// The tile that closing a cell would leave.
    pub(crate) fn closed_door(&self, position: Position) -> Result<Tile, Refusal> {
        let closed = self.tile(position).and_then(Tile::closed).ok_or(Refusal::NoOpenDoor)?;
        if self.cells[position].is_empty() { Ok(closed) } else { Err(Refusal::Occupied) }
    }

    /// Where the hero arrives by the stairs: in the same place, as they line up. Only a floor from a
    /// save that another generator made can have them elsewhere.
    pub(crate) fn landing(&self, stairs: Tile, from: Position) -> Position {
        if self.tile(from) == Some(stairs) {
            return from;
        }
        let best =
            self.cells.iter().min_by_key(|(_, cell)| (cell.tile != stairs, !cell.is_vacant()));
        best.map(|(position, _)| position).unwrap_or_default()
    }

    /// Whether a cell is on the floor and [`Cell::is_vacant`].
    #[inline]
    pub(crate) fn is_vacant(&self, position: Position) -> bool {
        self.cells.get(position).is_some_and(Cell::is_vacant)
    }

    /// The cell on which a chest or an enemy is to be put, if nobody and nothing fills it.
    fn vacant_cell(&self, position: Position) -> Result<Cell, Refusal> {
        let cell = *self.cells.get(position).ok_or(Refusal::OutOfBounds)?;
        if !cell.tile.is_passable() {
            return Err(Refusal::Wall);
        }
        if cell.is_vacant() { Ok(cell) } else { Err(Refusal::Occupied) }
    }

    /// Notes that what the hero remembers of a cell may no longer be true.
    fn mark_changed(&mut self, position: Position) {
        self.memory.current.set(position, false);
        self.has_changed = true;
    }
}

fn check_size(height: u16, width: u16) -> Result<(), Refusal> {
    let fits = [height, width].iter().all(|side| (1..=MAX_MAP_SIDE).contains(side));
    if fits { Ok(()) } else { Err(Refusal::OutOfBounds) }
}

fn transparent_cells(cells: &Grid<Cell>) -> Bitboard {
    Bitboard::from_grid(cells, |cell| !cell.tile.blocks_sight())
}

fn resized<T: Copy>(grid: &Grid<T>, height: u16, width: u16, filler: T) -> Grid<T> {
    Grid::from_fn(height, width, |position| grid.get(position).copied().unwrap_or(filler))
}
