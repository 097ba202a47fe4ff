//! The search itself, for one element.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use undercroft_engine::{Search, Status, check_value};

use super::estimate::Model;
use super::orders::Orders;
use super::{Approach, Plan};
use crate::battle::Battle;
use crate::{Action, Army, Kind};

/// The budget for each position of width. A node is one round played by small troops.
const NODES_PER_WIDTH: u64 = 2_000;
/// The most rounds that a plan looks ahead.
const MAX_ROUNDS: usize = 500;

/// A round of orders given in a kept position of the round before.
#[derive(Clone, Copy, Debug)]
struct Transition {
    parent: usize,
    orders: Orders,
}

/// A step that the troops survive, and what is known of where it leads.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    step: Transition,
    estimate: u64,
    /// Equal for positions that are as good as the same.
    fingerprint: u32,
    /// Equal for troops of similar composition and health.
    bucket: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Beam {
    start: Army,
    /// The choice of element that led to `start`.
    choice: Option<Action>,
    width: usize,
    approach: Approach,
    model: Model,
    budget: u64,
    /// For each round so far, the steps that led to its kept positions, best first.
    rounds: Vec<Vec<Transition>>,
    positions: Vec<Battle>,
    /// How many of those have been expanded.
    expanded: usize,
    /// The rounds of orders still to try in the one expanded last.
    options: std::vec::IntoIter<Orders>,
    candidates: Vec<Candidate>,
    /// The best step of this round that wins, with its survivors and coins.
    victory: Option<((usize, u64), Transition)>,
    /// The step of this round that loses with the least left of the monsters.
    defeat: Option<((Reverse<usize>, u64), Transition)>,
    scratch: [Battle; 2],
}

impl Beam {
    pub fn new(start: Army, choice: Option<Action>, width: usize, approach: Approach) -> Self {
        Self {
            choice,
            width,
            approach,
            model: Model::new(&start.rules, &start.battle),
            budget: NODES_PER_WIDTH.saturating_mul(width as u64 + 8),
            rounds: Vec::new(),
            positions: vec![start.battle.clone()],
            expanded: 0,
            options: Default::default(),
            candidates: Vec::new(),
            victory: None,
            defeat: None,
            scratch: [start.battle.clone(), start.battle.clone()],
            start,
        }
    }

    /// Plays one step and notes where it leads. Returns how many nodes that counts as.
    fn try_step(&mut self, step: Transition) -> u64 {
        let (rules, [battle, spare]) = (&self.start.rules, &mut self.scratch);
        let played = step.orders.play(rules, &self.positions[step.parent], battle, spare);
        let (state, troops) = (&battle.state, &battle.troops);
        match played.map(|()| state.status) {
            None => {}
            Some(Status::Won) => {
                let score = (troops.health.len(), state.coins);
                if self.victory.is_none_or(|(best, _)| score > best) {
                    self.victory = Some((score, step));
                }
            }
            Some(Status::Lost) => {
                let left = (Reverse(state.monster), state.monster_health);
                if self.defeat.is_none_or(|(best, _)| left < best) {
                    self.defeat = Some((left, step));
                }
            }
            Some(Status::Playing) if self.victory.is_some() => {}
            Some(Status::Playing) => {
                let (counts, estimate) = (troops.counts(), self.model.estimate(rules, battle));
                let tier = |kind| u64::from(counts[kind] + 1).pow(2).ilog2().into();
                let tiers = [Kind::Giant, Kind::Healer, Kind::Warlock].map(tier);
                let health = troops.total_health();
                let health_level = health * 8 / troops.full_health(rules);
                let bucket =
                    check_value(tiers.into_iter().chain([state.monster as u64, health_level]));
                let fingerprint =
                    check_value([estimate, state.coins, state.monster_health, health]);
                self.candidates.push(Candidate { step, estimate, fingerprint, bucket });
            }
        }
        1 + (troops.health.len() / 64 + troops.nodes.len() / 24) as u64
            + u64::from(step.orders.bolts / 32)
    }

    /// The best candidates, but only a few of one bucket while others are left, since the
    /// estimate can be wrong about a whole bucket.
    fn select(&mut self) -> Vec<Transition> {
        self.candidates.sort_by_key(|candidate| candidate.estimate);
        let per_bucket = self.width.div_ceil(6);
        let (mut seen, mut buckets) = (FxHashSet::default(), FxHashMap::<u32, usize>::default());
        let (mut kept, mut overflow) = (Vec::new(), Vec::new());
        for candidate in self.candidates.drain(..) {
            if !seen.insert(candidate.fingerprint) {
                continue;
            }
            let bucket_size = buckets.entry(candidate.bucket).or_default();
            *bucket_size += 1;
            if *bucket_size <= per_bucket {
                kept.push(candidate.step);
            } else {
                overflow.push(candidate.step);
            }
            if kept.len() == self.width {
                break;
            }
        }
        kept.extend(overflow);
        kept.truncate(self.width);
        kept
    }

    /// Goes on to the next round, or gives the plan if the search ends with this one.
    fn end_round(&mut self) -> Option<Plan> {
        if let Some((_, step)) = self.victory {
            return Some(self.plan(Some(step)));
        }
        let steps = self.select();
        if steps.is_empty() {
            return Some(self.plan(self.defeat.map(|(_, step)| step)));
        }
        if self.budget == 0 || self.rounds.len() == MAX_ROUNDS {
            return Some(self.plan(Some(steps[0])));
        }
        let [battle, spare] = &mut self.scratch;
        let reached = |step: &Transition| {
            step.orders.play(&self.start.rules, &self.positions[step.parent], battle, spare);
            battle.clone()
        };
        self.positions = steps.iter().map(reached).collect();
        self.rounds.push(steps);
        (self.expanded, self.defeat) = (0, None);
        None
    }

    /// The plan that ends with a step, or else in the best position kept.
    fn plan(&self, last: Option<Transition>) -> Plan {
        let mut path: Vec<Transition> = last.into_iter().collect();
        for round in self.rounds.iter().rev() {
            path.push(round[path.last().map_or(0, |step| step.parent)]);
        }
        let rounds = path.iter().rev().map(|step| step.orders).collect();
        Plan::of(&self.start, self.choice.clone(), rounds)
    }
}

impl Search for Beam {
    type Outcome = Plan;

    fn advance(&mut self, mut nodes: u64) -> Option<Plan> {
        while nodes > 0 {
            if self.budget == 0 {
                return self.end_round();
            }
            if let Some(orders) = self.options.next() {
                let cost = self.try_step(Transition { parent: self.expanded - 1, orders });
                nodes = nodes.saturating_sub(cost);
                self.budget = self.budget.saturating_sub(cost);
            } else if let Some(position) = self.positions.get(self.expanded) {
                self.options = self.approach.options(&self.start.rules, position).into_iter();
                self.expanded += 1;
            } else if let Some(plan) = self.end_round() {
                return Some(plan);
            }
        }
        None
    }
}
