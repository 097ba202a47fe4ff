//! From what an author wrote to what a game plays.
//!
//! A *draft* is content as written: plain data, whose shape and ranges its JSON Schema states.
//! [`Content::check`] turns it into playable content, or reports every [`ContentIssue`] at once. An issue
//! names its [`KeyPath`] by keys, and whoever read the file turns that into a line and a column.

mod drawing;
mod id;
mod issue;
mod lookup;

pub use drawing::{Drawing, MAX_MAP_SIDE, Spacing};
pub use id::{Id, nearest};
pub use issue::{ContentIssue, ContentIssues, Key, KeyPath, Part};
pub use lookup::find;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Difficulty, Text};

/// The deepest nesting allowed in formulas, armies and chains of `extends`.
pub const MAX_NESTING: usize = 64;

/// In any game's content, the keys of a table of this name are glyphs, so their case matters.
pub const LEGEND_KEY: &str = "legend";

/// In any game's content, the keys of a table of this name are ids, so a `file` there is no path.
pub const NAMES_KEY: &str = "names";

/// Checked, playable content.
pub trait Content: Sized + Send + Sync + 'static {
    /// The content as written, without the keys that all games share: `game`, `extends` and
    /// `pictures`. A map's `file` has already been replaced by its `map`.
    type Draft: Serialize + DeserializeOwned + JsonSchema;

    /// Makes a draft playable, or reports all that is wrong with it. It may rely on the ranges
    /// that the draft's schema states, since files and saves are validated against it first.
    fn check(draft: &Self::Draft) -> Result<Self, ContentIssues>;

    /// Settings that would make play very slow. They reject a file, but not a save, which may be
    /// older than these limits.
    fn excessive_costs(&self) -> ContentIssues {
        ContentIssues::default()
    }

    /// Issues that are slow to find and do not stop play, such as a level that cannot be won.
    fn audit(&self) -> ContentIssues {
        ContentIssues::default()
    }

    /// What is allowed, but is most likely not what the author meant.
    fn warnings(&self) -> ContentIssues {
        ContentIssues::default()
    }

    /// Whether a game at this difficulty differs from one at normal.
    fn is_changed_by(&self, _difficulty: Difficulty) -> bool {
        false
    }

    /// The title of this dungeon, level or scenario.
    fn name(&self) -> &Text;
}
