//! The bot that runs for the stairs.

use undercroft_engine::Bot;
use undercroft_rogue::{Action, Rogue, View};

use super::appraisal::Appraiser;
use super::belt;
use super::walker::Walker;

/// Heads for the stairs, and fights only what blocks the way or bars them. It trains, heals and
/// takes what it happens to step on, but goes out of its way for nothing.
#[derive(Clone, Debug, Default)]
pub struct Diver {
    appraiser: Appraiser,
    walker: Walker,
}

impl Bot<Rogue> for Diver {
    fn choose(&mut self, view: &View) -> Option<Action> {
        self.appraiser.note_enemies(view);
        if view.hero().trainings() > 0
            && let Some(training) = self.appraiser.best_training(view)
        {
            return Some(training);
        }
        if let Some(drink) = belt::at_rest(view, &mut self.appraiser) {
            self.appraiser.forget_verdicts();
            return Some(drink);
        }
        if let Some(item) = view.item(view.position())
            && view.allows(Action::Take).is_ok()
            && (view.catalogue()[item].potion().is_some() || self.appraiser.gain(view, item) > 0.0)
        {
            self.appraiser.forget_verdicts();
            return Some(Action::Take);
        }
        let guard = view.enemies().find(|enemy| view.catalogue()[enemy.kind].behaviour_set.guards);
        guard
            .and_then(|guard| self.walker.head_for(view, |cell| cell == guard.position))
            .or_else(|| self.walker.leave(view))
    }
}
