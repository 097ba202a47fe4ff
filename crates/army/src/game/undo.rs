//! Taking orders back. An order keeps only what cannot be worked out from the troops after it, so
//! the orders of a round together keep each unit at most twice, however many they are.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Action, Army};
use crate::battle::{BattleState, Node, Rules, Troops};
use crate::{Counts, Kind, Refusal};

/// An order of this round, and what is needed to undo it.
#[derive(Clone, Debug)]
pub(super) struct UndoRecord {
    pub order: Action,
    pub state: BattleState,
    pub change: Change,
}

/// What an order did to the troops.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Nothing,
    /// These joined the last squad.
    Recruited(Counts),
    /// A potion was drunk. Each unit took its whole share or had no wound, but for those that it
    /// brought to full health, whose indices and earlier health these are.
    Healed(Vec<(usize, u32)>),
    /// The tree was rearranged, and these made it up before.
    Rearranged(Vec<Piece>),
}

/// A part of the tree as it was before it was rearranged.
#[derive(Clone, Debug)]
pub(super) enum Piece {
    /// Nodes that are now side by side at these indices, and so much deeper.
    Kept { indices: Range<usize>, deeper_by: i8 },
    /// A node that has left the tree, with its units.
    Removed { node: Node, health: Vec<u32> },
}

impl Change {
    /// The undo data for an order that moved, added or removed whole nodes.
    pub fn rearranged(before: &Troops, after: &Troops) -> Self {
        let indices: FxHashMap<_, _> = after.nodes.iter().map(|node| node.label).zip(0..).collect();
        let (mut pieces, mut units) = (Vec::new(), &before.health[..]);
        for &node in &before.nodes {
            let health;
            (health, units) = units.split_at(node.size());
            let Some(&index): Option<&usize> = indices.get(&node.label) else {
                pieces.push(Piece::Removed { node, health: health.to_vec() });
                continue;
            };
            let shift = after.nodes[index].depth.cast_signed() - node.depth.cast_signed();
            match pieces.last_mut() {
                Some(Piece::Kept { indices, deeper_by })
                    if indices.end == index && *deeper_by == shift =>
                {
                    indices.end += 1;
                }
                _ => pieces.push(Piece::Kept { indices: index..index + 1, deeper_by: shift }),
            }
        }
        Self::Rearranged(pieces)
    }

    fn revert(self, troops: &mut Troops, rules: &Rules) {
        match self {
            Self::Nothing => {}
            Self::Recruited(units) => remove_units(troops, units),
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
    for (index, node) in troops.nodes.iter().enumerate() {
        first_units.push(first_units[index] + node.size());
    }
    let mut before = Troops::default();
    for piece in pieces {
        match piece {
            Piece::Kept { indices, deeper_by } => {
                let units = first_units[indices.start]..first_units[indices.end];
                before.health.extend_from_slice(&troops.health[units]);
                before.nodes.extend(troops.nodes[indices].iter().map(|&node| Node {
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

fn remove_units(troops: &mut Troops, units: Counts) {
    let Some(squad) = troops.nodes.last_mut() else { return };
    let mut end = troops.health.len();
    for kind in Kind::ALL.into_iter().rev() {
        troops.health.drain(end - units[kind] as usize..end);
        end -= squad.counts[kind] as usize;
        squad.counts[kind] -= units[kind];
    }
    if squad.counts.is_empty() {
        troops.nodes.pop();
    }
}

impl Army {
    /// Takes back the last order of this round, and returns it.
    pub(super) fn undo(&mut self) -> Result<Action, Refusal> {
        let UndoRecord { order, state, change } =
            self.history.pop().ok_or(Refusal::NothingToUndo)?;
        change.revert(&mut self.battle.troops, &self.rules);
        self.battle.state = state;
        self.names.truncate(state.next_label as usize);
        if matches!(order, Action::Element { .. }) {
            self.set_element(None);
        }
        // A regrouping is kept as the `nest` that it chose, which the player never asked for.
        Ok(if matches!(order, Action::Nest { .. }) { Action::Regroup } else { order })
    }

    /// The game as it would be with every order of this round taken back.
    pub(super) fn before_orders(&self) -> Self {
        let mut army = self.without_history();
        if let Some(first) = self.history.first() {
            army.battle.copy_from(&self.round_start);
            if matches!(first.order, Action::Element { .. }) {
                army.set_element(None);
            }
        }
        army
    }
}
