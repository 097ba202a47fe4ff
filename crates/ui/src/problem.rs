//! Whatever stops a game from being loaded, begun or saved, and how it is worded.

use undercroft_engine::Phrase;
use undercroft_store::{ContentError, Diagnostic, SaveError, Spot};
use unicode_width::UnicodeWidthChar;

use crate::{Words, say};

/// Something that went wrong outside the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Faults in a file that someone wrote.
    Content(ContentError),
    /// A new game cannot begin as was asked, such as on a floor that it lacks.
    Setup(Phrase),
    /// Anything else.
    Other(Phrase),
}

impl Problem {
    /// The problem in words: one line, or a line for each fault with its place.
    pub fn describe(&self, words: &Words) -> Vec<String> {
        match self {
            Self::Content(error) => error
                .diagnostics
                .iter()
                .map(|fault| headline(fault, &message(fault, words)))
                .collect(),
            Self::Setup(phrase) | Self::Other(phrase) => vec![words.say(phrase)],
        }
    }

    /// As [`Problem::describe`], with each offending line quoted and its fault pointed at.
    pub fn report(&self, words: &Words) -> String {
        let Self::Content(error) = self else { return self.describe(words).concat() };
        let quoted = error.diagnostics.iter().map(|fault| quote(fault, &message(fault, words)));
        quoted.collect::<Vec<_>>().join("\n")
    }

    /// A warning about content, laid out as a fault is in [`Problem::report`].
    pub fn report_warning(warning: &Diagnostic, words: &Words) -> String {
        quote(warning, &say!(words, "warning", message = message(warning, words)))
    }
}

/// The warning to show while the save is behind the game.
pub(crate) fn saving_alert(error: &SaveError, words: &Words) -> String {
    say!(words, "saving-fails", reason = words.say(&error.phrase()))
}

fn message(fault: &Diagnostic, words: &Words) -> String {
    match (words.say(&fault.problem), fault.repeats) {
        (message, 0) => message,
        (message, repeats) => say!(words, "fault-repeats", message = message, repeats = repeats),
    }
}

fn headline(fault: &Diagnostic, message: &str) -> String {
    format!("{}: {message}", fault.place())
}

fn quote(fault: &Diagnostic, message: &str) -> String {
    let headline = headline(fault, message);
    let Some(Spot { line, excerpt, caret, .. }) = &fault.spot else { return headline };
    let before: usize = excerpt.chars().take(*caret).filter_map(char::width).sum();
    format!("{headline}\n{line:>7} | {excerpt}\n{:>7} | {:before$}^", "", "")
}

impl From<ContentError> for Problem {
    fn from(error: ContentError) -> Self {
        Self::Content(error)
    }
}

impl From<SaveError> for Problem {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Content(error) => Self::Content(error),
            SaveError::Setup(phrase) => Self::Setup(phrase),
            other => Self::Other(other.phrase()),
        }
    }
}

impl From<Phrase> for Problem {
    fn from(phrase: Phrase) -> Self {
        Self::Other(phrase)
    }
}
