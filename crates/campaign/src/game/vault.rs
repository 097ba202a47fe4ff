//! The vault phase: a puzzle, played for captives.

use undercroft_army::{Army, Counts};
use undercroft_engine::{Chance, Game, Line, Phrase, Status};
use undercroft_puzzle::Puzzle;

use super::phase::{PhaseRules, listed};
use super::{Campaign, Mode, Phase, relay};
use crate::{Action, CampaignEvent, Event, Refusal, Vault, VaultEnd};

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
            Action::Puzzle(action) => game.act_in_vault(action, mode, events),
            Action::Leave => {
                game.pass_turns(1);
                game.end_vault(events);
                Ok(())
            }
            _ => Err(Refusal::NotNow(game.phase)),
        }
    }

    fn actions(&self, game: &Campaign, actions: &mut Vec<Action>) {
        actions.extend(listed(|list| puzzle(game).actions(list)).map(Action::Puzzle));
        actions.push(Action::Leave);
    }

    fn read(&self, game: &Campaign, line: &Line) -> Result<Action, Phrase> {
        puzzle(game).read(line).map(Action::Puzzle)
    }

    fn check_value(&self, game: &Campaign) -> u32 {
        puzzle(game).check_value()
    }

    fn is_consistent(&self, game: &Campaign) -> bool {
        game.army.status() == Status::Playing && game.rogue.status() == Status::Playing
    }
}

fn puzzle(game: &Campaign) -> &Puzzle {
    game.vault.as_ref().expect("this phase begins with a vault").puzzle()
}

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

    fn act_in_vault(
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
            events.push(CampaignEvent::ExtraForfeited.into());
        }
        if vault.puzzle.status() != Status::Playing {
            self.end_vault(events);
        }
        self.pass_turns(turns);
        Ok(())
    }

    /// Whether an action would forfeit the current vault's extra captives.
    pub fn would_forfeit(&self, action: &Action) -> bool {
        self.preview_in_vault(action)
            .is_some_and(|(now, after)| now.has_extra() != after.has_extra())
    }

    /// Whether an action would lose a fight in the current vault, and so the vault.
    pub fn would_fail_vault(&self, action: &Action) -> bool {
        self.preview_in_vault(action)
            .is_some_and(|(_, after)| after.puzzle.status() == Status::Lost)
    }

    /// The current vault, before and after an action that it would accept.
    fn preview_in_vault(&self, action: &Action) -> Option<(&Vault, Vault)> {
        let (Some(vault), Action::Puzzle(action)) = (self.view().vault(), action) else {
            return None;
        };
        let mut after = vault.clone();
        after.puzzle.apply(action, &mut Vec::new()).ok()?;
        Some((vault, after))
    }

    /// Puts the hero back at the vault's door, unchanged by the puzzle.
    fn end_vault(&mut self, events: &mut Vec<Event>) {
        let Some(vault) = &self.vault else { return };
        let end = match vault.puzzle.status() {
            Status::Won => VaultEnd::Solved,
            Status::Lost => VaultEnd::Failed,
            Status::Playing => VaultEnd::Left,
        };
        let captives = enlist(&mut self.army, vault.freed());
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
