//! What the puzzle's screen shows.

use std::collections::BTreeSet;

use undercroft_engine::content::{Content, Id};
use undercroft_engine::{Position, Status};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Level, Map, Puzzle};

use super::{Card, Cue, Queue};
use crate::{Words, say};

/// What the puzzle's screen shows.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// The level's name.
    pub title: String,
    /// What the level is about; it may be empty.
    pub idea: &'a str,
    /// The best health that the level allows, in words, if it states one.
    pub best: Option<String>,
    /// The cells. The hero's own is `Start` or `Hero`.
    pub map: &'a Map,
    /// The cells that the hero can walk up to. What the others hold depends on the way there.
    pub within_reach: &'a BTreeSet<Position>,
    /// Whether the hero still walks, has left, or lies dead.
    pub status: Status,
    /// Where the hero stands.
    pub hero: Position,
    /// The hero's name.
    pub hero_name: String,
    /// The name of the hero's picture.
    pub hero_picture: &'a str,
    /// The hero's health.
    pub health: Gauge,
    /// The hero's mana.
    pub mana: Gauge,
    /// The hero's weapon and spell, if any.
    pub arms: Vec<Card<'a>>,
    /// The queue of enemies.
    pub enemies: Queue<'a>,
    /// The queue of treasures.
    pub treasures: Queue<'a>,
    /// The cell that a hint or the player has chosen, and that Enter travels to.
    pub goal: Option<Position>,
    /// The cells of the walk to the pointer, or else to the goal, ending with it.
    pub path: &'a [Position],
    /// What the last action did.
    pub cues: &'a [Cue],
}

/// A bar of health or mana.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauge {
    /// What it measures.
    pub label: String,
    /// How much is left.
    pub value: u32,
    /// How much it holds.
    pub most: u32,
    /// How much of the value the next fight would take.
    pub at_stake: u32,
}

impl<'a> Scene<'a> {
    /// The scene with nothing pointed at.
    pub(super) fn of(puzzle: &'a Puzzle, words: &Words) -> Self {
        let (level, engine, hero) = (puzzle.level(), puzzle.engine(), puzzle.engine().hero());
        let (lost, spent) =
            engine.next_fight().map_or((0, 0), |fight| (fight.health_lost, fight.mana_spent));
        let gauge = |label, value, most, at_stake| Gauge { label, value, most, at_stake };
        let weapon = hero.weapon().map(|weapon| Card::of_weapon(weapon, words));
        let spell = hero.spell().map(|spell| Card::of_spell(spell, words));
        Self {
            title: title(level, words),
            idea: words.name(level.idea()),
            best: level.best_health().map(|best| say!(words, "puzzle-best", best)),
            map: engine.map(),
            within_reach: puzzle.within_reach(),
            status: engine.status(),
            hero: engine.hero_position(),
            hero_name: match words.name(hero.name()) {
                "" => say!(words, "puzzle-hero"),
                name => name.to_owned(),
            },
            hero_picture: level.hero_picture().map_or("barbute", Id::as_str),
            health: gauge(say!(words, "puzzle-health"), hero.health(), hero.max_health(), lost),
            mana: gauge(say!(words, "puzzle-mana"), hero.mana(), hero.max_mana(), spent),
            arms: weapon.into_iter().chain(spell).collect(),
            enemies: Queue::of_enemies(engine, words),
            treasures: Queue::of_treasures(engine, words),
            goal: None,
            path: &[],
            cues: &[],
        }
    }
}

pub(super) fn title(level: &Level, words: &Words) -> String {
    match words.name(level.name()) {
        "" => words.label("game", "puzzle"),
        name => name.to_owned(),
    }
}
