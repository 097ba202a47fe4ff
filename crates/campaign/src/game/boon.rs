//! The boon phase: a battle is won, and the player chooses its reward.

use undercroft_engine::Game;
use undercroft_engine::content::Id;
use undercroft_rogue::{Dungeon, Hero, StatChange};

use super::Campaign;
use crate::{Boon, CampaignEvent, Event, Refusal};

impl Campaign {
    pub(super) fn take_boon(&mut self, id: &Id, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let offered = self.view().boons_offered().find(|&(offered, _)| offered == id);
        let boon = offered.ok_or(Refusal::NoSuchBoon)?.1.clone();
        self.rogue.change_hero(|hero, dungeon| boon.apply_to(hero, dungeon));
        self.totals.boons.push(id.clone());
        self.pass_turns(1);
        events.push(CampaignEvent::BoonTaken { boon: id.clone() }.into());
        self.begin_next_act(events);
        Ok(())
    }
}

impl Boon {
    /// Changes the hero for good. A screen previews a boon by applying it to a copy.
    pub fn apply_to(&self, hero: &mut Hero, dungeon: &Dungeon) {
        let changes = self.stats.iter().filter_map(|(stat, gain)| {
            Some(StatChange { stat: dungeon.stats().position(stat.as_str())?, amount: gain.0 })
        });
        hero.change_stats(dungeon, &changes.collect::<Vec<_>>());
        hero.lockpicks = hero.lockpicks.saturating_add(self.lockpicks);
        hero.max_potions = hero.max_potions.saturating_add(self.potion_room);
    }
}
