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
    pub inner: fn(&Campaign) -> Box<dyn InnerGame + '_>,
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
                inner: |game| Box::new(Inner(&game.rogue, Action::Rogue)),
                status: |game| game.rogue.status(),
                is_consistent: |game| {
                    game.army.status() == Status::Playing && game.rogue.status() != Status::Won
                },
            },
            Self::Vault => PhaseRules {
                inner: |game| {
                    let vault = game.vault.as_ref().expect("this phase begins with a vault");
                    Box::new(Inner(&vault.puzzle, Action::Puzzle))
                },
                status: |_| Status::Playing,
                is_consistent: |game| {
                    game.army.status() == Status::Playing && game.rogue.status() == Status::Playing
                },
            },
            Self::Battle => PhaseRules {
                inner: |game| Box::new(Inner(&game.army, Action::Army)),
                status: |game| {
                    if game.army.is_stranded() { Status::Lost } else { game.army.status() }
                },
                is_consistent: |game| {
                    game.view().is_on_last_stairs()
                        && (game.army.status() != Status::Won || game.is_last_act())
                },
            },
            Self::Boon => PhaseRules {
                inner: |game| Box::new(Inner(&game.army, Action::Army)),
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
    fn actions(&self) -> Vec<Action>;
    fn shortcuts(&self) -> Vec<Action>;
    fn read(&self, line: &Line) -> Result<Action, Phrase>;
    fn check_value(&self) -> u32;
}

struct Inner<'a, G: Game>(&'a G, fn(G::Action) -> Action);

impl<G: Game> InnerGame for Inner<'_, G> {
    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.0.actions(&mut actions);
        actions.into_iter().map(self.1).collect()
    }

    fn shortcuts(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.0.shortcuts(&mut actions);
        actions.into_iter().map(self.1).collect()
    }

    fn read(&self, line: &Line) -> Result<Action, Phrase> {
        self.0.read(line).map(self.1)
    }

    fn check_value(&self) -> u32 {
        self.0.check_value()
    }
}
