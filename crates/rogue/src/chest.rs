//! Chests and their locks.

use serde::{Deserialize, Serialize};
use undercroft_engine::Chance;

use crate::{Dungeon, Hero, ItemIndex, Refusal};

/// A locked chest. It blocks the way until it is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chest {
    /// How hard it is to open.
    pub lock: i32,
    /// What it holds.
    pub item: ItemIndex,
    /// The coins that lie under the item.
    pub coins: u32,
}

/// How a try at a lock ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Picking {
    /// The chest opens.
    Opened,
    /// Nothing happens.
    Held,
    /// The pick breaks.
    Broke,
}

/// The percentage of tries that end in each way. They add up to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LockOdds {
    /// The chest opens.
    pub opens: u8,
    /// Nothing happens.
    pub holds: u8,
    /// The pick breaks.
    pub breaks: u8,
}

impl Chest {
    /// Puts an item in, and hands back the one that it held.
    pub fn put(&mut self, item: ItemIndex) -> ItemIndex {
        std::mem::replace(&mut self.item, item)
    }

    /// Lets the hero try the lock once. Only a pick that breaks is spent.
    pub fn try_open(
        &self,
        dungeon: &Dungeon,
        hero: &mut Hero,
        chance: &mut Chance,
    ) -> Result<Picking, Refusal> {
        if hero.lockpicks == 0 {
            return Err(Refusal::NoLockpicks);
        }
        let odds = hero.lock_odds(dungeon, self.lock);
        let roll = chance.below(100) as u8;
        Ok(if roll < odds.opens {
            Picking::Opened
        } else if roll < odds.opens + odds.holds {
            Picking::Held
        } else {
            hero.lockpicks -= 1;
            Picking::Broke
        })
    }
}
