//! The phases of a campaign, and what the rules need from each.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use undercroft_engine::{Game, Line, Phrase, Status};

use super::Campaign;
use crate::Action;

/// Which of the games is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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

/// All in which the phases differ, besides the actions that belong to each.
pub(super) struct PhaseRules {
    pub inner: fn(&Campaign) -> &dyn InnerGame,
    pub status: fn(&Campaign) -> Status,
    /// Whether the inner games of a restored save could be in this phase.
    pub is_consistent: fn(&Campaign) -> bool,
}

impl Phase {
    /// The word for it in JSON.
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub(super) fn rules(self) -> PhaseRules {
        match self {
            Self::Dungeon => PhaseRules {
                inner: |game| &game.rogue,
                status: |game| game.rogue.status(),
                is_consistent: |game| {
                    game.army.status() == Status::Playing && game.rogue.status() != Status::Won
                },
            },
            Self::Vault => PhaseRules {
                inner: |game| &game.vault.as_ref().expect("this phase begins with a vault").puzzle,
                status: |_| Status::Playing,
                is_consistent: |game| {
                    game.army.status() == Status::Playing && game.rogue.status() == Status::Playing
                },
            },
            Self::Battle => PhaseRules {
                inner: |game| &game.army,
                status: |game| {
                    if game.army.is_stranded() { Status::Lost } else { game.army.status() }
                },
                is_consistent: |game| {
                    game.view().is_on_last_stairs()
                        && (game.army.status() != Status::Won || game.is_last_act())
                },
            },
            Self::Boon => PhaseRules {
                inner: |game| &game.army,
                status: |_| Status::Playing,
                is_consistent: |game| {
                    game.army.status() == Status::Won
                        && game.view().is_on_last_stairs()
                        && !game.view().act().boons.is_empty()
                },
            },
        }
    }
}

/// One of the three games, type-erased, with its actions as the campaign's.
pub(super) trait InnerGame {
    fn add_actions(&self, actions: &mut Vec<Action>);
    fn add_shortcuts(&self, actions: &mut Vec<Action>);
    fn read_action(&self, line: &Line) -> Result<Action, Phrase>;
    fn inner_check_value(&self) -> u32;
}

impl<G: Game<Action: Into<Action>>> InnerGame for G {
    fn add_actions(&self, actions: &mut Vec<Action>) {
        // Room for a usual turn's actions, since random play asks at every turn.
        let mut own = Vec::with_capacity(16);
        self.actions(&mut own);
        actions.extend(own.into_iter().map(Into::into));
    }

    fn add_shortcuts(&self, actions: &mut Vec<Action>) {
        let mut own = Vec::new();
        self.shortcuts(&mut own);
        actions.extend(own.into_iter().map(Into::into));
    }

    fn read_action(&self, line: &Line) -> Result<Action, Phrase> {
        self.read(line).map(Into::into)
    }

    fn inner_check_value(&self) -> u32 {
        self.check_value()
    }
}
