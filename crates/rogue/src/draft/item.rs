//! Items as authors write them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{FormulaDraft, Text};

use super::{Changes, MAX_AMOUNT};
use crate::Powers;
use crate::generator::SpawnDraft;
use crate::multiplier::Factor;

/// One kind of item.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ItemDraft {
    /// Replaces the hero's weapon when taken.
    Weapon(WeaponDraft),
    /// Replaces what he wears in its slot when taken.
    Gear(GearDraft),
    /// Is carried until he drinks it.
    Potion(PotionDraft),
    /// Adds to his count of lockpicks.
    Lockpicks(LockpicksDraft),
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
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub colour: Option<String>,
            /// The name of its picture in the window.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub picture: Option<Id>,
            /// Where and how often it turns up on generated floors.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub spawn: Option<SpawnDraft>,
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
        #[serde(default, skip_serializing_if = "Option::is_none")]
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
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(range(min = 1, max = 100))]
        pub dazzles: Option<u8>,
        /// The damage that it does to every enemy in sight.
        #[serde(default, skip_serializing_if = "Option::is_none")]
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

/// The same expression for whichever kind the item is.
macro_rules! for_any_kind {
    ($draft:expr, $item:ident => $value:expr) => {
        match $draft {
            ItemDraft::Weapon($item) => $value,
            ItemDraft::Gear($item) => $value,
            ItemDraft::Potion($item) => $value,
            ItemDraft::Lockpicks($item) => $value,
        }
    };
}

impl ItemDraft {
    /// Where and how often it turns up on generated floors.
    pub fn spawn(&self) -> Option<&SpawnDraft> {
        for_any_kind!(self, item => item.spawn.as_ref())
    }

    /// Its name, description, colour and picture.
    pub(crate) fn appearance(&self) -> (&Text, &Text, Option<&str>, Option<&Id>) {
        for_any_kind!(self, item => {
            (&item.name, &item.description, item.colour.as_deref(), item.picture.as_ref())
        })
    }
}
