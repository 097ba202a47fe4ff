//! Floors as authors write them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::Text;
use undercroft_engine::content::Id;

use super::{GenerateDraft, MAX_AMOUNT};

/// What each character of a map stands for, besides `# . + / < > @`.
pub type Legend = IndexMap<String, LegendDraft>;

/// One floor: a `map`, a `file` that holds one, or settings to `generate` it from.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FloorDraft {
    /// Its name; by default its theme's.
    pub name: Option<Text>,
    /// The id of its theme.
    pub theme: Option<Id>,
    /// `#` wall, `.` floor, `+` closed door, `/` open door, `<` and `>` stairs, `@` the hero.
    pub map: Option<String>,
    /// What the map's other characters stand for.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub legend: Legend,
    /// How to make the floor anew from each seed.
    pub generate: Option<GenerateDraft>,
}

/// What stands on a cell of floor. An item may lie under any of the others.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LegendDraft {
    /// The id of an item that lies here.
    pub item: Option<Id>,
    /// The id of an enemy that stands here.
    pub enemy: Option<Id>,
    /// The id of the item in a chest that stands here.
    pub chest: Option<Id>,
    /// The chest's lock level; 1 by default.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub lock: Option<i32>,
    /// The coins in the chest.
    #[schemars(range(max = MAX_AMOUNT))]
    pub coins: Option<u32>,
    /// The id of a landmark that is here.
    pub landmark: Option<Id>,
}

/// The look and the inhabitants that some floors share.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThemeDraft {
    /// Its name.
    pub name: Text,
    /// The trait that most of its enemies have.
    #[serde(rename = "trait")]
    pub favours: Option<Id>,
    /// What the hero senses of it from the floor above.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub hint: Text,
    /// The colour of its walls: a word such as `grey`, or `#rrggbb`.
    pub wall: Option<String>,
    /// The colour of its floor.
    pub floor: Option<String>,
    /// The colour of the hero's light in it.
    pub light: Option<String>,
}

/// A place worth walking to, such as a shrine or an inscription. It blocks nothing.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LandmarkDraft {
    /// Its name.
    pub name: Text,
    /// The one character that stands for it; `&` by default.
    pub glyph: Option<String>,
    /// What the hero reads when standing on it.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub description: Text,
    /// Its colour: a word such as `violet`, or `#rrggbb`.
    pub colour: Option<String>,
    /// The name of its picture in the window.
    pub picture: Option<Id>,
}
