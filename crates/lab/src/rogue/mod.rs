//! The bots of the rogue, and what is noted of its games.

mod appraisal;
mod belt;
mod careful;
mod diver;
mod tactics;
mod walker;

use std::sync::Arc;

pub use careful::Careful;
pub use diver::Diver;
use undercroft_engine::{Difficulty, Game};
use undercroft_rogue::{Category, Dungeon, Event, Picking, Rogue};

use crate::{BotMaker, Notes, Subject};

impl Subject for Rogue {
    const BOTS: &'static [&'static str] =
        &["careful", "careful-str", "careful-agi", "careful-end", "diver"];
    const TURN_LIMIT: u64 = 50_000;
    const STAGE: &'static str = "floor";

    fn bot(name: &str, _: &Arc<Dungeon>, _: Difficulty) -> Option<BotMaker<Self>> {
        let careful = match name {
            "diver" => return Some(Box::new(|_| Box::new(Diver::default()))),
            "careful" => Careful::new(None),
            _ => Careful::new(Some(name.strip_prefix("careful-")?)),
        };
        Some(Box::new(move |_| Box::new(careful.clone())))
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
                Event::Killed { .. } => notes.count("kills", 1),
                Event::Picked { outcome: Picking::Opened, .. } => notes.count("chests", 1),
                Event::Died { .. } => {
                    let Some(death) = self.view().story().death else { continue };
                    let (id, look) = death.culprit(catalogue);
                    notes.blame(id, &look.name);
                }
                _ => {}
            }
        }
    }
}
