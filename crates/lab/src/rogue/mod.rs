//! The bots of the rogue, and what is noted of its games.
