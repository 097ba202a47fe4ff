//! One module for each command, and what they share.

mod atomic_write;
pub mod check;
mod difficulty;
pub mod generate;
pub mod manual;
pub mod new;
pub mod play;
pub mod resume;
pub mod schema;
pub mod sim;
pub mod solve;

use std::path::Path;

use undercroft_engine::content::{Id, nearest};
use undercroft_engine::{Game, phrase};
use undercroft_lab::Simulated;
use undercroft_store::{Location, Source};
use undercroft_ui::each_game;

use crate::Failure;

/// The built-in game that `GAME` names, in any letter case.
fn built_in_game(game: &Path) -> Option<&'static str> {
    undercroft_content::games().find(|name| game.as_os_str().eq_ignore_ascii_case(name))
}

/// Reads `GAME`: the name of a built-in game, or the path of a content file.
fn load(game: &Path) -> Result<Source, Failure> {
    if let Some(name) = built_in_game(game) {
        return Ok(Source::built_in(name)?);
    }
    let mut main_files = undercroft_content::games().map(|name| game.join(format!("{name}.toml")));
    if let Some(file) = main_files.find(|file| file.is_file()) {
        let [folder, file] = [game, &file].map(|path| Location::path(path).to_string());
        return Err(phrase!("cli-folder-for-file", folder = folder, file = file).into());
    }
    let typed = Id::new(&game.to_string_lossy());
    match nearest(typed.as_str(), undercroft_content::games()) {
        Some(near) if !game.exists() => {
            Err(phrase!("unknown-id-near", kind = "game", id = &typed, nearest = near).into())
        }
        _ => Ok(Source::open(game)?),
    }
}

/// Work that needs the type of a game, which is known only once its content has been read.
trait Task {
    type Output;

    fn run<G: Simulated>(self) -> Result<Self::Output, Failure>;

    /// Does the work for the game that some content is for.
    fn run_for(self, source: &Source) -> Result<Self::Output, Failure>
    where
        Self: Sized,
    {
        let runs = each_game!(G => (G::KIND, Self::run::<G> as fn(Self) -> _));
        match runs.into_iter().find(|&(kind, _)| kind == source.kind()) {
            Some((_, run)) => run(self),
            None => Err(source.unknown_game(&runs.map(|(kind, _)| kind)).into()),
        }
    }
}
