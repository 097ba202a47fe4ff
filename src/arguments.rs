//! What can be typed after `undercroft`.

use clap::{CommandFactory, Parser, Subcommand};
use undercroft_engine::Language;

use crate::commands::{check, generate, manual, new, play, resume, schema, sim, solve};
use crate::interface::Interface;
use crate::options::one_of;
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

    /// Runs the command that was typed.
    pub fn run(self, environment: &Environment) -> Result<(), Failure> {
        let Self { command, interface, .. } = self;
        match command {
            None => interface.open(environment, None, &[]),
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
            Some(Command::Completions(arguments)) => {
                manual::completions(&arguments, Self::command())
            }
            Some(Command::Manpage) => manual::page(Self::command()),
        }
    }
}
