//! The bots of the puzzle, and what is noted of its games.

use undercroft_puzzle::Puzzle;

use crate::Subject;

impl Subject for Puzzle {
    const TURN_LIMIT: u64 = 10_000;
}
