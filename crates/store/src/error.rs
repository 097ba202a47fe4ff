//! The errors of saves, records and settings.

use std::io::{self, ErrorKind};

use undercroft_engine::{Phrase, phrase, quoted};

use crate::content::io_phrase;
use crate::{ContentError, Location};

/// Why a save, the records or the settings could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The content to be played has issues, or the settings file has.
    Content(ContentError),
    /// The game would not start with this setup.
    Setup(Phrase),
    /// Another copy of the game is playing this save.
    InUse(Location),
    /// Something is there already, and will not be overwritten.
    Exists(Location),
    /// The file is something else altogether.
    NotASave(Location),
    /// The file has been cut short or changed.
    Damaged {
        /// The file.
        location: Location,
        /// The turn from which [`SaveFile::recover`](crate::SaveFile::recover) would go on.
        last_good_turn: Option<u64>,
    },
    /// A later release wrote the file.
    Newer(Location),
    /// The storage could not read the file.
    Unreadable(Phrase),
    /// The storage could not write the file. What it held before is whole.
    Unwritable(Phrase),
}

impl SaveError {
    pub(crate) fn reading(location: &Location, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::WouldBlock => Self::InUse(location.clone()),
            _ => Self::Unreadable(io_phrase("store-cannot-read", &location.to_string(), error)),
        }
    }

    /// The error for a write that the system refused.
    pub fn writing(location: &Location, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::WouldBlock => Self::InUse(location.clone()),
            ErrorKind::AlreadyExists => Self::Exists(location.clone()),
            _ => Self::Unwritable(io_phrase("store-cannot-write", &location.to_string(), error)),
        }
    }

    pub(crate) fn damaged(location: &Location) -> Self {
        Self::Damaged { location: location.clone(), last_good_turn: None }
    }

    /// What to tell the player. For [`SaveError::Content`] it is the first issue alone.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Content(error) => error.diagnostics[0].problem.clone(),
            Self::Setup(problem) | Self::Unreadable(problem) | Self::Unwritable(problem) => {
                problem.clone()
            }
            Self::InUse(location) => phrase!("store-in-use", file = location.to_string()),
            Self::Exists(location) => phrase!("store-exists", file = location.to_string()),
            Self::NotASave(location) => phrase!("store-not-a-save", file = location.to_string()),
            Self::Damaged { location, last_good_turn: None } => {
                phrase!("store-damaged", file = location.to_string())
            }
            Self::Damaged { location, last_good_turn: Some(turn) } => {
                let file = &location.to_string();
                let typed = &*quoted(file);
                phrase!("store-damaged-with-copy", file = file, turn = *turn, typed = typed)
            }
            Self::Newer(location) => phrase!("store-newer", file = location.to_string()),
        }
    }
}

impl From<ContentError> for SaveError {
    fn from(error: ContentError) -> Self {
        Self::Content(error)
    }
}
