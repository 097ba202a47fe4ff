//! An entry of the queue of enemies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::Text;
use undercroft_engine::content::Id;

use super::Actor;
use crate::fight::Fighter;
use crate::treasure::{Spell, Weapon};

/// An enemy, met on whichever `E` the hero steps on when its turn comes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    /// What it is called.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    name: Text,
    /// The name of its picture, such as `wolf-head`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<Id>,
    /// The damage that kills it.
    #[schemars(range(min = 1, max = u32::MAX))]
    health: u32,
    /// What it has to pay for its spell.
    #[serde(default)]
    #[schemars(range(min = 0, max = u32::MAX))]
    mana: u32,
    /// What it strikes with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    weapon: Option<Weapon>,
    /// What it casts while it can, if that is stronger than its weapon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spell: Option<Spell>,
}

impl Enemy {
    /// An enemy with no picture.
    pub fn new(
        name: impl Into<Text>,
        health: u32,
        mana: u32,
        weapon: Option<Weapon>,
        spell: Option<Spell>,
    ) -> Self {
        Self { name: name.into(), picture: None, health, mana, weapon, spell }
    }

    /// The same enemy, with a picture.
    pub fn with_picture(self, picture: &str) -> Self {
        Self { picture: Some(Id::new(picture)), ..self }
    }

    /// How many of its first blows are spells; `u64::MAX` if all are.
    pub fn casts(&self) -> u64 {
        Fighter::of(self).casts()
    }

    /// The name of its picture.
    pub fn picture(&self) -> Option<&Id> {
        self.picture.as_ref()
    }
}

impl_actor!(Enemy);
