//! Seeds and dates.

use time::{Date, UtcDateTime};
use undercroft_engine::{Chance, Difficulty};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{Paragraph, Tone, Words, say};

/// A seed that nobody chose, short enough to tell a friend.
pub fn fresh_seed() -> u64 {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Chance::derive_seed(now.as_secs(), now.subsec_nanos().into()) % 1_000_000_000
}

/// What a friend needs to play the same game.
pub(crate) fn seed_line(seed: u64, difficulty: Difficulty, words: &Words) -> Paragraph {
    let difficulty = words.label("difficulty", difficulty.word());
    Paragraph::new(say!(words, "ending-seed", seed, difficulty), Tone::Faint)
}

/// A moment's date as a seed, such as 20270102.
pub(crate) fn daily_seed(seconds_since_1970: u64) -> u64 {
    let (year, month, day) = date(seconds_since_1970).to_calendar_date();
    u64::from(year.unsigned_abs()) * 10_000 + month as u64 * 100 + u64::from(day)
}

/// A moment's date in UTC, so that the whole world shares a day. It displays as `2027-01-02`.
pub(crate) fn date(seconds_since_1970: u64) -> Date {
    let seconds = seconds_since_1970.try_into().unwrap_or(i64::MAX);
    UtcDateTime::from_unix_timestamp(seconds).map_or(Date::MAX, UtcDateTime::date)
}
