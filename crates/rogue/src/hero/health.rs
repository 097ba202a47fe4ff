//! The hero's health and statuses.

use super::Hero;
use crate::{StatusKind, StatusList};

impl Hero {
    /// The hero's health. At 0 he has lost.
    #[inline]
    pub fn health(&self) -> i32 {
        self.derived.values[self.derived.health_stat]
    }

    /// The most health that the hero can have.
    #[inline]
    pub fn max_health(&self) -> i32 {
        self.derived.values[self.derived.max_health_stat]
    }

    /// Heals the hero up to his maximum, and gives the health that he gained.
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

    /// Poison, chill, and the potions that have not worn off.
    #[inline]
    pub fn statuses(&self) -> &StatusList {
        &self.statuses
    }

    /// Ends poison and chill, and says whether the hero had either.
    pub fn cure(&mut self) -> bool {
        self.statuses.cure()
    }

    pub(crate) fn is_immune_to(&self, status: StatusKind) -> bool {
        match status {
            StatusKind::Poison(..) => self.powers().poison_immunity,
            StatusKind::Chill(_) => self.powers().chill_immunity,
            StatusKind::Stun | StatusKind::Potion(_) => false,
        }
    }

    pub(super) fn chill_penalty(&self) -> i64 {
        self.statuses.chill().map_or(0, |chill| chill.penalty.into())
    }

    pub(super) fn set_health(&mut self, health: i64) {
        let health = health.clamp(0, self.max_health().into()) as i32;
        *self.stats.value_mut(self.derived.health_stat) = health;
        self.derived.values[self.derived.health_stat] = health;
    }

    /// What the hero's artifacts lent beyond his maximum is lost with a wound, or swapping would heal
    /// it.
    pub(super) fn spend_reserve(&mut self) {
        self.unsettled_health = self.unsettled_health.min(0);
    }

    /// Fits the hero's health to a new maximum. A greater one draws on the reserve, and what a smaller
    /// one cuts off goes back there, as far as his artifacts have `lent` it.
    pub(super) fn fit_health(&mut self, lent: i64) {
        let (reserve, debt) = (self.unsettled_health.max(0), self.unsettled_health.min(0));
        let wanted = reserve.saturating_add(self.stats[self.derived.health_stat].value.into());
        self.set_health(wanted);
        let excess = wanted - i64::from(self.health());
        self.unsettled_health = debt + excess.clamp(0, lent.max(reserve));
    }

    /// Brings the hero's health as near to what his artifacts make it as he can live with.
    pub(super) fn settle_health(&mut self, wanted: i64) {
        self.set_health(wanted.max(1));
        self.unsettled_health = wanted.saturating_sub(self.health().into());
    }
}
