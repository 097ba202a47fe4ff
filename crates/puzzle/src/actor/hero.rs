//! The player's actor.

use std::sync::Arc;

use undercroft_engine::Text;

use super::Actor;
use crate::Fight;
use crate::fight::Fighter;
use crate::treasure::{Spell, Weapon};

/// The hero, who begins with no weapon or spell and never exceeds the starting health or mana.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    // Shared, so that the copies kept for undo and made for previews allocate nothing.
    name: Arc<Text>,
    weapon: Option<Arc<Weapon>>,
    spell: Option<Arc<Spell>>,
    health: u32,
    mana: u32,
    max_health: u32,
    max_mana: u32,
}

impl Hero {
    /// An unarmed hero at full health and mana.
    pub fn new(name: impl Into<Text>, health: u32, mana: u32) -> Self {
        let name = Arc::new(name.into());
        Self { name, weapon: None, spell: None, health, mana, max_health: health, max_mana: mana }
    }

    /// The starting health.
    pub fn max_health(&self) -> u32 {
        self.max_health
    }

    /// The starting mana.
    pub fn max_mana(&self) -> u32 {
        self.max_mana
    }

    /// Regains health, unless the hero is dead.
    pub fn take_healing(&mut self, points: u32) {
        if self.is_alive() {
            self.health = self.health.saturating_add(points).min(self.max_health);
        }
    }

    /// Regains mana.
    pub fn take_mana(&mut self, points: u32) {
        self.mana = self.mana.saturating_add(points).min(self.max_mana);
    }

    /// Takes up a weapon, unless the current one does more damage.
    pub fn equip(&mut self, weapon: Weapon) {
        if self.weapon().is_none_or(|held| held.damage() <= weapon.damage()) {
            self.weapon = Some(Arc::new(weapon));
        }
    }

    /// Learns a spell, if it does more damage than the current one, whatever it costs.
    pub fn learn(&mut self, spell: Spell) {
        if self.spell().is_none_or(|known| known.damage() < spell.damage()) {
            self.spell = Some(Arc::new(spell));
        }
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.name = Arc::new(name.into());
    }

    pub(crate) fn pay_for(&mut self, fight: Fight) {
        self.take_damage(fight.health_lost);
        self.mana -= fight.mana_spent;
    }
}

impl_actor!(Hero);
