//! A dungeon as its author writes it. Editors show these doc comments beside each key.

mod enemy;
mod floor;
mod generate;
mod item;

pub use enemy::{BehaviourDraft, BehavioursDraft, EnemyDraft};
pub use floor::{FloorDraft, LandmarkDraft, Legend, LegendDraft, ThemeDraft};
pub use generate::{AlwaysDraft, GenerateDraft, RoomDraft, SpawnDraft, Style};
use indexmap::IndexMap;
pub use item::{GearDraft, ItemDraft, LikeItemDraft, LockpicksDraft, PotionDraft, WeaponDraft};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{FormulaDraft, Text};

/// The largest size of any stat, health or experience that content may state.
pub const MAX_AMOUNT: i32 = 1_000_000_000;

/// A number that is added to a stat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Change(#[schemars(range(min = -1_000_000_000, max = MAX_AMOUNT))] pub i32);

/// Changes to stats, by their short names.
pub type Changes = IndexMap<Id, Change>;

/// A whole dungeon.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The dungeon's title.
    #[serde(default)]
    pub name: Text,
    /// The places where gear is worn, such as `helmet`.
    #[serde(default)]
    #[schemars(length(max = 64))]
    pub slots: Vec<Id>,
    /// What an enemy can be, such as `undead`.
    #[serde(default)]
    #[schemars(length(max = 256))]
    pub traits: Vec<Id>,
    /// What to call slots and traits on screen, where the id will not do.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub names: IndexMap<Id, Text>,
    /// The hero's primary stats, by short name. `hp` and `maxhp` must be among them.
    #[schemars(extend("maxProperties" = 256))]
    pub stats: IndexMap<Id, StatDraft>,
    /// How everything else follows from the stats.
    pub formulas: FormulasDraft,
    /// How far sight and noise carry.
    #[serde(default)]
    pub senses: SensesDraft,
    /// What the hero begins with.
    pub hero: HeroDraft,
    /// What easy and hard change. Normal is the numbers as written.
    #[serde(default)]
    pub difficulty: DifficultiesDraft,
    /// Every kind of item, by id.
    #[schemars(extend("maxProperties" = 10_000))]
    pub items: IndexMap<Id, ItemDraft>,
    /// Every kind of enemy, by id.
    #[serde(default)]
    #[schemars(extend("maxProperties" = 10_000))]
    pub enemies: IndexMap<Id, EnemyDraft>,
    /// Places worth walking to, by id.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("maxProperties" = 10_000))]
    pub landmarks: IndexMap<Id, LandmarkDraft>,
    /// The looks and inhabitants that floors share, by id.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("maxProperties" = 1_000))]
    pub themes: IndexMap<Id, ThemeDraft>,
    /// Drawn rooms that can be set into generated floors, by id.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("maxProperties" = 1_000))]
    pub rooms: IndexMap<Id, RoomDraft>,
    /// The floors, from the top. The hero wins by reaching the last.
    #[schemars(length(max = 1_000))]
    pub floors: Vec<FloorDraft>,
}

/// One primary stat.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatDraft {
    /// Its full name.
    pub name: Text,
    /// Its value when the game begins.
    #[schemars(range(min = -1_000_000_000, max = MAX_AMOUNT))]
    pub start: i32,
    /// What one training adds. Without it, the stat cannot be trained.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub training: i32,
}

/// Formulas over the stats' short names and `level`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FormulasDraft {
    /// The percentage of the hero's blows that land.
    pub hit_chance: FormulaDraft,
    /// What is taken from an enemy's hit chance.
    pub dodge: FormulaDraft,
    /// What is added to the weapon's roll.
    pub damage_bonus: FormulaDraft,
    /// What is added to the gear's rolls.
    pub defence_bonus: FormulaDraft,
    /// The percentage of tries that open a chest. It may also use `lock`.
    pub pick_chance: FormulaDraft,
    /// The percentage of tries that break the pick. It may also use `lock`.
    pub break_chance: FormulaDraft,
    /// The experience that it takes to leave a level; at least 1.
    pub level_price: FormulaDraft,
    /// The health that a rise in level gives back; none by default.
    #[serde(default)]
    pub level_healing: FormulaDraft,
}

/// How far sight and noise carry.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SensesDraft {
    /// How many cells away the hero and enemies see each other.
    #[schemars(range(min = 1, max = 24))]
    pub sight: u8,
    /// How many steps away a try at a lock rouses enemies. A closed door stops the noise.
    #[schemars(range(max = 64))]
    pub pick_noise: u8,
}

impl Default for SensesDraft {
    fn default() -> Self {
        Self { sight: 8, pick_noise: 0 }
    }
}

/// What the hero begins with.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeroDraft {
    /// The hero's name, unless the player gives one.
    #[serde(default)]
    pub name: Text,
    /// The id of the hero's weapon.
    pub weapon: Id,
    /// The ids of the gear that the hero wears, at most one for each slot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64))]
    pub gear: Vec<Id>,
    /// The ids of the potions that the hero carries.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 1_000))]
    pub potions: Vec<Id>,
    /// How many lockpicks the hero has.
    #[serde(default)]
    #[schemars(range(max = MAX_AMOUNT))]
    pub lockpicks: u32,
    /// How many potions the hero can carry.
    #[schemars(range(max = 1_000))]
    pub max_potions: u16,
}

/// What easy and hard change.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DifficultiesDraft {
    /// The forgiving game.
    pub easy: ScalingDraft,
    /// The game for those who have won before.
    pub hard: ScalingDraft,
}

/// How one difficulty differs from the numbers as written.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ScalingDraft {
    /// Enemies' health, as a percentage of what is written.
    #[schemars(range(min = 1, max = 1_000))]
    pub enemy_health: u16,
    /// Enemies' damage rolls, as a percentage of what is written.
    #[schemars(range(min = 1, max = 1_000))]
    pub enemy_damage: u16,
    /// Changes to the hero's starting stats.
    pub stats: Changes,
    /// The ids of more items that the hero begins with.
    #[schemars(length(max = 100))]
    pub gifts: Vec<Id>,
}

impl Default for ScalingDraft {
    fn default() -> Self {
        Self { enemy_health: 100, enemy_damage: 100, stats: Changes::new(), gifts: Vec::new() }
    }
}
