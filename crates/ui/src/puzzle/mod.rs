//! The puzzle's view models, controls and wording.

mod book;
mod cards;
mod controls;
mod cue;
mod describe;
mod effect;
mod hint;
mod messages;
mod scene;

pub use book::first_unsolved;
pub(crate) use book::{book, unfinished_save};
pub use cards::{Card, Queue, Turn};
pub use controls::{AIM, BRIEFING, PuzzleControls, RESTART};
pub use cue::Cue;
pub use effect::Effect;
pub use scene::{Gauge, Scene};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Action, Event, Puzzle, Refusal};
pub use undercroft_puzzle::{Cell, Map};

use crate::{AnyAction, Audience, Generator, Paragraph, Presented, Words};

impl Presented for Puzzle {
    type Controls = PuzzleControls;

    const HAS_CHANCE: bool = false;

    const GENERATOR: Option<Generator<Self::Content>> =
        Some(|seed, difficulty| Some(undercroft_puzzle::generate(seed, difficulty)));

    fn own_action(action: &AnyAction) -> Option<Action> {
        if let AnyAction::Puzzle(action) = action { Some(*action) } else { None }
    }

    /// Only a travel has several events, and all but its last are plain steps.
    fn event_messages(
        &self,
        events: &[Event],
        audience: Audience,
        words: &Words,
    ) -> Vec<Paragraph> {
        Vec::from_iter(events.last().and_then(|event| match audience {
            Audience::Lines => Some(messages::for_lines(event, words)),
            Audience::Screen => messages::for_screen(self, event, words),
        }))
    }

    fn refusal_message(&self, refusal: &Refusal, words: &Words) -> String {
        messages::refusal(*refusal, words)
    }

    fn marks(&self, events: &[Event], marks: &mut Vec<(String, i64)>) {
        if let [.., Event::Exited { .. }] = events {
            marks.push((book::mark_of(self.level()), self.engine().hero().health().into()));
        }
    }
}
