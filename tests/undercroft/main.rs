//! Tests of the real binary: on pipes, and in a pseudo-terminal.

mod army;
mod authors;
mod campaign;
mod content;
mod limits;
mod lines;
mod manual;
#[cfg(unix)]
mod pitfalls;
mod puzzle;
mod rogue;
mod samples;
mod saves;
mod sim;
mod support;
#[cfg(unix)]
mod system;
#[cfg(unix)]
mod terminal;
#[cfg(feature = "window")]
mod window;
