//! Why a command failed, and its exit status.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use undercroft_engine::{Phrase, phrase};
use undercroft_store::{Location, SaveError};
use undercroft_ui::{AppError, Words};

use crate::output::eprint;

/// Why a command failed.
#[derive(Debug)]
pub enum Failure {
    /// Bad content, a bad save or a failed check: exit status 1.
    AppError(AppError),
    /// Wrong usage: exit status 2.
    Usage(Phrase),
    /// As `AppError`, but the command has said all that there is to say.
    Reported,
    /// Whoever was reading the output has closed it, which is no error.
    OutputClosed,
}

impl Failure {
    /// Prints it to standard error.
    pub fn report(&self, words: &Words) {
        match self {
            Self::AppError(problem) => eprint(&problem.report(words)),
            Self::Usage(phrase) => eprint(&words.say(phrase)),
            Self::Reported | Self::OutputClosed => {}
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::AppError(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
            Self::OutputClosed => 0,
        })
    }

    /// The failure to write a file that was asked for.
    pub fn writing(path: &Path, error: &io::Error) -> Self {
        SaveError::writing(&Location::path(path), error).into()
    }

    /// The failure of the terminal or a pipe.
    pub fn from_io(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => phrase!("cli-io-failed", reason = error.to_string()).into(),
        }
    }
}

impl<T: Into<AppError>> From<T> for Failure {
    fn from(problem: T) -> Self {
        match problem.into() {
            AppError::Setup(phrase) => Self::Usage(phrase),
            problem => Self::AppError(problem),
        }
    }
}
