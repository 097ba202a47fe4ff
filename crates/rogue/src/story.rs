//! What a run has come to so far.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Catalogue, EnemyIndex, ItemIndex, Look, pairs};

/// What killed the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Death {
    /// An enemy's blow or shot.
    Blow(EnemyIndex),
    /// An enemy's heavy blow.
    HeavyBlow(EnemyIndex),
    /// An enemy's poison.
    Poison(EnemyIndex),
    /// An enemy that burst.
    Burst(EnemyIndex),
    /// A potion that the hero drank.
    Potion(ItemIndex),
}

impl Death {
    /// The enemy that is to blame, if one is.
    pub fn enemy(self) -> Option<EnemyIndex> {
        match self {
            Self::Blow(kind) | Self::HeavyBlow(kind) | Self::Poison(kind) | Self::Burst(kind) => {
                Some(kind)
            }
            Self::Potion(_) => None,
        }
    }

    /// The id and the look of the enemy or the potion that is to blame.
    pub fn killer(self, catalogue: &Catalogue) -> (&str, &Look) {
        match self {
            Self::Blow(kind) | Self::HeavyBlow(kind) | Self::Poison(kind) | Self::Burst(kind) => {
                (catalogue.id(kind), &catalogue[kind].look)
            }
            Self::Potion(potion) => (catalogue.id(potion), &catalogue[potion].look),
        }
    }
}

/// What a run has come to so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// The deepest floor reached, from 1.
    pub deepest: usize,
    /// Each kind of enemy that the hero has seen, with how many of it he has killed.
    #[serde(with = "pairs")]
    pub met: BTreeMap<EnemyIndex, u32>,
    /// The artifacts and enchanted weapons that the hero has taken, in order.
    pub finds: Vec<ItemIndex>,
    /// How many chests the hero has opened.
    pub chests_opened: u32,
    /// How many picks the hero has broken.
    pub picks_broken: u32,
    /// How many potions the hero has drunk.
    pub potions_drunk: u32,
    /// What killed the hero, once something has.
    pub death: Option<Death>,
}

impl Story {
    /// How many enemies the hero has killed.
    pub fn kills(&self) -> u64 {
        self.met.values().copied().map(u64::from).sum()
    }

    pub(crate) fn has_valid_indices(&self, catalogue: &Catalogue) -> bool {
        let potion =
            if let Some(Death::Potion(potion)) = &self.death { Some(potion) } else { None };
        let mut enemies = self.met.keys().copied().chain(self.death.and_then(Death::enemy));
        enemies.all(|kind| catalogue.has(kind))
            && self.finds.iter().chain(potion).all(|&item| catalogue.has(item))
    }
}
