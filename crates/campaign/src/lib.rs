//! Undercroft's three games joined into one.
