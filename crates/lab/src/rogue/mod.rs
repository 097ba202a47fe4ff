//! The bots of the rogue, and what is noted of its games.

mod careful;
mod diver;
mod evaluation;
mod potions;
mod tactics;
mod walker;

use std::sync::Arc;

pub use careful::Careful;
pub use diver::Diver;
use undercroft_engine::{Difficulty, Game, Phrase, Status, phrase};
use undercroft_rogue::{Category, Discovery, Dungeon, Event, ItemIndex, Picking, Rogue};

use crate::{BotMaker, Notes, Simulated};

impl Simulated for Rogue {
    const BOTS: &'static [&'static str] =
        &["careful", "careful-str", "careful-agi", "careful-end", "diver"];
    const TURN_LIMIT: u64 = 50_000;
    const STAGE: &'static str = "floor";

    fn bot(name: &str, dungeon: &Arc<Dungeon>, _: Difficulty) -> Option<BotMaker<Self>> {
        let careful = match name {
            "diver" => return Some(Box::new(|_| Box::new(Diver::default()))),
            "careful" => Careful::new(None),
            _ => {
                let stat = name.strip_prefix("careful-")?;
                dungeon.training(dungeon.stats().position(stat)?)?;
                Careful::new(Some(stat))
            }
        };
        Some(Box::new(move |_| Box::new(careful.clone())))
    }

    fn why_no_bot(name: &str) -> Phrase {
        phrase!("lab-bot-needs-stat", bot = name, stat = name.trim_start_matches("careful-"))
    }

    #[inline]
    fn stage(&self) -> usize {
        self.view().floor()
    }

    fn gauges(&self) -> Vec<(&'static str, i64)> {
        let hero = self.hero();
        vec![
            ("health", hero.health().into()),
            ("max_health", hero.max_health().into()),
            ("level", hero.level().into()),
            ("potions", hero.potions().len() as i64),
            ("lockpicks", hero.lockpicks.into()),
        ]
    }

    fn observe_start(&self, notes: &mut Notes) {
        for (_, item) in self.view().items() {
            note_seen(self, item, notes);
        }
    }

    #[inline]
    fn observe(&self, events: &[Event], notes: &mut Notes) {
        let catalogue = &self.dungeon().catalogue;
        for event in events {
            match event {
                Event::Took { item, .. }
                    if catalogue[item.index].category() != Category::Lockpicks =>
                {
                    notes.had(item.id(), &catalogue[item.index].look.name);
                }
                Event::Discovered { what: Discovery::Item(item), .. } => {
                    note_seen(self, item.index, notes);
                }
                // An item that falls on the hero's own cell was swapped, not passed by.
                Event::Dropped { item, position } if *position != self.view().position() => {
                    note_seen(self, item.index, notes);
                }
                Event::Killed { .. } => notes.count("kills", 1),
                Event::Picked { outcome: Picking::Opened, .. } => notes.count("chests", 1),
                Event::Died { .. } => {
                    let Some(death) = self.view().story().death else { continue };
                    let (id, look) = death.killer(catalogue);
                    notes.blame(id, &look.name);
                }
                _ => {}
            }
        }
    }
}

fn note_seen(game: &Rogue, item: ItemIndex, notes: &mut Notes) {
    let catalogue = &game.dungeon().catalogue;
    // What comes into sight as the game ends could not have been taken.
    if game.status() == Status::Playing && catalogue[item].category() != Category::Lockpicks {
        notes.saw(catalogue.id(item), &catalogue[item].look.name);
    }
}
