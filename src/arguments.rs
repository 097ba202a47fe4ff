//! What can be typed after `undercroft`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use undercroft_engine::{Difficulty, Language};

use crate::commands::{check, generate, manual, new, play, resume, schema, sim, solve};
use crate::interface::Interface;

/// Three fair turn-based games on one engine. With no command, the menu opens.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub interface: Interface,
    /// The language, in place of the system's
    #[arg(long, global = true, ignore_case = true, value_parser = one_of(Language::ALL, Language::code))]
    pub lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Start a game at once
    Play(play::Arguments),
    /// Go on with a saved game
    Resume(resume::Arguments),
    /// Show a saved game from its start, or verify it
    Replay(resume::ReplayArguments),
    /// Report every fault in content files, each with its place
    Check(check::Arguments),
    /// Write an editable copy of a built-in game into a folder
    New(new::Arguments),
    /// Print a generated level, dungeon or scenario as a content file
    Generate(generate::Arguments),
    /// Solve a puzzle level
    Solve(solve::Arguments),
    /// Let a bot play many games
    Sim(sim::Arguments),
    /// Print the JSON Schema of a game's content files, for editors
    Schema(schema::Arguments),
    /// Print completions for a shell
    Completions(manual::CompletionsArguments),
    /// Print the manual page, in roff
    Manpage,
}

impl Arguments {
    /// Whether the output is for a script, and so in English unless `--lang` says otherwise.
    pub fn wants_json(&self) -> bool {
        self.interface.json
            || match &self.command {
                Some(Command::Play(play)) => play.interface.json,
                Some(Command::Resume(resume)) => resume.interface.json,
                Some(Command::Replay(replay)) => replay.interface.json,
                Some(Command::Solve(solve)) => solve.json,
                Some(Command::Sim(sim)) => sim.json,
                _ => false,
            }
    }
}

/// The `--seed` and `--difficulty` that several commands share.
#[derive(Debug, clap::Args)]
pub struct Conditions {
    /// The same seed gives the same game [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How hard the game is
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::word))]
    pub difficulty: Difficulty,
}

/// Reads one of a few values by its word, for types that know nothing of the command line.
fn one_of<T, const N: usize>(
    values: [T; N],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Default + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.map(word)).map(move |typed| {
        values
            .into_iter()
            .find(|&value| word(value).eq_ignore_ascii_case(&typed))
            .unwrap_or_default()
    })
}

/// The help for a `GAME` argument.
pub fn game_help() -> String {
    let games: Vec<_> = undercroft_content::games().collect();
    format!("{}, or the path of a content file", games.join(", "))
}

/// Reads the name of a built-in game.
pub fn built_in_name() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(undercroft_content::games()).map(|typed| typed.to_ascii_lowercase())
}
