//! The bots of the puzzle, and what is noted of its games.

use std::sync::Arc;

use undercroft_engine::{Difficulty, Search};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Action, Event, Level, NaiveStrategy, Outcome, Puzzle, Solver};

use crate::script::scripted;
use crate::{BotMaker, Notes, Simulated};

impl Simulated for Puzzle {
    const BOTS: &'static [&'static str] = &["solver", "straight", "greedy"];
    const TURN_LIMIT: u64 = 10_000;

    fn bot(name: &str, level: &Arc<Level>, _: Difficulty) -> Option<BotMaker<Self>> {
        let opening = level.opening();
        let solve = || Solver::new(opening).finish().solution();
        let moves = match name {
            "solver" => solve().map(|solution| solution.moves).unwrap_or_default(),
            "straight" => NaiveStrategy::Straight.moves(opening),
            "greedy" => NaiveStrategy::Greedy.moves(opening),
            _ => return None,
        };
        Some(scripted(moves.into_iter().map(Action::Move).collect()))
    }

    fn observe(&self, events: &[Event], notes: &mut Notes) {
        match (events.last(), self.engine().enemies().first()) {
            (Some(Event::Fought { enemy: number, fight, .. }), Some(enemy))
                if fight.outcome == Outcome::Lost =>
            {
                notes.blame(&number.to_string(), enemy.name());
            }
            (Some(Event::Exited { .. }), _) => {
                notes.count("health", self.engine().hero().health().into());
            }
            _ => {}
        }
    }
}
