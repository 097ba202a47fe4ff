//! The rogue, through the line modes and the terminal.
