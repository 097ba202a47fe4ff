//! Keeps a floor's enemies and its cells in agreement.

use std::num::NonZeroU32;

use undercroft_engine::Position;

use super::Floor;
use crate::enemy::Awareness;
use crate::{Dungeon, Enemy};

/// An enemy's place in its floor's list.
pub(crate) type Slot = usize;

/// For how many turns an enemy follows a hero whom it cannot see.
const PATIENCE: u8 = 40;

impl Floor {
    /// Every living enemy.
    pub fn enemies(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.is_alive())
    }

    /// The enemy that stands on a cell.
    pub fn enemy(&self, position: Position) -> Option<&Enemy> {
        Some(&self.enemies[self.slot_at(position)?])
    }

    #[inline]
    pub(crate) fn slot_at(&self, position: Position) -> Option<Slot> {
        self.cells.get(position)?.enemy()
    }

    /// The enemies that act and are within so many steps of a cell, walls aside. It goes through
    /// the cells, so a crowd elsewhere costs nothing.
    pub(crate) fn alert_near(&self, centre: Position, steps: u16) -> impl Iterator<Item = Slot> {
        let around = |at: u16, steps: u16| at.saturating_sub(steps)..at + steps + 1;
        let cells = around(centre.row, steps).flat_map(move |row| {
            let columns = around(centre.column, steps - row.abs_diff(centre.row));
            columns.map(move |column| Position::new(row, column))
        });
        cells
            .filter_map(|cell| self.slot_at(cell))
            .filter(|slot| self.alert.binary_search(slot).is_ok())
    }

    pub(crate) fn add_enemy(
        &mut self,
        dungeon: &Dungeon,
        position: Position,
        enemy: Enemy,
    ) -> Slot {
        let slot = self.enemies.len();
        self.guards += usize::from(dungeon.catalogue[enemy.kind].conduct.guards);
        if enemy.mind.awareness == Awareness::Alert {
            self.alert.push(slot);
        }
        self.cells[position].occupant = NonZeroU32::new(slot as u32 + 1);
        self.enemies.push(Enemy { position, ..enemy });
        slot
    }

    #[inline]
    pub(crate) fn move_enemy(&mut self, slot: Slot, to: Position) {
        let from = std::mem::replace(&mut self.enemies[slot].position, to);
        self.cells[to].occupant = self.cells[from].occupant.take();
    }

    /// Takes a dead enemy off its cell.
    pub(crate) fn bury(&mut self, dungeon: &Dungeon, slot: Slot) {
        let enemy = &self.enemies[slot];
        self.guards -= usize::from(dungeon.catalogue[enemy.kind].conduct.guards);
        self.cells[enemy.position].occupant = None;
    }

    /// Sets an enemy on the hero's trail, and says whether it was not on it before.
    #[inline]
    pub(crate) fn rouse(&mut self, slot: Slot) -> bool {
        let mind = &mut self.enemies[slot].mind;
        mind.patience = PATIENCE;
        let is_new = std::mem::replace(&mut mind.awareness, Awareness::Alert) != Awareness::Alert;
        if is_new && let Err(place) = self.alert.binary_search(&slot) {
            self.alert.insert(place, slot);
        }
        is_new
    }

    /// Drops the dead, and those that have lost the trail, from the enemies that act.
    #[inline]
    pub(crate) fn prune_alert(&mut self) {
        let acts = |enemy: &Enemy| enemy.is_alive() && enemy.mind.awareness == Awareness::Alert;
        self.alert.retain(|&slot| acts(&self.enemies[slot]));
    }
}
