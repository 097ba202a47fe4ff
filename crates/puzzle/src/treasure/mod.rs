//! What the hero finds on a `T`.

mod arms;
mod custom;
mod potions;

use std::sync::Arc;

pub use arms::{Spell, Weapon};
pub use custom::{Collectible, Custom};
pub use potions::{HealthPotion, ManaPotion};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Message;
use crate::actor::{Actor, Hero};

/// A treasure, found on whichever `T` the hero steps on when its turn comes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Treasure {
    /// Replaces a weapon that does less damage.
    Weapon(Weapon),
    /// Replaces a spell that does less damage.
    Spell(Spell),
    /// Restores health at once.
    HealthPotion(HealthPotion),
    /// Restores mana at once.
    ManaPotion(ManaPotion),
    /// One that a program has made with [`Treasure::custom`]. No file can hold it.
    #[serde(skip)]
    Custom(Custom),
}

/// What a treasure really does for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Gain {
    /// The hero's weapon is replaced.
    Weapon {
        /// The old one's damage; 0 if there was none.
        from: u32,
        /// The new one's damage.
        to: u32,
    },
    /// The hero's spell is replaced.
    Spell {
        /// The old one's damage; 0 if there was none.
        from: u32,
        /// The new one's damage.
        to: u32,
        /// Whether the hero has the mana to cast it. Until then it has no effect.
        affordable: bool,
    },
    /// The hero regains health.
    Health {
        /// How much, without what exceeds the maximum.
        points: u32,
    },
    /// The hero regains mana.
    Mana {
        /// How much, without what exceeds the maximum.
        points: u32,
    },
    /// It changes nothing.
    Nothing,
    /// It is a custom treasure, whose effect the rules cannot foresee.
    Unknown,
}

impl Treasure {
    /// A treasure of the caller's own kind.
    pub fn custom(treasure: impl Collectible + 'static) -> Self {
        Self::Custom(Custom(Arc::new(treasure)))
    }

    /// Gives it to the hero. The message has the treasure's own numbers, whatever the hero gained.
    pub fn collect(&self, hero: &mut Hero) -> Message {
        match self {
            Self::Weapon(weapon) => weapon.collect(hero),
            Self::Spell(spell) => spell.collect(hero),
            Self::HealthPotion(potion) => potion.collect(hero),
            Self::ManaPotion(potion) => potion.collect(hero),
            Self::Custom(custom) => custom.0.collect(hero),
        }
    }

    /// What collecting it now would do for the hero.
    pub fn gain(&self, hero: &Hero) -> Gain {
        if let Self::Custom(_) = self {
            return Gain::Unknown;
        }
        let mut after = hero.clone();
        self.collect(&mut after);
        Gain::between(hero, &after)
    }
}

impl Gain {
    fn between(before: &Hero, after: &Hero) -> Self {
        let weapon = |hero: &Hero| hero.weapon().map(Weapon::damage);
        let spell = |hero: &Hero| hero.spell().map(Spell::damage);
        if let Some(to) = weapon(after).filter(|&to| Some(to) != weapon(before)) {
            Self::Weapon { from: weapon(before).unwrap_or(0), to }
        } else if let Some(to) = spell(after).filter(|&to| Some(to) != spell(before)) {
            let affordable = after.spell().is_some_and(|spell| spell.mana_cost() <= after.mana());
            Self::Spell { from: spell(before).unwrap_or(0), to, affordable }
        } else if after.health() > before.health() {
            Self::Health { points: after.health() - before.health() }
        } else if after.mana() > before.mana() {
            Self::Mana { points: after.mana() - before.mana() }
        } else {
            Self::Nothing
        }
    }
}

macro_rules! built_in_treasures {
    ($($kind:ident),*) => {$(
        impl Collectible for $kind {
            fn collect(&self, hero: &mut Hero) -> Message {
                $kind::collect(self, hero)
            }
        }

        impl From<$kind> for Treasure {
            fn from(treasure: $kind) -> Self {
                Self::$kind(treasure)
            }
        }
    )*};
}

built_in_treasures!(Weapon, Spell, HealthPotion, ManaPotion);
