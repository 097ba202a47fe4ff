//! A scenario as its author writes it.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::Text;
use undercroft_engine::content::{Id, MAX_NESTING};

use crate::Kind;

/// The largest sum of coins, and the largest number of a monster, a potion or lightning.
pub(crate) const MAX_AMOUNT: u64 = 1_000_000_000_000_000;
/// The largest health, damage or healing of one unit.
const MAX_UNIT_NUMBER: u32 = 1_000_000_000;
/// The most rounds for which a dose of poison lasts.
pub(crate) const MAX_POISON_ROUNDS: usize = 12;
const MAX_ROUND: u64 = 1_000_000_000;
const MAX_PERCENT: u64 = 10_000;

/// An army scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The scenario's title.
    #[serde(default)]
    pub name: Text,
    /// The coins that the player begins with.
    #[serde(default = "default_coins")]
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub coins: u64,
    /// The percentage that an army adds to its members' damage.
    #[serde(default = "default_merge_bonus")]
    #[schemars(range(min = 0, max = MAX_PERCENT))]
    pub merge_bonus: u64,
    /// The coins paid as each round after the first begins.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub income: u64,
    /// How deep armies may nest. An army of squads has depth 1, and 0 forbids merging.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = MAX_NESTING))]
    pub max_depth: Option<u8>,
    /// The last round: if a monster outlives it, the kingdom falls.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = MAX_ROUND))]
    pub round_limit: Option<u64>,
    /// The order in which a monster's blow falls on the kinds, one unit at a time; kinds left out
    /// come last. Without it, a blow is spread over all units.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 4))]
    pub kill_order: Vec<Kind>,
    /// Whether armies and squads may be disbanded.
    #[serde(default)]
    pub disbanding: bool,
    /// The units for sale. An element's own units take their place.
    #[serde(default, skip_serializing_if = "Family::is_empty")]
    pub units: Family,
    /// The healing potion, if one is for sale.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub potion: Option<Potion>,
    /// The lightning spell, if it is for sale.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lightning: Option<Lightning>,
    /// What easy and hard change. Normal is the numbers as written.
    #[serde(default)]
    pub difficulty: Difficulties,
    /// The elements, of which the player first chooses one.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("maxProperties" = 16))]
    pub elements: IndexMap<Id, Element>,
    /// The monsters, in the order in which they come.
    #[schemars(length(max = 1_000))]
    pub monsters: Vec<Monster>,
    /// The looks that the generator gives to new monsters, from the least fearsome to the most.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 1_000))]
    pub bestiary: Vec<Look>,
}

fn default_coins() -> u64 {
    180
}

fn default_merge_bonus() -> u64 {
    25
}

fn unchanged() -> u64 {
    100
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

/// The units of each kind. A kind that is left out is not for sale.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Family {
    /// Much health and little damage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub giant: Option<Unit>,
    /// Heals its own squad.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub healer: Option<Unit>,
    /// Little health and middling damage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub archer: Option<Unit>,
    /// Poisons the monster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warlock: Option<Unit>,
}

impl Family {
    /// The unit of a kind, if the family has one.
    pub fn get(&self, kind: Kind) -> Option<&Unit> {
        [&self.giant, &self.healer, &self.archer, &self.warlock][kind as usize].as_ref()
    }

    pub(crate) fn is_empty(&self) -> bool {
        Kind::ALL.into_iter().all(|kind| self.get(kind).is_none())
    }

    pub(crate) fn units_mut(&mut self) -> impl Iterator<Item = (Kind, &mut Unit)> {
        let units = [&mut self.giant, &mut self.healer, &mut self.archer, &mut self.warlock];
        Kind::ALL.into_iter().zip(units).filter_map(|(kind, unit)| Some((kind, unit.as_mut()?)))
    }
}

/// One kind of unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    /// What it is called.
    #[serde(default)]
    pub name: Text,
    /// The name of its picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Id>,
    /// What one costs.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub price: u64,
    /// Its full health.
    #[schemars(range(min = 1, max = MAX_UNIT_NUMBER))]
    pub health: u32,
    /// What it deals each round, before army bonuses.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[schemars(range(min = 0, max = MAX_UNIT_NUMBER))]
    pub damage: u32,
    /// What it heals each round in its own squad.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[schemars(range(min = 0, max = MAX_UNIT_NUMBER))]
    pub healing: u32,
    /// The dose of poison that each of its attacks adds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub poison: Option<Poison>,
}

/// A dose of poison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Poison {
    /// What the dose deals each round.
    #[schemars(range(min = 0, max = MAX_UNIT_NUMBER))]
    pub damage: u32,
    /// For how many rounds, counting the one in which it is given.
    #[schemars(range(min = 1, max = MAX_POISON_ROUNDS))]
    pub rounds: u8,
}

/// The healing potion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Potion {
    /// What one costs.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub price: u64,
    /// The healing that is spread over all units.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub healing: u64,
}

/// The lightning spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lightning {
    /// What one bolt costs.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub price: u64,
    /// What it deals to the monster.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub damage: u64,
}

/// An element, with its own family of units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Element {
    /// What it is called.
    #[serde(default)]
    pub name: Text,
    /// A sentence on how it plays.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub description: Text,
    /// The name of its picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Id>,
    /// Its own potion, in place of the scenario's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub potion: Option<Potion>,
    /// Its own lightning, in place of the scenario's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lightning: Option<Lightning>,
    /// Its own units, in place of the scenario's.
    #[serde(default)]
    pub units: Family,
}

/// A monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// What it is called.
    #[serde(default)]
    pub name: Text,
    /// The name of its picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Id>,
    /// What it is, such as `undead`. A campaign matches these against the hero's weapon.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64))]
    pub traits: Vec<Id>,
    /// Its full health.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub health: u64,
    /// What it deals each round.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub damage: u64,
    /// The coins paid for its death.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub bounty: u64,
    /// Its picture in the terminal: up to 6 lines of 22 characters.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = 1_000))]
    pub portrait: String,
    /// A heavier blow that it deals on set rounds of its life.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub super_strike: Option<SuperStrike>,
}

/// A monster without numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// What it is called.
    pub name: Text,
    /// The name of its picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Id>,
    /// What it is, such as `undead`.
    #[serde(default)]
    #[schemars(length(max = 64))]
    pub traits: Vec<Id>,
    /// Its picture in the terminal: up to 6 lines of 22 characters.
    #[serde(default)]
    #[schemars(length(max = 1_000))]
    pub portrait: String,
}

/// A blow that is announced a round ahead and spread over all units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SuperStrike {
    /// How often it comes: with 3, in place of the monster's third blow, its sixth, and so on.
    #[schemars(range(min = 2, max = MAX_ROUND))]
    pub every: u64,
    /// What it deals.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub damage: u64,
}

/// What easy and hard change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Difficulties {
    /// What easy changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub easy: Option<Adjustment>,
    /// What hard changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hard: Option<Adjustment>,
}

/// The monsters' numbers at one difficulty, as percentages of those written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    /// The percentage of each monster's health.
    #[serde(default = "unchanged")]
    #[schemars(range(min = 1, max = MAX_PERCENT))]
    pub monster_health: u64,
    /// The percentage of each monster's blows and super strikes.
    #[serde(default = "unchanged")]
    #[schemars(range(min = 0, max = MAX_PERCENT))]
    pub monster_damage: u64,
}
