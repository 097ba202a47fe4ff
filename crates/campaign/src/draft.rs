//! A campaign as its author writes it. Editors show these doc comments beside each key.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_army::Kind;
use undercroft_engine::content::Id;
use undercroft_engine::{Difficulty, Text};
use undercroft_rogue::draft::MAX_AMOUNT;

/// A whole campaign.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The campaign's title.
    #[serde(default)]
    pub name: Text,
    /// What crosses over from one game to another.
    #[serde(default)]
    pub rates: Rates,
    /// One act for each of the army's monsters, in order.
    #[schemars(length(max = 1_000))]
    pub acts: Vec<Act>,
    /// The kinds of vault, each under the id of the dungeon's landmark that is its door.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("maxProperties" = 1_000))]
    pub vaults: IndexMap<Id, VaultKind>,
    /// What a victory can give the hero, by id.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("maxProperties" = 1_000))]
    pub boons: IndexMap<Id, Boon>,
    /// The dungeon of all the acts.
    pub rogue: undercroft_rogue::Draft,
    /// The army of all the acts. Its `income` and `round_limit` hold for each battle.
    pub army: undercroft_army::Draft,
}

/// What crosses over from one game to another.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rates {
    /// The coins in every chest. Without it, chests hold what the dungeon says.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub chest_coins: Option<i32>,
    /// The percentage of the hero's weapon's bonus against the monster that the troops gain. With 25, a
    /// weapon that does double damage adds 25% to theirs. Its weaknesses cost them nothing.
    #[schemars(range(max = 1_000))]
    pub weapon_share: u16,
    /// The percentage of maximum health that the hero regains after a victory.
    #[schemars(range(max = 100))]
    pub hero_rest: u8,
    /// Whether the army's survivors are healed after a victory.
    pub army_rests: bool,
}

/// A descent, and the battle that follows it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Act {
    /// Its title.
    #[serde(default)]
    pub name: Text,
    /// The floor, from 1, whose stairs down lead to its battle.
    #[schemars(range(min = 1, max = 1_000))]
    pub last_floor: u16,
    /// The story as it begins.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub opening: Text,
    /// The story as the hero returns to the army.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub muster: Text,
    /// The story once its monster is dead.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub closing: Text,
    /// The ids of the boons, of which its victory gives the hero one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 16))]
    pub boons: Vec<Id>,
}

/// A kind of vault. Each one in the dungeon is a puzzle of its own, made from the seed.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VaultKind {
    /// The generated floors, from 1, that have one. On a drawn floor, draw its landmark instead.
    #[serde(default)]
    #[schemars(length(max = 1_000), inner(range(min = 1, max = 1_000)))]
    pub floors: Vec<u16>,
    /// How large and how tight its puzzle is.
    #[serde(default)]
    #[schemars(schema_with = "difficulty_schema")]
    pub puzzle: Difficulty,
    /// Who is freed when the hero reaches the exit.
    #[schemars(length(max = 1_000))]
    pub captives: Vec<Kind>,
    /// Who else is freed if the hero reaches it with the best possible health, and with no undo.
    #[serde(default)]
    #[schemars(length(max = 1_000))]
    pub extra: Vec<Kind>,
    /// One of the `extra`, last first, is lost for each so much health, or part of it, that the hero
    /// ends below the best.
    #[serde(default = "default_health_step")]
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub health_step: u32,
}

fn default_health_step() -> u32 {
    10
}

fn difficulty_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::json_schema!({ "type": "string", "enum": Difficulty::ALL.map(Difficulty::word) })
}

/// A lasting gift to the hero.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    /// Its name.
    pub name: Text,
    /// A line of story. Its numbers are shown without being written here.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub description: Text,
    /// The name of its picture in the window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Id>,
    /// What it adds to the hero's stats, by their short names.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("maxProperties" = 256))]
    pub stats: IndexMap<Id, Gain>,
    /// The lockpicks that it gives the hero.
    #[serde(default)]
    #[schemars(range(max = MAX_AMOUNT))]
    pub lockpicks: u32,
    /// How many more potions the hero can carry.
    #[serde(default)]
    #[schemars(range(max = 1_000))]
    pub potion_room: u16,
}

/// A number that is added to a stat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Gain(#[schemars(range(min = 1, max = MAX_AMOUNT))] pub i32);
