//! The phases of a campaign, and what the rules need from each.

use serde::{Deserialize, Serialize};
use undercroft_engine::{Line, Phrase, Status};

use super::{Campaign, Mode, battle, boon, dungeon, vault};
use crate::{Action, Event, Refusal};

/// Which of the games is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The rogue.
    Dungeon,
    /// The puzzle.
    Vault,
    /// The army.
    Battle,
    /// None: a battle is won, and the player is to choose a boon.
    Boon,
}

impl Phase {
    /// The word for it in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Dungeon => "dungeon",
            Self::Vault => "vault",
            Self::Battle => "battle",
            Self::Boon => "boon",
        }
    }

    pub(super) fn rules(self) -> &'static dyn PhaseRules {
        match self {
            Self::Dungeon => &dungeon::Rules,
            Self::Vault => &vault::Rules,
            Self::Battle => &battle::Rules,
            Self::Boon => &boon::Rules,
        }
    }
}

/// The parts of [`Game`](undercroft_engine::Game) that depend on the phase.
pub(super) trait PhaseRules {
    /// Called only while the game goes on, as are `actions` and `shortcuts`.
    fn apply(
        &self,
        game: &mut Campaign,
        action: &Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal>;

    fn actions(&self, game: &Campaign, actions: &mut Vec<Action>);

    fn shortcuts(&self, _game: &Campaign, _actions: &mut Vec<Action>) {}

    fn status(&self, _game: &Campaign) -> Status {
        Status::Playing
    }

    /// Reads a line of the inner game.
    fn read(&self, game: &Campaign, line: &Line) -> Result<Action, Phrase>;

    /// The check value of the inner game.
    fn check_value(&self, game: &Campaign) -> u32;

    /// Whether the inner games of a restored save could be in this phase.
    fn is_consistent(&self, game: &Campaign) -> bool;
}

/// What an inner game appends to a list of actions.
pub(super) fn listed<A>(list: impl FnOnce(&mut Vec<A>)) -> impl Iterator<Item = A> {
    let mut actions = Vec::new();
    list(&mut actions);
    actions.into_iter()
}
