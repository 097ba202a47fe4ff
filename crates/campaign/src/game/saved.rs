//! A campaign as a save holds it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use undercroft_army::Army;
use undercroft_engine::{Game, Status};
use undercroft_rogue::Rogue;

use super::{Campaign, Deeds, Phase};
use crate::vault::SavedVault;
use crate::{CampaignContent, Vault};

/// Everything that a save needs besides the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    seed: u64,
    turn: u64,
    /// From 0.
    act: usize,
    phase: Phase,
    deeds: Deeds,
    rogue: undercroft_rogue::State,
    army: undercroft_army::Saved,
    vault: Option<SavedVault>,
}

impl Saved {
    pub(super) fn of(campaign: &Campaign, rogue: undercroft_rogue::State) -> Self {
        let &Campaign { seed, turn, act, phase, .. } = campaign;
        let army = campaign.army.state();
        let vault = campaign.view().vault().map(Vault::saved);
        Self { seed, turn, act, phase, deeds: campaign.deeds.clone(), rogue, army, vault }
    }

    pub(super) fn restore(self, saga: Arc<CampaignContent>) -> Option<Campaign> {
        let Self { seed, turn, act, phase, deeds, .. } = self;
        let rogue = Rogue::restore(saga.dungeon.clone(), self.rogue)?;
        let army = Army::restore(saga.scenario.clone(), self.army)?;
        let vault = match self.vault {
            Some(vault) => Some(Vault::restore(&saga, vault)?),
            None => None,
        };
        let (guards, planned) = Default::default();
        Some(Campaign { saga, seed, turn, act, phase, rogue, army, vault, deeds, guards, planned })
            .filter(parts_agree)
    }
}

/// Whether the three games stand where the act and the phase say that they do.
fn parts_agree(campaign: &Campaign) -> bool {
    let Campaign { saga, rogue, army, .. } = campaign;
    let Some(act) = saga.acts.get(campaign.act) else { return false };
    let has_marched = campaign.view().is_on_last_stairs();
    let fits_phase = match (campaign.phase, army.status()) {
        (Phase::Dungeon, Status::Playing) => rogue.status() != Status::Won,
        (Phase::Vault, Status::Playing) => rogue.status() == Status::Playing,
        (Phase::Battle, Status::Won) => has_marched && campaign.is_last_act(),
        (Phase::Battle, _) => has_marched,
        (Phase::Boon, Status::Won) => has_marched && !act.boons.is_empty(),
        _ => false,
    };
    fits_phase
        && army.monster_number() == campaign.act + 1
        && rogue.view().floor() <= act.last_floor.into()
        && campaign.vault.is_some() == (campaign.phase == Phase::Vault)
        && campaign.deeds.boons.iter().all(|id| saga.boons.contains_key(id))
}
