//! What a simulation found. It serialises as the output of `sim --json`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use undercroft_engine::{Difficulty, Text};

use crate::Ending;

/// The figures of a whole simulation.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Results {
    /// Which game was played, as in a `game` key.
    pub game: &'static str,
    /// The title of its content, or the kind of game if that has none.
    #[serde(serialize_with = "english")]
    pub name: Text,
    /// Which bot played.
    pub bot: &'static str,
    /// The seed of the simulation.
    pub seed: u64,
    /// How hard the games were.
    pub difficulty: Difficulty,
    /// The turn at which a game was stopped.
    pub turn_limit: u64,
    /// How many games were played.
    pub games: u64,
    /// How many were won.
    pub won: u64,
    /// How many were lost.
    pub lost: u64,
    /// How many were stopped.
    pub unfinished: u64,
    /// How many of the lost ones the bot gave up.
    pub gave_up: u64,
    /// How many of the unfinished ones stopped because the rules refused the bot's action.
    pub refused: u64,
    /// Accepted single actions, in all games together.
    pub turns: u64,
    /// The mean length of a game that was won.
    pub turns_per_win: Option<f64>,
    /// The share that was won.
    pub win_rate: Rate,
    /// See [`Simulated::STAGE`](crate::Simulated::STAGE).
    #[serde(skip)]
    pub stage_word: &'static str,
    /// Each stage that any game reached.
    pub stages: Vec<StageResults>,
    /// What games were lost to, the commonest first.
    pub causes: Vec<Cause>,
    /// What each item did to the odds, the most helpful first.
    pub items: Vec<ItemEffect>,
    /// The items that were seen but had in no game, the commonest first.
    pub never_taken: Vec<UntakenItem>,
    /// The game's own totals.
    pub counts: BTreeMap<&'static str, u64>,
    /// The numbers of the first games with each ending.
    #[serde(skip)]
    pub examples: BTreeMap<Ending, BTreeSet<u64>>,
}

/// A share from 0 to 1, with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rate {
    /// What was seen.
    pub share: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// What became of the games at one floor, monster or act.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StageResults {
    /// From 1.
    pub stage: usize,
    /// How many games came this far.
    pub reached: u64,
    /// How many of those were won in the end.
    pub won: u64,
    /// How many were lost without coming further.
    pub lost: u64,
    /// How many were stopped without coming further.
    pub unfinished: u64,
    /// The mean of each gauge, such as `health`, on arrival.
    pub means: BTreeMap<&'static str, f64>,
}

/// Something that games were lost to.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cause {
    /// Its id.
    pub id: String,
    /// Its name.
    #[serde(serialize_with = "english")]
    pub name: Text,
    /// How many games.
    pub lost: u64,
}

/// How the games in which an item was had compare with their peers.
///
/// An item that is found late would seem to cause wins if it were compared with all games, so the
/// peers of a game are those that reached the stage at which it got the item.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ItemEffect {
    /// Its id.
    pub id: String,
    /// Its name.
    #[serde(serialize_with = "english")]
    pub name: Text,
    /// In how many games it was had.
    pub games: u64,
    /// The share of those that was won.
    pub win_rate: Rate,
    /// The share of their peers that was won.
    pub expected: f64,
    /// The first share less the second.
    pub change: f64,
}

/// An item that the bot passed by in every game, so that the results say nothing of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UntakenItem {
    /// Its id.
    pub id: String,
    /// Its name.
    #[serde(serialize_with = "english")]
    pub name: Text,
    /// In how many games it was seen.
    pub games: u64,
}

impl Rate {
    /// The rate of `hits` in `tries`.
    pub fn of(hits: u64, tries: u64) -> Self {
        const Z: f64 = 1.959_964;
        let (hits, count) = (hits as f64, tries as f64);
        let spread = Z * (hits * (count - hits) / count.max(1.0) + Z * Z / 4.0).sqrt();
        let end = |spread: f64| rounded((hits + Z * Z / 2.0 + spread) / (count + Z * Z));
        Self { share: ratio(hits, tries), low: end(-spread), high: end(spread) }
    }
}

/// A mean, or 0 for a mean of nothing.
pub(crate) fn ratio(sum: f64, count: u64) -> f64 {
    rounded(sum / count.max(1) as f64)
}

fn rounded(number: f64) -> f64 {
    // Adding zero turns a negative zero into the ordinary one.
    (number * 1e6).round() / 1e6 + 0.0
}

fn english<S: Serializer>(text: &Text, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text.english())
}
