//! The items, chests and landmarks of a floor.

use undercroft_engine::{Paths, Position};

use super::Floor;
use crate::{Chest, ItemIndex, LandmarkIndex, Refusal, Tile};

/// How many of the nearest cells a dropped item tries. One blow can set off a floor of bursts.
const DROP_SEARCH: u32 = 1_024;

impl Floor {
    /// The item that lies on a cell.
    #[inline]
    pub fn item(&self, position: Position) -> Option<ItemIndex> {
        if !self.cells.get(position)?.has_item {
            return None;
        }
        self.items.get(&position)?.first().copied()
    }

    /// Every item on the ground, with its cell.
    pub fn items(&self) -> impl Iterator<Item = (Position, ItemIndex)> {
        self.items.iter().flat_map(|(&cell, pile)| pile.iter().map(move |&item| (cell, item)))
    }

    /// Drops an item on the free cell nearest to a position, and says which that was. If no free
    /// cell is near, it goes under what already lies there: nothing vanishes.
    pub(crate) fn drop_item(
        &mut self,
        near: Position,
        item: ItemIndex,
        paths: &mut Paths,
    ) -> Position {
        let cells = &self.cells;
        let is_free = |at: Position| {
            !cells[at].has_item && !cells[at].has_chest && cells[at].tile.is_walkable()
        };
        let mut tried = 0;
        let is_last_try = |at| {
            tried += 1;
            is_free(at) || tried == DROP_SEARCH
        };
        let last = paths.find(cells, [near], u32::MAX, |_, cell| cell.is_passable(), is_last_try);
        let position = last.filter(|&at| is_free(at)).unwrap_or(near);
        self.place_item(position, item);
        position
    }

    /// Takes away the item that lies on a cell.
    pub fn lift_item(&mut self, position: Position) -> Option<ItemIndex> {
        let pile = self.items.get_mut(&position)?;
        let item = pile.remove(0);
        if pile.is_empty() {
            self.items.remove(&position);
            self.cells[position].has_item = false;
        }
        self.mark_changed(position);
        Some(item)
    }

    /// The chest that stands on a cell.
    pub fn chest(&self, position: Position) -> Option<&Chest> {
        self.chests.get(&position)
    }

    /// The chest that stands on a cell, to change its lock or what it holds.
    pub fn chest_mut(&mut self, position: Position) -> Option<&mut Chest> {
        self.chests.get_mut(&position)
    }

    /// Stands a chest on a cell of bare ground.
    pub fn add_chest(&mut self, position: Position, chest: Chest) -> Result<(), Refusal> {
        let cell = self.vacant_cell(position)?;
        if !cell.is_empty() || cell.tile != Tile::Floor {
            return Err(Refusal::Occupied);
        }
        self.place_chest(position, chest);
        Ok(())
    }

    /// Takes away the chest that stands on a cell.
    pub fn lift_chest(&mut self, position: Position) -> Option<Chest> {
        let chest = self.chests.remove(&position)?;
        self.cells[position].has_chest = false;
        self.memory.clear_explore_cache();
        Some(chest)
    }

    /// Takes away the landmark on a cell.
    pub fn lift_landmark(&mut self, position: Position) -> Option<LandmarkIndex> {
        let landmark = self.landmarks.remove(&position)?;
        self.cells[position].has_landmark = false;
        Some(landmark)
    }

    pub(crate) fn place_item(&mut self, position: Position, item: ItemIndex) {
        self.cells[position].has_item = true;
        self.items.entry(position).or_default().push(item);
        self.mark_changed(position);
    }

    pub(super) fn place_chest(&mut self, position: Position, chest: Chest) {
        self.cells[position].has_chest = true;
        self.chests.insert(position, chest);
    }

    pub(super) fn place_landmark(&mut self, position: Position, landmark: LandmarkIndex) {
        self.cells[position].has_landmark = true;
        self.landmarks.insert(position, landmark);
    }
}
