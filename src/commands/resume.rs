//! `undercroft resume` and `undercroft replay`.

use std::path::{Path, PathBuf};

use undercroft_engine::phrase;
use undercroft_store::{Location, Recording, SaveFile};
use undercroft_ui::{GameKind, Platform, say};

use crate::interface::Interface;
use crate::output::{eprint, print};
use crate::{Environment, Failure};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A save's path, or its name in the folder of saves [default: the latest]
    file: Option<PathBuf>,
    /// If the save is damaged, go on from its last good copy
    #[arg(long)]
    recover: bool,
    #[command(flatten)]
    pub interface: Interface,
}

#[derive(Debug, clap::Args)]
pub struct ReplayArguments {
    /// A save's path, or its name in the folder of saves
    file: PathBuf,
    /// Play it again unseen, and fail at the first turn that differs
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    pub interface: Interface,
}

pub fn run(
    arguments: Arguments,
    outer: Interface,
    environment: &Environment,
) -> Result<(), Failure> {
    let (home, interface) = (&environment.home, arguments.interface.or(outer));
    let platform = interface.platform()?;
    let location = match &arguments.file {
        Some(file) => locate(file, environment),
        None => home.latest().ok_or(phrase!("saves-none"))?.location,
    };
    let open = if arguments.recover { SaveFile::recover } else { SaveFile::open };
    let game = GameKind::resume(home, open(home, &location)?)?;
    if arguments.file.is_none() && platform == Platform::Lines {
        eprint(&say!(environment.words(), "cli-resuming", file = location.to_string()));
    }
    interface.open(environment, Some(game), &[])
}

pub fn replay(
    arguments: &ReplayArguments,
    outer: Interface,
    environment: &Environment,
) -> Result<(), Failure> {
    let interface = arguments.interface.or(outer);
    let recording = Recording::read(&environment.home, &locate(&arguments.file, environment))?;
    if !arguments.verify {
        return interface.open(environment, Some(GameKind::replay(recording)?), &[]);
    }
    // Like every JSON reply, the JSON verdict also counts the actions that take no time.
    let (turn, shown_turn) = (recording.turn(), GameKind::verify(recording)?);
    let verdict = match interface.json {
        true => serde_json::json!({ "ok": true, "turn": turn }).to_string(),
        false => say!(environment.words(), "cli-verified", turns = shown_turn),
    };
    print(verdict + "\n")
}

/// A path, unless nothing is there and the folder of saves has a save of that name.
fn locate(file: &Path, environment: &Environment) -> Location {
    let name = file.to_string_lossy();
    let is_bare_name = file.parent() == Some(Path::new("")) && !file.exists();
    let mut spellings = [Location::Saves(name.to_string()), Location::named(&name)].into_iter();
    let named = spellings.find(|named| is_bare_name && environment.home.read(named).is_ok());
    named.unwrap_or_else(|| Location::path(file))
}
