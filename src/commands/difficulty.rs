//! The note on a `--difficulty` that the content does not provide for.

use undercroft_engine::Difficulty;
use undercroft_engine::content::Content;
use undercroft_lab::Simulated;
use undercroft_store::Source;
use undercroft_ui::{Words, say};

use super::Task;
use crate::Failure;
use crate::output::eprint;

/// Says so on standard error if the content plays the same at this difficulty as at normal.
pub fn note_if_unused(
    source: &Source,
    difficulty: Difficulty,
    words: &Words,
) -> Result<(), Failure> {
    if difficulty != Difficulty::Normal && !(IsChanged { source, difficulty }).run_for(source)? {
        eprint(&say!(words, "difficulty-changes-nothing", difficulty = difficulty.word()));
    }
    Ok(())
}

struct IsChanged<'a> {
    source: &'a Source,
    difficulty: Difficulty,
}

impl Task for IsChanged<'_> {
    type Output = bool;

    fn run<G: Simulated>(self) -> Result<bool, Failure> {
        Ok(self.source.playable::<G>()?.is_changed_by(self.difficulty))
    }
}
