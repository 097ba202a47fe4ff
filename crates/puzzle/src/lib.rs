//! The rules, solver and generator of Undercroft's puzzle.
