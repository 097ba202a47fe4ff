//! The puzzle's view models, controls and wording.

mod book;
mod cards;
mod controls;
mod cue;
mod describe;
mod effect;
mod hint;
mod log;
mod scene;
mod tell;

pub use book::first_unsolved;
pub(crate) use book::{book, half_played};
pub use cards::{Card, Queue, Turn};
pub use controls::{AIM, BRIEFING, PuzzleControls, RESTART};
pub use cue::Cue;
pub use effect::Effect;
pub use scene::{Gauge, Scene};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Action, Event, Puzzle, Refusal};
pub use undercroft_puzzle::{Cell, Map};

use crate::{
    AnyAction, Audience, Generator, Hint, Narrated, Paragraph, Presented, Tone, Words, say,
};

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
            Audience::Lines => Some(tell::event(event, words)),
            Audience::Screen => log::event(self, event, words),
        }))
    }

    fn refusal_message(&self, refusal: &Refusal, words: &Words) -> String {
        tell::refusal(*refusal, words)
    }

    fn marks(&self, events: &[Event], marks: &mut Vec<(String, i64)>) {
        if let [.., Event::Exited { .. }] = events {
            marks.push((book::mark_of(self.level()), self.engine().hero().health().into()));
        }
    }
}

impl Narrated for Puzzle {
    fn introduction(&self, words: &Words) -> Vec<Paragraph> {
        vec![Paragraph::new(say!(words, "puzzle-introduction"), Tone::Plain)]
    }

    fn summary(&self, words: &Words) -> Vec<Paragraph> {
        describe::glance(self.engine(), words)
    }

    fn look(&self, words: &Words) -> Vec<Paragraph> {
        describe::look(self, words)
    }

    fn ending(&self, words: &Words) -> Vec<Paragraph> {
        describe::ending(self, words)
    }

    fn help_topics(&self) -> Vec<&'static str> {
        vec!["puzzle"]
    }

    fn hint(&self, words: &Words) -> Result<Hint, String> {
        Ok(hint::begin(self, words))
    }

    /// The book shows how each level was solved, so attempts would only crowd the records.
    fn figures(&self) -> Option<Vec<(&'static str, i64)>> {
        None
    }
}
