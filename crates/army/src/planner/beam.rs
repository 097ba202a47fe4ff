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
struct Step {
    parent: usize,
    orders: Orders,
}

/// A step that the troops survive, and what is known of where it leads.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    step: Step,
    estimate: u64,
    /// Equal for positions that are as good as the same.
    fingerprint: u32,
    /// Equal for troops of a like make-up and state of health.
    family: u32,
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
    rounds: Vec<Vec<Step>>,
    positions: Vec<Battle>,
    /// How many of those have been expanded.
    expanded: usize,
    /// The rounds of orders still to try in the one expanded last, in reverse.
    options: Vec<Orders>,
    candidates: Vec<Candidate>,
    /// The best step of this round that wins, with its survivors and coins.
    victory: Option<((usize, u64), Step)>,
    /// The step of this round that loses with the least left of the monsters.
    defeat: Option<((Reverse<usize>, u64), Step)>,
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
            options: Vec::new(),
            candidates: Vec::new(),
            victory: None,
            defeat: None,
            scratch: [start.battle.clone(), start.battle.clone()],
            start,
        }
    }

    /// Plays one step and notes where it leads. Tells how many nodes that counts as.
    fn try_step(&mut self, step: Step) -> u64 {
        let (rules, [battle, spare]) = (&self.start.rules, &mut self.scratch);
        let played = step.orders.play(rules, &self.positions[step.parent], battle, spare);
        let (ledger, troops) = (&battle.ledger, &battle.troops);
        match played.map(|()| ledger.status) {
            None => {}
            Some(Status::Won) => {
                let merit = (troops.health.len(), ledger.coins);
                self.victory =
                    self.victory.filter(|(best, _)| *best >= merit).or(Some((merit, step)));
            }
            Some(Status::Lost) => {
                let left = (Reverse(ledger.monster), ledger.monster_health);
                self.defeat = self.defeat.filter(|(best, _)| *best <= left).or(Some((left, step)));
            }
            Some(Status::Playing) if self.victory.is_some() => {}
            Some(Status::Playing) => {
                let (counts, estimate) = (troops.counts(), self.model.estimate(rules, battle));
                let tier = |kind| u64::from(counts[kind] + 1).pow(2).ilog2().into();
                let tiers = [Kind::Giant, Kind::Healer, Kind::Warlock].map(tier);
                let vigour = troops.total_health() * 8 / troops.full_health(rules);
                let family = check_value(tiers.into_iter().chain([ledger.monster as u64, vigour]));
                let fingerprint = check_value([
                    estimate,
                    ledger.coins,
                    ledger.monster_health,
                    troops.total_health(),
                ]);
                self.candidates.push(Candidate { step, estimate, fingerprint, family });
            }
        }
        1 + (troops.health.len() / 64 + troops.nodes.len() / 24) as u64
            + u64::from(step.orders.bolts / 32)
    }

    /// The best candidates, but only a few of one family while others are left, since the
    /// estimate can be wrong about a whole family.
    fn select(&mut self) -> Vec<Step> {
        self.candidates.sort_by_key(|candidate| candidate.estimate);
        let per_family = self.width.div_ceil(6);
        let (mut seen, mut families) = (FxHashSet::default(), FxHashMap::<u32, usize>::default());
        let (mut kept, mut crowded) = (Vec::new(), Vec::new());
        for candidate in self.candidates.drain(..).filter(|one| seen.insert(one.fingerprint)) {
            let relatives = families.entry(candidate.family).or_default();
            *relatives += 1;
            if *relatives <= per_family { &mut kept } else { &mut crowded }.push(candidate.step);
            if kept.len() == self.width {
                break;
            }
        }
        kept.extend(crowded);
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
        let reached = |step: &Step| {
            step.orders.play(&self.start.rules, &self.positions[step.parent], battle, spare);
            battle.clone()
        };
        self.positions = steps.iter().map(reached).collect();
        self.rounds.push(steps);
        (self.expanded, self.defeat) = (0, None);
        None
    }

    /// The plan that ends with a step, or else in the best position kept.
    fn plan(&self, last: Option<Step>) -> Plan {
        let mut way: Vec<Step> = last.into_iter().collect();
        for round in self.rounds.iter().rev() {
            way.push(round[way.last().map_or(0, |step| step.parent)]);
        }
        let rounds = way.iter().rev().map(|step| step.orders).collect();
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
            if let Some(orders) = self.options.pop() {
                let cost = self.try_step(Step { parent: self.expanded - 1, orders });
                nodes = nodes.saturating_sub(cost);
                self.budget = self.budget.saturating_sub(cost);
            } else if let Some(position) = self.positions.get(self.expanded) {
                self.approach.list(
                    &self.start.rules,
                    position,
                    &mut self.scratch[0],
                    &mut self.options,
                );
                self.options.reverse();
                self.expanded += 1;
            } else if let Some(plan) = self.end_round() {
                return Some(plan);
            }
        }
        None
    }
}
