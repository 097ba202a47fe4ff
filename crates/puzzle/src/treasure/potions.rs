//! Potions, which are drunk where they are found.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Message;
use crate::actor::Hero;

/// Restores health, up to what the hero began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HealthPotion {
    /// The most health that it restores.
    #[schemars(range(min = 0, max = u32::MAX))]
    points: u32,
}

impl HealthPotion {
    /// A potion that holds so much health.
    pub fn new(points: u32) -> Self {
        Self { points }
    }

    /// The health that it holds.
    pub fn heal(&self) -> u32 {
        self.points
    }

    /// Has the hero drink it.
    pub fn collect(&self, hero: &mut Hero) -> Message {
        hero.take_healing(self.points);
        Message::HealthPotionFound { points: self.points }
    }
}

/// Restores mana, up to what the hero began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ManaPotion {
    /// The most mana that it restores.
    #[schemars(range(min = 0, max = u32::MAX))]
    points: u32,
}

impl ManaPotion {
    /// A potion that holds so much mana.
    pub fn new(points: u32) -> Self {
        Self { points }
    }

    /// The mana that it holds.
    pub fn heal(&self) -> u32 {
        self.points
    }

    /// Has the hero drink it.
    pub fn collect(&self, hero: &mut Hero) -> Message {
        hero.take_mana(self.points);
        Message::ManaPotionFound { points: self.points }
    }
}
