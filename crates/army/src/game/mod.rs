//! The game as it is played: a battle with names, events and undo.

mod action;
mod choices;
mod event;
mod forecast;
mod names;
mod orders;
mod saved;
mod stages;
mod undo;
mod view;

use std::sync::Arc;

pub use action::Action;
pub use event::Event;
pub use forecast::Forecast;
pub use names::MAX_NAME_LENGTH;
use names::Name;
pub use saved::Saved;
use undercroft_engine::{Difficulty, Game, Line, Phrase, Setup, Status, Step, check_value, phrase};
use undo::UndoRecord;
pub use view::Formation;

use crate::battle::{Battle, Rules};
use crate::{Refusal, Scenario};

/// One game of the army. It serialises as its view, and a save holds it as [`Saved`].
#[derive(Clone, Debug)]
pub struct Army {
    pub(crate) rules: Rules,
    pub(crate) battle: Battle,
    /// The name for each label.
    names: Vec<Name>,
    /// The orders of this round.
    history: Vec<UndoRecord>,
    /// The battle before the first of them, so that a save need not undo them all.
    round_start: Battle,
    turn: u64,
}

impl Army {
    /// Begins a game against all of a scenario's monsters.
    pub fn new(scenario: Arc<Scenario>, difficulty: Difficulty) -> Self {
        Self::with_rules(Rules::new(scenario, difficulty, None))
    }

    pub(crate) fn with_rules(rules: Rules) -> Self {
        let (battle, round_start) = (Battle::new(&rules), Battle::new(&rules));
        Self { rules, battle, names: Vec::new(), history: Vec::new(), round_start, turn: 0 }
    }

    /// A copy in which nothing can be undone.
    pub(crate) fn without_history(&self) -> Self {
        let (battle, names) = (self.battle.clone(), self.names.clone());
        Self { battle, names, turn: self.turn, ..Self::with_rules(self.rules.clone()) }
    }

    fn check_playing(&self) -> Result<(), Refusal> {
        if self.status() == Status::Playing { Ok(()) } else { Err(Refusal::GameOver) }
    }

    fn check_ready(&self) -> Result<(), Refusal> {
        self.check_playing()?;
        if self.needs_element() { Err(Refusal::ElementFirst) } else { Ok(()) }
    }

    fn execute(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            Action::Element { .. } => self.check_playing()?,
            _ => self.check_ready()?,
        }
        let state = self.battle.state;
        if self.history.is_empty() && *action != Action::Attack {
            self.round_start.copy_from(&self.battle);
        }
        let (event, change) = match action {
            Action::Element { element } => self.choose_element(element),
            Action::Recruit { name, units } => self.recruit(name, *units),
            Action::Merge { name, members } => self.merge(name, members),
            Action::Disband { name } => self.disband(name),
            Action::Regroup => return self.execute(&self.best_nesting(), events),
            Action::Nest { outer } => self.nest(outer),
            Action::Potion => self.drink_potion(),
            Action::Lightning => self.cast_lightning(),
            Action::Attack => return self.attack(events).map(drop),
            Action::Undo => {
                events.push(Event::Undone { order: self.undo()? });
                return Ok(());
            }
        }?;
        events.push(event);
        self.push_death_events(state.monster, events);
        self.history.push(UndoRecord { order: action.clone(), state, change });
        Ok(())
    }
}

impl Game for Army {
    const KIND: &'static str = "army";
    const RULES_VERSION: u32 = 1;

    type Content = Scenario;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a Self;
    type State = Saved;

    fn start(scenario: Arc<Scenario>, setup: &Setup) -> Result<Self, Phrase> {
        if setup.is_trial() {
            return Err(phrase!("army-no-trial"));
        }
        Ok(Self::new(scenario, setup.difficulty))
    }

    fn apply(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.execute(action, events)?;
        self.turn = self.turn.saturating_add(1);
        Ok(())
    }

    fn apply_in_steps(
        &mut self,
        action: &Action,
        events: &mut Vec<Event>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Refusal> {
        let action = if *action == Action::Regroup { &self.best_nesting() } else { action };
        self.apply(action, events)?;
        steps.push(Step::after(self, action.line()));
        Ok(())
    }

    fn view(&self) -> &Self {
        self
    }

    fn actions(&self, actions: &mut Vec<Action>) {
        self.list_actions(actions);
    }

    fn status(&self) -> Status {
        self.battle.state.status
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn read(&self, line: &Line) -> Result<Action, Phrase> {
        Action::read(line, self)
    }

    fn write(&self, action: &Action) -> String {
        action.line()
    }

    fn check_value(&self) -> u32 {
        let (state, troops) = (&self.battle.state, &self.battle.troops);
        check_value([
            state.round,
            state.coins,
            state.monster as u64,
            state.monster_health,
            state.poison[0],
            troops.nodes.len() as u64,
            troops.total_health(),
            self.damage(),
        ])
    }

    fn state(&self) -> Saved {
        Saved::of(self)
    }

    fn restore(scenario: Arc<Scenario>, state: Saved) -> Option<Self> {
        state.restore(scenario)
    }
}
