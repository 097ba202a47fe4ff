//! Runs the binary as a user would, in a folder and a home of its own.

#[cfg(unix)]
mod games;
mod sandbox;
mod screen;
mod script;

#[cfg(unix)]
pub use games::{GAMES, Game, saved_turn, signal};
#[cfg(unix)]
pub use sandbox::BINARY;
pub use sandbox::{Sandbox, example};
pub use screen::{Screen, keys};
pub use script::Script;
