//! A vault: a puzzle with a prize.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use undercroft_army::{Counts, Kind};
use undercroft_engine::content::{Content, Id};
use undercroft_engine::{Game, Status, Text};

use undercroft_puzzle::{Action, Level, LevelDraft, Puzzle};

use crate::{CampaignContent, VaultKind};

/// A vault that the hero has entered.
#[derive(Clone, Debug)]
pub struct Vault {
    pub(crate) id: Id,
    /// What it holds.
    pub kind: VaultKind,
    /// Kept for the save, which must not depend on what a later generator makes of the seed.
    draft: Arc<LevelDraft>,
    /// Its puzzle.
    pub puzzle: Puzzle,
}

/// A vault as a save holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedVault {
    id: Id,
    level: Arc<LevelDraft>,
    puzzle: undercroft_puzzle::State,
}

impl Vault {
    pub(crate) fn generate(id: Id, kind: VaultKind, seed: u64, hero: Text) -> Self {
        let mut draft = undercroft_puzzle::generate(seed, kind.puzzle);
        (draft.hero.name, draft.hero.picture) = (hero, None);
        let level = Level::check(&draft).expect("a generated level has been checked and solved");
        Self { id, kind, draft: Arc::new(draft), puzzle: Puzzle::new(Arc::new(level)) }
    }

    /// The most health that the hero can reach the exit with.
    pub fn best_health(&self) -> u32 {
        self.draft.best_health.unwrap_or_default()
    }

    /// Whether there are extra captives, and no undo or restart has forfeited them.
    pub fn has_extra(&self) -> bool {
        let view = self.puzzle.view();
        !self.kind.extra.is_empty() && view.undos == 0 && view.restarts == 0
    }

    /// Whether an action would forfeit the extra captives.
    pub fn would_forfeit(&self, action: &Action) -> bool {
        self.has_extra() && self.after(action).is_some_and(|after| !after.has_extra())
    }

    /// Whether an action would lose a fight, and so the vault.
    pub fn would_fail(&self, action: &Action) -> bool {
        self.after(action).is_some_and(|after| after.puzzle.status() == Status::Lost)
    }

    fn after(&self, action: &Action) -> Option<Self> {
        let mut after = self.clone();
        after.puzzle.apply(action, &mut Vec::new()).ok()?;
        Some(after)
    }

    /// Who is freed if the hero reaches the exit with this much health.
    pub fn prize(&self, health: u32) -> Counts {
        let lost = self.best_health().saturating_sub(health).div_ceil(self.kind.health_step);
        let extra = if self.has_extra() { self.kind.extra.len() } else { 0 };
        self.kind.prize(extra.saturating_sub(lost as usize))
    }

    pub(crate) fn saved(&self) -> SavedVault {
        SavedVault { id: self.id.clone(), level: self.draft.clone(), puzzle: self.puzzle.state() }
    }

    pub(crate) fn restore(content: &CampaignContent, saved: SavedVault) -> Option<Self> {
        let SavedVault { id, level: draft, puzzle } = saved;
        let puzzle = Puzzle::restore(Arc::new(Level::check(&draft).ok()?), puzzle)?;
        let kind = content.vaults.get(&id)?.clone();
        (puzzle.status() == Status::Playing).then_some(Self { id, kind, draft, puzzle })
    }
}

impl VaultKind {
    /// Who is freed by any way to the exit.
    pub fn least_prize(&self) -> Counts {
        self.prize(0)
    }

    /// Who is freed by the best way.
    pub fn best_prize(&self) -> Counts {
        self.prize(self.extra.len())
    }

    /// Who is freed by the best way alone.
    pub fn extra_prize(&self) -> Counts {
        count(&self.extra)
    }

    fn prize(&self, extra: usize) -> Counts {
        count(&self.captives).plus(count(&self.extra[..extra]))
    }
}

fn count(kinds: &[Kind]) -> Counts {
    kinds.iter().map(|&kind| (kind, 1)).collect()
}
