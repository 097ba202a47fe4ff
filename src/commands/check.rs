//! `undercroft check`.

use std::path::PathBuf;

use undercroft_store::Location;
use undercroft_ui::{Kind, say};

use super::{built_in_game, load};
use crate::output::print;
use crate::{Environment, Failure};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Content files, or the names of built-in games
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, environment: &Environment) -> Result<(), Failure> {
    let words = environment.words();
    let mut verdict = Ok(());
    for file in &arguments.files {
        match load(file).and_then(|source| Ok(Kind::audit(&source)?)) {
            Ok(()) => {
                let file = match built_in_game(file) {
                    Some(game) => say!(words, "cli-built-in", game = game),
                    None => Location::path(file).to_string(),
                };
                // The exit status is the answer, so a reader that has left must not end the check.
                let _ = print(say!(words, "store-no-faults", file = file) + "\n");
            }
            Err(failure) => {
                failure.report(&words);
                verdict = Err(Failure::Reported);
            }
        }
    }
    verdict
}
