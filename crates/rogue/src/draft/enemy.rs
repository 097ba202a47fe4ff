//! Enemies as authors write them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{FormulaDraft, Text};

use super::{MAX_AMOUNT, SpawnDraft};
use crate::Behaviour;

/// One kind of enemy. It needs `name`, `health` and `damage`, of its own or through `like`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EnemyDraft {
    /// The id of an enemy whose keys fill in those left out here, all but `spawn`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub like: Option<Id>,
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Text>,
    /// The one character that stands for it; by default the first of its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glyph: Option<String>,
    /// What it is, for enchanted weapons.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 256))]
    pub traits: Option<Vec<Id>>,
    /// Its maximum health.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub health: Option<i32>,
    /// Rolled anew for every blow. Names in it mean the hero's stats and `level`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<FormulaDraft>,
    /// The percentage of its blows that land, before the hero's dodge; 100 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -1_000_000_000, max = MAX_AMOUNT))]
    pub hit_chance: Option<i32>,
    /// Rolled anew against every blow; 0 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<FormulaDraft>,
    /// The experience for killing it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MAX_AMOUNT))]
    pub experience: Option<u32>,
    /// The coins for killing it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MAX_AMOUNT))]
    pub coins: Option<u32>,
    /// The id of the item that it leaves when it dies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub carries: Option<Id>,
    /// One behaviour or a list: `"sentry"`, `["sleeps", { kind = "poisons", damage = 2 }]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub behaviour: Option<BehavioursDraft>,
    /// Whether it is a boss, which cannot be knocked back or stunned by a blow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss: Option<bool>,
    /// A line or two for the bestiary.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<Text>,
    /// Its colour: a word such as `red`, or `#rrggbb`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    /// The name of its picture in the window.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Id>,
    /// Where and how often it turns up on generated floors.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spawn: Option<SpawnDraft>,
}

/// One behaviour, or several.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum BehavioursDraft {
    /// Several, combined.
    Many(#[schemars(length(max = 32))] Vec<BehaviourDraft>),
    /// Just one.
    One(BehaviourDraft),
}

/// A behaviour, with its usual numbers or with its own.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum BehaviourDraft {
    /// Its name alone.
    Word(#[schemars(with = "String", extend("enum" = Behaviour::WORDS))] Id),
    /// A table of its `kind` and its numbers.
    Tuned(Behaviour),
}
