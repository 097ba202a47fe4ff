//! From files to playable content.
//!
//! [`reading`] turns a file and all that it names into one tree, which remembers where each
//! value was written. [`validate`] checks the tree against the schema of the game's draft, the game
//! checks the rest, and [`locate`] turns each issue into a [`Diagnostic`].

mod compiled_schema;
mod diagnostic;
mod document;
mod locate;
mod reading;
mod schema;
mod source;
mod validate;
mod write;

pub use diagnostic::{ContentError, Diagnostic, Spot};
pub(crate) use document::Document;
pub use reading::files::MAX_FILE_BYTES;
pub(crate) use reading::files::io_phrase;
pub use schema::schema;
pub use source::Source;
