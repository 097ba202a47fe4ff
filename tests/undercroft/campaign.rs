//! The campaign, through the line modes and the terminal.
