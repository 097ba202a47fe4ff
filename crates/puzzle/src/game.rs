//! The puzzle as a [`Game`]: the rules, with travel, undo, restart and saving.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use undercroft_engine::{Direction, Game, Line, Phrase, Position, Setup, Status, phrase};

use crate::actor::Actor;
use crate::history::History;
use crate::{Event, GameEngine, HintSearch, Level, Refusal, View};

/// The letter of each of [`Direction::ALL`] in a [`State`].
const LETTERS: [char; 4] = ['L', 'R', 'U', 'D'];

/// What the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// One step.
    Move(Direction),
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
            engine.hero_mut().rename(name);
        }
        Self { level, history: History::new(engine), hero_name, turn: 0, undos: 0, restarts: 0 }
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

    fn walk(&mut self, route: &[Direction], events: &mut Vec<Event>) -> Result<(), Refusal> {
        for (index, &direction) in route.iter().enumerate() {
            events.push(self.history.step(direction, index == 0)?);
            self.turn = self.turn.saturating_add(1);
        }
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
        match *action {
            Action::Move(direction) => return self.walk(&[direction], events),
            Action::Travel(goal) => return self.walk(&self.engine().route_to(goal)?, events),
            Action::Undo => {
                let steps = self.history.undo().ok_or(Refusal::NothingToUndo)?;
                self.undos = self.undos.saturating_add(1);
                events.push(Event::Undone { steps });
            }
            Action::Restart => {
                let moved = !self.history.steps().is_empty();
                while self.history.undo().is_some() {}
                self.restarts = self.restarts.saturating_add(moved.into());
                events.push(Event::Restarted);
            }
        }
        self.turn = self.turn.saturating_add(1);
        Ok(())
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
            // The rules have one answer for all that is not a command, such as `left foot`.
            verb => Direction::from_word(verb)
                .and_then(|direction| line.bare(Action::Move(direction)).ok())
                .ok_or_else(|| line.unknown()),
        }
    }

    fn write(&self, action: &Action) -> String {
        match action {
            Action::Move(direction) => direction.word().to_owned(),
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
            let letter = LETTERS[step.footprint.direction as usize];
            if step.begins_action { letter } else { letter.to_ascii_lowercase() }
        });
        let Self { turn, undos, restarts, .. } = *self;
        State { moves: moves.collect(), hero: self.hero_name.clone(), turn, undos, restarts }
    }

    fn restore(level: Arc<Level>, state: State) -> Option<Self> {
        let State { moves, hero, turn, undos, restarts } = state;
        let mut puzzle = Self { turn, undos, restarts, ..Self::with_hero(level, hero) };
        for (index, letter) in moves.chars().enumerate() {
            let known = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
            let begins_action = index == 0 || letter.is_ascii_uppercase();
            puzzle.history.step(Direction::ALL[known], begins_action).ok()?;
        }
        Some(puzzle)
    }
}
