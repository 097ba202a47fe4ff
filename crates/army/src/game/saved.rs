//! A game as a save holds it: the position as the round began, and the orders given since.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{Difficulty, Status};

use super::names::Name;
use super::{Action, Army};
use crate::battle::{Ledger, Muster, Node};
use crate::{Counts, Kind, MAX_UNITS, Scenario};

/// Everything that a save needs besides the scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    difficulty: Difficulty,
    element: Option<Id>,
    turn: u64,
    ledger: Ledger,
    /// Flat and in tree order, since readers of JSON limit its nesting.
    troops: Vec<SavedNode>,
    orders: Vec<Action>,
}

/// A squad, or without units an army.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedNode {
    name: String,
    depth: u8,
    units: BTreeMap<Kind, Vec<u32>>,
}

impl Saved {
    pub(super) fn of(army: &Army) -> Self {
        let opening = army.before_orders();
        let troops = opening.formations().map(|node| SavedNode {
            name: node.name().to_owned(),
            depth: node.depth() as u8,
            units: node.platoons().map(|(kind, health)| (kind, health.to_vec())).collect(),
        });
        Self {
            difficulty: army.difficulty(),
            element: opening.element().map(|(id, _)| id.clone()),
            turn: army.turn,
            ledger: Ledger { next_label: 0, ..opening.battle.ledger },
            troops: troops.collect(),
            orders: army.given.iter().map(|given| given.order.clone()).collect(),
        }
    }

    pub(super) fn restore(self, scenario: Arc<Scenario>) -> Option<Army> {
        let mut army = Army::new(scenario, self.difficulty);
        if let Some(id) = &self.element {
            army.set_element(Some(army.scenario().draft().elements.get_index_of(id)?));
        }
        army.battle.ledger = Ledger { next_label: self.troops.len() as u32, ..self.ledger };
        self.troops.into_iter().try_for_each(|node| add_node(&mut army, node))?;
        if !has_sound_tree(&army) || !has_sound_ledger(&army) {
            return None;
        }
        self.orders.iter().try_for_each(|order| army.carry_out(order, &mut Vec::new())).ok()?;
        army.turn = self.turn;
        Some(army)
    }
}

fn add_node(army: &mut Army, SavedNode { name, depth, units }: SavedNode) -> Option<()> {
    let troops = &mut army.battle.troops;
    let deepest = troops.nodes.last().map_or(0, |last| last.depth + u8::from(last.is_army));
    let mut counts = Counts::default();
    for (kind, platoon) in units {
        let possible = 1..=army.rules.health[kind as usize];
        platoon.iter().all(|health| possible.contains(health)).then_some(())?;
        counts[kind] = platoon.len() as u32;
        troops.health.extend(platoon);
    }
    let label = army.names.len() as u32;
    troops.nodes.push(Node { label, depth, is_army: counts.is_empty(), counts });
    army.names.push(Name::new(&name).ok()?);
    (depth <= deepest.min(army.rules.max_depth)).then_some(())
}

fn has_sound_tree(army: &Army) -> bool {
    let troops = &army.battle.troops;
    let mut pruned = troops.clone();
    pruned.prune();
    let distinct: FxHashSet<_> = army.names.iter().map(|name| &name.id).collect();
    pruned == *troops
        && distinct.len() == troops.nodes.len()
        && troops.health.len() <= MAX_UNITS as usize
        && (troops.nodes.is_empty() || !army.needs_element())
}

fn has_sound_ledger(army: &Army) -> bool {
    let ledger = &army.battle.ledger;
    let last_is_loose = army.battle.troops.nodes.last().is_some_and(|node| node.depth == 0);
    ledger.monster < army.monsters().len()
        && ledger.round > 0
        && ledger.monster_health <= army.monster().health
        && (ledger.monster_health == 0) == (ledger.status == Status::Won)
        && (ledger.muster != Muster::Open || last_is_loose)
        && ledger.volunteers.total() <= MAX_UNITS.into()
        && ledger.volunteers.present().all(|(kind, _)| army.will_sell(kind))
}
