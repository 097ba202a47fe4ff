//! The puzzle, tested through its public interface.

mod cases;
mod support;
