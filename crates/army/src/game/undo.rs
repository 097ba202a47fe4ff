//! Taking orders back. An order keeps only what cannot be worked out from the troops after it, so
//! the orders of a round together keep each unit at most twice, however many they are.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Action, Army};
use crate::battle::{Ledger, Node, Rules, Troops};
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
    /// A potion was drunk. Each unit took its whole share or had no wound, but for those that it
    /// brought to full health, whose places and earlier health these are.
    Healed(Vec<(usize, u32)>),
    /// The tree was rearranged, and these made it up before.
    Rearranged(Vec<Piece>),
}

/// A part of the tree as it was before it was rearranged.
#[derive(Clone, Debug)]
pub(super) enum Piece {
    /// Nodes that are now side by side at these places, and so much deeper.
    Kept { places: Range<usize>, deeper_by: i8 },
    /// A node that has left the tree, with its units.
    Removed { node: Node, health: Vec<u32> },
}

impl Change {
    /// The way back from an order that moved, added or removed whole nodes.
    pub fn rearranged(before: &Troops, after: &Troops) -> Self {
        let places: FxHashMap<_, _> = after.nodes.iter().map(|node| node.label).zip(0..).collect();
        let (mut pieces, mut units) = (Vec::new(), &before.health[..]);
        for &node in &before.nodes {
            let health;
            (health, units) = units.split_at(node.size());
            let Some(&place): Option<&usize> = places.get(&node.label) else {
                pieces.push(Piece::Removed { node, health: health.to_vec() });
                continue;
            };
            let shift = after.nodes[place].depth.cast_signed() - node.depth.cast_signed();
            match pieces.last_mut() {
                Some(Piece::Kept { places, deeper_by })
                    if places.end == place && *deeper_by == shift =>
                {
                    places.end += 1;
                }
                _ => pieces.push(Piece::Kept { places: place..place + 1, deeper_by: shift }),
            }
        }
        Self::Rearranged(pieces)
    }

    fn revert(self, troops: &mut Troops, rules: &Rules) {
        match self {
            Self::Nothing => {}
            Self::Enlisted(units) => discharge(troops, units),
            Self::Healed(cured) => {
                troops.take_back_healing(rules, rules.potion_healing());
                for (unit, health) in cured {
                    troops.health[unit] = health;
                }
            }
            Self::Rearranged(pieces) => *troops = reassemble(troops, pieces),
        }
    }
}

fn reassemble(troops: &Troops, pieces: Vec<Piece>) -> Troops {
    let mut first_units = vec![0];
    for (place, node) in troops.nodes.iter().enumerate() {
        first_units.push(first_units[place] + node.size());
    }
    let mut before = Troops::default();
    for piece in pieces {
        match piece {
            Piece::Kept { places, deeper_by } => {
                let units = first_units[places.start]..first_units[places.end];
                before.health.extend_from_slice(&troops.health[units]);
                before.nodes.extend(troops.nodes[places].iter().map(|&node| Node {
                    depth: node.depth.saturating_add_signed(-deeper_by),
                    ..node
                }));
            }
            Piece::Removed { node, health } => {
                before.nodes.push(node);
                before.health.extend(health);
            }
        }
    }
    before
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
        change.revert(&mut self.battle.troops, &self.rules);
        self.battle.ledger = ledger;
        self.names.truncate(ledger.next_label as usize);
        if matches!(order, Action::Element { .. }) {
            self.set_element(None);
        }
        // A regrouping is kept as the `nest` that it chose, which the player never asked for.
        Ok(if matches!(order, Action::Nest { .. }) { Action::Regroup } else { order })
    }

    /// The game as it would be with every order of this round taken back.
    pub(super) fn before_orders(&self) -> Self {
        let mut army = self.without_history();
        if let Some(first) = self.given.first() {
            army.battle.copy_from(&self.opening);
            if matches!(first.order, Action::Element { .. }) {
                army.set_element(None);
            }
        }
        army
    }
}
