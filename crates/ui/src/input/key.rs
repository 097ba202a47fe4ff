//! Keys, as every interface reports them.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(ascii_case_insensitive)]
#[expect(missing_docs, reason = "the variants are the keys' own names")]
pub enum Key {
    /// A key that types a character, the space bar and the number pad included.
    #[strum(disabled)]
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    #[strum(serialize = "Esc")]
    Escape,
    Tab,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
}

impl Key {
    /// The key that the settings file means by a character or by a name such as `Tab`.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut letters = name.chars();
        if let (Some(only), None) = (letters.next(), letters.next()) {
            return (!only.is_control()).then_some(Self::Char(only));
        }
        let name = name.trim();
        if name.eq_ignore_ascii_case("Space") { Some(Self::Char(' ')) } else { name.parse().ok() }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => formatter.write_str("Space"),
            Self::Char(letter) => letter.fmt(formatter),
            named => formatter.write_str(named.into()),
        }
    }
}
