//! Proves a position winnable or not, and finds the play that ends with the most health.
//!
//! Walking is free, so a play is an order of encounters. [`planner`] searches those orders over
//! the [`graph`] of the map, and drops every position from which even the easier game of
//! [`bound`] cannot beat the best plan so far.

mod bound;
mod exhaustive;
mod graph;
mod planner;
mod queues;
mod reach;
mod transposition;

pub use exhaustive::exhaustive;
use graph::Graph;
use planner::{Goal, Planner};
use queues::Queues;
use serde::Serialize;
use undercroft_engine::{Direction, Paths, Search, Status};

use crate::actor::Actor;
use crate::{Cell, GameEngine};

/// A winning play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// The steps from the position that was solved.
    pub moves: Vec<Direction>,
    /// The hero's health at the exit.
    pub health: u32,
    /// Whether it is proved that no play ends with more.
    pub optimal: bool,
}

/// What the solver has proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Verdict {
    /// This play wins.
    Winnable(Solution),
    /// No play wins.
    Unwinnable,
    /// The budget ran out before either was proved, or a custom treasure lies ahead.
    Unknown,
}

impl Verdict {
    /// The winning play, if one was found.
    pub fn solution(self) -> Option<Solution> {
        if let Self::Winnable(solution) = self { Some(solution) } else { None }
    }
}

/// The search for the best play from a position.
///
/// ```
/// use undercroft_engine::Search;
/// use undercroft_puzzle::{Direction, GameEngine, Solver, actor::Hero};
///
/// let engine = GameEngine::new("S.G", Hero::new("Bron", 9, 0), vec![], vec![]).unwrap();
/// let solution = Solver::new(&engine).finish().solution().unwrap();
/// assert_eq!((solution.moves, solution.health), (vec![Direction::Right; 2], 9));
/// ```
#[derive(Debug)]
pub struct Solver {
    /// None if a custom treasure could be reached, since then nothing can be proved.
    planner: Option<Planner>,
    budget: u64,
    wants_best: bool,
    /// The plan is played out on the real rules, which turns it into steps.
    engine: GameEngine,
    paths: Paths,
    moves: Vec<Direction>,
    goals_reached: usize,
    cells_walked: u64,
}

impl Solver {
    /// The nodes that a search may visit unless told otherwise: a few seconds' work.
    pub const BUDGET: u64 = 50_000_000;
    /// How many cells of the map cost as much to search for a walk as one node does.
    const CELLS_PER_NODE: u64 = 8;

    /// Begins a search from any position.
    pub fn new(engine: &GameEngine) -> Self {
        let mut paths = Paths::default();
        let graph = Graph::new(engine.map(), engine.hero_position(), &mut paths);
        let queues = Queues::new(engine, graph.count(Cell::Treasure), graph.count(Cell::Enemy));
        Self {
            planner: queues.map(|queues| Planner::new(graph, queues)),
            budget: Self::BUDGET,
            wants_best: true,
            engine: engine.clone(),
            paths,
            moves: Vec::new(),
            goals_reached: 0,
            cells_walked: 0,
        }
    }

    /// Sets how many nodes the search may visit.
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Stops at the first winning play, whatever it ends with.
    pub fn until_any_win(self) -> Self {
        Self { wants_best: false, ..self }
    }

    /// Considers only the plays that never fight while a treasure is within reach.
    pub(crate) fn eager(mut self) -> Self {
        if let Some(planner) = &mut self.planner {
            planner.is_eager = true;
        }
        self
    }

    /// The nodes visited so far.
    pub fn nodes(&self) -> u64 {
        self.planner.as_ref().map_or(0, Planner::nodes) + self.cells_walked / Self::CELLS_PER_NODE
    }

    fn is_planning(&self) -> bool {
        let Some(planner) = &self.planner else { return false };
        !planner.is_done()
            && planner.nodes() < self.budget
            && (self.wants_best || planner.best.is_none())
    }

    /// Walks to the plan's next goal, and gives the verdict after the last.
    fn walk_to_next_goal(&mut self) -> Option<Verdict> {
        let Some(planner) = &self.planner else { return Some(Verdict::Unknown) };
        let is_proved = planner.is_done();
        if self.engine.status() == Status::Won {
            let (moves, health) = (self.moves.clone(), self.engine.hero().health());
            let optimal = is_proved || moves.is_empty();
            return Some(Verdict::Winnable(Solution { moves, health, optimal }));
        }
        let Some((goals, _)) = &planner.best else {
            return Some(if is_proved { Verdict::Unwinnable } else { Verdict::Unknown });
        };
        // Only a plan with thousands of long walks across a huge map comes near this.
        if self.cells_walked / Self::CELLS_PER_NODE > Self::BUDGET {
            return Some(Verdict::Unknown);
        }
        let goal = goals[self.goals_reached];
        let is_goal = |at| match goal {
            Goal::Gate(gate) => at == planner.graph.position(gate),
            Goal::Any(cell) => self.engine.map()[at] == cell,
        };
        let route = self.engine.route(&mut self.paths, is_goal).expect("a goal is within reach");
        self.moves.extend(self.engine.follow(&route));
        self.goals_reached += 1;
        self.cells_walked += self.paths.reached().len() as u64;
        None
    }
}

impl Search for Solver {
    type Outcome = Verdict;

    fn advance(&mut self, nodes: u64) -> Option<Verdict> {
        let pause_at = self.nodes().saturating_add(nodes.max(1));
        while self.nodes() < pause_at {
            if self.engine.status() == Status::Playing
                && self.is_planning()
                && let Some(planner) = &mut self.planner
            {
                planner.step();
            } else if let Some(verdict) = self.walk_to_next_goal() {
                return Some(verdict);
            }
        }
        None
    }
}
