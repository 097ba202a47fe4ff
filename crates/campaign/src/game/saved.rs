//! A campaign as a save holds it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use undercroft_army::Army;
use undercroft_engine::Game;
use undercroft_rogue::Rogue;

use super::{Campaign, OutlookCache, Phase, Totals};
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
    #[serde(rename = "deeds")]
    totals: Totals,
    rogue: undercroft_rogue::State,
    army: undercroft_army::Saved,
    vault: Option<SavedVault>,
}

impl Saved {
    pub(super) fn of(campaign: &Campaign, rogue: undercroft_rogue::State) -> Self {
        let &Campaign { seed, turn, act, phase, .. } = campaign;
        let army = campaign.army.state();
        let vault = campaign.view().vault().map(Vault::saved);
        Self { seed, turn, act, phase, totals: campaign.totals.clone(), rogue, army, vault }
    }

    pub(super) fn restore(self, content: Arc<CampaignContent>) -> Option<Campaign> {
        let Self { seed, turn, act, phase, totals, .. } = self;
        let rogue = Rogue::restore(content.dungeon.clone(), self.rogue)?;
        let army = Army::restore(content.scenario.clone(), self.army)?;
        let vault = match self.vault {
            Some(vault) => Some(Vault::restore(&content, vault)?),
            None => None,
        };
        let cache = OutlookCache::default();
        let campaign =
            Campaign { content, seed, turn, act, phase, rogue, army, vault, totals, cache };
        parts_agree(&campaign).then_some(campaign)
    }
}

/// Whether the three games stand where the act and the phase say that they do.
fn parts_agree(campaign: &Campaign) -> bool {
    let Campaign { content, rogue, army, .. } = campaign;
    let Some(act) = content.acts.get(campaign.act) else { return false };
    (campaign.phase.rules().is_consistent)(campaign)
        && army.monster_number() == campaign.act + 1
        && rogue.view().floor() <= act.last_floor.into()
        && campaign.vault.is_some() == (campaign.phase == Phase::Vault)
        && campaign.totals.boons.iter().all(|id| content.boons.contains_key(id))
}
