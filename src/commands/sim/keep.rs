//! `sim --keep`: some of the bot's games, as saves.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, value_parser};
use undercroft_lab::{Ending, MAX_EXAMPLES, Results, Simulated, Simulation};
use undercroft_store::{Home, Location, SaveTarget, Session, Source};
use undercroft_ui::{Words, say};

use crate::Failure;
use crate::commands::atomic_write;
use crate::output::eprint;

/// Gives the seed and the save of the game with a number.
pub type SaveGame<'a> = &'a dyn Fn(u64) -> Result<(u64, Vec<u8>), Failure>;

#[derive(Debug, clap::Args)]
pub struct KeepOptions {
    /// Keep some of the games in this folder, as saves to watch with `replay`
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Keep only the games with these endings
    #[arg(
        long,
        value_name = "ENDING",
        requires = "keep",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "won,lost,unfinished"
    )]
    keep_only: Vec<Outcome>,
    /// How many games of each ending to keep
    #[arg(long, value_name = "N", requires = "keep", default_value_t = 3, value_parser = value_parser!(u8).range(1..=MAX_EXAMPLES as i64))]
    keep_count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Outcome {
    Won,
    Lost,
    Unfinished,
}

impl Outcome {
    /// Each outcome with its word and the endings that count as it.
    const ALL: [(Self, &str, &[Ending]); 3] = [
        (Self::Won, "won", &[Ending::Won]),
        (Self::Lost, "lost", &[Ending::Lost, Ending::GaveUp]),
        (Self::Unfinished, "unfinished", &[Ending::Unfinished, Ending::Refused]),
    ];
}

impl KeepOptions {
    pub fn make_folder(&self) -> Result<(), Failure> {
        let Some(folder) = &self.keep else { return Ok(()) };
        fs::create_dir_all(folder).map_err(|error| Failure::writing(folder, &error))
    }

    pub fn write_saves(
        &self,
        save_game: SaveGame<'_>,
        results: &Results,
        words: &Words,
    ) -> Result<(), Failure> {
        let Self { keep: Some(folder), keep_only, keep_count } = self else { return Ok(()) };
        for (_, word, endings) in Outcome::ALL.iter().filter(|one| keep_only.contains(&one.0)) {
            let numbers =
                endings.iter().filter_map(|ending| results.examples.get(ending)).flatten();
            for &number in numbers.take(usize::from(*keep_count)) {
                let (seed, bytes) = save_game(number)?;
                let stem = format!("{}-{word}-{seed}", results.bot);
                let path = write_under_free_name(folder, &stem, &bytes)?;
                eprint(&say!(words, "lab-kept", file = Location::path(path).to_string()));
            }
        }
        Ok(())
    }
}

/// Plays a game again, and gives its seed and its save. Nothing is written in the player's home.
pub fn save_of<G: Simulated>(
    simulation: &Simulation<G>,
    home: &Home,
    source: &Source,
    number: u64,
) -> Result<(u64, Vec<u8>), Failure> {
    let setup = simulation.setup_of(number);
    let mut session = Session::<G>::start(home, source.clone(), setup, SaveTarget::Nowhere)?;
    session.unrank();
    let ending = simulation.repeat(number, |action| _ = session.act(action, &mut Vec::new()))?;
    if ending == Ending::GaveUp {
        session.resign();
    }
    Ok((session.setup().seed, session.recording()?.sealed()?))
}

fn write_under_free_name(folder: &Path, stem: &str, bytes: &[u8]) -> Result<PathBuf, Failure> {
    let mut path = folder.join(format!("{stem}{}", Location::SAVE_SUFFIX));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}{}", Location::SAVE_SUFFIX));
    }
    atomic_write::create(&path, bytes).map_err(|error| Failure::writing(&path, &error))?;
    Ok(path)
}
