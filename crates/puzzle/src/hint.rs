//! What to do next, or how far to go back.

use undercroft_engine::{Direction, Position, Search};

use crate::history::History;
use crate::{Cell, Solution, Solver, Verdict};

/// The nodes that each search of a hint may visit.
const BUDGET: u64 = Solver::BUDGET / 5;

/// Advice for the present position. All of it is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The level can be won, and this is the next goal on the best way found.
    Go {
        /// The cell to travel to.
        goal: Position,
        /// What is there: a treasure, an enemy or an exit.
        cell: Cell,
        /// The first step towards it.
        step: Direction,
        /// The health that this way ends with.
        health: u32,
        /// Whether no way from here ends with more.
        optimal: bool,
    },
    /// The level can no longer be won.
    Undo {
        /// The fewest undos after which it can.
        undos: u32,
    },
    /// The level can no longer be won, and the budget ended before the way back was found.
    Doomed,
    /// The level could not be won even from its start.
    Hopeless,
    /// The level has been won.
    Finished,
    /// The budget ended before anything was proved.
    Unknown,
}

/// The search for a [`Hint`].
#[derive(Debug)]
pub struct HintSearch {
    /// The earliest position known to be lost, or the present one.
    history: History,
    solver: Solver,
    /// How many undos lead to the position that is being solved.
    trying: u32,
    /// So many undos are known to be too few.
    too_few: u32,
    /// So many are known to be enough; one more than there are actions until then.
    enough: u32,
    actions: u32,
}

impl HintSearch {
    pub(crate) fn new(history: History) -> Self {
        let actions = history.steps().iter().filter(|step| step.begins_action).count() as u32;
        let solver = Solver::new(history.engine()).with_budget(BUDGET);
        Self { history, solver, trying: 0, too_few: 0, enough: actions + 1, actions }
    }

    fn first_goal(&self, Solution { moves, health, optimal }: Solution) -> Option<Hint> {
        let engine = self.history.engine();
        let mut goal = engine.hero_position();
        let cell = moves.iter().find_map(|&direction| {
            goal = goal.step(direction);
            Some(engine.map()[goal]).filter(|cell| !cell.is_open())
        })?;
        Some(Hint::Go { goal, cell, step: moves[0], health, optimal })
    }

    /// The position after `trying` undos.
    fn earlier(&self) -> History {
        let mut history = self.history.clone();
        for _ in self.too_few..self.trying {
            history.undo();
        }
        history
    }
}

impl Search for HintSearch {
    type Outcome = Hint;

    /// What can be won can be won from every earlier position too, so the undos are bisected.
    fn advance(&mut self, nodes: u64) -> Option<Hint> {
        match (self.solver.advance(nodes)?, self.trying) {
            (Verdict::Winnable(way), 0) => {
                return Some(self.first_goal(way).unwrap_or(Hint::Finished));
            }
            (Verdict::Unknown, 0) => return Some(Hint::Unknown),
            (Verdict::Unknown, _) => return Some(Hint::Doomed),
            (Verdict::Winnable(_), undos) => self.enough = undos,
            (Verdict::Unwinnable, undos) => (self.history, self.too_few) = (self.earlier(), undos),
        }
        if self.too_few == self.actions {
            return Some(Hint::Hopeless);
        }
        if self.too_few + 1 == self.enough {
            return Some(Hint::Undo { undos: self.enough });
        }
        self.trying = self.too_few.midpoint(self.enough);
        self.solver = Solver::new(self.earlier().engine()).with_budget(BUDGET).until_any_win();
        None
    }
}
