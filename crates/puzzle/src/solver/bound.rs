//! The bound: an easier game, in which the hero may walk over a treasure and take it later.
//!
//! Whatever cannot be done in the easier game cannot be done in the real one. It is far smaller:
//! it does not matter which treasures are taken, only how many, and a fight is worth having only
//! on the way to a treasure or an exit.

use super::graph::{Graph, NONE, Node};
use super::memory::{Key, Memory};
use super::queues::{NEVER, Queues, Standing};
use super::reach::{Cursor, Extent, Reach};
use crate::{Cell, Fight};

/// Answers whether the hero could end the easier game with a target health.
/// The target may rise from one question to the next, but never fall.
#[derive(Debug)]
pub(super) struct Bound {
    pub reach: Reach,
    target: u64,
    stack: Vec<Frame>,
    memory: Memory<Known>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Known {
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
    choice: Choice,
    hero: Standing,
    extent: Extent,
    /// The least of what the moves tried so far would need.
    needs: u64,
    stage: Stage,
    enemies: Cursor,
}

/// Which enemies may be fought next. After a fight that brought only enemies into reach it must
/// be one of those, since any other could as well have come first.
#[derive(Clone, Copy, Debug)]
struct Choice {
    /// The reach before that fight, or the present one if the choice is free.
    fingerprint: [u64; 2],
    through: Node,
    floor: u32,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Fresh,
    Taking { is_ripe: bool },
    Fighting(Fight),
}

impl Bound {
    pub fn new(graph: &Graph) -> Self {
        let reach = Reach::new(graph, true);
        Self { reach, target: 0, stack: Vec::new(), memory: Memory::default() }
    }

    /// Does one node's work on the question, and gives the answer once there is one. Until then
    /// it must be called with the same question.
    pub fn can_reach(
        &mut self,
        graph: &Graph,
        queues: &Queues,
        hero: Standing,
        target: u64,
    ) -> Option<bool> {
        let answer = if self.stack.is_empty() {
            self.target = target;
            self.enter(queues, hero, Choice::any(&self.reach.now))
        } else {
            self.try_next_move(graph, queues)
        };
        match answer? {
            Answer::EndsWith(ends_with) => {
                for frame in self.stack.drain(..).rev() {
                    self.reach.go_back(frame.extent);
                    let known = self.memory.entry(frame.choice.key(frame.hero));
                    (known.enough, known.ends_with) = (frame.hero.health, ends_with);
                }
                Some(true)
            }
            Answer::Needs(needs) => {
                let Some(frame) = self.stack.last_mut() else { return Some(false) };
                frame.note_failure(queues, needs);
                None
            }
        }
    }

    /// Answers for a position at once, or puts it on the stack.
    fn enter(&mut self, queues: &Queues, hero: Standing, choice: Choice) -> Option<Answer> {
        let (extent, health) = (self.reach.now, u64::from(hero.health));
        if extent.has_exit && health >= self.target {
            return Some(Answer::EndsWith(hero.health));
        }
        let least = queues.least_health(hero, extent.fights_to_exit, self.target);
        if health < least {
            return Some(Answer::Needs(least));
        }
        let known = self.memory.get(&choice.key(hero));
        if health < known.needs {
            return Some(Answer::Needs(known.needs));
        }
        if hero.health >= known.enough && u64::from(known.ends_with) >= self.target {
            return Some(Answer::EndsWith(known.ends_with));
        }
        let needs = if extent.has_exit { self.target } else { NEVER };
        let enemies = self.reach.gates(Cell::Enemy, choice.floor);
        self.stack.push(Frame { choice, hero, extent, needs, stage: Stage::Fresh, enemies });
        None
    }

    fn try_next_move(&mut self, graph: &Graph, queues: &Queues) -> Option<Answer> {
        let frame = self.stack.last_mut()?;
        let Frame { choice, hero, extent, .. } = *frame;
        self.reach.go_back(extent);
        match frame.stage {
            Stage::Fresh if hero.taken < extent.treasures => {
                frame.stage = Stage::Taking { is_ripe: queues.is_ripe(hero) };
                return self.enter(queues, queues.take(hero), choice);
            }
            Stage::Fresh | Stage::Taking { is_ripe: false } => {
                if let Some(fight) = queues.next_fight(hero) {
                    frame.stage = Stage::Fighting(fight);
                    return None;
                }
            }
            Stage::Fighting(fight) => match hero.after(fight) {
                None => frame.note_failure(queues, 1),
                Some(hero) => {
                    if let Some(gate) = self.reach.next_gate(graph, &mut frame.enemies) {
                        self.reach.open(graph, gate);
                        let choice = Choice::after(&extent, gate, &self.reach.now);
                        return self.enter(queues, hero, choice);
                    }
                }
            },
            Stage::Taking { is_ripe: true } => {}
        }
        let needs = self.stack.pop()?.needs;
        self.memory.entry(choice.key(hero)).needs = needs;
        Some(Answer::Needs(needs))
    }
}

impl Frame {
    /// Works back from what the position after the last move needs to what this one does.
    fn note_failure(&mut self, queues: &Queues, needs: u64) {
        let too_much = u64::from(queues.max_health) + 1;
        let here = match self.stage {
            Stage::Fighting(fight) => needs + u64::from(fight.health_lost),
            // With more health the potion would spill, and the moves left untried might do better.
            Stage::Taking { is_ripe } if is_ripe || needs < too_much => {
                needs.min(too_much).saturating_sub(queues.next_healing(self.hero).into())
            }
            _ => NEVER,
        };
        self.needs = self.needs.min(here);
    }
}

impl Choice {
    fn any(extent: &Extent) -> Self {
        Self { fingerprint: extent.fingerprint, through: NONE, floor: 0 }
    }

    fn after(before: &Extent, gate: Node, now: &Extent) -> Self {
        if now.treasures > before.treasures || now.has_exit != before.has_exit {
            return Self::any(now);
        }
        Self { fingerprint: before.fingerprint, through: gate, floor: before.nodes }
    }

    fn key(self, hero: Standing) -> Key {
        Key::new(self.fingerprint, hero, self.through)
    }
}
