//! The planner: a beam search, round by round, for the win with the fewest rounds and then the
//! most survivors. It plays by the game's own rules, so a plan always comes true; it does not try
//! every order, so a better plan may exist.

mod beam;
mod estimate;
mod options;
mod orders;

use std::cmp::{Ordering, Reverse};

use beam::Beam;
pub use options::Approach;
use undercroft_engine::{Game, Search, Status};

use crate::{Action, Army};

/// How well a game was won. The better result is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    /// The round in which the last monster fell.
    pub rounds: u64,
    /// The units alive at the end.
    pub survivors: usize,
}

impl Ord for Par {
    fn cmp(&self, other: &Self) -> Ordering {
        (Reverse(self.rounds), self.survivors).cmp(&(Reverse(other.rounds), other.survivors))
    }
}

impl PartialOrd for Par {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Army {
    /// How well the game was won, if it was.
    pub fn result(&self) -> Option<Par> {
        (self.status() == Status::Won)
            .then(|| Par { rounds: self.round(), survivors: self.unit_count() })
    }
}

/// The best way on that the planner found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Every action, from the position that was given. Where no win was found, these hold out
    /// longest, or go as far as the search did.
    pub actions: Vec<Action>,
    /// The win that they lead to, if any.
    pub par: Option<Par>,
}

/// A search for the best plan. Where the element is still to be chosen, it tries each in turn.
#[derive(Clone, Debug)]
pub struct Planner {
    /// Those still to be run, last first.
    beams: Vec<Beam>,
    best: Option<Plan>,
}

impl Planner {
    /// How many positions the usual search keeps for each round. Hints and pars use it.
    pub const WIDTH: usize = 48;

    /// The usual search.
    pub fn new(army: &Army) -> Self {
        Self::with_width(army, Self::WIDTH)
    }

    /// A search that keeps `width` positions for each round. Its cost and budget grow in step.
    pub fn with_width(army: &Army, width: usize) -> Self {
        Self::restricted(army, width, Approach::Free)
    }

    /// A search among the plans of one approach only.
    pub fn restricted(army: &Army, width: usize, approach: Approach) -> Self {
        let begin = |choice: Option<Action>| {
            let mut start = army.without_history();
            choice.iter().try_for_each(|choice| start.apply(choice, &mut Vec::new())).ok()?;
            Some(Beam::new(start, choice, width.max(1), approach))
        };
        let mut choices = Vec::new();
        if army.needs_element() {
            army.actions(&mut choices);
        }
        let beams = match army.status() {
            Status::Playing if choices.is_empty() => begin(None).into_iter().collect(),
            _ => choices.into_iter().rev().map(Some).filter_map(begin).collect(),
        };
        let best = army.result().map(|par| Plan { actions: Vec::new(), par: Some(par) });
        Self { beams, best }
    }
}

impl Search for Planner {
    type Outcome = Plan;

    fn advance(&mut self, nodes: u64) -> Option<Plan> {
        if let Some(beam) = self.beams.last_mut() {
            let plan = beam.advance(nodes)?;
            self.beams.pop();
            if self.best.as_ref().is_none_or(|best| plan.par > best.par) {
                self.best = Some(plan);
            }
        }
        self.beams.is_empty().then(|| self.best.clone().unwrap_or_default())
    }
}
