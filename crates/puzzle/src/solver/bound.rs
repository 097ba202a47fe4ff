//! The bound: an easier game, in which the hero may walk over a treasure and take it later.
//!
//! Whatever cannot be done in the easier game cannot be done in the real one. It is far smaller:
//! it does not matter which treasures are taken, only how many, and a fight is worth having only
//! on the way to a treasure or an exit.

use super::graph::{Graph, NONE, Node};
use super::queues::{HeroState, INFINITE, Queues};
use super::reach::{Checkpoint, Cursor, Reach};
use super::transposition::{PositionKey, TranspositionTable};
use crate::{Cell, Fight};

/// Answers whether the hero could end the easier game with a target health.
/// The target may rise from one question to the next, but never fall.
#[derive(Debug)]
pub(super) struct Bound {
    pub reach: Reach,
    target: u64,
    stack: Vec<Frame>,
    table: TranspositionTable<HealthLimits>,
}

#[derive(Clone, Copy, Debug, Default)]
struct HealthLimits {
    /// With less health than this, the target is missed.
    needs: u64,
    /// With this much health, `ends_with` can be reached.
    enough: u32,
    ends_with: u32,
}

#[derive(Clone, Copy, Debug)]
enum Answer {
    /// The target can be met, by ending with this health.
    EndsWith(u32),
    /// It cannot, nor with any health below this.
    Needs(u64),
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    filter: EnemyFilter,
    hero: HeroState,
    checkpoint: Checkpoint,
    /// The least of what the moves tried so far would need.
    needs: u64,
    branch: Branch,
    enemies: Cursor,
}

/// Which enemies may be fought next. After a fight that brought only enemies into reach it must
/// be one of those, since any other could as well have come first.
#[derive(Clone, Copy, Debug)]
struct EnemyFilter {
    /// The reach before that fight, or the present one if the choice is free.
    fingerprint: [u64; 2],
    through: Node,
    min_rank: u32,
}

/// The kind of move that a frame is trying.
#[derive(Clone, Copy, Debug)]
enum Branch {
    Unexpanded,
    Taking { is_best_now: bool },
    Fighting(Fight),
}

impl Bound {
    pub fn new(graph: &Graph) -> Self {
        let reach = Reach::new(graph, true);
        Self { reach, target: 0, stack: Vec::new(), table: TranspositionTable::default() }
    }

    /// Does one node's work on the question, and gives the answer once there is one. Until then
    /// it must be called with the same question.
    pub fn can_reach(
        &mut self,
        graph: &Graph,
        queues: &Queues,
        hero: HeroState,
        target: u64,
    ) -> Option<bool> {
        let answer = if self.stack.is_empty() {
            self.target = target;
            self.enter(queues, hero, EnemyFilter::any(&self.reach.now))
        } else {
            self.try_next_move(graph, queues)
        };
        match answer? {
            Answer::EndsWith(ends_with) => {
                for frame in self.stack.drain(..).rev() {
                    self.reach.restore(frame.checkpoint);
                    let known = self.table.entry(frame.filter.key(frame.hero));
                    (known.enough, known.ends_with) = (frame.hero.health, ends_with);
                }
                Some(true)
            }
            Answer::Needs(needs) => {
                let Some(frame) = self.stack.last_mut() else { return Some(false) };
                frame.record_failure(queues, needs);
                None
            }
        }
    }

    /// Answers for a position at once, or puts it on the stack.
    fn enter(&mut self, queues: &Queues, hero: HeroState, filter: EnemyFilter) -> Option<Answer> {
        let (checkpoint, health) = (self.reach.now, u64::from(hero.health));
        if checkpoint.has_exit && health >= self.target {
            return Some(Answer::EndsWith(hero.health));
        }
        let least = queues.least_health(hero, checkpoint.fights_to_exit, self.target);
        if health < least {
            return Some(Answer::Needs(least));
        }
        let known = self.table.get(&filter.key(hero));
        if health < known.needs {
            return Some(Answer::Needs(known.needs));
        }
        if hero.health >= known.enough && u64::from(known.ends_with) >= self.target {
            return Some(Answer::EndsWith(known.ends_with));
        }
        let needs = if checkpoint.has_exit { self.target } else { INFINITE };
        let enemies = self.reach.gates(Cell::Enemy, filter.min_rank);
        let branch = Branch::Unexpanded;
        self.stack.push(Frame { filter, hero, checkpoint, needs, branch, enemies });
        None
    }

    fn try_next_move(&mut self, graph: &Graph, queues: &Queues) -> Option<Answer> {
        let frame = self.stack.last_mut()?;
        let Frame { filter, hero, checkpoint, .. } = *frame;
        self.reach.restore(checkpoint);
        match frame.branch {
            Branch::Unexpanded if hero.taken < checkpoint.treasures => {
                frame.branch = Branch::Taking { is_best_now: queues.is_best_now(hero) };
                return self.enter(queues, queues.take(hero), filter);
            }
            Branch::Unexpanded | Branch::Taking { is_best_now: false } => {
                if let Some(fight) = queues.next_fight(hero) {
                    frame.branch = Branch::Fighting(fight);
                    return None;
                }
            }
            Branch::Fighting(fight) => match hero.after(fight) {
                None => frame.record_failure(queues, 1),
                Some(hero) => {
                    if let Some(gate) = self.reach.next_gate(graph, &mut frame.enemies) {
                        self.reach.open(graph, gate);
                        let filter = EnemyFilter::after(&checkpoint, gate, &self.reach.now);
                        return self.enter(queues, hero, filter);
                    }
                }
            },
            Branch::Taking { is_best_now: true } => {}
        }
        let needs = self.stack.pop()?.needs;
        self.table.entry(filter.key(hero)).needs = needs;
        Some(Answer::Needs(needs))
    }
}

impl Frame {
    /// Works back from what the position after the last move needs to what this one does.
    fn record_failure(&mut self, queues: &Queues, needs: u64) {
        let too_much = u64::from(queues.max_health) + 1;
        let here = match self.branch {
            Branch::Fighting(fight) => needs + u64::from(fight.health_lost),
            // With more health some of the potion would be wasted, and the moves left untried might
            // do better.
            Branch::Taking { is_best_now } if is_best_now || needs < too_much => {
                needs.min(too_much).saturating_sub(queues.next_healing(self.hero).into())
            }
            _ => INFINITE,
        };
        self.needs = self.needs.min(here);
    }
}

impl EnemyFilter {
    fn any(checkpoint: &Checkpoint) -> Self {
        Self { fingerprint: checkpoint.fingerprint, through: NONE, min_rank: 0 }
    }

    fn after(before: &Checkpoint, gate: Node, now: &Checkpoint) -> Self {
        if now.treasures > before.treasures || now.has_exit != before.has_exit {
            return Self::any(now);
        }
        Self { fingerprint: before.fingerprint, through: gate, min_rank: before.nodes }
    }

    fn key(self, hero: HeroState) -> PositionKey {
        PositionKey::new(self.fingerprint, hero, self.through)
    }
}
