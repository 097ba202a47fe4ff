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
    pub like: Option<Id>,
    /// Its name.
    pub name: Option<Text>,
    /// The one character that stands for it; by default the first of its id.
    pub glyph: Option<String>,
    /// What it is, for enchanted weapons.
    #[schemars(length(max = 256))]
    pub traits: Option<Vec<Id>>,
    /// Its maximum health.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub health: Option<i32>,
    /// Rolled anew for every blow. Names in it mean the hero's stats and `level`.
    pub damage: Option<FormulaDraft>,
    /// The percentage of its blows that land, before the hero's dodge; 100 by default.
    #[schemars(range(min = -1_000_000_000, max = MAX_AMOUNT))]
    pub hit_chance: Option<i32>,
    /// Rolled anew against every blow; 0 by default.
    pub defence: Option<FormulaDraft>,
    /// The experience for killing it.
    #[schemars(range(max = MAX_AMOUNT))]
    pub experience: Option<u32>,
    /// The coins for killing it.
    #[schemars(range(max = MAX_AMOUNT))]
    pub coins: Option<u32>,
    /// The id of the item that it leaves when it dies.
    pub carries: Option<Id>,
    /// One behaviour or a list: `"sentry"`, `["sleeps", { kind = "poisons", damage = 2 }]`.
    pub behaviour: Option<BehavioursDraft>,
    /// Whether it is a boss, which cannot be knocked back or stunned by a blow.
    pub boss: Option<bool>,
    /// A line or two for the bestiary.
    pub description: Option<Text>,
    /// Its colour: a word such as `red`, or `#rrggbb`.
    pub colour: Option<String>,
    /// The name of its picture in the window.
    pub picture: Option<Id>,
    /// Where and how often it turns up on generated floors.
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
