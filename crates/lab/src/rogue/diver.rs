//! The bot that runs for the stairs.

use undercroft_engine::Bot;
use undercroft_rogue::{Action, Rogue, View};

use super::evaluation::Evaluator;
use super::potions;
use super::walker::Walker;

/// Heads for the stairs, and fights only what blocks the way or bars them. It trains, heals and
/// takes what it happens to step on, but goes out of its way for nothing.
#[derive(Clone, Debug, Default)]
pub struct Diver {
    evaluator: Evaluator,
    walker: Walker,
}

impl Bot<Rogue> for Diver {
    fn choose(&mut self, view: &View) -> Option<Action> {
        self.evaluator.note_enemies(view);
        if view.hero().trainings() > 0
            && let Some(training) = self.evaluator.best_training(view)
        {
            return Some(training);
        }
        if let Some(drink) = potions::at_rest(view, &mut self.evaluator) {
            self.evaluator.clear_cache();
            return Some(drink);
        }
        if let Some(item) = view.item(view.position())
            && view.allows(Action::Take).is_ok()
            && (view.catalogue()[item].potion().is_some() || self.evaluator.gain(view, item) > 0.0)
        {
            self.evaluator.clear_cache();
            return Some(Action::Take);
        }
        let guard = view.enemies().find(|enemy| view.catalogue()[enemy.kind].behaviour_set.guards);
        guard
            .and_then(|guard| self.walker.head_for(view, |cell| cell == guard.position))
            .or_else(|| self.walker.leave(view))
    }
}
