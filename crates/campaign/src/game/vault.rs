//! The vault phase: a puzzle, played for captives.

use undercroft_army::{Army, Counts};
use undercroft_engine::{Chance, Game, Status};
use undercroft_puzzle::{self as puzzle, actor::Actor};

use super::{Campaign, Mode, Phase, relay};
use crate::{CampaignEvent, Event, Refusal, Vault, VaultEnd};

impl Campaign {
    pub(super) fn enter_vault(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (id, kind) = self.view().vault_here().ok_or(Refusal::NoVaultHere)?;
        let rogue = self.rogue.view();
        // The seed comes from where the door is, so play cannot change what lies behind it.
        let door =
            [rogue.floor() as u64, rogue.position().row.into(), rogue.position().column.into()];
        let seed = door.into_iter().fold(self.seed, Chance::derive_seed);
        events.push(CampaignEvent::VaultEntered { vault: id.clone() }.into());
        self.vault =
            Some(Vault::generate(id.clone(), kind.clone(), seed, rogue.hero().name.clone()));
        self.rogue.use_up_landmark();
        self.phase = Phase::Vault;
        self.totals.vaults_entered = self.totals.vaults_entered.saturating_add(1);
        self.pass_turns(1);
        Ok(())
    }

    pub(super) fn act_in_vault(
        &mut self,
        action: &puzzle::Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let vault = self.vault.as_mut().ok_or(Refusal::NotNow(self.phase))?;
        let had_extra = vault.has_extra();
        let turns = relay(&mut vault.puzzle, action, mode, events, Event::Puzzle)
            .map_err(Refusal::Puzzle)?;
        if had_extra && !vault.has_extra() {
            events.push(CampaignEvent::ExtraForfeited.into());
        }
        if vault.puzzle.status() != Status::Playing {
            self.end_vault(events);
        }
        self.pass_turns(turns);
        Ok(())
    }

    pub(super) fn leave_vault(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.pass_turns(1);
        self.end_vault(events);
        Ok(())
    }

    /// Puts the hero back at the vault's door, unchanged by the puzzle.
    fn end_vault(&mut self, events: &mut Vec<Event>) {
        let Some(vault) = &self.vault else { return };
        let (end, freed) = match vault.puzzle.status() {
            Status::Won => (VaultEnd::Solved, vault.prize(vault.puzzle.engine().hero().health())),
            Status::Lost => (VaultEnd::Failed, Counts::default()),
            Status::Playing => (VaultEnd::Left, Counts::default()),
        };
        let captives = enlist(&mut self.army, freed);
        let totals = &mut self.totals;
        totals.vaults_solved =
            totals.vaults_solved.saturating_add((end == VaultEnd::Solved).into());
        totals.captives_freed = totals.captives_freed.saturating_add(captives.total());
        self.phase = Phase::Dungeon;
        events.push(CampaignEvent::VaultEnded { end, captives }.into());
    }
}

/// Adds captives to the army's next squad, and returns those for whom there was room.
pub(super) fn enlist(army: &mut Army, captives: Counts) -> Counts {
    captives.present().map(|(kind, count)| (kind, army.add_volunteers(kind, count))).collect()
}
