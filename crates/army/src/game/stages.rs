//! For a larger game that is built round this one: fighting in stages, and help from outside.
//!
//! None of this is an order, so it cannot be undone, and it makes the orders before it final.

use std::sync::Arc;

use undercroft_engine::{Difficulty, Game, Status};

use super::Army;
use crate::battle::Recruiting;
use crate::{Action, Counts, Kind, Scenario};

impl Army {
    /// Begins a game that is won as soon as its present monster falls, before the next can
    /// strike. [`Army::next_stage`] then takes it on to that one.
    pub fn in_stages(scenario: Arc<Scenario>, difficulty: Difficulty) -> Self {
        let mut army = Self::new(scenario, difficulty);
        army.battle.state.in_stages = true;
        army
    }

    /// After a won stage, faces the next monster in a new round 1, with the same element,
    /// survivors, wounds, coins and volunteers. Returns whether there was such a stage to go on to.
    pub fn next_stage(&mut self) -> bool {
        let state = &mut self.battle.state;
        if state.status != Status::Won || state.monster + 1 == self.rules.monsters().len() {
            return false;
        }
        state.face_next_monster(&self.rules);
        (state.status, state.round, state.recruiting) = (Status::Playing, 1, Recruiting::NotBegun);
        self.history.clear();
        true
    }

    /// Gives the player coins.
    pub fn add_coins(&mut self, coins: u64) {
        self.battle.state.earn(coins);
        self.history.clear();
    }

    /// Adds free units, who join the next squad that is recruited, even one with no bought units.
    /// Returns how many came: none of a kind that some element lacks, and none past the limit.
    pub fn add_volunteers(&mut self, kind: Kind, count: u32) -> u32 {
        let count = if self.will_sell(kind) { count.min(self.battle.room() as u32) } else { 0 };
        self.battle.state.volunteers[kind] += count;
        self.history.clear();
        count
    }

    /// The game after each choice of element that it has, or else as it is.
    pub fn after_each_element(&self) -> impl Iterator<Item = Self> {
        // Choosing is refused unless an element is needed.
        let ids = self.scenario().draft().elements.keys();
        let chosen =
            ids.filter_map(|id| self.preview(&Action::Element { element: id.clone() }).ok());
        chosen.chain((!self.needs_element()).then(|| self.without_history()))
    }

    /// Whether the battle goes on with no troops, and with no element could the coins buy any, or
    /// enough lightning to kill the monster.
    pub fn is_stranded(&self) -> bool {
        let can_fight = |Self { battle, rules, .. }: Self| {
            let can_buy = |kind| battle.affordable(&rules, kind, Counts::default()) > 0;
            let all_bolts = rules.lightning.map_or(0, |bolt| {
                let bolts = battle.state.coins.checked_div(bolt.price).unwrap_or(u64::MAX);
                bolts.saturating_mul(bolt.damage)
            });
            Kind::ALL.into_iter().any(can_buy) || all_bolts >= battle.state.monster_health
        };
        self.status() == Status::Playing
            && self.unit_count() == 0
            && self.volunteers().is_empty()
            && !self.after_each_element().any(can_fight)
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
        self.battle.state.advantage = percent;
        self.history.clear();
    }

    /// Brings every unit back to full health.
    pub fn rest(&mut self) {
        self.battle.troops.heal_all(&self.rules, u64::MAX / 2, |_, _| {});
        self.history.clear();
    }
}
