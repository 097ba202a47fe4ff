//! The puzzle, tested through its public interface.

mod book;
mod cases;
mod custom;
mod generator;
mod levels;
mod play;
mod rules;
mod solver;
mod support;
