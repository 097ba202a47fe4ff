//! The boon phase: a battle is won, and the player chooses its reward.

use undercroft_engine::content::Id;
use undercroft_engine::{Game, Line, Phrase, Status};
use undercroft_rogue::{Dungeon, Hero, StatChange};

use super::phase::PhaseRules;
use super::{Campaign, Mode};
use crate::{Action, Boon, CampaignEvent, Event, Refusal};

pub(super) struct Rules;

impl PhaseRules for Rules {
    fn apply(
        &self,
        game: &mut Campaign,
        action: &Action,
        _: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match action {
            Action::Boon(id) => game.take_boon(id, events),
            _ => Err(Refusal::NotNow(game.phase)),
        }
    }

    fn actions(&self, game: &Campaign, actions: &mut Vec<Action>) {
        actions.extend(game.view().boons_offered().map(|(id, _)| Action::Boon(id.clone())));
    }

    fn read(&self, game: &Campaign, line: &Line) -> Result<Action, Phrase> {
        game.army.read(line).map(Action::Army)
    }

    fn check_value(&self, game: &Campaign) -> u32 {
        game.army.check_value()
    }

    fn is_consistent(&self, game: &Campaign) -> bool {
        game.army.status() == Status::Won
            && game.view().is_on_last_stairs()
            && !game.view().act().boons.is_empty()
    }
}

impl Campaign {
    fn take_boon(&mut self, id: &Id, events: &mut Vec<Event>) -> Result<(), Refusal> {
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
