//! The plain search that the solver is tested and timed against.

use rustc_hash::FxHashSet;
use undercroft_engine::{Position, Status};

use crate::GameEngine;
use crate::actor::Actor;
use crate::fight::Fighter;

/// The most health that a winning play can end with, found by trying every order of encounters on
/// the real rules. It shares nothing with [`Solver`](super::Solver), has no budget, and takes time
/// and memory that grow exponentially: it is for small levels only.
pub fn exhaustive(engine: &GameEngine) -> Option<u32> {
    let mut best = None;
    let mut seen = FxHashSet::default();
    let mut stack = vec![(engine.clone(), Vec::<Position>::new())];
    while let Some((engine, cleared)) = stack.pop() {
        if engine.status() == Status::Won {
            best = best.max(Some(engine.hero().health()));
        }
        for goal in engine.goals() {
            let Ok(route) = engine.route_to(goal) else { continue };
            let (mut next, mut cleared) = (engine.clone(), cleared.clone());
            next.follow(&route);
            cleared.insert(cleared.partition_point(|&at| at < goal), goal);
            if seen.insert((cleared.clone(), Fighter::of(next.hero()))) {
                stack.push((next, cleared));
            }
        }
    }
    best
}
