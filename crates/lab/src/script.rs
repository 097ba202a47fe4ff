//! A bot for games with no luck, whose actions can be planned once for a whole simulation.

use std::sync::Arc;

use undercroft_engine::{Bot, Game};

use crate::BotMaker;

struct Script<A> {
    actions: Arc<[A]>,
    played: usize,
}

impl<G: Game> Bot<G> for Script<G::Action> {
    fn choose(&mut self, _: &G::View<'_>) -> Option<G::Action> {
        self.played += 1;
        self.actions.get(self.played - 1).cloned()
    }
}

/// Makes bots that play these actions in order, and give up if the game outlasts them.
pub(crate) fn scripted<G: Game<Action: Send + Sync>>(actions: Vec<G::Action>) -> BotMaker<G> {
    let actions: Arc<[_]> = actions.into();
    Box::new(move |_| Box::new(Script { actions: actions.clone(), played: 0 }))
}
