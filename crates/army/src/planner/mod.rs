//! The planner: a beam search, round by round, for the win with the fewest rounds and then the
//! most survivors. It plays by the game's own rules, so a plan always comes true; it does not try
//! every order, so a better plan may exist.

mod beam;
mod estimate;
mod options;
mod orders;
mod par;

use std::collections::VecDeque;

use beam::Beam;
pub use options::Approach;
use orders::Orders;
pub use par::{Par, ParSearch};
use undercroft_engine::{Game, Search, Status};

use crate::{Action, Army};

/// The best continuation that the planner found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Every action, from the position that was given. Where no win was found, these hold out
    /// longest, or go as far as the search did.
    pub actions: Vec<Action>,
    /// The win that they lead to, if any.
    pub par: Option<Par>,
    /// How the game stands after them. It still goes on if the search ran out of its budget.
    pub status: Status,
    /// The same plan without names, so that it also fits troops that the player has named.
    rounds: Vec<Orders>,
}

impl Plan {
    /// Greater for a better plan: the best win, or with no win the longest fight.
    pub fn score(&self) -> (Option<Par>, usize) {
        (self.par, self.rounds.len())
    }

    /// Plays rounds from a position, which `choice` of element led to.
    fn of(start: &Army, choice: Option<Action>, rounds: Vec<Orders>) -> Self {
        let (mut army, mut actions) = (start.without_history(), Vec::from_iter(choice));
        for orders in &rounds {
            orders.apply_as_actions(&mut army, &mut actions);
        }
        Self { actions, par: army.result(), status: army.status(), rounds }
    }
}

/// A search for the best plan. Where the element is still to be chosen, it tries each in turn.
#[derive(Clone, Debug)]
pub struct Planner {
    /// Those still to be run.
    beams: VecDeque<Beam>,
    best: Option<Plan>,
}

impl Planner {
    /// How many positions the usual search keeps for each round.
    const WIDTH: usize = 48;

    /// The usual search.
    pub fn new(army: &Army) -> Self {
        Self::with_width(army, Self::WIDTH)
    }

    /// A search that keeps `width` positions for each round. Its cost and budget grow in step.
    pub fn with_width(army: &Army, width: usize) -> Self {
        Self::begin(army, width, Approach::Free)
    }

    /// A search for the best plan of one approach.
    pub fn restricted(army: &Army, approach: Approach) -> Self {
        // Every opening is followed to its end, which is cheap, since none of them branches.
        let width = if approach == Approach::Opening { 1 << 14 } else { Self::WIDTH };
        Self::begin(army, width, approach)
    }

    fn begin(army: &Army, width: usize, approach: Approach) -> Self {
        let beam = |start: Army| {
            let chosen = if army.needs_element() { start.element() } else { None };
            let choice = chosen.map(|(id, _)| Action::Element { element: id.clone() });
            Beam::new(start, choice, width.max(1), approach)
        };
        let starts = army.after_each_element().filter(|start| start.status() == Status::Playing);
        let beams: VecDeque<_> = starts.map(beam).collect();
        let best = beams.is_empty().then(|| Plan::of(army, None, Vec::new()));
        Self { beams, best }
    }
}

impl Search for Planner {
    type Outcome = Plan;

    fn advance(&mut self, nodes: u64) -> Option<Plan> {
        if let Some(beam) = self.beams.front_mut() {
            let plan = beam.advance(nodes)?;
            self.beams.pop_front();
            if self.best.as_ref().is_none_or(|best| plan.score() > best.score()) {
                self.best = Some(plan);
            }
        }
        if self.beams.is_empty() { self.best.clone() } else { None }
    }
}
