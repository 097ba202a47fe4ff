//! The bots of the campaign, and what is noted of its games.
