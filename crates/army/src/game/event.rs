//! What happened.

use serde::Serialize;
use undercroft_engine::content::Id;

use crate::{Action, Counts};

/// One thing that happened. A `monster` is its number, from 1, and a `health` what it has left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// The element was chosen.
    ElementChosen { element: Id },
    /// Bought units and volunteers joined a squad.
    Recruited { squad: String, units: Counts, volunteers: Counts, cost: u64 },
    /// An army was formed, after which the whole tree deals `damage`.
    Merged { army: String, members: Vec<String>, damage: u64 },
    /// The tree was rebuilt, after which it deals `damage`.
    Regrouped { damage: u64 },
    /// An army's members took its place.
    ArmyDisbanded { army: String },
    /// A squad went home.
    SquadDisbanded { squad: String, refund: u64 },
    /// A potion was drunk.
    Potion { healed: u64, cost: u64 },
    /// Lightning struck the monster.
    Lightning { monster: usize, damage: u64, health: u64, cost: u64 },
    /// An order was taken back.
    Undone { order: Action },
    /// The troops attacked.
    Attacked { monster: usize, damage: u64, health: u64 },
    /// Poison worked on the monster.
    Poisoned { monster: usize, damage: u64, health: u64 },
    /// A monster died.
    MonsterSlain { monster: usize, bounty: u64 },
    /// The next monster came.
    MonsterAppeared { monster: usize, health: u64 },
    /// The healers restored this much health in all.
    Healed { amount: u64 },
    /// The monster dealt its blow.
    Struck { monster: usize, damage: u64, super_strike: bool },
    /// Units of a squad died.
    Fell { squad: String, units: Counts },
    /// A new round began.
    RoundBegan { round: u64, income: u64 },
    /// The monster's next blow will be a super strike.
    SuperStrikeAnnounced { monster: usize, damage: u64 },
    /// The last monster is dead.
    Won,
    /// The last unit is dead.
    WipedOut,
    /// A monster has outlived the last round.
    KingdomFell,
}
