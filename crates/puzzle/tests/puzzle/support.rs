//! Short ways to write levels and plays.

use undercroft_puzzle::Direction;

/// The moves that a text such as `RRD` stands for.
pub fn moves(letters: &str) -> impl Iterator<Item = Direction> {
    letters.chars().map(|letter| Direction::ALL["LRUD".find(letter).unwrap()])
}
