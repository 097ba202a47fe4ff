//! The bots of the army, and what is noted of its games.

use undercroft_army::Army;

use crate::Subject;

impl Subject for Army {
    const TURN_LIMIT: u64 = 10_000;
    const STAGE: &'static str = "monster";
}
