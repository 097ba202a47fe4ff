//! Runs the binary as a user would, in a folder and a home of its own.

mod games;
mod sandbox;
mod screen;
mod script;

#[cfg(unix)]
pub use games::signal;
pub use games::{GAMES, Game, saved_turn};
pub use sandbox::{BINARY, Sandbox, example};
pub use screen::{Screen, keys};
pub use script::Script;
