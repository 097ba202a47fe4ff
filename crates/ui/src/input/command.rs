//! Things that a key can be bound to.

use itertools::Itertools;
use undercroft_engine::Direction;

use super::Key::{self, Char};
use crate::{Button, Context, GameKind, Words};

/// Something that the player can ask for by a key, a button or the menu of commands.
///
/// Each game declares its own as constants, which can be matched on. Letters ignore Caps Lock, and
/// `wasd`, `hjkl` and `2468` move, so a game has the other letters to choose from. The tests in
/// `tests/ui/commands.rs` ask for all that a new one needs: its listing, label, offer and slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    /// Its name in the settings file. Its label is the message `command-NAME`.
    pub name: &'static str,
    /// The keys that it has until the player chooses others. The first is the one shown.
    pub keys: &'static [Key],
}

impl Command {
    /// Steps, or moves a cursor or a choice.
    pub const LEFT: Self = Self::new("left", &[Key::Left, Char('a'), Char('h'), Char('4')]);
    /// Steps, or moves a cursor or a choice.
    pub const RIGHT: Self = Self::new("right", &[Key::Right, Char('d'), Char('l'), Char('6')]);
    /// Steps, or moves a cursor or a choice.
    pub const UP: Self = Self::new("up", &[Key::Up, Char('w'), Char('k'), Char('8')]);
    /// Steps, or moves a cursor or a choice.
    pub const DOWN: Self = Self::new("down", &[Key::Down, Char('s'), Char('j'), Char('2')]);
    /// Accepts a choice. If the game ignores it, it opens the menu of commands.
    pub const CONFIRM: Self = Self::new("confirm", &[Key::Enter]);
    /// Cancels. If the game ignores it, it opens the menu for saving and leaving.
    pub const BACK: Self = Self::new("back", &[Key::Escape]);
    /// Shows how to play.
    pub const HELP: Self = Self::new("help", &[Char('?'), Key::F1]);
    /// Shows earlier messages.
    pub const LOG: Self = Self::new("log", &[Char('m'), Key::PageUp]);
    /// Asks for a hint, in a game that offers this command.
    pub const HINT: Self = Self::new("hint", &[Char('n')]);
    /// Takes an action back, in a game that offers this command.
    pub const UNDO: Self = Self::new("undo", &[Char('u'), Key::Backspace]);

    /// The four that move.
    pub const MOVES: [Self; 4] = [Self::LEFT, Self::RIGHT, Self::UP, Self::DOWN];
    /// Those that every game has besides [`Command::MOVES`].
    pub const GENERAL: [Self; 4] = [Self::CONFIRM, Self::BACK, Self::HELP, Self::LOG];

    /// A command with its default keys.
    pub const fn new(name: &'static str, keys: &'static [Key]) -> Self {
        Self { name, keys }
    }

    /// What it is called on the screen.
    pub fn label(self, words: &Words) -> String {
        words.label("command", self.name)
    }

    /// The commands of each screen, besides those that all screens have.
    fn sets() -> impl Iterator<Item = Vec<Self>> {
        let own = GameKind::all().map(|kind| kind.commands).chain([crate::app::REPLAY_COMMANDS]);
        let shared = GameKind::all().flat_map(|kind| {
            kind.inner_commands.iter().map(move |inner| [kind.commands, inner].concat())
        });
        own.map(Vec::from).chain(shared)
    }

    fn everywhere() -> impl Iterator<Item = Self> {
        Self::MOVES.into_iter().chain(Self::GENERAL)
    }

    /// The other commands that can be active along with this one.
    pub(crate) fn on_same_screen(self) -> impl Iterator<Item = Self> {
        let is_everywhere = Self::everywhere().any(|command| command == self);
        let beside = Self::sets().filter(move |set| is_everywhere || set.contains(&self));
        Self::everywhere().chain(beside.flatten()).filter(move |&other| other != self)
    }

    /// Every command, once each.
    pub(crate) fn all() -> Vec<Self> {
        Self::everywhere().chain(Self::sets().flatten()).unique_by(|command| command.name).collect()
    }

    /// The way that it moves, if it does.
    pub fn direction(self) -> Option<Direction> {
        let mut moves = Self::MOVES.into_iter().zip(Direction::ALL);
        moves.find(|&(command, _)| command == self).map(|(_, direction)| direction)
    }
}

/// How much a command matters at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relevance {
    /// It matters now. The first such command is highlighted on the bar.
    Now,
    /// It can be used.
    Possible,
    /// It is dimmed. Its key still reaches the game, which says why not.
    Unavailable,
}

impl Relevance {
    /// [`Relevance::Now`] if the command can be used, and otherwise [`Relevance::Unavailable`].
    pub fn now_if(usable: bool) -> Self {
        if usable { Self::Now } else { Self::Unavailable }
    }

    /// [`Relevance::Possible`] if the command can be used, and otherwise [`Relevance::Unavailable`].
    pub fn possible_if(usable: bool) -> Self {
        if usable { Self::Possible } else { Self::Unavailable }
    }
}

/// A command that a game accepts at this moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What its key or button gives.
    pub command: Command,
    /// How much it matters.
    pub relevance: Relevance,
    /// A label for this moment, such as "Take the mace", in place of the command's own.
    pub label: Option<String>,
}

impl Offer {
    /// A command under its own label.
    pub fn new(command: Command, relevance: Relevance) -> Self {
        Self { command, relevance, label: None }
    }

    /// The offer under another label.
    #[must_use]
    pub fn labelled(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    /// The offer as it is shown, with its key.
    pub(crate) fn button(self, Context { words, bindings, .. }: &Context<'_>) -> Button {
        let Self { command, relevance, label } = self;
        let label = label.unwrap_or_else(|| command.label(words));
        Button { command, key: bindings.shown(command), label, relevance }
    }
}
