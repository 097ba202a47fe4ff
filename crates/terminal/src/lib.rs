//! Undercroft in the full-screen terminal.
