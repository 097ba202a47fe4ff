//! Undercroft's bots, simulator and reports.
