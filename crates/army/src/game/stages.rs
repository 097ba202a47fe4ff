//! For a larger game that is built round this one: fighting in stages, and help from outside.
//!
//! None of this is an order, so it cannot be undone, and it makes the orders before it final.

use std::sync::Arc;

use undercroft_engine::{Difficulty, Status};

use super::Army;
use crate::battle::Muster;
use crate::{Kind, Scenario};

impl Army {
    /// Begins a game that is won as soon as its present monster falls, before the next can
    /// strike. [`Army::next_stage`] then takes it on to that one.
    pub fn in_stages(scenario: Arc<Scenario>, difficulty: Difficulty) -> Self {
        let mut army = Self::new(scenario, difficulty);
        army.battle.ledger.in_stages = true;
        army
    }

    /// After a won stage, faces the next monster in a new round 1, with the same element,
    /// survivors, wounds, coins and volunteers. Tells whether there was such a stage to go on to.
    pub fn next_stage(&mut self) -> bool {
        let ledger = &mut self.battle.ledger;
        if ledger.status != Status::Won || ledger.monster + 1 == self.rules.monsters().len() {
            return false;
        }
        ledger.face_next_monster(&self.rules);
        (ledger.status, ledger.round, ledger.muster) = (Status::Playing, 1, Muster::NotBegun);
        self.given.clear();
        true
    }

    /// Gives the player coins.
    pub fn add_coins(&mut self, coins: u64) {
        self.battle.ledger.earn(coins);
        self.given.clear();
    }

    /// Adds free units, who join the next squad that is recruited, even one with no bought units.
    /// Tells how many came: none of a kind that some element lacks, and none past the limit.
    pub fn add_volunteers(&mut self, kind: Kind, count: u32) -> u32 {
        let count = if self.will_sell(kind) { count.min(self.battle.room() as u32) } else { 0 };
        self.battle.ledger.volunteers[kind] += count;
        self.given.clear();
        count
    }

    /// Whether a kind is for sale, whichever element may yet be chosen.
    pub(super) fn will_sell(&self, kind: Kind) -> bool {
        if !self.needs_element() {
            return self.rules.sells(kind);
        }
        let mut elements = self.scenario().draft().elements.values();
        elements.all(|element| self.scenario().unit(Some(element), kind).is_some())
    }

    /// Adds a percentage to the troops' damage until the present monster falls. Poison and
    /// lightning gain nothing.
    pub fn set_advantage(&mut self, percent: u32) {
        self.battle.ledger.advantage = percent;
        self.given.clear();
    }

    /// Brings every unit back to full health.
    pub fn rest(&mut self) {
        self.battle.troops.heal_all(&self.rules, u64::MAX / 2);
        self.given.clear();
    }
}
