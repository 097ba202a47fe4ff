//! From files to playable content.
//!
//! [`resolve`] reads a file and all that it names into one [`tree`], which remembers where each
//! value was written. [`hold`] holds the tree to the [`shape`] of the game's draft, the game checks
//! the rest, and [`locate`] turns each fault into a [`Diagnostic`].

mod diagnostic;
mod document;
mod files;
mod hold;
mod locate;
mod resolve;
mod schema;
mod shape;
mod source;
mod tree;
mod write;

pub use diagnostic::{ContentError, Diagnostic, Spot};
pub(crate) use document::Document;
pub use files::MAX_FILE_BYTES;
pub use schema::schema;
pub use source::Source;
pub(crate) use write::toml_text;
