//! Experience, levels and training.

use super::Hero;
use crate::{Dungeon, Refusal};

/// The highest level. It bounds the work that one kill can cause.
pub const MAX_LEVEL: u32 = 10_000;

impl Hero {
    /// The hero's level, from 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The experience that the hero has not spent.
    pub fn experience(&self) -> u64 {
        self.experience
    }

    /// The experience that the hero has earned towards leaving this level.
    pub fn progress(&self) -> u64 {
        self.progress
    }

    /// The experience that it takes to leave this level.
    pub fn level_price(&self, dungeon: &Dungeon) -> u32 {
        self.evaluate(&dungeon.formulas.level_price).max(1) as u32
    }

    /// The health that a rise in level gives back.
    pub fn level_healing(&self, dungeon: &Dungeon) -> i32 {
        self.evaluate(&dungeon.formulas.level_healing).max(0) as i32
    }

    /// How many trainings the hero has been granted and has not taken.
    #[inline]
    pub fn trainings(&self) -> usize {
        self.trainings.len()
    }

    /// How many trainings the hero has taken. Each level after the first grants one.
    pub(crate) fn trainings_taken(&self) -> u64 {
        u64::from(self.level - 1).saturating_sub(self.trainings.len() as u64)
    }

    /// Gives the hero experience, and with it any levels that it pays for.
    pub fn gain_experience(&mut self, dungeon: &Dungeon, experience: u32) {
        self.experience = self.experience.saturating_add(experience.into());
        self.progress = self.progress.saturating_add(experience.into());
        while self.level < MAX_LEVEL {
            let price = self.level_price(dungeon);
            let Some(rest) = self.progress.checked_sub(price.into()) else { break };
            self.progress = rest;
            self.level += 1;
            self.trainings.push_back(price);
            self.derive(dungeon);
        }
    }

    /// Trains the stat at that place in the hero's table, and gives the experience that it cost.
    pub fn train(&mut self, dungeon: &Dungeon, stat: usize) -> Result<u32, Refusal> {
        let gain = dungeon.training(stat).ok_or(Refusal::Untrainable)?;
        let price = self.trainings.pop_front().ok_or(Refusal::NoTraining)?;
        self.experience = self.experience.saturating_sub(price.into());
        self.add_to_stat(stat, gain);
        self.derive(dungeon);
        Ok(price)
    }

    pub(super) fn add_to_stat(&mut self, stat: usize, amount: i32) {
        let value = self.stats.value_mut(stat);
        *value = value.saturating_add(amount);
    }
}
