//! Generated floors as authors describe them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::FormulaDraft;
use undercroft_engine::content::{Id, MAX_MAP_SIDE};

use super::Legend;

/// How to make a floor anew from each seed. Each count is a number or a formula over `floor`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GenerateDraft {
    /// How it is laid out.
    pub style: Style,
    /// How many columns it has.
    #[schemars(range(min = 5, max = MAX_MAP_SIDE))]
    pub width: u16,
    /// How many rows it has.
    #[schemars(range(min = 5, max = MAX_MAP_SIDE))]
    pub height: u16,
    /// How many enemies are drawn from those that `spawn` here. Each member of a group counts.
    pub enemies: FormulaDraft,
    /// How many weapons lie about.
    pub weapons: FormulaDraft,
    /// How many pieces of gear lie about.
    pub gear: FormulaDraft,
    /// How many potions lie about.
    pub potions: FormulaDraft,
    /// How many bunches of lockpicks lie about.
    pub lockpicks: FormulaDraft,
    /// How many chests there are.
    pub chests: FormulaDraft,
    /// The lock level of each chest.
    pub lock: FormulaDraft,
    /// The coins in each chest.
    pub coins: FormulaDraft,
    /// How many drawn rooms are chosen from those that `spawn` here, each at most once.
    pub rooms: FormulaDraft,
    /// What is always there, besides.
    pub always: AlwaysDraft,
}

impl Default for GenerateDraft {
    fn default() -> Self {
        Self {
            style: Style::Rooms,
            width: 56,
            height: 22,
            enemies: 10.into(),
            weapons: 1.into(),
            gear: 1.into(),
            potions: 2.into(),
            lockpicks: "0-1".into(),
            chests: 1.into(),
            lock: 1.into(),
            coins: 0.into(),
            rooms: 1.into(),
            always: AlwaysDraft::default(),
        }
    }
}

/// What a generated floor always holds, by id. An id may be given more than once.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct AlwaysDraft {
    /// Drawn rooms. One with `<`, `@` or `>` in it is set on those stairs.
    #[schemars(length(max = 100))]
    pub rooms: Vec<Id>,
    /// Enemies.
    #[schemars(length(max = 1_000))]
    pub enemies: Vec<Id>,
    /// Items.
    #[schemars(length(max = 1_000))]
    pub items: Vec<Id>,
    /// Landmarks.
    #[schemars(length(max = 1_000))]
    pub landmarks: Vec<Id>,
}

/// The layout of a generated floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// Rooms with doors, joined by corridors.
    Rooms,
    /// Winding open ground with no doors, where packs can surround the hero.
    Caves,
    /// Pillared halls that share their walls, with long lines for shots.
    Halls,
    /// A web of narrow passages, niches and small crypts.
    Catacombs,
}

/// A drawn room that can be set into generated floors.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomDraft {
    /// Drawn like a floor; every gap or door in its outer edge is an entrance. `?` is a random
    /// item of the floor, `$` a random chest and `*` a random enemy.
    pub map: String,
    /// What the map's other characters stand for.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub legend: Legend,
    /// Where and how often it turns up by chance.
    pub spawn: Option<SpawnDraft>,
}

/// Where and how often something turns up on generated floors.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SpawnDraft {
    /// The first and the last floor, counted from 1; by default all.
    #[schemars(inner(range(min = 1, max = 1_000)))]
    pub floors: [u16; 2],
    /// How likely it is beside the others of its kind; 10 by default.
    #[schemars(range(max = 10_000))]
    pub weight: u32,
    /// For an enemy, how many come together: a number or a formula over `floor`.
    pub group: Option<FormulaDraft>,
    /// For an item, whether it is a treasure, found in chests and nowhere else.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
}

impl Default for SpawnDraft {
    fn default() -> Self {
        Self { floors: [1, 1_000], weight: 10, group: None, locked: false }
    }
}
