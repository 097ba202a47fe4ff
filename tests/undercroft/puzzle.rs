//! The puzzle, through the line modes and the terminal.
