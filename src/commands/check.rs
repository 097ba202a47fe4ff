//! `undercroft check`.

use std::path::PathBuf;

use undercroft_lab::Simulated;
use undercroft_store::{Diagnostic, Location, Source};
use undercroft_ui::{AppError, say};

use super::{Task, built_in_game, load};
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
        let (issues, warnings) = match load(file).and_then(|source| Audit(&source).run_for(&source))
        {
            Ok(outcome) => outcome,
            Err(failure) => (Some(failure), Vec::new()),
        };
        for warning in &warnings {
            eprint(&AppError::report_warning(warning, &words));
        }
        if let Some(issues) = issues {
            issues.report(&words);
            verdict = Err(Failure::Reported);
            continue;
        }
        let file = match built_in_game(file) {
            Some(game) => say!(words, "cli-built-in", game = game),
            None => Location::path(file).to_string(),
        };
        let summary = match warnings.len() {
            0 => say!(words, "store-no-faults", file = file),
            count => say!(words, "check-warnings", file = file, count = count),
        };
        // The exit status is the answer, so a reader that has left must not end the check.
        let _ = print(summary + "\n");
    }
    verdict
}

/// Looks for every issue in content, the slow ones too, and for what deserves a warning.
struct Audit<'a>(&'a Source);

impl Task for Audit<'_> {
    type Output = (Option<Failure>, Vec<Diagnostic>);

    fn run<G: Simulated>(self) -> Result<Self::Output, Failure> {
        self.0.playable::<G>()?;
        Ok((self.0.audit::<G>().err().map(Failure::from), self.0.warnings::<G>()))
    }
}
