//! The rogue's view models, controls and wording.

pub mod commands;
mod controls;
mod cues;
mod describe;
mod map;
mod menus;
mod messages;
mod rating;
mod scene;

pub use controls::{Gesture, RogueControls};
pub use cues::Cue;
pub use describe::Inspection;
pub(crate) use describe::ending::ending;
pub use map::{Cell, Look, Map, Paint};
pub use scene::{Condition, EnemyCard, Figure, GearSlot, Held, HeroPanel, Scene, StatLine};
pub use undercroft_rogue::Tile;
use undercroft_rogue::{Action, Event, Refusal, Rogue, generator};
use undercroft_store::Source;

use self::describe::Describer;
use crate::{AnyAction, Audience, Generator, Paragraph, Presented, Words};

/// The key in the records under which an enemy is marked as met, for the bestiary.
fn met_mark(enemy: &str) -> String {
    format!("rogue/met/{enemy}")
}

impl Presented for Rogue {
    type Controls = RogueControls;

    const HAS_CHANCE: bool = true;

    const GENERATOR: Option<Generator<Self::Content>> = Some(|seed, difficulty| {
        let base = Source::built_in("rogue").ok()?.draft::<Self>().ok()?;
        generator::generate(&base, seed, difficulty).ok()
    });

    fn own_action(action: &AnyAction) -> Option<Action> {
        if let AnyAction::Rogue(action) = action { Some(*action) } else { None }
    }

    fn event_messages(&self, events: &[Event], _: Audience, words: &Words) -> Vec<Paragraph> {
        Describer::new(self, words).messages(events)
    }

    fn refusal_message(&self, refusal: &Refusal, words: &Words) -> String {
        Describer::new(self, words).refusal(*refusal)
    }

    fn marks(&self, events: &[Event], marks: &mut Vec<(String, i64)>) {
        for event in events {
            // An enemy in sight at the start is never spotted, but it notices the hero or dies.
            if let Event::Spotted { enemy, first: true, .. }
            | Event::Noticed { enemy, .. }
            | Event::Killed { enemy, .. } = event
            {
                marks.push((met_mark(enemy.id.id()), 1));
            }
        }
    }
}
