//! Taking orders back. Each keeps only the part of the troops that it changed.

use std::ops::Range;

use super::{Action, Army};
use crate::battle::{Ledger, Node, Troops};
use crate::{Counts, Kind, Refusal};

/// An order of this round, and the way back from it.
#[derive(Clone, Debug)]
pub(super) struct Given {
    pub order: Action,
    pub ledger: Ledger,
    pub change: Change,
}

/// What an order did to the troops.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Nothing,
    /// These joined the last squad.
    Enlisted(Counts),
    Rewritten {
        nodes: Kept<Node>,
        health: Kept<u32>,
    },
}

/// A stretch of a list as it was, placed by how much of the list lies on either side.
#[derive(Clone, Debug)]
pub(super) struct Kept<T> {
    before: usize,
    items: Vec<T>,
    after: usize,
}

impl<T: Copy> Kept<T> {
    fn of(list: &[T], stretch: Range<usize>) -> Self {
        Self {
            before: stretch.start,
            after: list.len() - stretch.end,
            items: list[stretch].to_vec(),
        }
    }

    fn put_back(self, list: &mut Vec<T>) {
        list.splice(self.before..list.len() - self.after, self.items);
    }
}

impl Change {
    /// Keeps the nodes and units that an order is about to rewrite.
    pub fn before(troops: &Troops, nodes: Range<usize>, units: Range<usize>) -> Self {
        Self::Rewritten {
            nodes: Kept::of(&troops.nodes, nodes),
            health: Kept::of(&troops.health, units),
        }
    }

    fn revert(self, troops: &mut Troops) {
        match self {
            Self::Nothing => {}
            Self::Enlisted(units) => discharge(troops, units),
            Self::Rewritten { nodes, health } => {
                nodes.put_back(&mut troops.nodes);
                health.put_back(&mut troops.health);
            }
        }
    }
}

fn discharge(troops: &mut Troops, units: Counts) {
    let Some(squad) = troops.nodes.last_mut() else { return };
    let mut end = troops.health.len();
    for kind in Kind::ALL.into_iter().rev() {
        troops.health.drain(end - units[kind] as usize..end);
        end -= squad.counts[kind] as usize;
        squad.counts[kind] -= units[kind];
    }
    troops.nodes.pop_if(|squad| squad.counts.is_empty());
}

impl Army {
    /// Takes back the last order of this round, and tells which it was.
    pub(super) fn undo(&mut self) -> Result<Action, Refusal> {
        let Given { order, ledger, change } = self.given.pop().ok_or(Refusal::NothingToUndo)?;
        change.revert(&mut self.battle.troops);
        self.battle.ledger = ledger;
        self.names.truncate(ledger.next_label as usize);
        if matches!(order, Action::Element { .. }) {
            self.set_element(None);
        }
        Ok(order)
    }
}
