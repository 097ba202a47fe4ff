//! The events of a campaign.

#![expect(missing_docs, reason = "each variant's line explains its fields and derived methods")]

use serde::Serialize;
use strum::EnumTryAs;
use undercroft_army::Counts;
use undercroft_engine::content::Id;

/// One thing that happened. An inner game's event keeps its own shape in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, EnumTryAs)]
#[serde(untagged)]
pub enum Event {
    /// In the dungeon.
    Rogue(undercroft_rogue::Event),
    /// In a vault.
    Puzzle(undercroft_puzzle::Event),
    /// In a battle.
    Army(undercroft_army::Event),
    /// Between the games.
    Campaign(CampaignEvent),
}

/// Something that happened between the games. An `act` is its number, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CampaignEvent {
    /// The hero entered a `vault` of this kind.
    VaultEntered { vault: Id },
    /// The first undo or restart in this vault forfeited its extra captives.
    ExtraForfeited,
    /// The vault came to its `end`, and these `captives` will join the next squad.
    VaultEnded { end: VaultEnd, captives: Counts },
    /// The hero's new weapon adds another `percent` to the troops' damage than the old one did.
    AdvantageChanged { percent: u32 },
    /// The hero returned to the army with `coins`, and a weapon that gives it an `advantage` in percent.
    BattleBegan { act: usize, coins: u64, advantage: u32 },
    /// There were no troops to lead, and no means to recruit any.
    NoArmy,
    /// The act's monster is dead.
    ActWon { act: usize },
    /// The hero took a `boon`.
    BoonTaken { boon: Id },
    /// An act after the first began, and the rest before it `healed` the hero by this amount.
    ActBegan { act: usize, healed: i32 },
}

/// How a vault ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum VaultEnd {
    /// The hero reached the exit.
    Solved,
    /// The hero lost a fight.
    Failed,
    /// The player gave it up.
    Left,
}

impl Event {
    /// Those of some events that happened in the dungeon.
    pub fn of_rogue(events: &[Self]) -> Vec<undercroft_rogue::Event> {
        events.iter().cloned().filter_map(Self::try_as_rogue).collect()
    }

    /// Those that happened in a vault.
    pub fn of_puzzle(events: &[Self]) -> Vec<undercroft_puzzle::Event> {
        events.iter().cloned().filter_map(Self::try_as_puzzle).collect()
    }

    /// Those that happened in a battle.
    pub fn of_army(events: &[Self]) -> Vec<undercroft_army::Event> {
        events.iter().cloned().filter_map(Self::try_as_army).collect()
    }
}

impl From<CampaignEvent> for Event {
    fn from(event: CampaignEvent) -> Self {
        Self::Campaign(event)
    }
}
