//! What can be typed after `undercroft`.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use undercroft_engine::Language;

use crate::commands::{check, generate, manual, new, play, resume, schema, sim, solve};
use crate::interface::Interface;
use crate::options::{game_help, one_of};
use crate::output::print;
use crate::{Environment, Failure};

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
    Schema {
        #[arg(help = game_help())]
        game: PathBuf,
    },
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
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

    /// Runs the command that was typed.
    pub fn run(self, environment: &Environment) -> Result<(), Failure> {
        let json = self.wants_json();
        let Self { command, interface, .. } = self;
        let Some(command) = command else { return interface.open(environment, None, &[]) };
        match command {
            Command::Play(arguments) => play::run(arguments, interface, environment),
            Command::Resume(arguments) => resume::run(arguments, interface, environment),
            Command::Replay(arguments) => resume::replay(&arguments, interface, environment),
            Command::Check(arguments) => check::run(&arguments, environment),
            Command::New(arguments) => new::run(&arguments, environment),
            Command::Generate(arguments) => generate::run(&arguments),
            Command::Solve(arguments) => solve::run(&arguments, json, environment),
            Command::Sim(arguments) => sim::run(&arguments, json, environment),
            Command::Schema { game } => print(schema::of(&game)?),
            Command::Completions { shell } => manual::completions(shell, Self::command()),
            Command::Manpage => manual::page(Self::command()),
        }
    }
}
