//! A game as a save holds it: the position as the round began, and the orders given since.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{Difficulty, Status};

use super::names::Name;
use super::{Action, Army};
use crate::battle::{BattleState, Node, Recruiting};
use crate::{Counts, Kind, MAX_UNITS, Scenario};

/// Everything that a save needs besides the scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    difficulty: Difficulty,
    element: Option<Id>,
    turn: u64,
    #[serde(rename = "ledger")]
    state: BattleState,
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
        let round_start = army.before_orders();
        let troops = round_start.formations().map(|node| SavedNode {
            name: node.name().to_owned(),
            depth: node.depth() as u8,
            units: node.platoons().map(|(kind, health)| (kind, health.to_vec())).collect(),
        });
        Self {
            difficulty: army.difficulty(),
            element: round_start.element().map(|(id, _)| id.clone()),
            turn: army.turn,
            state: BattleState { next_label: 0, ..round_start.battle.state },
            troops: troops.collect(),
            orders: army.history.iter().map(|history| history.order.clone()).collect(),
        }
    }

    pub(super) fn restore(self, scenario: Arc<Scenario>) -> Option<Army> {
        let mut army = Army::new(scenario, self.difficulty);
        if let Some(id) = &self.element {
            army.set_element(Some(army.scenario().draft().elements.get_index_of(id)?));
        }
        army.battle.state = BattleState { next_label: self.troops.len() as u32, ..self.state };
        for node in self.troops {
            add_node(&mut army, node)?;
        }
        if !has_valid_tree(&army) || !has_valid_state(&army) {
            return None;
        }
        for order in &self.orders {
            army.execute(order, &mut Vec::new()).ok()?;
        }
        army.turn = self.turn;
        Some(army)
    }
}

fn add_node(army: &mut Army, SavedNode { name, depth, units }: SavedNode) -> Option<()> {
    let troops = &mut army.battle.troops;
    let deepest = troops.nodes.last().map_or(0, |last| last.depth + u8::from(last.is_army));
    if depth > deepest.min(army.rules.max_depth) {
        return None;
    }
    let mut counts = Counts::default();
    for (kind, platoon) in units {
        let possible = 1..=army.rules.health[kind as usize];
        if !platoon.iter().all(|health| possible.contains(health)) {
            return None;
        }
        counts[kind] = platoon.len() as u32;
        troops.health.extend(platoon);
    }
    let label = army.names.len() as u32;
    troops.nodes.push(Node { label, depth, is_army: counts.is_empty(), counts });
    army.names.push(Name::new(&name).ok()?);
    Some(())
}

fn has_valid_tree(army: &Army) -> bool {
    let troops = &army.battle.troops;
    let mut pruned = troops.clone();
    pruned.prune();
    let distinct: FxHashSet<_> = army.names.iter().map(|name| &name.id).collect();
    pruned == *troops
        && distinct.len() == troops.nodes.len()
        && troops.health.len() <= MAX_UNITS as usize
        && (troops.nodes.is_empty() || !army.needs_element())
}

fn has_valid_state(army: &Army) -> bool {
    let state = &army.battle.state;
    let last_is_loose = army.battle.troops.nodes.last().is_some_and(|node| node.depth == 0);
    state.monster < army.monsters().len()
        && state.round > 0
        && state.monster_health <= army.monster().health
        && (state.monster_health == 0) == (state.status == Status::Won)
        && (state.recruiting != Recruiting::Open || last_is_loose)
        && state.volunteers.total() <= MAX_UNITS.into()
        && state.volunteers.present().all(|(kind, _)| army.will_sell(kind))
}
