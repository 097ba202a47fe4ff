//! The behaviours that content combines into an enemy.
//!
//! The compiler asks for a new [`Behaviour`]'s field in [`BehaviourSet`], its part in the worst case
//! that the player is shown, and its words. What it does goes in `game/`: `enemy_turn.rs` for a
//! turn, `enemy_attacks.rs` for its blows, `hero_attacks.rs` for the hero's, and `deaths.rs`.

use schemars::JsonSchema;
use serde::de::value::{Error, MapDeserializer};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use undercroft_engine::content::Id;

use crate::EnemyIndex;
use crate::draft::MAX_AMOUNT;

/// Declares the numbers of a behaviour, each with its usual value and its range.
macro_rules! numbers {
    ($($name:ident { $($(#[$about:meta])* $field:ident: $type:ty = $usual:literal in $min:literal..=$max:tt,)* })*) => {$(
        #[doc = concat!("The numbers of the behaviour `", stringify!($name), "`.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {$(
            $(#[$about])*
            #[schemars(range(min = $min, max = $max))]
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $usual),* }
            }
        }
    )*};
}

numbers! {
    Sleeps {
        /// The percentage of turns on which it wakes, while the hero is near enough to be noticed.
        wakes: u8 = 15 in 0..=100,
    }
    Pack {
        /// What it adds to its roll for each packmate within two steps of the hero, up to two.
        bonus: i32 = 1 in 0..=1_000_000,
    }
    Shoots {
        /// How many cells its shot carries, along a row or a column.
        range: u8 = 5 in 2..=24,
        /// How many turns it needs between shots. It spends them backing away.
        reload: u8 = 1 in 0..=100,
    }
    Flees {
        /// The percentage of its health under which it runs.
        below: u8 = 35 in 1..=100,
    }
    Splits {
        /// How many times it, and each half, can split.
        times: u8 = 2 in 1..=6,
    }
    Heals {
        /// The health that it gives back.
        amount: i32 = 5 in 1..=MAX_AMOUNT,
        /// How many turns it waits between healings.
        every: u8 = 2 in 0..=100,
        /// How many healings it has in all.
        times: u8 = 5 in 1..=100,
    }
    Poisons {
        /// The damage each turn, which no armour stops.
        damage: i32 = 1 in 1..=MAX_AMOUNT,
        /// For how many turns.
        turns: u8 = 4 in 1..=100,
    }
    Chills {
        /// What is taken from the hero's hit chance and dodge.
        penalty: i32 = 20 in 1..=100,
        /// For how many turns.
        turns: u8 = 4 in 1..=100,
    }
    WindsUp {
        /// The heavy blow's damage, as a percentage of an ordinary one's. It never misses.
        percent: u16 = 300 in 100..=10_000,
        /// How many ordinary turns come between heavy blows.
        every: u8 = 2 in 0..=100,
    }
    Regenerates {
        /// The health that it regains each turn while it is awake.
        amount: i32 = 1 in 1..=MAX_AMOUNT,
    }
    Bursts {
        /// The damage to everyone beside it, which no armour stops.
        damage: i32 = 4 in 1..=MAX_AMOUNT,
    }
    Erratic {
        /// The percentage of turns on which it flits at random.
        chance: u8 = 35 in 1..=100,
    }
    Enrages {
        /// The percentage of its health under which it rages.
        below: u8 = 50 in 1..=100,
        /// What it then adds to its roll.
        bonus: i32 = 3 in 1..=1_000_000,
    }
}

/// The numbers of the behaviour `Summons`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Summons {
    /// The id of what it summons; by default its own kind.
    pub enemy: Option<Id>,
    /// How many turns it waits between summonings.
    #[schemars(range(max = 100))]
    pub every: u8,
    /// How many it can summon in all.
    #[schemars(range(min = 1, max = 100))]
    pub times: u8,
}

impl Default for Summons {
    fn default() -> Self {
        Self { enemy: None, every: 4, times: 3 }
    }
}

/// One way in which an enemy differs from an ordinary hunter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Behaviour {
    /// Notices the hero, chases him, and finds its way round walls and other enemies.
    Hunter {},
    /// Never moves; strikes whoever stands next to it.
    Sentry {},
    /// Begins asleep.
    Sleeps(Sleeps),
    /// Rouses its packmates, and strikes harder beside them.
    Pack(Pack),
    /// Shoots, and keeps its distance.
    Shoots(Shoots),
    /// Runs when it is badly hurt, and fights only if cornered.
    Flees(Flees),
    /// Snatches a potion and runs. The potion drops when it dies.
    Steals {},
    /// Splits in two when a blow does not kill it. The new half gives no experience.
    Splits(Splits),
    /// Heals the others near it.
    Heals(Heals),
    /// Calls others, who give no experience and cannot summon.
    Summons(Summons),
    /// Poisons with a blow that draws blood.
    Poisons(Poisons),
    /// Chills with a blow that lands.
    Chills(Chills),
    /// Winds up a heavy blow a turn ahead, which a step away avoids.
    WindsUp(WindsUp),
    /// Is stopped by a closed door.
    CannotOpenDoors {},
    /// Takes two steps a turn, or a step and a blow.
    Swift {},
    /// Acts every other turn.
    Slow {},
    /// Heals itself each turn.
    Regenerates(Regenerates),
    /// Gains the health that its blows take.
    Drains {},
    /// Hurts everyone beside it when it dies.
    Bursts(Bursts),
    /// Now and then flits at random.
    Erratic(Erratic),
    /// Once it is hurt, spends a turn roaring, and strikes harder from then on.
    Enrages(Enrages),
    /// Bars the stairs down until it is slain.
    Guards {},
}

impl Behaviour {
    /// The name of every behaviour.
    pub const WORDS: &[&str] = Self::VARIANTS;

    /// The behaviour of that name, with its usual numbers.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::deserialize(MapDeserializer::<_, Error>::new([("kind", word)].into_iter())).ok()
    }
}

/// What a summoner calls, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summoning {
    /// What it calls.
    pub enemy: EnemyIndex,
    /// How many turns it waits between summonings.
    pub every: u8,
    /// How many it can call in all.
    pub times: u8,
}

/// An enemy's behaviours, laid out so that a turn need not search a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each field is the `Behaviour` of the same name")]
pub struct BehaviourSet {
    pub sentry: bool,
    pub sleeps: Option<Sleeps>,
    pub pack: Option<Pack>,
    pub shoots: Option<Shoots>,
    pub flees: Option<Flees>,
    pub steals: bool,
    pub splits: Option<Splits>,
    pub heals: Option<Heals>,
    pub summons: Option<Summoning>,
    pub poisons: Option<Poisons>,
    pub chills: Option<Chills>,
    pub winds_up: Option<WindsUp>,
    pub cannot_open_doors: bool,
    pub swift: bool,
    pub slow: bool,
    pub regenerates: Option<Regenerates>,
    pub drains: bool,
    pub bursts: Option<Bursts>,
    pub erratic: Option<Erratic>,
    pub enrages: Option<Enrages>,
    pub guards: bool,
}

impl BehaviourSet {
    /// Adds a behaviour. `summoned` finds the enemy that a summoner names.
    pub(crate) fn add(
        &mut self,
        behaviour: &Behaviour,
        summoned: impl FnOnce(Option<&Id>) -> Option<EnemyIndex>,
    ) {
        match *behaviour {
            Behaviour::Hunter {} => {}
            Behaviour::Sentry {} => self.sentry = true,
            Behaviour::Sleeps(numbers) => self.sleeps = Some(numbers),
            Behaviour::Pack(numbers) => self.pack = Some(numbers),
            Behaviour::Shoots(numbers) => self.shoots = Some(numbers),
            Behaviour::Flees(numbers) => self.flees = Some(numbers),
            Behaviour::Steals {} => self.steals = true,
            Behaviour::Splits(numbers) => self.splits = Some(numbers),
            Behaviour::Heals(numbers) => self.heals = Some(numbers),
            Behaviour::Summons(Summons { ref enemy, every, times }) => {
                self.summons =
                    summoned(enemy.as_ref()).map(|enemy| Summoning { enemy, every, times });
            }
            Behaviour::Poisons(numbers) => self.poisons = Some(numbers),
            Behaviour::Chills(numbers) => self.chills = Some(numbers),
            Behaviour::WindsUp(numbers) => self.winds_up = Some(numbers),
            Behaviour::CannotOpenDoors {} => self.cannot_open_doors = true,
            Behaviour::Swift {} => self.swift = true,
            Behaviour::Slow {} => self.slow = true,
            Behaviour::Regenerates(numbers) => self.regenerates = Some(numbers),
            Behaviour::Drains {} => self.drains = true,
            Behaviour::Bursts(numbers) => self.bursts = Some(numbers),
            Behaviour::Erratic(numbers) => self.erratic = Some(numbers),
            Behaviour::Enrages(numbers) => self.enrages = Some(numbers),
            Behaviour::Guards {} => self.guards = true,
        }
    }
}
