//! The par: the planner's result from the start of a game, which is the one to beat.

use std::cmp::{Ordering, Reverse};
use std::sync::OnceLock;

use undercroft_engine::{Game, Search, Status};

use super::{Plan, Planner};
use crate::Army;

/// A par is worked out once and is there to be beaten, so it gets a wider search than a hint.
const PAR_WIDTH: usize = 160;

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
        let result = Par { rounds: self.round(), survivors: self.unit_count() };
        (self.status() == Status::Won).then_some(result)
    }

    /// The par for this difficulty and element. It is worked out when first asked for, so it is
    /// true of any content. There is none before the element is chosen, in a game in stages, or
    /// where the planner finds no win.
    pub fn par(&self) -> Option<Par> {
        self.par_plan()?.par
    }

    /// Whether [`Army::par`] can answer without a search.
    pub fn is_par_known(&self) -> bool {
        self.par_cache().is_none_or(|known| known.get().is_some())
    }

    fn par_plan(&self) -> Option<&Plan> {
        if !self.is_par_known() {
            ParSearch::new(self).finish();
        }
        self.par_cache()?.get()
    }

    fn par_cache(&self) -> Option<&OnceLock<Plan>> {
        let has_par = !self.needs_element() && !self.battle.state.in_stages;
        let by_difficulty = &self.scenario().par_plans[self.rules.element.unwrap_or(0)];
        has_par.then_some(&by_difficulty[self.difficulty() as usize])
    }
}

/// Works out [`Army::par`] a slice at a time. The scenario keeps the answer.
#[derive(Clone, Debug)]
pub struct ParSearch {
    start: Army,
    planner: Planner,
    is_wide: bool,
}

impl ParSearch {
    /// The search for the par of a game's difficulty and element.
    pub fn new(army: &Army) -> Self {
        let start = Army::with_rules(army.rules.clone());
        Self { planner: Planner::with_width(&start, PAR_WIDTH), start, is_wide: true }
    }
}

impl Search for ParSearch {
    type Outcome = ();

    fn advance(&mut self, nodes: u64) -> Option<()> {
        let plan = self.planner.advance(nodes)?;
        // A wider beam can miss a win, and the generator guarantees only the usual one's.
        if plan.par.is_none() && self.is_wide {
            (self.planner, self.is_wide) = (Planner::new(&self.start), false);
            return None;
        }
        if let Some(known) = self.start.par_cache() {
            known.get_or_init(|| plan);
        }
        Some(())
    }
}

impl Planner {
    /// A search for a hint. While the rest of the par's own plan still makes the par, that is the
    /// answer, so a player who follows every hint is sure of it.
    pub fn for_hint(army: &Army) -> Self {
        let keeping_to_par = army.par_plan().and_then(|par_plan| {
            let rest = par_plan.rounds.get(usize::try_from(army.round() - 1).ok()?..)?;
            let plan = Plan::of(army, None, rest.to_vec());
            (plan.par.is_some() && plan.par >= par_plan.par).then_some(plan)
        });
        keeping_to_par
            .map_or_else(|| Self::new(army), |plan| Self { beams: [].into(), best: Some(plan) })
    }
}
