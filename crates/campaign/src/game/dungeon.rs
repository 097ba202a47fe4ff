//! The dungeon phase: the rogue, with ways into a vault and into the battle.

use undercroft_engine::Game;
use undercroft_rogue as rogue;

use super::{Campaign, Mode, relay};
use crate::{CampaignEvent, Event, Refusal};

impl Campaign {
    pub(super) fn act_in_dungeon(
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
