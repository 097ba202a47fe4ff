//! `undercroft schema`.

use std::path::Path;

use undercroft_store::schema;
use undercroft_ui::each_game;

use super::{for_game_of, load};
use crate::Failure;

/// The schema of the files of `GAME`.
pub fn of(game: &Path) -> Result<String, Failure> {
    Ok(for_game_of(&load(game)?, each_game!(G => schema::<G> as fn() -> _))?())
}
