//! The army's view models, controls and wording.

pub mod commands;
mod controls;
mod cue;
mod describe;
mod form;
mod gesture;
mod hint;
pub(crate) mod looks;
mod market;
mod messages;
mod monster;
mod scene;
mod tree;

pub use controls::ArmyControls;
pub use cue::Cue;
pub use form::{Field, Form};
pub use gesture::Gesture;
pub use market::UnitLine;
pub use monster::MonsterCard;
pub use scene::{ElementCard, Scene};
pub use tree::{Platoon, Row};
pub use undercroft_army::Kind as UnitKind;
use undercroft_army::{Action, Army, Event, Refusal};
use undercroft_store::Source;

use crate::{AnyAction, Audience, Generator, Paragraph, Presented, Words};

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
        messages::events(self, events, words)
    }

    fn refusal_message(&self, refusal: &Refusal, words: &Words) -> String {
        messages::refusal(self, refusal, words)
    }

    /// As the par is judged: the fewest rounds, and then the most survivors.
    fn cost_of_win(win: &undercroft_store::RunRecord) -> [i64; 2] {
        let figure = |name| win.figures.get(name).copied().unwrap_or_default();
        [figure("army-rounds"), figure("army-survivors").saturating_neg()]
    }
}
