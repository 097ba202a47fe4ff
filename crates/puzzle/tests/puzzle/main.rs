//! The puzzle, tested through its public interface.

mod book;
mod cases;
mod generator;
mod levels;
mod play;
mod rules;
mod solver;
mod support;
