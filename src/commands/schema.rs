//! `undercroft schema`.

use std::path::{Path, PathBuf};

use undercroft_lab::Simulated;

use super::{Task, load};
use crate::Failure;
use crate::options::game_help;
use crate::output::print;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(help = game_help())]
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

    fn run<G: Simulated>(self) -> Result<String, Failure> {
        Ok(undercroft_store::schema::<G>())
    }
}
