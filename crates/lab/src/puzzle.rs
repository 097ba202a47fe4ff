//! The bots of the puzzle, and what is noted of its games.

use std::sync::Arc;

use undercroft_engine::{Bot, Difficulty, Direction, Search};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Action, Event, Level, Naive, Outcome, Puzzle, Solver, View};

use crate::{BotMaker, Notes, Simulated};

/// Follows steps that were worked out beforehand, and gives up when they end.
struct Follower(Arc<[Direction]>);

impl Bot<Puzzle> for Follower {
    fn choose(&mut self, view: &View<'_>) -> Option<Action> {
        self.0.get(usize::try_from(view.steps).ok()?).copied().map(Action::Move)
    }
}

impl Simulated for Puzzle {
    const BOTS: &'static [&'static str] = &["solver", "straight", "greedy"];
    const TURN_LIMIT: u64 = 10_000;

    fn bot(name: &str, level: &Arc<Level>, _: Difficulty) -> Option<BotMaker<Self>> {
        let opening = level.opening();
        let solve = || Solver::new(opening).finish().solution();
        let plan: Arc<[Direction]> = match name {
            "solver" => solve().map(|solution| solution.moves).unwrap_or_default().into(),
            "straight" => Naive::Straight.moves(opening).into(),
            "greedy" => Naive::Greedy.moves(opening).into(),
            _ => return None,
        };
        Some(Box::new(move |_| Box::new(Follower(plan.clone()))))
    }

    fn observe(&self, events: &[Event], notes: &mut Notes) {
        match (events.last(), self.engine().enemies().first()) {
            (Some(Event::Fought { enemy: place, fight, .. }), Some(enemy))
                if fight.outcome == Outcome::Lost =>
            {
                notes.blame(&place.to_string(), enemy.name());
            }
            (Some(Event::Exited { .. }), _) => {
                notes.count("health", self.engine().hero().health().into());
            }
            _ => {}
        }
    }
}
