//! The hero's health, and what ails him.

use serde::{Deserialize, Serialize};

use super::Hero;
use crate::EnemyIndex;

/// Poison in the hero's blood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poison {
    /// The damage each turn.
    pub damage: i32,
    /// How many more times it will hurt.
    pub turns: u8,
    /// What poisoned him.
    pub source: EnemyIndex,
}

/// Cold in the hero's limbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chill {
    /// What is taken from his hit chance and his dodge.
    pub penalty: i32,
    /// For how many more turns.
    pub turns: u8,
}

impl Hero {
    /// His health. At 0 he has lost.
    #[inline]
    pub fn health(&self) -> i32 {
        self.derived.values[self.derived.health_stat]
    }

    /// The most health that he can have.
    #[inline]
    pub fn max_health(&self) -> i32 {
        self.derived.values[self.derived.max_health_stat]
    }

    /// Heals him up to his maximum, and gives the health that he gained.
    pub fn heal(&mut self, amount: i32) -> i32 {
        let before = self.health();
        self.set_health(i64::from(before) + i64::from(amount.max(0)));
        self.health() - before
    }

    /// Takes damage that no defence stops.
    pub fn lose_health(&mut self, damage: i32) {
        if damage > 0 {
            self.spend_reserve();
            self.set_health(i64::from(self.health()) - i64::from(damage));
        }
    }

    /// The poison in him, if any.
    pub fn poison(&self) -> Option<Poison> {
        self.poison
    }

    /// The chill in him, if any.
    pub fn chill(&self) -> Option<Chill> {
        self.chill
    }

    /// Ends poison and chill, and says whether he had either.
    pub fn cure(&mut self) -> bool {
        self.poison.take().is_some() | self.chill.take().is_some()
    }

    /// Poisons him unless he is immune. Doses do not add up: the worse one stays.
    pub(crate) fn catch_poison(&mut self, dose: Poison) -> bool {
        let total = |dose: Poison| i64::from(dose.damage) * i64::from(dose.turns);
        let takes = !self.powers().poison_immunity
            && self.poison.is_none_or(|present| total(present) < total(dose));
        if takes {
            self.poison = Some(dose);
        }
        takes
    }

    /// Chills him unless he is immune.
    pub(crate) fn catch_chill(&mut self, chill: Chill) -> bool {
        let takes = !self.powers().chill_immunity;
        if takes {
            self.chill = Some(chill);
        }
        takes
    }

    /// Counts a turn of poison, and gives the dose that is due.
    #[inline]
    pub(crate) fn tick_poison(&mut self) -> Option<Poison> {
        let dose = self.poison.take().filter(|_| !self.powers().poison_immunity)?;
        self.poison = (dose.turns > 1).then(|| Poison { turns: dose.turns - 1, ..dose });
        Some(dose)
    }

    /// Counts a turn of chill, and says whether that ended it.
    #[inline]
    pub(crate) fn tick_chill(&mut self) -> bool {
        let Some(chill) = self.chill else { return false };
        let lasts = chill.turns > 1 && !self.powers().chill_immunity;
        self.chill = lasts.then(|| Chill { turns: chill.turns - 1, ..chill });
        !lasts
    }

    pub(super) fn chill_penalty(&self) -> i64 {
        self.chill.map_or(0, |chill| chill.penalty.into())
    }

    pub(super) fn set_health(&mut self, health: i64) {
        let health = health.clamp(0, self.max_health().into()) as i32;
        *self.stats.value_mut(self.derived.health_stat) = health;
        self.derived.values[self.derived.health_stat] = health;
    }

    /// What his artifacts lent beyond his maximum is lost with a wound, or swapping would heal it.
    pub(super) fn spend_reserve(&mut self) {
        self.unsettled_health = self.unsettled_health.min(0);
    }

    /// Fits his health to a new maximum. A greater one draws on the reserve, and what a smaller one
    /// cuts off goes back there, as far as his artifacts have `lent` it.
    pub(super) fn fit_health(&mut self, lent: i64) {
        let (reserve, debt) = (self.unsettled_health.max(0), self.unsettled_health.min(0));
        let wanted = reserve.saturating_add(self.stats[self.derived.health_stat].value.into());
        self.set_health(wanted);
        let excess = wanted - i64::from(self.health());
        self.unsettled_health = debt + excess.clamp(0, lent.max(reserve));
    }

    /// Brings his health as near to what his artifacts make it as he can live with.
    pub(super) fn settle_health(&mut self, wanted: i64) {
        self.set_health(wanted.max(1));
        self.unsettled_health = wanted.saturating_sub(self.health().into());
    }
}
