//! The one trait that every game implements.

use std::fmt::Debug;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::{Line, Phrase, Setup};

/// Whether a game goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The player can still act.
    #[default]
    Playing,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}

/// A turn-based game: actions go in, and events and a view come out.
pub trait Game: Clone + Send + 'static {
    /// The value of the `game` key in this game's content files.
    const KIND: &'static str;
    /// Raised whenever the same actions would lead to another state.
    const RULES_VERSION: u32;

    /// The checked content that a game is played with.
    type Content: Content;
    /// One thing that the player can ask for. It may stand for many steps, as `travel` does.
    type Action: Clone + Debug + PartialEq;
    /// One thing that happened, as far as the player may know it.
    type Event: Clone + Debug + Serialize;
    /// Why an action was not accepted.
    type Refusal: Debug;
    /// What the player may know, and never more. It serialises as `state` in the JSON mode.
    type View<'a>: Serialize;
    /// Everything that a save needs besides the content. Caches are rebuilt, not stored.
    type State: Serialize + DeserializeOwned;

    /// Begins a game, or says what is wrong with the setup.
    fn start(content: Arc<Self::Content>, setup: &Setup) -> Result<Self, Phrase>;

    /// Carries out an action and appends what happened. A refusal changes nothing.
    fn apply(
        &mut self,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// As [`Game::apply`], and appends the single actions that were taken, for a save's history.
    /// A game with orders, such as `travel`, must replace this, so that no history depends on how
    /// an order is carried out.
    fn apply_in_steps(
        &mut self,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Self::Refusal> {
        let line = self.write(action);
        self.apply(action, events)?;
        steps.push(Step::after(self, line));
        Ok(())
    }

    /// As [`Game::apply`], for an action out of a save's history. Only version 1 of the format
    /// stored orders, so an order here must go just as it went in that release.
    fn apply_recorded(
        &mut self,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal> {
        self.apply(action, events)
    }

    /// What the player may know now.
    fn view(&self) -> Self::View<'_>;

    /// Appends the single actions that would be accepted now, without `undo` and `restart`.
    fn actions(&self, actions: &mut Vec<Self::Action>);

    /// Appends the actions that stand for other actions, such as `explore`, and would be accepted.
    fn shortcuts(&self, _actions: &mut Vec<Self::Action>) {}

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// How many single actions have been accepted. Each step of a `travel` counts, and so does
    /// an `undo`, so the number never falls.
    fn turn(&self) -> u64;

    /// The turn that a player is shown: [`Game::turn`] without the actions that take no time.
    fn turns_taken(&self) -> u64 {
        self.turn()
    }

    /// Reads a line of play as an action, whether or not it would be accepted.
    fn read(&self, line: &Line) -> Result<Self::Action, Phrase>;

    /// The line of play that [`Game::read`] turns back into this action.
    fn write(&self, action: &Self::Action) -> String;

    /// A summary of the state, cheap enough to take every turn, by which a replay sees where it
    /// went another way. Build it with [`check_value`].
    fn check_value(&self) -> u32;

    /// The state, for a save.
    fn state(&self) -> Self::State;

    /// The part of the state that a replay must reproduce: all but what only guides orders.
    fn verified_state(&self) -> Self::State {
        self.state()
    }

    /// Goes on from a saved state. Saves travel between people, so a state that play could not
    /// go on from without a panic must give `None`.
    fn restore(content: Arc<Self::Content>, state: Self::State) -> Option<Self>;
}

/// One entry in a save's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The line of play of a single action.
    pub line: String,
    /// [`Game::turn`] after it.
    pub turn: u64,
    /// [`Game::check_value`] after it.
    pub check_value: u32,
}

impl Step {
    /// The entry for the action that a game has just carried out.
    pub fn after(game: &impl Game, line: String) -> Self {
        Self { line, turn: game.turn(), check_value: game.check_value() }
    }
}

/// A player that is a program. It is given the view alone, so it cannot reach hidden state.
pub trait Bot<G: Game> {
    /// The next action, or `None` to give up.
    fn choose(&mut self, view: &G::View<'_>) -> Option<G::Action>;
}

/// Folds numbers into a value for [`Game::check_value`] that is the same on every platform.
pub fn check_value(parts: impl IntoIterator<Item = u64>) -> u32 {
    let folded = parts.into_iter().fold(0, |sum, part| crate::chance::split_mix(sum ^ part));
    (folded >> 32) as u32
}
