//! A position with the way back to its start.

use undercroft_engine::Direction;

use crate::actor::Hero;
use crate::game_engine::Footprint;
use crate::{Event, GameEngine, Refusal};

/// A game in which every action can be taken back, at a cost that does not grow with its length.
#[derive(Clone, Debug)]
pub(crate) struct History {
    engine: GameEngine,
    steps: Vec<Step>,
    /// The hero before each encounter. No other step changes him.
    heroes: Vec<Hero>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub footprint: Footprint,
    /// False for the later steps of a travel, which are undone with its first.
    pub begins_action: bool,
}

impl History {
    pub fn new(engine: GameEngine) -> Self {
        Self { engine, steps: Vec::new(), heroes: Vec::new() }
    }

    pub fn engine(&self) -> &GameEngine {
        &self.engine
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn step(&mut self, direction: Direction, begins_action: bool) -> Result<Event, Refusal> {
        let hero = self.engine.hero().clone();
        let (event, footprint) = self.engine.step(direction)?;
        if footprint.is_encounter() {
            self.heroes.push(hero);
        }
        let begins_action = begins_action || self.steps.is_empty();
        self.steps.push(Step { footprint, begins_action });
        Ok(event)
    }

    /// Takes back the last action, if there is one, and says how many steps it had.
    pub fn undo(&mut self) -> Option<u32> {
        let mut undone = 0;
        loop {
            let Step { footprint, begins_action } = self.steps.pop()?;
            self.engine.step_back(footprint);
            if let Some(hero) = self.heroes.pop_if(|_| footprint.is_encounter()) {
                *self.engine.hero_mut() = hero;
            }
            undone += 1;
            if begins_action {
                return Some(undone);
            }
        }
    }
}
