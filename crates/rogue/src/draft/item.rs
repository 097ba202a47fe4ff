//! Items as authors write them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{FormulaDraft, Text};

use super::{Changes, MAX_AMOUNT, SpawnDraft};
use crate::multiplier::Factor;
use crate::{Category, Powers};

/// One kind of item.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ItemDraft {
    /// Replaces the hero's weapon when taken.
    Weapon(WeaponDraft),
    /// Replaces what the hero wears in its slot when taken.
    Gear(GearDraft),
    /// Is carried until the hero drinks it.
    Potion(PotionDraft),
    /// Adds to the hero's count of lockpicks.
    Lockpicks(LockpicksDraft),
    /// Is like another item, and states only what differs.
    #[serde(untagged)]
    Like(LikeItemDraft),
}

/// Declares the draft of one kind of item, with the keys that all kinds share. Serde's `flatten`
/// would do the same, but cannot deny unknown keys.
macro_rules! item_draft {
    ($(#[$about:meta])* $name:ident { $($own:tt)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            /// Its name.
            pub name: Text,
            $($own)*
            /// A line or two about it.
            #[serde(default, skip_serializing_if = "Text::is_empty")]
            pub description: Text,
            /// Its colour: a word such as `gold`, or `#rrggbb`.
            pub colour: Option<String>,
            /// The name of its picture in the window.
            pub picture: Option<Id>,
            /// Where and how often it turns up on generated floors.
            pub spawn: Option<SpawnDraft>,
        }

        impl $name {
            /// Its name, description, colour and picture.
            pub(crate) fn appearance(&self) -> (&Text, &Text, Option<&str>, Option<&Id>) {
                (&self.name, &self.description, self.colour.as_deref(), self.picture.as_ref())
            }
        }
    };
}

item_draft! {
    /// A weapon.
    WeaponDraft {
        /// Rolled anew for every blow: `4`, `3-7`, `2d6+1`, `1d8 + str/2`.
        pub damage: FormulaDraft,
        /// Makes it an artifact: changes to stats while it is held.
        #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
        pub bonuses: Changes,
        /// Makes it enchanted: what its damage is multiplied by against each trait.
        #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
        pub multipliers: IndexMap<Id, Factor>,
        /// What else it does while it is held.
        #[serde(default, skip_serializing_if = "Powers::is_empty")]
        pub powers: Powers,
    }
}

item_draft! {
    /// A piece of gear.
    GearDraft {
        /// Where it is worn.
        pub slot: Id,
        /// Rolled anew against every blow.
        pub defence: FormulaDraft,
        /// Makes it an artifact: changes to stats while it is worn.
        #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
        pub bonuses: Changes,
        /// What else it does while it is worn.
        #[serde(default, skip_serializing_if = "Powers::is_empty")]
        pub powers: Powers,
    }
}

item_draft! {
    /// A potion.
    PotionDraft {
        /// Changes to stats. They last, unless there is a `duration`; a change to `hp` always lasts.
        #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
        pub changes: Changes,
        /// For how many turns its changes and powers hold.
        #[schemars(range(min = 1, max = MAX_AMOUNT))]
        pub duration: Option<u32>,
        /// What else it does for its `duration`.
        #[serde(default, skip_serializing_if = "Powers::is_empty")]
        pub powers: Powers,
        /// Whether it ends poison and chill.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub cures: bool,
        /// Whether it shows the floor's map and items.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub reveals: bool,
        /// For how many turns it stuns every enemy in sight.
        #[schemars(range(min = 1, max = 100))]
        pub dazzles: Option<u8>,
        /// The damage that it does to every enemy in sight.
        #[schemars(range(min = 1, max = MAX_AMOUNT))]
        pub burns: Option<i32>,
    }
}

item_draft! {
    /// A bunch of lockpicks.
    LockpicksDraft {
        /// How many picks are in it.
        #[schemars(range(max = MAX_AMOUNT))]
        pub count: u32,
    }
}

/// An item that takes its kind, and each key left out but `spawn`, from another.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LikeItemDraft {
    /// The id of an item whose keys fill in those left out here, all but `spawn`.
    pub like: Id,
    /// If it is given, it must be the other item's.
    pub kind: Option<Category>,
    /// Its name.
    pub name: Option<Text>,
    /// For a weapon: rolled anew for every blow.
    pub damage: Option<FormulaDraft>,
    /// For a weapon: what its damage is multiplied by against each trait.
    pub multipliers: Option<IndexMap<Id, Factor>>,
    /// For gear: where it is worn.
    pub slot: Option<Id>,
    /// For gear: rolled anew against every blow.
    pub defence: Option<FormulaDraft>,
    /// For a weapon or gear: changes to stats while it is held or worn.
    pub bonuses: Option<Changes>,
    /// What else it does while it is held or worn, or for a potion's `duration`.
    pub powers: Option<Powers>,
    /// For a potion: changes to stats.
    pub changes: Option<Changes>,
    /// For a potion: for how many turns its changes and powers hold.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub duration: Option<u32>,
    /// For a potion: whether it ends poison and chill.
    pub cures: Option<bool>,
    /// For a potion: whether it shows the floor's map and items.
    pub reveals: Option<bool>,
    /// For a potion: for how many turns it stuns every enemy in sight.
    #[schemars(range(min = 1, max = 100))]
    pub dazzles: Option<u8>,
    /// For a potion: the damage that it does to every enemy in sight.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub burns: Option<i32>,
    /// For lockpicks: how many are in the bunch.
    #[schemars(range(max = MAX_AMOUNT))]
    pub count: Option<u32>,
    /// A line or two about it.
    pub description: Option<Text>,
    /// Its colour: a word such as `gold`, or `#rrggbb`.
    pub colour: Option<String>,
    /// The name of its picture in the window.
    pub picture: Option<Id>,
    /// Where and how often it turns up on generated floors.
    pub spawn: Option<SpawnDraft>,
}

impl ItemDraft {
    /// Where and how often it turns up on generated floors.
    pub fn spawn(&self) -> Option<&SpawnDraft> {
        match self {
            Self::Weapon(WeaponDraft { spawn, .. })
            | Self::Gear(GearDraft { spawn, .. })
            | Self::Potion(PotionDraft { spawn, .. })
            | Self::Lockpicks(LockpicksDraft { spawn, .. })
            | Self::Like(LikeItemDraft { spawn, .. }) => spawn.as_ref(),
        }
    }

    /// The id of the item that it is like.
    pub(crate) fn like(&self) -> Option<&Id> {
        if let Self::Like(item) = self { Some(&item.like) } else { None }
    }
}
