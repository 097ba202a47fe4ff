//! Weapons and spells, which enemies carry too.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::Text;
use undercroft_engine::content::Id;

use crate::Message;
use crate::actor::{Actor, Hero};

/// The methods that a weapon and a spell have in common.
macro_rules! shared_accessors {
    () => {
        /// Sets the picture, by a name such as `broadsword`.
        pub fn with_picture(self, picture: &str) -> Self {
            Self { picture: Some(Id::new(picture)), ..self }
        }

        /// What it is called; empty if the level does not say.
        pub fn name(&self) -> &Text {
            &self.name
        }

        /// The name of its picture.
        pub fn picture(&self) -> Option<&Id> {
            self.picture.as_ref()
        }

        /// The health that one blow or casting takes.
        pub fn damage(&self) -> u32 {
            self.damage
        }
    };
}

/// Deals its damage at every blow, for free.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// What it is called.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    name: Text,
    /// The name of its picture, such as `broadsword`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<Id>,
    /// The health that one blow takes.
    #[schemars(range(min = 0, max = u32::MAX))]
    damage: u32,
}

impl Weapon {
    /// A weapon with no picture.
    pub fn new(name: impl Into<Text>, damage: u32) -> Self {
        Self { name: name.into(), picture: None, damage }
    }

    shared_accessors!();

    /// Replaces the hero's weapon, if this one does more damage.
    pub fn collect(&self, hero: &mut Hero) -> Message {
        if hero.weapon().is_none_or(|held| held.damage < self.damage) {
            hero.equip(self.clone());
        }
        Message::WeaponFound { damage: self.damage }
    }
}

/// Is cast in place of a weaker weapon's blow for as long as the mana lasts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// What it is called.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    name: Text,
    /// The name of its picture, such as `fireball`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<Id>,
    /// The health that one casting takes.
    #[schemars(range(min = 0, max = u32::MAX))]
    damage: u32,
    /// The mana that one casting costs.
    #[schemars(range(min = 0, max = u32::MAX))]
    mana_cost: u32,
}

impl Spell {
    /// A spell with no picture.
    pub fn new(name: impl Into<Text>, damage: u32, mana_cost: u32) -> Self {
        Self { name: name.into(), picture: None, damage, mana_cost }
    }

    shared_accessors!();

    /// The mana that one casting costs.
    pub fn mana_cost(&self) -> u32 {
        self.mana_cost
    }

    /// Replaces the hero's spell, if this one does more damage.
    pub fn collect(&self, hero: &mut Hero) -> Message {
        hero.learn(self.clone());
        Message::SpellFound { damage: self.damage, mana_cost: self.mana_cost }
    }
}
