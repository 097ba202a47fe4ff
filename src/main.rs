//! The `undercroft` command.

mod arguments;
mod commands;
mod failure;
mod interface;
mod line_io;
mod options;
mod output;

use std::process::ExitCode;

use clap::Parser;
use undercroft_engine::Language;
use undercroft_store::Home;
use undercroft_ui::{Bindings, Languages, Words};

use crate::arguments::Arguments;
use crate::failure::Failure;

/// What every command is given.
struct Environment {
    home: Home,
    languages: Languages,
}

impl Environment {
    /// The language for a command's own output. Settings that cannot be read are reported where
    /// they matter, in the game.
    fn words(&self) -> Words {
        let settings = Bindings::read_settings(&self.home).unwrap_or_default();
        Words::new(self.languages.chosen(&settings))
    }
}

fn main() -> ExitCode {
    // A limit on the size of files must be a failed write that the player hears of, not a kill.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let arguments = Arguments::parse();
    let system = Language::first_known(sys_locale::get_locales());
    let asked = arguments.lang.or(arguments.wants_json().then_some(Language::English));
    let languages = Languages { asked, system: system.unwrap_or_default() };
    let environment = Environment { home: Home::on_disk(), languages };
    match arguments.run(&environment) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report(&environment.words());
            failure.exit_code()
        }
    }
}
