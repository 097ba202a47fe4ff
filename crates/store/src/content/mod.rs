//! From files to playable content.
//!
//! [`reading`] turns a file and all that it names into one tree, which remembers where each
//! value was written. [`hold`] holds the tree to the [`shape`] of the game's draft, the game checks
//! the rest, and [`locate`] turns each fault into a [`Diagnostic`].

mod diagnostic;
mod document;
mod hold;
mod locate;
mod reading;
mod schema;
mod shape;
mod source;
mod write;

pub use diagnostic::{ContentError, Diagnostic, Spot};
pub(crate) use document::Document;
pub use reading::files::MAX_FILE_BYTES;
pub(crate) use reading::files::io_phrase;
pub use schema::schema;
pub use source::Source;
