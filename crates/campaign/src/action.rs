//! What the player can ask for, and why it can be refused.

use undercroft_army as army;
use undercroft_engine::content::Id;
use undercroft_puzzle as puzzle;
use undercroft_rogue as rogue;

use crate::Phase;

/// One thing that the player can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// An action in the dungeon. On an act's last floor, `descend` leads to the battle.
    Rogue(rogue::Action),
    /// An action in a vault.
    Puzzle(puzzle::Action),
    /// An order in a battle.
    Army(army::Action),
    /// Enters the vault that the hero stands at. It opens only once.
    Enter,
    /// Gives up the current vault.
    Leave,
    /// Takes the boon with this id, and begins the next act.
    Boon(Id),
}

impl From<rogue::Action> for Action {
    fn from(action: rogue::Action) -> Self {
        Self::Rogue(action)
    }
}

impl From<puzzle::Action> for Action {
    fn from(action: puzzle::Action) -> Self {
        Self::Puzzle(action)
    }
}

impl From<army::Action> for Action {
    fn from(action: army::Action) -> Self {
        Self::Army(action)
    }
}

/// Why an action was not accepted. Nothing has changed.
#[derive(Debug)]
pub enum Refusal {
    /// The dungeon's rules refuse it.
    Rogue(rogue::Refusal),
    /// The puzzle's rules refuse it.
    Puzzle(puzzle::Refusal),
    /// The army's rules refuse it.
    Army(army::Refusal),
    /// The campaign has been won or lost.
    GameOver,
    /// It belongs to another phase than this one.
    NotNow(Phase),
    /// The hero stands at no vault.
    NoVaultHere,
    /// This victory does not offer that boon.
    NoSuchBoon,
    /// It would leave the army with no troops and no means to recruit any.
    WouldLeaveNoArmy,
}
