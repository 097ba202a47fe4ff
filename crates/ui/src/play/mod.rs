//! An open game of any kind, as the screens and the line modes both use it.

mod host;
mod record_writer;

use std::collections::BTreeMap;

use undercroft_engine::{Line, Setup, Status};
use undercroft_store::{Location, Recording, SaveError, Source};

use crate::lines::Reply;
use crate::{Advice, AppError, Audience, Choice, Context, GameKind, Hint, Intent, Narrated};
use crate::{Log, Offer, Paragraph, Reaction, Response, Scene, Slot, Tone, Words, say};

/// How many of a resumed game's last steps are replayed to fill its log.
const LOGGED_STEPS: usize = 1_000;
/// A longer game resumes with an empty log, since all of it would have to be played again.
const MAX_LOGGED_TURN: u64 = 50_000;

/// A game that is being played or replayed, to be handed to an [`App`](crate::App) or a
/// [`LineSession`](crate::LineSession).
pub struct OpenGame(pub(crate) Box<dyn DynGame>);

/// Whether an action was accepted, and if not, the reason in words.
pub(crate) type Played = Result<(), String>;

/// What can be read off any game without calling its rules.
pub(crate) struct GameInfo<'a> {
    pub source: &'a Source,
    pub setup: &'a Setup,
    pub turn: u64,
    /// How many actions of a replay have been shown, and how many it has.
    pub replay_progress: Option<(usize, usize)>,
    /// Where the game is saved, if it is.
    pub location: Option<&'a Location>,
    pub is_unranked: bool,
    /// Why the save is behind the game, if it is.
    pub save_error: Option<&'a SaveError>,
    /// Why the records could not be written at the last try.
    pub records_error: Option<&'a SaveError>,
    /// The best-ever marks that this game has raised.
    pub marks: &'a BTreeMap<String, i64>,
}

/// A game with its controls and its save, type-erased. Its one implementation is compiled for
/// every game, so whatever needs none of a game's types belongs in `impl dyn DynGame`.
pub(crate) trait DynGame {
    fn kind(&self) -> GameKind;
    fn info(&self) -> GameInfo<'_>;
    fn status(&self) -> Status;
    fn has_resigned(&self) -> bool;
    fn narrator(&self) -> &dyn Narrated;

    /// Hands an intent to the controls, and carries out the action that they answer with.
    fn handle(&mut self, intent: &Intent, context: &Context<'_>) -> Response<Played>;
    fn play_line(&mut self, line: &Line, words: &Words) -> Played;
    /// Plays the next action of a replay and gives its line, or `None` at the end.
    fn step_replay(&mut self) -> Result<Option<String>, AppError>;
    /// Resigns and gives the message for it, unless the game is over already.
    fn resign(&mut self, words: &Words) -> Result<Vec<Paragraph>, String>;
    /// The messages for the last accepted action.
    fn messages(&self, audience: Audience, words: &Words) -> Vec<Paragraph>;
    fn write_json(&self, reply: &Reply, out: &mut Vec<u8>);

    // The methods of `Controls`, applied to this game and its last events.
    fn offers(&self, context: &Context<'_>) -> Vec<Offer>;
    fn slots(&self) -> Vec<Slot>;
    fn is_typing(&self) -> bool;
    fn observe(&mut self, context: &Context<'_>) -> Reaction;
    fn show_hint(&mut self, advice: &Advice);
    fn is_searching(&self) -> bool;
    fn advance_search(&mut self, nodes: u64);
    fn scene<'a>(&'a self, context: &Context<'a>) -> Scene<'a>;
    fn ending_choices(&self, context: &Context<'_>) -> Vec<Choice>;

    /// The game so far, unless it is a replay already.
    fn recording(&self) -> Result<Option<Recording>, SaveError>;
    /// That the save has moved to another file, once.
    fn take_moved_notice(&mut self, words: &Words) -> Option<String>;
    fn save_as(&mut self, location: &Location) -> Result<(), SaveError>;
    /// Makes the save durable. The game stays open, so that it is not lost if that fails.
    fn close(&mut self) -> Result<(), SaveError>;
}

impl dyn DynGame + '_ {
    pub fn seed_line(&self, words: &Words) -> Option<Paragraph> {
        self.kind().seed_line(self.info().setup, words)
    }

    /// The first messages of a new or resumed game.
    pub fn introduction(&self, words: &Words) -> Vec<Paragraph> {
        self.seed_line(words).into_iter().chain(self.narrator().introduction(words)).collect()
    }

    /// The messages of a resumed game's last steps, as far as they replay.
    pub fn earlier_log(&self, words: &Words) -> Log {
        let mut log = Log::default();
        if (1..=MAX_LOGGED_TURN).contains(&self.info().turn)
            && let Ok(Some(recording)) = self.recording()
            && let Ok(OpenGame(mut replay)) = GameKind::replay_last(recording, LOGGED_STEPS)
        {
            while let Ok(Some(_)) = replay.step_replay() {
                log.add(replay.messages(Audience::Screen, words));
            }
        }
        log
    }

    pub fn hint(&self, words: &Words) -> Result<Hint, String> {
        if self.has_resigned() {
            return Err(say!(words, "game-is-over"));
        }
        self.narrator().hint(words)
    }

    /// Won or lost, then the game's own ending, then how to play it again.
    pub fn ending(&self, words: &Words) -> Vec<Paragraph> {
        let mut text = vec![match self.status() {
            Status::Won => Paragraph::new(say!(words, "ending-won"), Tone::Good),
            Status::Playing | Status::Lost => Paragraph::new(say!(words, "ending-lost"), Tone::Bad),
        }];
        text.extend(self.narrator().ending(words));
        text.extend(self.seed_line(words));
        if self.info().is_unranked {
            text.push(Paragraph::new(say!(words, "ending-unranked"), Tone::Faint));
        }
        if let Some(error) = self.info().records_error {
            text.push(Paragraph::new(words.say(&error.phrase()), Tone::Bad));
        }
        text
    }
}
