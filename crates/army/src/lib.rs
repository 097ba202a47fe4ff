//! The rules, planner and generator of Undercroft's army game.
