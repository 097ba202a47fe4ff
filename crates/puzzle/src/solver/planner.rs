//! The search for the best order of encounters: depth first, and only where the bound allows.

use super::bound::Bound;
use super::graph::{Graph, NONE, Node};
use super::queues::{HeroState, Queues};
use super::reach::{Checkpoint, Cursor, Reach};
use super::transposition::{PositionKey, TranspositionTable};
use crate::Cell;

/// One encounter of a plan.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    /// This very gate, for what lies behind it.
    Gate(Node),
    /// The nearest cell of a kind.
    Any(Cell),
}

#[derive(Debug)]
pub(super) struct Planner {
    pub graph: Graph,
    /// The best plan so far, and the health that it ends with.
    pub best: Option<(Vec<Goal>, u32)>,
    /// Whether to consider only plays that never fight while a treasure is within reach.
    pub is_eager: bool,
    queues: Queues,
    reach: Reach,
    bound: Bound,
    stack: Vec<Frame>,
    /// The most health with which each position has been searched.
    searched: TranspositionTable<u32>,
    steps: u64,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    reached_by: Option<Goal>,
    hero: HeroState,
    checkpoint: Checkpoint,
    bound_checkpoint: Checkpoint,
    /// The target that the bound last found reachable from this position.
    reachable_target: u64,
    /// The kind of gate being tried: treasures, then enemies, then none.
    trying: Option<Cell>,
    gates: Cursor,
    has_tried_one: bool,
}

impl Planner {
    pub fn new(graph: Graph, queues: Queues) -> Self {
        let start = queues.start;
        let mut planner = Self {
            reach: Reach::new(&graph, false),
            bound: Bound::new(&graph),
            graph,
            best: None,
            is_eager: false,
            queues,
            stack: Vec::new(),
            searched: TranspositionTable::default(),
            steps: 0,
        };
        if start.health > 0 {
            planner.enter(start, None);
        }
        planner
    }

    /// The work done so far. Looking at a node of the graph is a small part of a step.
    pub fn nodes(&self) -> u64 {
        self.steps + (self.reach.visits + self.bound.reach.visits) / 16
    }

    /// Whether no play can beat the best plan.
    pub fn is_done(&self) -> bool {
        self.stack.is_empty() || self.target() > self.queues.max_health.into()
    }

    /// Does one node's work.
    pub fn step(&mut self) {
        self.steps += 1;
        let target = self.target();
        let Some(frame) = self.stack.last_mut() else { return };
        if frame.reachable_target < target {
            match self.bound.can_reach(&self.graph, &self.queues, frame.hero, target) {
                Some(true) => frame.reachable_target = target,
                Some(false) => self.leave(),
                None => {}
            }
            return;
        }
        let Some((hero, goal)) = self.next_move() else { return self.leave() };
        if let Goal::Gate(gate) = goal {
            self.reach.open(&self.graph, gate);
            self.bound.reach.open(&self.graph, gate);
        }
        self.enter(hero, Some(goal));
    }

    fn target(&self) -> u64 {
        self.best.as_ref().map_or(0, |best| u64::from(best.1)) + 1
    }

    fn enter(&mut self, hero: HeroState, reached_by: Option<Goal>) {
        let checkpoint = self.reach.now;
        self.stack.push(Frame {
            reached_by,
            hero,
            checkpoint,
            bound_checkpoint: self.bound.reach.now,
            reachable_target: 0,
            trying: Some(Cell::Treasure),
            gates: self.reach.gates(Cell::Treasure, 0),
            has_tried_one: false,
        });
        let searched = self.searched.entry(PositionKey::new(checkpoint.fingerprint, hero, NONE));
        if hero.health <= *searched {
            return self.leave();
        }
        *searched = hero.health;
        if checkpoint.has_exit && u64::from(hero.health) >= self.target() {
            let goals = self.stack.iter().filter_map(|frame| frame.reached_by);
            self.best = Some((goals.chain([Goal::Any(Cell::Exit)]).collect(), hero.health));
            self.reach.visits += self.stack.len() as u64;
        }
    }

    fn leave(&mut self) {
        self.stack.pop();
        if let Some(parent) = self.stack.last() {
            self.reach.restore(parent.checkpoint);
            self.bound.reach.restore(parent.bound_checkpoint);
        }
    }

    fn next_move(&mut self) -> Option<(HeroState, Goal)> {
        let frame = self.stack.last_mut()?;
        let Frame { hero, checkpoint, .. } = *frame;
        let has_treasure = hero.taken < checkpoint.treasures;
        loop {
            let cell = frame.trying?;
            let after = match cell {
                Cell::Treasure => has_treasure.then(|| self.queues.take(hero)),
                _ if hero.beaten == checkpoint.enemies || (self.is_eager && has_treasure) => None,
                _ => self.queues.next_fight(hero).and_then(|fight| hero.after(fight)),
            };
            if let Some(after) = after {
                let is_first = !std::mem::replace(&mut frame.has_tried_one, true);
                match self.reach.next_gate(&self.graph, &mut frame.gates) {
                    Some(gate) => return Some((after, Goal::Gate(gate))),
                    None if is_first => return Some((after, Goal::Any(cell))),
                    None => {}
                }
            }
            frame.trying = (cell == Cell::Treasure).then_some(Cell::Enemy);
            (frame.gates, frame.has_tried_one) = (self.reach.gates(Cell::Enemy, 0), false);
        }
    }
}
