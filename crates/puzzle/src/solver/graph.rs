//! The map with its distances thrown away, since walking is free.

use std::collections::VecDeque;

use undercroft_engine::{Grid, Paths, Position};

use crate::{Cell, Map};

/// The index of a node in a [`Graph`].
pub(super) type Node = u32;

/// Stands where there is no node, or no way.
pub(super) const NONE: u32 = u32::MAX;

/// What borders on what. A node is a *gate* (one `T`, `E` or `G`) or a whole region of open cells.
/// Cells that the hero could never reach are left out.
#[derive(Debug, Default)]
pub(super) struct Graph {
    /// Each node's cell, which is [`Cell::Path`] for a region, and its first position.
    nodes: Vec<(Cell, Position)>,
    /// Where each node's neighbours begin in `neighbours`, and where the last one's end.
    offsets: Vec<u32>,
    neighbours: Vec<Node>,
    fights_to_exit: Vec<u32>,
    pub start: Node,
}

impl Graph {
    pub fn new(map: &Map, hero: Position, paths: &mut Paths) -> Self {
        let mut graph = Self::default();
        let labels = graph.label(map, hero, paths);
        graph.start = labels[hero];
        graph.link(&labels);
        graph.count_fights_to_exit();
        graph
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn cell(&self, node: Node) -> Cell {
        self.nodes[node as usize].0
    }

    pub fn position(&self, node: Node) -> Position {
        self.nodes[node as usize].1
    }

    pub fn count(&self, cell: Cell) -> usize {
        self.nodes.iter().filter(|node| node.0 == cell).count()
    }

    pub fn neighbours(&self, node: Node) -> &[Node] {
        let node = node as usize;
        &self.neighbours[self.offsets[node] as usize..self.offsets[node + 1] as usize]
    }

    /// The fewest enemies between a node and an exit, counting the node itself.
    pub fn fights_to_exit(&self, node: Node) -> u32 {
        self.fights_to_exit[node as usize]
    }

    /// Numbers the nodes row by row, so that a walk within a region does not change the search.
    fn label(&mut self, map: &Map, hero: Position, paths: &mut Paths) -> Grid<Node> {
        let mut reachable = map.map(|&cell| cell == Cell::Exit);
        paths.spread(map, [hero], u32::MAX, |_, cell| !matches!(cell, Cell::Obstacle | Cell::Exit));
        for &at in paths.reached() {
            reachable[at] = true;
        }
        let mut labels = map.map(|_| NONE);
        for (at, &cell) in map.iter() {
            if !reachable[at] || labels[at] != NONE {
                continue;
            }
            let node = self.nodes.len() as Node;
            labels[at] = node;
            self.nodes.push((if cell.is_open() { Cell::Path } else { cell }, at));
            if cell.is_open() {
                paths.spread(map, [at], u32::MAX, |_, cell| cell.is_open());
                for &member in paths.reached() {
                    labels[member] = node;
                }
            }
        }
        labels
    }

    fn link(&mut self, labels: &Grid<Node>) {
        let mut links = Vec::new();
        for (gate, &(_, at)) in (0..).zip(&self.nodes).filter(|(_, node)| node.0 != Cell::Path) {
            for other in labels.neighbours(at).map(|at| labels[at]).filter(|&node| node != NONE) {
                links.push((gate, other));
                if self.cell(other) == Cell::Path {
                    links.push((other, gate));
                }
            }
        }
        links.sort_unstable();
        links.dedup();
        let first_link = |node| links.partition_point(|link| link.0 < node) as u32;
        self.offsets = (0..=self.len() as Node).map(first_link).collect();
        self.neighbours = links.into_iter().map(|link| link.1).collect();
    }

    fn count_fights_to_exit(&mut self) {
        let is_exit = |&node: &Node| self.cell(node) == Cell::Exit;
        let mut queue: VecDeque<Node> = (0..self.len() as Node).filter(is_exit).collect();
        let mut fights = vec![NONE; self.len()];
        for &exit in &queue {
            fights[exit as usize] = 0;
        }
        while let Some(node) = queue.pop_front() {
            for &next in self.neighbours(node) {
                if fights[next as usize] != NONE {
                    continue;
                }
                let is_enemy = self.cell(next) == Cell::Enemy;
                fights[next as usize] = fights[node as usize] + u32::from(is_enemy);
                if is_enemy { queue.push_back(next) } else { queue.push_front(next) }
            }
        }
        self.fights_to_exit = fights;
    }
}
