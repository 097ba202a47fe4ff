//! The dungeon and its vaults.

use undercroft_army::{Army, Counts};
use undercroft_engine::{Chance, Game, Status};
use undercroft_rogue as rogue;

use super::{Campaign, Mode, Phase, relay};
use crate::{Action, Crossing, Event, Refusal, Vault, VaultEnd};

impl Campaign {
    pub(super) fn act_in_dungeon(
        &mut self,
        action: rogue::Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if action == rogue::Action::Descend && self.view().can_march() {
            self.return_to_army(events);
            return Ok(());
        }
        let old_weapon = self.rogue.hero().weapon();
        let turns =
            relay(&mut self.rogue, &action, mode, events, Event::Rogue).map_err(Refusal::Rogue)?;
        self.pass_turns(turns);
        if self.rogue.hero().weapon() != old_weapon {
            let percent = self.view().advantage();
            if percent != self.view().advantage_with(old_weapon) {
                events.push(Crossing::AdvantageChanged { percent }.into());
            }
        }
        Ok(())
    }

    pub(super) fn enter_vault(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (id, kind) = self.view().vault_here().ok_or(Refusal::NoVaultHere)?;
        let rogue = self.rogue.view();
        // The seed comes from where the door is, so play cannot change what lies behind it.
        let door =
            [rogue.floor() as u64, rogue.position().row.into(), rogue.position().column.into()];
        let seed = door.into_iter().fold(self.seed, Chance::derive_seed);
        events.push(Crossing::VaultEntered { vault: id.clone() }.into());
        self.vault =
            Some(Vault::generate(id.clone(), kind.clone(), seed, rogue.hero().name.clone()));
        self.rogue.use_up_landmark();
        self.phase = Phase::Vault;
        self.deeds.vaults_entered = self.deeds.vaults_entered.saturating_add(1);
        self.pass_turns(1);
        Ok(())
    }

    pub(super) fn act_in_vault(
        &mut self,
        action: &undercroft_puzzle::Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let vault = self.vault.as_mut().ok_or(Refusal::NotNow(self.phase))?;
        let had_extra = vault.has_extra();
        let turns = relay(&mut vault.puzzle, action, mode, events, Event::Puzzle)
            .map_err(Refusal::Puzzle)?;
        if had_extra && !vault.has_extra() {
            events.push(Crossing::ExtraForfeited.into());
        }
        if vault.puzzle.status() != Status::Playing {
            self.end_vault(events);
        }
        self.pass_turns(turns);
        Ok(())
    }

    /// Whether an action would cost him the extra captives of the vault that he is in.
    pub fn would_forfeit(&self, action: &Action) -> bool {
        self.vault_around(action).is_some_and(|(now, after)| now.has_extra() != after.has_extra())
    }

    /// Whether an action would lose him a fight in the vault that he is in, and so the vault.
    pub fn would_fail_vault(&self, action: &Action) -> bool {
        self.vault_around(action).is_some_and(|(_, after)| after.puzzle.status() == Status::Lost)
    }

    /// The vault that he is in, before and after an action that it would accept.
    fn vault_around(&self, action: &Action) -> Option<(&Vault, Vault)> {
        let (Some(vault), Action::Puzzle(action)) = (self.view().vault(), action) else {
            return None;
        };
        let mut after = vault.clone();
        after.puzzle.apply(action, &mut Vec::new()).ok()?;
        Some((vault, after))
    }

    /// Puts him back at the vault's door, as he was when he entered.
    pub(super) fn end_vault(&mut self, events: &mut Vec<Event>) {
        let Some(vault) = &self.vault else { return };
        let end = match vault.puzzle.status() {
            Status::Won => VaultEnd::Solved,
            Status::Lost => VaultEnd::Failed,
            Status::Playing => VaultEnd::Left,
        };
        let captives = enlist(&mut self.army, vault.freed());
        let deeds = &mut self.deeds;
        deeds.vaults_solved = deeds.vaults_solved.saturating_add((end == VaultEnd::Solved).into());
        deeds.captives_freed = deeds.captives_freed.saturating_add(captives.total());
        self.phase = Phase::Dungeon;
        events.push(Crossing::VaultEnded { end, captives }.into());
    }
}

/// Adds captives to the army's next squad, and tells for how many there was room.
pub(super) fn enlist(army: &mut Army, captives: Counts) -> Counts {
    captives.present().map(|(kind, count)| (kind, army.add_volunteers(kind, count))).collect()
}
