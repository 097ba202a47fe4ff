//! Keeps a floor's enemies and its cells in agreement.

use std::num::NonZeroU32;

use undercroft_engine::{Paths, Position};

use super::Floor;
use crate::enemy::Awareness;
use crate::{Dungeon, Enemy, Refusal};

/// An enemy's place in its floor's list.
pub(crate) type Slot = usize;

/// For how many turns an enemy follows a hero whom it cannot see.
pub(crate) const CHASE_TURNS: u8 = 40;

impl Floor {
    /// Every living enemy.
    pub fn enemies(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.is_alive())
    }

    /// The enemy that stands on a cell.
    pub fn enemy(&self, position: Position) -> Option<&Enemy> {
        Some(&self.enemies[self.slot_at(position)?])
    }

    /// Puts an enemy on a cell that has no other, no chest and no closed door. Its health must be
    /// from 1 to its maximum.
    pub fn add_enemy(
        &mut self,
        dungeon: &Dungeon,
        position: Position,
        enemy: Enemy,
    ) -> Result<(), Refusal> {
        self.vacant_cell(position)?;
        if !enemy.has_valid_indices(dungeon) || !(1..=enemy.max_health).contains(&enemy.health) {
            return Err(Refusal::OutOfBounds);
        }
        self.insert_enemy(dungeon, position, enemy);
        Ok(())
    }

    /// Changes the enemy that stands on a cell. Its health is then held to its maximum. With none
    /// left it dies and drops what it carries, but gives no experience and does not burst.
    pub fn change_enemy<T>(
        &mut self,
        dungeon: &Dungeon,
        position: Position,
        change: impl FnOnce(&mut Enemy) -> T,
    ) -> Result<T, Refusal> {
        let slot = self.slot_at(position).ok_or(Refusal::NoEnemy)?;
        let mut enemy = self.enemies[slot].clone();
        let outcome = change(&mut enemy);
        if !enemy.has_valid_indices(dungeon) {
            return Err(Refusal::OutOfBounds);
        }
        self.vacate(dungeon, slot);
        self.enemies[slot] =
            Enemy { position, health: enemy.health.min(enemy.max_health), ..enemy };
        if self.enemies[slot].is_alive() {
            self.occupy(dungeon, slot);
        } else {
            for item in enemy.carries.into_iter().chain(enemy.stolen) {
                self.drop_item(position, item, &mut Paths::default());
            }
        }
        self.prune_alert();
        Ok(outcome)
    }

    /// A copy for a preview: only these enemies are on their cells, and none carries a hidden item.
    pub(crate) fn with_only_enemies(&self, slots: &[Slot]) -> Self {
        let mut copy = self.clone();
        for (slot, enemy) in copy.enemies.iter_mut().enumerate() {
            enemy.carries = None;
            if enemy.is_alive() && slots.binary_search(&slot).is_err() {
                copy.cells[enemy.position].occupant = None;
            }
        }
        copy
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

    /// Adds an enemy that is known to fit.
    pub(crate) fn insert_enemy(
        &mut self,
        dungeon: &Dungeon,
        position: Position,
        enemy: Enemy,
    ) -> Slot {
        let slot = self.enemies.len();
        self.enemies.push(Enemy { position, ..enemy });
        self.occupy(dungeon, slot);
        slot
    }

    /// Stands a living enemy on its cell, and counts it among the guards and the alert if it is one.
    fn occupy(&mut self, dungeon: &Dungeon, slot: Slot) {
        let enemy = &self.enemies[slot];
        self.guards += usize::from(dungeon.catalogue[enemy.kind].behaviour_set.guards);
        self.cells[enemy.position].occupant = NonZeroU32::new(slot as u32 + 1);
        if enemy.ai.awareness == Awareness::Alert
            && let Err(index) = self.alert.binary_search(&slot)
        {
            self.alert.insert(index, slot);
        }
    }

    #[inline]
    pub(crate) fn move_enemy(&mut self, slot: Slot, to: Position) {
        let from = std::mem::replace(&mut self.enemies[slot].position, to);
        self.cells[to].occupant = self.cells[from].occupant.take();
    }

    /// Takes a dead enemy off its cell.
    pub(crate) fn vacate(&mut self, dungeon: &Dungeon, slot: Slot) {
        let enemy = &self.enemies[slot];
        self.guards -= usize::from(dungeon.catalogue[enemy.kind].behaviour_set.guards);
        self.cells[enemy.position].occupant = None;
    }

    /// Sets an enemy on the hero's trail, and says whether it was not on it before.
    #[inline]
    pub(crate) fn alert_enemy(&mut self, slot: Slot) -> bool {
        let ai = &mut self.enemies[slot].ai;
        ai.chase_turns = CHASE_TURNS;
        let is_new = std::mem::replace(&mut ai.awareness, Awareness::Alert) != Awareness::Alert;
        if is_new && let Err(index) = self.alert.binary_search(&slot) {
            self.alert.insert(index, slot);
        }
        is_new
    }

    /// Drops the dead, and those that have lost the trail, from the enemies that act.
    #[inline]
    pub(crate) fn prune_alert(&mut self) {
        let acts = |enemy: &Enemy| enemy.is_alive() && enemy.ai.awareness == Awareness::Alert;
        self.alert.retain(|&slot| acts(&self.enemies[slot]));
    }
}
