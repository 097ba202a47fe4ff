//! A position with the way back to its start.

use undercroft_engine::Direction;

use crate::actor::Hero;
use crate::game_engine::MapChange;
use crate::{Event, GameEngine, Refusal};

/// A game in which every action can be taken back, at a cost that does not grow with its length.
#[derive(Clone, Debug)]
pub(crate) struct History {
    engine: GameEngine,
    steps: Vec<HistoryStep>,
    /// The hero before each encounter. No other step changes the hero.
    heroes: Vec<Hero>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct HistoryStep {
    pub change: MapChange,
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

    pub fn steps(&self) -> &[HistoryStep] {
        &self.steps
    }

    pub fn step(&mut self, direction: Direction, begins_action: bool) -> Result<Event, Refusal> {
        if self.engine.may_enter(self.engine.hero_position().step(direction))?.is_encounter() {
            self.heroes.push(self.engine.hero().clone());
        }
        let (event, change) = self.engine.step(direction)?;
        let begins_action = begins_action || self.steps.is_empty();
        self.steps.push(HistoryStep { change, begins_action });
        Ok(event)
    }

    /// Takes back the last action, if there is one, and says how many steps it had.
    pub fn undo(&mut self) -> Option<u32> {
        let first = self.steps.iter().rposition(|step| step.begins_action)?;
        let undone = self.steps.len() - first;
        for HistoryStep { change, .. } in self.steps.drain(first..).rev() {
            let hero = self.heroes.pop_if(|_| change.entered.is_encounter());
            self.engine.step_back(change, hero);
        }
        Some(undone as u32)
    }
}
