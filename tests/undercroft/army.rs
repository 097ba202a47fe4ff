//! The army, through the line modes and the terminal.
