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

/// Of the values that `each_game!` made, the one for the game that some content is for.
fn for_game_of<T>(source: &Source, values: impl IntoIterator<Item = T>) -> Result<T, Failure> {
    let kinds = each_game!(G => G::KIND);
    let found = values.into_iter().zip(kinds).find(|&(_, kind)| kind == source.kind());
    found.map(|(value, _)| value).ok_or_else(|| source.unknown_game(&kinds).into())
}
