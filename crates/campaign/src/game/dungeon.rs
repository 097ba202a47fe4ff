//! The dungeon phase: the rogue, with ways into a vault and into the battle.

use undercroft_engine::{Game, Line, Phrase, Status};
use undercroft_rogue as rogue;

use super::phase::{PhaseRules, listed};
use super::{Campaign, Mode, relay};
use crate::{Action, CampaignEvent, Event, Refusal};

pub(super) struct Rules;

impl PhaseRules for Rules {
    fn apply(
        &self,
        game: &mut Campaign,
        action: &Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match action {
            &Action::Rogue(action) => game.act_in_dungeon(action, mode, events),
            Action::Enter => game.enter_vault(events),
            _ => Err(Refusal::NotNow(game.phase)),
        }
    }

    fn actions(&self, game: &Campaign, actions: &mut Vec<Action>) {
        actions.extend(listed(|list| game.rogue.actions(list)).map(Action::Rogue));
        if game.view().vault_here().is_some() {
            actions.push(Action::Enter);
        }
    }

    fn shortcuts(&self, game: &Campaign, actions: &mut Vec<Action>) {
        actions.extend(listed(|list| game.rogue.shortcuts(list)).map(Action::Rogue));
    }

    fn status(&self, game: &Campaign) -> Status {
        game.rogue.status()
    }

    fn read(&self, game: &Campaign, line: &Line) -> Result<Action, Phrase> {
        game.rogue.read(line).map(Action::Rogue)
    }

    fn check_value(&self, game: &Campaign) -> u32 {
        game.rogue.check_value()
    }

    fn is_consistent(&self, game: &Campaign) -> bool {
        game.army.status() == Status::Playing && game.rogue.status() != Status::Won
    }
}

impl Campaign {
    fn act_in_dungeon(
        &mut self,
        action: rogue::Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if action == rogue::Action::Descend && self.view().can_march() {
            self.begin_battle(events);
            return Ok(());
        }
        let old_weapon = self.rogue.hero().weapon();
        let turns =
            relay(&mut self.rogue, &action, mode, events, Event::Rogue).map_err(Refusal::Rogue)?;
        self.pass_turns(turns);
        if self.rogue.hero().weapon() != old_weapon {
            let percent = self.view().advantage();
            if percent != self.view().advantage_with(old_weapon) {
                events.push(CampaignEvent::AdvantageChanged { percent }.into());
            }
        }
        Ok(())
    }
}
