//! Runs the binary as a user would, in a folder and a home of its own.

mod sandbox;
mod screen;
mod script;

pub use sandbox::{Sandbox, example};
pub use screen::{Screen, keys};
pub use script::Script;
