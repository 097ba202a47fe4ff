//! `undercroft check`.

use std::path::{Path, PathBuf};

use undercroft_engine::Game;
use undercroft_store::{Location, Source};
use undercroft_ui::{AppError, Words, each_game, say};

use super::{built_in_game, for_game_of, load};
use crate::output::{eprint, print};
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
        let checked = load(file).and_then(|source| {
            let audit = for_game_of(&source, each_game!(G => audit::<G> as fn(&_, &_) -> _))?;
            audit(&source, &words)
        });
        match checked {
            // The exit status is the answer, so a reader that has left must not end the check.
            Ok(warnings) => _ = print(summary(file, warnings, &words) + "\n"),
            Err(failure) => {
                failure.report(&words);
                verdict = Err(Failure::Reported);
            }
        }
    }
    verdict
}

/// Looks for every issue in content, the slow ones too. Prints the warnings, and gives their number.
fn audit<G: Game>(source: &Source, words: &Words) -> Result<usize, Failure> {
    source.playable::<G>()?;
    let (audited, warnings) = (source.audit::<G>(), source.warnings::<G>());
    for warning in &warnings {
        eprint(&AppError::report_warning(warning, words));
    }
    Ok(audited.map(|_| warnings.len())?)
}

fn summary(file: &Path, warnings: usize, words: &Words) -> String {
    let file = match built_in_game(file) {
        Some(game) => say!(words, "cli-built-in", game = game),
        None => Location::path(file).to_string(),
    };
    match warnings {
        0 => say!(words, "store-no-faults", file = file),
        count => say!(words, "check-warnings", file = file, count = count),
    }
}
