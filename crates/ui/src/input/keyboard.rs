//! Finds the Latin letter on the same key as a Cyrillic one.

use undercroft_store::Keyboard;

use super::Key;

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// What each layout types on the keys of [`LATIN`].
fn letters(keyboard: Keyboard) -> &'static str {
    match keyboard {
        Keyboard::Russian => "йцукенгшщзфывапролдячсмить",
        Keyboard::Bulgarian => ",уеишщксдзьяаожгтнвюйъэфхп",
        Keyboard::BulgarianPhonetic => "явертъуиопасдфгхйклзьцжбнм",
    }
}

/// The key as bindings know it: a letter in lower case and in Latin, a symbol as it is.
pub(super) fn canonical(key: Key, keyboard: Keyboard) -> Key {
    let Key::Char(typed) = key else { return key };
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    let mut pairs = letters(keyboard).chars().zip(LATIN.chars());
    let same_key = pairs.find(|&(letter, _)| letter == lower && letter.is_alphabetic());
    Key::Char(same_key.map_or(lower, |(_, latin)| latin))
}
