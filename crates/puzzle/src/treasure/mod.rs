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
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Gain {
    /// The hero's weapon is replaced, and its damage rises: from 0 if there was none.
    Weapon { from: u32, to: u32 },
    /// The same for the spell, which has no effect until the hero's mana makes it `affordable`.
    Spell { from: u32, to: u32, affordable: bool },
    /// The hero regains so much health, without what exceeds the maximum.
    Health { points: u32 },
    /// The same for mana.
    Mana { points: u32 },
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
        let mut after = hero.clone();
        if !matches!(self, Self::Custom(_)) {
            self.collect(&mut after);
        }
        match self {
            Self::Custom(_) => Gain::Unknown,
            _ if after == *hero => Gain::Nothing,
            Self::Weapon(weapon) => {
                Gain::Weapon { from: hero.weapon().map_or(0, Weapon::damage), to: weapon.damage() }
            }
            Self::Spell(spell) => Gain::Spell {
                from: hero.spell().map_or(0, Spell::damage),
                to: spell.damage(),
                affordable: spell.mana_cost() <= hero.mana(),
            },
            Self::HealthPotion(_) => Gain::Health { points: after.health() - hero.health() },
            Self::ManaPotion(_) => Gain::Mana { points: after.mana() - hero.mana() },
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
