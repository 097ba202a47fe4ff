//! The army's view models, controls and wording.

pub mod commands;
mod controls;
mod cue;
mod describe;
mod ending;
mod form;
mod gesture;
mod hint;
pub(crate) mod looks;
mod monster;
mod scene;
mod tell;
mod tree;

pub use controls::ArmyControls;
pub use cue::Cue;
pub use form::{Field, Form, UnitLine};
pub use gesture::Gesture;
pub use monster::MonsterCard;
pub use scene::{ElementCard, Fact, Scene};
pub use tree::{Platoon, Row};
pub use undercroft_army::Kind as UnitKind;
use undercroft_army::{Action, Army, Event, Refusal};
use undercroft_store::Source;

use crate::{AnyAction, Audience, Generator, Hint, Narrated, Paragraph, Presented, Words, say};

impl Presented for Army {
    type Controls = ArmyControls;

    const HAS_CHANCE: bool = false;

    const GENERATOR: Option<Generator<Self::Content>> = Some(|seed, difficulty| {
        let base = Source::built_in("army").ok()?.playable::<Self>().ok()?;
        undercroft_army::generate(&base, seed, difficulty)
    });

    fn own_action(action: &AnyAction) -> Option<Action> {
        if let AnyAction::Army(action) = action { Some(action.clone()) } else { None }
    }

    fn event_messages(&self, events: &[Event], _: Audience, words: &Words) -> Vec<Paragraph> {
        let mut messages = Vec::new();
        tell::events(self, events, words, &mut messages);
        messages
    }

    fn refusal_message(&self, refusal: &Refusal, words: &Words) -> String {
        tell::refusal(self, refusal, words)
    }

    /// As the par is judged: the fewest rounds, and then the most survivors.
    fn cost_of_win(win: &undercroft_store::RunRecord) -> [i64; 2] {
        let figure = |name| win.figures.get(name).copied().unwrap_or_default();
        [figure("army-rounds"), figure("army-survivors").saturating_neg()]
    }
}

impl Narrated for Army {
    fn introduction(&self, words: &Words) -> Vec<Paragraph> {
        let name = match words.name(&self.scenario().draft().name) {
            // The generator names a war `#SEED`, and the line before this one gives the seed.
            name if name.starts_with('#') => say!(words, "game-fresh-army"),
            name => name.to_owned(),
        };
        vec![say!(words, "army-introduction", name = name).into()]
    }

    fn summary(&self, words: &Words) -> Vec<Paragraph> {
        describe::glance(self, words)
    }

    fn look(&self, words: &Words) -> Vec<Paragraph> {
        describe::look(self, words)
    }

    fn ending(&self, words: &Words) -> Vec<Paragraph> {
        ending::story(self, words)
    }

    fn help_topics(&self) -> Vec<&'static str> {
        vec!["army"]
    }

    fn hint(&self, words: &Words) -> Result<Hint, String> {
        Ok(hint::begin(self, words))
    }

    fn figures(&self) -> Option<Vec<(&'static str, i64)>> {
        Some(vec![
            ("army-rounds", i64::try_from(self.round()).unwrap_or(i64::MAX)),
            ("army-slain", describe::slain(self) as i64),
            ("army-survivors", self.unit_count() as i64),
        ])
    }
}
