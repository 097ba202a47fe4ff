//! What to animate after an action.

use undercroft_engine::Position;
use undercroft_puzzle::{Event, GameEngine, Outcome};

use super::{Card, Effect, effect};
use crate::Words;

/// The most steps of a travel that are animated.
const MOST_STEPS: usize = 200;

/// One thing to animate. The scene already shows the position after all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The hero steps to a neighbouring cell.
    Step {
        /// The cell left.
        from: Position,
        /// The cell entered.
        to: Position,
    },
    /// The hero fights. A step onto the cell follows a win.
    Fight {
        /// Where the enemy stands.
        at: Position,
        /// The name of the enemy's picture.
        picture: String,
        /// The health that it costs.
        health_lost: u32,
        /// The mana that it costs.
        mana_spent: u32,
        /// Whether the hero wins.
        is_won: bool,
    },
    /// The hero opens the treasure underfoot.
    Collected {
        /// Where it lay.
        at: Position,
        /// The name of its picture.
        picture: String,
        /// What the hero gains, such as `+20`.
        gain: Effect,
    },
    /// The hero leaves.
    Exit {
        /// The exit.
        at: Position,
    },
}

pub(super) fn of(engine: &GameEngine, events: &[Event], words: &Words) -> Vec<Cue> {
    let mut cues = Vec::new();
    for event in &events[events.len().saturating_sub(MOST_STEPS)..] {
        match *event {
            Event::Moved { from, to } => cues.push(Cue::Step { from, to }),
            Event::Collected { from, to, gain, .. } => {
                cues.push(Cue::Step { from, to });
                cues.extend(engine.taken().last().map(|treasure| Cue::Collected {
                    at: to,
                    picture: Card::of_treasure(treasure, words).picture.to_owned(),
                    gain: effect::gain(treasure, gain),
                }));
            }
            Event::Fought { from, to, fight, .. } => {
                let is_won = fight.outcome == Outcome::Won;
                let enemy = if is_won { engine.beaten().last() } else { engine.enemies().first() };
                cues.extend(enemy.map(|enemy| Cue::Fight {
                    at: to,
                    picture: Card::of_enemy(enemy, words).picture.to_owned(),
                    health_lost: fight.health_lost,
                    mana_spent: fight.mana_spent,
                    is_won,
                }));
                cues.extend(is_won.then_some(Cue::Step { from, to }));
            }
            Event::Exited { to, .. } => cues.push(Cue::Exit { at: to }),
            Event::Undone { .. } | Event::Restarted => {}
        }
    }
    cues
}
