//! `undercroft solve`.

use std::path::PathBuf;

use undercroft_engine::{Game, Search, Setup};
use undercroft_puzzle::{Puzzle, Solver};

use super::{Failure, load, print};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A puzzle level
    file: PathBuf,
    /// Print the verdict as one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let puzzle = Puzzle::start(load(&arguments.file)?.playable::<Puzzle>()?, &Setup::default())?;
    print(format!("{}\n", serde_json::json!(Solver::new(puzzle.view().engine).finish())))
}
