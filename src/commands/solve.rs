//! `undercroft solve`.

use std::path::PathBuf;

use undercroft_engine::Search;
use undercroft_puzzle::{Puzzle, Solution, Solver, Verdict};
use undercroft_ui::{Words, say};

use super::load;
use crate::output::print;
use crate::{Environment, Failure};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A puzzle level
    file: PathBuf,
    /// Print the verdict as one JSON object
    #[arg(long)]
    pub json: bool,
    /// The most nodes to search; ten million take about a second
    #[arg(long, value_name = "NODES", default_value_t = Solver::BUDGET)]
    budget: u64,
}

pub fn run(arguments: &Arguments, json: bool, environment: &Environment) -> Result<(), Failure> {
    let level = load(&arguments.file)?.playable::<Puzzle>()?;
    let verdict = Solver::new(level.opening()).with_budget(arguments.budget).finish();
    let text = if json {
        serde_json::to_string(&verdict).expect("a verdict has string keys")
    } else {
        describe(verdict, &environment.words())
    };
    print(text + "\n")
}

fn describe(verdict: Verdict, words: &Words) -> String {
    match verdict {
        Verdict::Winnable(Solution { moves, health, optimal }) => {
            let outcome = if optimal {
                say!(words, "puzzle-solve-best", health = health)
            } else {
                say!(words, "puzzle-solve-unproved", health = health)
            };
            let steps: Vec<_> = moves.iter().map(|direction| direction.word()).collect();
            let moves =
                say!(words, "puzzle-solve-moves", count = steps.len(), moves = steps.join(" "));
            format!("{outcome}\n{moves}")
        }
        Verdict::Unwinnable => say!(words, "puzzle-solve-unwinnable"),
        Verdict::Unknown => say!(words, "puzzle-solve-unknown"),
    }
}
