//! The note on a `--difficulty` that the content does not provide for.

use undercroft_engine::content::Content;
use undercroft_engine::{Difficulty, Game};
use undercroft_store::Source;
use undercroft_ui::{Words, each_game, say};

use super::for_game_of;
use crate::Failure;
use crate::output::eprint;

/// Says so on standard error if the content plays the same at this difficulty as at normal.
pub fn note_if_unused(
    source: &Source,
    difficulty: Difficulty,
    words: &Words,
) -> Result<(), Failure> {
    let is_changed = for_game_of(source, each_game!(G => is_changed::<G> as fn(&_, _) -> _))?;
    if difficulty != Difficulty::Normal && !is_changed(source, difficulty)? {
        eprint(&say!(words, "difficulty-changes-nothing", difficulty = difficulty.word()));
    }
    Ok(())
}

fn is_changed<G: Game>(source: &Source, difficulty: Difficulty) -> Result<bool, Failure> {
    Ok(source.playable::<G>()?.is_changed_by(difficulty))
}
