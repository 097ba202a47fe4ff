//! `undercroft schema`.

use std::path::{Path, PathBuf};

use undercroft_lab::Subject;

use super::{Task, load};
use crate::Failure;
use crate::output::print;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// campaign, rogue, puzzle, army, classic, or the path of a content file
    game: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    print(of(&arguments.game)?)
}

/// The schema of the files of `GAME`.
pub fn of(game: &Path) -> Result<String, Failure> {
    Describe.run_for(&load(game)?)
}

struct Describe;

impl Task for Describe {
    type Output = String;

    fn run<G: Subject>(self) -> Result<String, Failure> {
        Ok(undercroft_store::schema::<G>())
    }
}
