//! Keys, as every interface reports them.

use std::fmt;

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the variants are the keys' own names")]
pub enum Key {
    /// A key that types a character, the space bar and the number pad included.
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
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

const NAMES: [(Key, &str); 15] = [
    (Key::Char(' '), "Space"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::F1, "F1"),
];

impl Key {
    /// The key that the settings file means by a character or by a name such as `Tab`.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut letters = name.chars();
        if let (Some(only), None) = (letters.next(), letters.next()) {
            return (!only.is_control()).then_some(Self::Char(only));
        }
        let named = NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
        named.map(|&(key, _)| key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => formatter.write_str(name),
            (None, Self::Char(letter)) => letter.fmt(formatter),
            (None, _) => Ok(()),
        }
    }
}
