//! Whatever stops a game from being loaded, begun or saved, and how it is worded.

use itertools::Itertools;
use undercroft_engine::Phrase;
use undercroft_store::{ContentError, Diagnostic, SaveError, Spot};
use unicode_width::UnicodeWidthChar;

use crate::{Words, say};

/// Something that went wrong outside the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppError {
    /// Issues in a file that someone wrote.
    Content(ContentError),
    /// A new game cannot begin as was asked, such as on a floor that it lacks.
    Setup(Phrase),
    /// Anything else.
    Other(Phrase),
}

impl AppError {
    /// The error in words: one line, or a line for each issue with its location.
    pub fn describe(&self, words: &Words) -> Vec<String> {
        match self {
            Self::Content(error) => {
                let line = |issue| headline(issue, &message(issue, words));
                error.diagnostics.iter().map(line).collect()
            }
            Self::Setup(phrase) | Self::Other(phrase) => vec![words.say(phrase)],
        }
    }

    /// As [`AppError::describe`], with each offending line quoted and its issue pointed at.
    pub fn report(&self, words: &Words) -> String {
        let Self::Content(error) = self else { return self.describe(words).concat() };
        error.diagnostics.iter().map(|issue| quote(issue, &message(issue, words))).join("\n")
    }

    /// A warning about content, laid out as an issue is in [`AppError::report`].
    pub fn report_warning(warning: &Diagnostic, words: &Words) -> String {
        quote(warning, &say!(words, "warning", message = message(warning, words)))
    }
}

/// The warning to show while the save is behind the game.
pub(crate) fn saving_alert(error: &SaveError, words: &Words) -> String {
    say!(words, "saving-fails", reason = words.say(&error.phrase()))
}

fn message(issue: &Diagnostic, words: &Words) -> String {
    match (words.say(&issue.problem), issue.repeats) {
        (message, 0) => message,
        (message, repeats) => say!(words, "fault-repeats", message, repeats),
    }
}

fn headline(issue: &Diagnostic, message: &str) -> String {
    format!("{}: {message}", issue.place())
}

fn quote(issue: &Diagnostic, message: &str) -> String {
    let headline = headline(issue, message);
    let Some(Spot { line, excerpt, caret, .. }) = &issue.spot else { return headline };
    let before: usize = excerpt.chars().take(*caret).filter_map(char::width).sum();
    format!("{headline}\n{line:>7} | {excerpt}\n{:>7} | {:before$}^", "", "")
}

impl From<ContentError> for AppError {
    fn from(error: ContentError) -> Self {
        Self::Content(error)
    }
}

impl From<SaveError> for AppError {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Content(error) => Self::Content(error),
            SaveError::Setup(phrase) => Self::Setup(phrase),
            other => Self::Other(other.phrase()),
        }
    }
}

impl From<Phrase> for AppError {
    fn from(phrase: Phrase) -> Self {
        Self::Other(phrase)
    }
}
