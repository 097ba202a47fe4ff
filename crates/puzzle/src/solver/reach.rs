//! What the hero can walk up to, as it grows and shrinks during a search.

use undercroft_engine::Chance;

use super::graph::{Graph, NONE, Node};
use crate::Cell;

/// The nodes within reach. Opening a gate and going back both cost only what they change.
///
/// A gate is *live* if something out of reach lies behind it. Gates that are not live are all
/// alike, so a search needs only their number, and never prefers one to a live gate of its kind.
#[derive(Debug)]
pub(super) struct Reach {
    /// Whether the hero walks over treasures without taking them.
    crosses_treasures: bool,
    /// The nodes within reach, in the order in which they came into it.
    trail: Vec<Node>,
    /// Each node's index in `trail`, or `NONE`.
    rank: Vec<u32>,
    /// For each gate, the gate of its kind that was the newest when it came into reach.
    older: Vec<Node>,
    pub now: Checkpoint,
    /// How many nodes have been looked at, for the budget.
    pub visits: u64,
}

/// A summary of a [`Reach`], which is enough to go back to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint {
    pub nodes: u32,
    /// How many treasures and enemies have come into reach, with those that are gone.
    pub treasures: u32,
    pub enemies: u32,
    pub has_exit: bool,
    pub fights_to_exit: u32,
    /// Stands for the set of gates. Two of a billion sets share one less than once in 10²⁰.
    pub fingerprint: [u64; 2],
    newest_treasure: Node,
    newest_enemy: Node,
}

/// A cursor over the live gates of one kind: first those nearest the exit, then the others.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    first: Node,
    next: Node,
    /// Gates of a lower rank are left out.
    min_rank: u32,
    wants_nearest: bool,
}

impl Reach {
    pub fn new(graph: &Graph, crosses_treasures: bool) -> Self {
        let now = Checkpoint {
            nodes: 0,
            treasures: 0,
            enemies: 0,
            has_exit: false,
            fights_to_exit: NONE,
            fingerprint: [0; 2],
            newest_treasure: NONE,
            newest_enemy: NONE,
        };
        let (rank, older) = (vec![NONE; graph.len()], vec![NONE; graph.len()]);
        let mut reach = Self { crosses_treasures, trail: Vec::new(), rank, older, now, visits: 0 };
        reach.add(graph, graph.start);
        reach.open(graph, graph.start);
        reach
    }

    /// Brings what lies behind a gate into reach.
    pub fn open(&mut self, graph: &Graph, gate: Node) {
        let mut next = self.trail.len();
        self.add_neighbours(graph, gate);
        while let Some(&node) = self.trail.get(next) {
            next += 1;
            let cell = graph.cell(node);
            if cell == Cell::Path || (cell == Cell::Treasure && self.crosses_treasures) {
                self.add_neighbours(graph, node);
            }
        }
        self.now.nodes = self.trail.len() as u32;
        self.now.newest_enemy = self.first_live(graph, self.now.newest_enemy);
        if !self.crosses_treasures {
            self.now.newest_treasure = self.first_live(graph, self.now.newest_treasure);
        }
    }

    pub fn restore(&mut self, earlier: Checkpoint) {
        for node in self.trail.drain(earlier.nodes as usize..) {
            self.rank[node as usize] = NONE;
        }
        self.now = earlier;
    }

    /// The live gates of one kind that came into reach after the first `min_rank` nodes.
    pub fn gates(&self, cell: Cell, min_rank: u32) -> Cursor {
        let first =
            if cell == Cell::Enemy { self.now.newest_enemy } else { self.now.newest_treasure };
        Cursor { first, next: first, min_rank, wants_nearest: true }
    }

    pub fn next_gate(&mut self, graph: &Graph, cursor: &mut Cursor) -> Option<Node> {
        loop {
            let gate = cursor.next;
            if gate == NONE || self.rank[gate as usize] < cursor.min_rank {
                if !std::mem::take(&mut cursor.wants_nearest) {
                    return None;
                }
                cursor.next = cursor.first;
                continue;
            }
            self.visits += 1;
            cursor.next = self.older[gate as usize];
            let is_nearest = graph.fights_to_exit(gate) == self.now.fights_to_exit;
            if is_nearest == cursor.wants_nearest && self.is_live(graph, gate) {
                return Some(gate);
            }
        }
    }

    fn first_live(&mut self, graph: &Graph, mut gate: Node) -> Node {
        while gate != NONE && !self.is_live(graph, gate) {
            gate = self.older[gate as usize];
        }
        gate
    }

    fn is_live(&mut self, graph: &Graph, gate: Node) -> bool {
        let mut is_beyond = |node: Node| {
            self.visits += 1;
            self.rank[node as usize] == NONE
        };
        graph.neighbours(gate).iter().any(|&node| {
            is_beyond(node)
                && (graph.cell(node) != Cell::Path
                    || graph.neighbours(node).iter().any(|&gate| is_beyond(gate)))
        })
    }

    fn add_neighbours(&mut self, graph: &Graph, of: Node) {
        for &node in graph.neighbours(of) {
            self.visits += 1;
            if self.rank[node as usize] == NONE {
                self.add(graph, node);
            }
        }
    }

    fn add(&mut self, graph: &Graph, node: Node) {
        self.rank[node as usize] = self.trail.len() as u32;
        self.trail.push(node);
        let now = &mut self.now;
        match graph.cell(node) {
            Cell::Treasure => {
                now.treasures += 1;
                self.older[node as usize] = std::mem::replace(&mut now.newest_treasure, node);
            }
            Cell::Enemy => {
                now.enemies += 1;
                self.older[node as usize] = std::mem::replace(&mut now.newest_enemy, node);
            }
            Cell::Exit => now.has_exit = true,
            _ => return,
        }
        now.fights_to_exit = now.fights_to_exit.min(graph.fights_to_exit(node));
        for (half, seed) in now.fingerprint.iter_mut().zip(1..) {
            *half ^= Chance::derive_seed(seed, node.into());
        }
    }
}
