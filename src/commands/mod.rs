//! One module for each command, and what they share.

pub mod check;
pub mod generate;
pub mod manual;
pub mod new;
pub mod play;
pub mod resume;
pub mod schema;
pub mod sim;
pub mod solve;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use undercroft_army::Army;
use undercroft_campaign::Campaign;
use undercroft_engine::content::{Id, nearest};
use undercroft_engine::{Game, Phrase, phrase};
use undercroft_lab::Subject;
use undercroft_puzzle::Puzzle;
use undercroft_rogue::Rogue;
use undercroft_store::{Location, SaveError, Source};
use undercroft_ui::{Problem, Words};

use crate::Environment;
use crate::arguments::{Arguments, Command};

/// Why a command failed.
#[derive(Debug)]
pub enum Failure {
    /// Bad content, a bad save or a failed check: exit status 1.
    Problem(Problem),
    /// Wrong usage: exit status 2.
    Usage(Phrase),
    /// As `Problem`, but the command has said all that there is to say.
    Reported,
    /// Whoever was reading the output has had enough, which is no fault.
    OutputClosed,
}

impl Failure {
    /// What to print on standard error.
    pub fn report(&self, words: &Words) -> Option<String> {
        match self {
            Self::Problem(problem) => Some(problem.report(words)),
            Self::Usage(phrase) => Some(words.say(phrase)),
            Self::Reported | Self::OutputClosed => None,
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::Problem(_) | Self::Reported => 1,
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

impl<T: Into<Problem>> From<T> for Failure {
    fn from(problem: T) -> Self {
        Self::Problem(problem.into())
    }
}

/// Runs the command that was typed.
pub fn run(
    Arguments { command, interface, .. }: Arguments,
    environment: &Environment,
) -> Result<(), Failure> {
    match command {
        None => interface.open(environment, None, None),
        Some(Command::Play(arguments)) => play::run(arguments, interface, environment),
        Some(Command::Resume(arguments)) => resume::run(arguments, interface, environment),
        Some(Command::Replay(arguments)) => resume::replay(&arguments, interface, environment),
        Some(Command::Check(arguments)) => check::run(&arguments, environment),
        Some(Command::New(arguments)) => new::run(&arguments, environment),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Solve(mut arguments)) => {
            arguments.json |= interface.json;
            solve::run(&arguments, environment)
        }
        Some(Command::Sim(mut arguments)) => {
            arguments.json |= interface.json;
            sim::run(&arguments, environment)
        }
        Some(Command::Schema(arguments)) => schema::run(&arguments),
        Some(Command::Completions(arguments)) => manual::completions(&arguments),
        Some(Command::Manpage) => manual::page(),
    }
}

/// The built-in game that `GAME` names, in any letter case.
pub fn built_in_game(game: &Path) -> Option<&'static str> {
    undercroft_content::games().find(|name| game.as_os_str().eq_ignore_ascii_case(name))
}

/// Reads `GAME`: the name of a built-in game, or the path of a content file.
pub fn load(game: &Path) -> Result<Source, Failure> {
    if let Some(name) = built_in_game(game) {
        return Ok(Source::built_in(&format!("{name}/{name}.toml"))?);
    }
    let typed = Id::new(&game.to_string_lossy());
    match nearest(typed.as_str(), undercroft_content::games()).filter(|_| !game.exists()) {
        Some(near) => {
            Err(phrase!("unknown-id-near", kind = "game", id = &typed, nearest = near).into())
        }
        None => Ok(Source::open(game)?),
    }
}

/// Writes to standard output, where `print!` would panic on a closed pipe.
pub fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    output
        .write_all(text.as_ref())
        .and_then(|()| output.flush())
        .map_err(|error| Failure::from_io(&error))
}

/// Writes a line to standard error. If that has closed, nobody is left to tell.
pub fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Work that needs the type of a game, which is known only once its content has been read.
trait Task {
    type Output;

    fn run<G: Subject>(self) -> Result<Self::Output, Failure>;

    /// Does the work for the game that some content is for.
    fn run_for(self, source: &Source) -> Result<Self::Output, Failure>
    where
        Self: Sized,
    {
        match source.kind() {
            Campaign::KIND => self.run::<Campaign>(),
            Rogue::KIND => self.run::<Rogue>(),
            Puzzle::KIND => self.run::<Puzzle>(),
            Army::KIND => self.run::<Army>(),
            _ => Err(source
                .unknown_game(&[Campaign::KIND, Rogue::KIND, Puzzle::KIND, Army::KIND])
                .into()),
        }
    }
}
