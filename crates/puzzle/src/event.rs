//! What an action leads to.

use serde::Serialize;
use undercroft_engine::Position;

use crate::treasure::Gain;
use crate::{Fight, Message, Outcome};

/// One thing that happened. A step gives exactly one, from the hero's cell to its neighbour.
/// A `treasure` or an `enemy` is its number in the level's queue, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// The hero stepped on a path.
    Moved { from: Position, to: Position },
    /// The hero stepped on a treasure, which brought this gain and said this message.
    Collected {
        from: Position,
        to: Position,
        treasure: u32,
        gain: Gain,
        #[serde(skip)]
        message: Message,
    },
    /// The hero fought, and stepped on the enemy's cell after a win.
    Fought { from: Position, to: Position, enemy: u32, fight: Fight },
    /// The hero left the dungeon.
    Exited { from: Position, to: Position },
    /// The last action, of so many steps, was taken back.
    Undone { steps: u32 },
    /// Every action was taken back.
    Restarted,
}

impl Event {
    /// The rules' message for a step.
    pub fn message(&self) -> Option<Message> {
        match self {
            Self::Moved { .. } => Some(Message::Moved),
            Self::Collected { message, .. } => Some(message.clone()),
            Self::Fought { fight, .. } if fight.outcome == Outcome::Won => Some(Message::EnemyDied),
            Self::Fought { .. } => Some(Message::HeroDied),
            Self::Exited { .. } => Some(Message::Won),
            Self::Undone { .. } | Self::Restarted => None,
        }
    }
}

/// Why an action was not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// An obstacle or the edge of the map is in the way.
    Obstacle,
    /// Neither side could win the fight.
    EndlessFight,
    /// The game has been won or lost.
    GameOver,
    /// No walk leads there without crossing a treasure, an enemy or an exit.
    NoWay,
    /// The hero stands there.
    AlreadyThere,
    /// The hero has not moved yet.
    NothingToUndo,
}

impl Refusal {
    /// The rules' message for a refused step.
    pub fn message(self) -> Option<Message> {
        match self {
            Self::Obstacle => Some(Message::Obstacle),
            Self::EndlessFight => Some(Message::EndlessFight),
            Self::GameOver => Some(Message::GameOver),
            Self::NoWay | Self::AlreadyThere | Self::NothingToUndo => None,
        }
    }
}
