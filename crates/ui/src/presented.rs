//! What a game must add to its rules to be played by people.

use undercroft_engine::content::Content;
use undercroft_engine::{Difficulty, Game};
use undercroft_store::{Records, RunRecord};

use crate::{
    Advice, AnyAction, Bindings, Choice, Command, Dialog, Hint, Intent, Offer, Paragraph, Scene,
    Slot, Words, say,
};

/// A game in words. The screens and both line modes share all of it.
pub trait Narrated {
    /// The first messages of a new or resumed game.
    fn introduction(&self, words: &Words) -> Vec<Paragraph>;

    /// The short status that `--plain` adds after every action, for a player who sees no screen.
    fn summary(&self, words: &Words) -> Vec<Paragraph>;

    /// All that the screen would show, as sentences: the answer to `look`.
    fn look(&self, words: &Words) -> Vec<Paragraph>;

    /// The account of a game that is over, whether by the rules or by resigning. Its first line
    /// gives the cause, and is kept in the records.
    fn ending(&self, words: &Words) -> Vec<Paragraph>;

    /// The [`Game::KIND`]s whose help applies now. The message `KIND-help` explains a game,
    /// `KIND-help-lines` its lines of play, `KIND-help-mouse` its window, and `KIND-help-glyphs` any
    /// characters of its own, all as [`Paragraph::paragraphs`].
    fn help_topics(&self) -> Vec<&'static str>;

    /// Whether the messages can be worded without running a search to its end. Until they can, a
    /// screen holds them back and calls [`Controls::advance_search`].
    fn is_ready(&self) -> bool {
        true
    }

    /// Begins to work out a hint, or says why there is none.
    fn hint(&self, words: &Words) -> Result<Hint, String> {
        Err(say!(words, "no-hints"))
    }

    /// The figures that the page of records keeps for a finished game, or `None` to keep no record.
    /// The message `figure-NAME`, given `$value`, puts each into words.
    fn figures(&self) -> Option<Vec<(&'static str, i64)>>;
}

/// Makes the draft of some content from a seed, unless nothing comes of that seed.
pub type Generator<C> = fn(u64, Difficulty) -> Option<<C as Content>::Draft>;

/// A game that people can play: its rules, its words and its controls.
pub trait Presented: Game + Narrated {
    /// How keys and clicks play it.
    type Controls: Controls<Self>;

    /// Whether the seed changes play, so that the ending offers the same seed and a new one.
    const HAS_CHANCE: bool;

    /// What makes content from a seed, if this game has a generator.
    const GENERATOR: Option<Generator<Self::Content>> = None;

    /// The action of this game that a dialog's choice stands for, unless it is another game's.
    fn own_action(action: &AnyAction) -> Option<Self::Action>;

    /// The messages for one action's events, given the game as the action left it. Match on the
    /// events with no wildcard, so that the compiler asks for a new one's message.
    fn event_messages(
        &self,
        events: &[Self::Event],
        audience: Audience,
        words: &Words,
    ) -> Vec<Paragraph>;

    /// Why an action was refused.
    fn refusal_message(&self, refusal: &Self::Refusal, words: &Words) -> String;

    /// What the records sort wins by, the least first.
    fn cost_of_win(win: &RunRecord) -> [i64; 2] {
        [win.turns.try_into().unwrap_or(i64::MAX), 0]
    }

    /// Appends the best-ever marks that an action's events raise, such as a level's health at
    /// the exit. They outlast the game, in [`Records`].
    fn marks(&self, _events: &[Self::Event], _marks: &mut Vec<(String, i64)>) {}
}

/// Where the messages about an action are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// In `--plain` or `--json`.
    Lines,
    /// In the log of the terminal or the window.
    Screen,
}

/// The state of a game's screen that is no part of the game: a cursor, a half-filled form.
pub trait Controls<G: Game>: Default {
    /// Every command of the game's own, for the help page and the settings.
    const COMMANDS: &'static [Command];

    /// The commands of each other game that it handles along with its own.
    const INNER_COMMANDS: &'static [&'static [Command]] = &[];

    /// The commands available now, the most useful first. Moving, [`Command::CONFIRM`] and
    /// [`Command::BACK`] always reach [`Controls::handle`]; offer the last two only to relabel them.
    fn offers(&self, game: &G, context: &Context<'_>) -> Vec<Offer>;

    /// The slots of the bar, the most needed first. They must stay the same for the whole game,
    /// or for a whole phase of the campaign.
    fn slots(&self, game: &G) -> Vec<Slot>;

    /// Whether characters are text to be typed, rather than commands.
    fn is_typing(&self) -> bool {
        false
    }

    /// Answers a command, a click or a gesture.
    fn handle(&mut self, game: &G, intent: &Intent, context: &Context<'_>) -> Response<G::Action>;

    /// Reacts to an accepted action's events, to reset a cursor or to note what to animate.
    fn observe(&mut self, game: &G, events: &[G::Event], context: &Context<'_>) -> Reaction;

    /// Points at a finished hint.
    fn show_hint(&mut self, _advice: &Advice) {}

    /// Whether the scene is drawn without something that takes a search, such as a par.
    fn is_searching(&self, _game: &G) -> bool {
        false
    }

    /// Visits about `nodes` nodes of that search. It is called between frames.
    fn advance_search(&mut self, _game: &G, _nodes: u64) {}

    /// What to draw.
    fn scene<'a>(&'a self, game: &'a G, context: &Context<'a>) -> Scene<'a>;

    /// What the ending offers before playing again, such as the next level or an undo.
    fn ending_choices(&self, _game: &G, _context: &Context<'_>) -> Vec<Choice> {
        Vec::new()
    }
}

/// What a game's screen may read besides the game.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The language.
    pub words: &'a Words,
    /// The keys, for text that names one.
    pub bindings: &'a Bindings,
    /// What earlier games have left: solved levels, enemies met.
    pub records: &'a Records,
}

/// How a game's controls answer an intent.
#[derive(Debug)]
pub enum Response<Action> {
    /// It means nothing here, so the general meaning applies.
    Ignored,
    /// Only the controls changed.
    Handled,
    /// Carry out an action. If it is refused, the reason goes in the log.
    Act(Action),
    /// Put a message in the log.
    Say(Paragraph),
    /// Open a dialog. Choosing from it closes it and hands the choice's intent on.
    Open(Box<Dialog>),
}

impl<Action> Response<Action> {
    /// Opens a dialog.
    pub fn open(dialog: Dialog) -> Self {
        Self::Open(Box::new(dialog))
    }

    /// The same response, with its action converted.
    pub fn map<Other>(self, convert: impl FnOnce(Action) -> Other) -> Response<Other> {
        match self {
            Self::Ignored => Response::Ignored,
            Self::Handled => Response::Handled,
            Self::Act(action) => Response::Act(convert(action)),
            Self::Say(message) => Response::Say(message),
            Self::Open(dialog) => Response::Open(dialog),
        }
    }
}

/// What the screen does about an action's events.
#[derive(Debug, Default)]
pub enum Reaction {
    /// Nothing.
    #[default]
    Calm,
    /// Danger has appeared, so keys typed ahead are dropped.
    Alarm,
    /// A dialog opens, and keys typed ahead are dropped so that they cannot dismiss it.
    Open(Box<Dialog>),
}
