//! The puzzle as a [`Game`]: the rules, with travel, undo, restart and saving.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use undercroft_engine::{Direction, Game, Line, Phrase, Position, Setup, Status, Step, phrase};

use crate::actor::{Actor, Enemy};
use crate::history::History;
use crate::{Cell, Event, GameEngine, HintSearch, Level, Refusal, View};

/// The letter of each of [`Direction::ALL`] in a [`State`].
const LETTERS: [char; 4] = ['L', 'R', 'U', 'D'];

/// What the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// One step.
    Move(Direction),
    /// One step that is undone together with the one before it. A save holds a travel as a `Move`
    /// and these, so that it does not depend on which way a travel takes.
    Continue(Direction),
    /// The shortest walk to a cell, crossing no treasure, enemy or exit on the way.
    Travel(Position),
    /// Takes back the last move or the whole of the last travel, even one that ended the game.
    Undo,
    /// Takes back everything.
    Restart,
}

/// A level being played, with every move open to undoing.
#[derive(Clone, Debug)]
pub struct Puzzle {
    level: Arc<Level>,
    history: History,
    hero_name: Option<String>,
    turn: u64,
    undos: u32,
    restarts: u32,
    /// Found when first asked for, since that searches the map.
    within_reach: OnceLock<BTreeSet<Position>>,
}

/// What a save holds: the position is found again by making the moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// A letter for each step that stands; in lower case where it continues a travel.
    moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hero: Option<String>,
    turn: u64,
    undos: u32,
    restarts: u32,
}

impl Puzzle {
    /// The level, before its first move.
    pub fn new(level: Arc<Level>) -> Self {
        Self::with_hero(level, None)
    }

    fn with_hero(level: Arc<Level>, hero_name: Option<String>) -> Self {
        let mut engine = level.opening().clone();
        if let Some(name) = &hero_name {
            engine.hero.rename(name);
        }
        let (history, within_reach) = (History::new(engine), OnceLock::new());
        Self { level, history, hero_name, turn: 0, undos: 0, restarts: 0, within_reach }
    }

    /// The present position.
    pub fn engine(&self) -> &GameEngine {
        self.history.engine()
    }

    /// The level that is being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Begins to look for a hint from the present position.
    pub fn hint(&self) -> HintSearch {
        HintSearch::new(self.history.clone())
    }

    /// The cells of [`GameEngine::goals`]. Only these can hold the next enemy or treasure.
    pub fn within_reach(&self) -> &BTreeSet<Position> {
        self.within_reach.get_or_init(|| self.engine().goals().into_iter().collect())
    }

    /// The enemy who killed the hero, if one did.
    pub fn killer(&self) -> Option<&Enemy> {
        let fought = self.history.steps().last()?.change.entered == Cell::Enemy;
        let engine = self.engine();
        if fought && engine.status() == Status::Lost { engine.enemies().first() } else { None }
    }

    /// Carries out an action, and shows `on_step` each single action that it was made of.
    fn execute(
        &mut self,
        action: Action,
        events: &mut Vec<Event>,
        on_step: &mut impl FnMut(&Self, Action),
    ) -> Result<(), Refusal> {
        events.push(match action {
            Action::Travel(goal) => {
                for (index, to) in self.engine().route_to(goal)?.into_iter().enumerate() {
                    let step = if index == 0 { Action::Move(to) } else { Action::Continue(to) };
                    self.execute(step, events, on_step)?;
                }
                return Ok(());
            }
            Action::Move(direction) => self.history.step(direction, true)?,
            Action::Continue(direction) => self.history.step(direction, false)?,
            Action::Undo => {
                let steps = self.history.undo().ok_or(Refusal::NothingToUndo)?;
                self.undos = self.undos.saturating_add(1);
                Event::Undone { steps }
            }
            Action::Restart => {
                let moved = !self.history.steps().is_empty();
                while self.history.undo().is_some() {}
                self.restarts = self.restarts.saturating_add(moved.into());
                Event::Restarted
            }
        });
        self.turn = self.turn.saturating_add(1);
        if !matches!(events.last(), Some(Event::Moved { .. })) {
            self.within_reach.take();
        }
        on_step(self, action);
        Ok(())
    }
}

impl Game for Puzzle {
    const KIND: &'static str = "puzzle";
    const RULES_VERSION: u32 = 1;

    type Content = Level;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;
    type State = State;

    fn start(level: Arc<Level>, setup: &Setup) -> Result<Self, Phrase> {
        if setup.is_trial() {
            return Err(phrase!("puzzle-no-author-options"));
        }
        Ok(Self::with_hero(level, setup.hero.clone()))
    }

    fn apply(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.execute(*action, events, &mut |_, _| {})
    }

    fn apply_in_steps(
        &mut self,
        action: &Action,
        events: &mut Vec<Event>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Refusal> {
        self.execute(*action, events, &mut |puzzle, step| {
            steps.push(Step::after(puzzle, puzzle.write(&step)));
        })
    }

    fn view(&self) -> View<'_> {
        View {
            level: &self.level,
            engine: self.engine(),
            steps: self.history.steps().len() as u64,
            undos: self.undos,
            restarts: self.restarts,
        }
    }

    fn actions(&self, actions: &mut Vec<Action>) {
        let engine = self.engine();
        let accepted = |&to: &Direction| engine.may_enter(engine.hero_position().step(to)).is_ok();
        actions.extend(Direction::ALL.into_iter().filter(accepted).map(Action::Move));
    }

    fn status(&self) -> Status {
        self.engine().status()
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn read(&self, line: &Line) -> Result<Action, Phrase> {
        match line.verb() {
            "undo" => line.bare(Action::Undo),
            "restart" => line.bare(Action::Restart),
            "travel" => {
                let mut arguments = line.arguments("travel ROW COLUMN");
                let goal = arguments.position()?;
                arguments.end(Action::Travel(goal))
            }
            "then" => {
                let mut arguments = line.arguments("then DIRECTION");
                let direction = arguments.direction()?;
                arguments.end(Action::Continue(direction))
            }
            // The rules have one answer for all that is not a command, such as `left foot`.
            verb => Direction::from_word(verb)
                .and_then(|direction| line.bare(Action::Move(direction)).ok())
                .ok_or_else(|| line.unknown()),
        }
    }

    fn write(&self, action: &Action) -> String {
        match action {
            Action::Move(direction) => direction.word().to_owned(),
            Action::Continue(direction) => format!("then {}", direction.word()),
            Action::Travel(goal) => format!("travel {} {}", goal.row, goal.column),
            Action::Undo => "undo".to_owned(),
            Action::Restart => "restart".to_owned(),
        }
    }

    fn check_value(&self) -> u32 {
        let engine = self.engine();
        undercroft_engine::check_value([
            engine.hero_position().row.into(),
            engine.hero_position().column.into(),
            engine.hero().health().into(),
            engine.hero().mana().into(),
            engine.beaten().len() as u64,
            engine.taken().len() as u64,
            engine.status() as u64,
            self.history.steps().len() as u64,
            self.turn,
        ])
    }

    fn state(&self) -> State {
        let moves = self.history.steps().iter().map(|step| {
            let letter = LETTERS[step.change.direction as usize];
            if step.begins_action { letter } else { letter.to_ascii_lowercase() }
        });
        let Self { turn, undos, restarts, .. } = *self;
        State { moves: moves.collect(), hero: self.hero_name.clone(), turn, undos, restarts }
    }

    fn restore(level: Arc<Level>, state: State) -> Option<Self> {
        let State { moves, hero, turn, undos, restarts } = state;
        let mut puzzle = Self { turn, undos, restarts, ..Self::with_hero(level, hero) };
        for letter in moves.chars() {
            let known = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
            puzzle.history.step(Direction::ALL[known], letter.is_ascii_uppercase()).ok()?;
        }
        Some(puzzle)
    }
}
