//! What the player means, whichever interface it came through.

use undercroft_engine::{Position, Setup};

use super::{Command, Key};
use crate::app::MenuAction;
use crate::{army, rogue};

/// One thing that the player asks of the [`App`](crate::App).
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A key press. A game gets it raw only while typing, or when it is bound to nothing.
    Key(Key),
    /// Pasted text. It goes into a field, and is never played as keys.
    Paste(String),
    /// The whole new text of the open field, from an interface that edits text by itself.
    SetText(String),
    /// A command, from a key, a button or a menu.
    Command(Command),
    /// An action that a dialog offers. It goes straight to the rules, past the controls' questions.
    Act(AnyAction),
    /// The same as a line of play, for a test or a benchmark that drives the screens.
    Play(String),
    /// A click on a choice of the open dialog.
    Choose(usize),
    /// The pointer is over a choice of the open dialog.
    Highlight(usize),
    /// The wheel turned by so many lines, down being positive.
    Scroll(isize),
    /// A click on a cell of the map.
    Click(Position),
    /// The pointer is over a cell of the map, or has left it.
    Hover(Option<Position>),
    /// Something that only the rogue's screen can ask.
    Rogue(rogue::Gesture),
    /// Something that only the army's screen can ask.
    Army(army::Gesture),
    /// Begins a game, closing the present one.
    Begin(Origin, Setup),
    /// Goes to one of the menus, or does what one of them offers.
    Go(MenuAction),
}

/// An action of any game, so that a [`Dialog`](crate::Dialog) need not be generic.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the variants are the games' own names")]
pub enum AnyAction {
    Rogue(undercroft_rogue::Action),
    Puzzle(undercroft_puzzle::Action),
    Army(undercroft_army::Action),
    Campaign(undercroft_campaign::Action),
}

/// Where a new game's content comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A built-in game or file, as [`Source::built_in`](undercroft_store::Source::built_in) takes it.
    BuiltIn(String),
    /// The generator of a kind of game, run on the setup's seed and difficulty.
    Generated(&'static str),
    /// The content of the game now open.
    Same,
}

impl Origin {
    /// A built-in game, such as `classic`.
    pub fn built_in(game: &str) -> Self {
        Self::BuiltIn(game.into())
    }
}
