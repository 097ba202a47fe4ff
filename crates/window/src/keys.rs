//! From egui's events to the keys that the game knows.

use eframe::egui::{self, Event};
use undercroft_ui::Key;

/// Letters after this one are not Latin, so no command has them for its key.
const LAST_LATIN: char = '\u{24f}';

/// One press of a key.
#[derive(Clone, Copy)]
pub(crate) struct Press {
    key: Key,
    /// Where it is on the keyboard, named as in the US layout.
    place: Option<egui::Key>,
    /// Whether it comes from holding the key down.
    pub is_repeat: bool,
}

impl Press {
    /// The presses among a frame's events, where the text that a key types follows the key.
    pub fn all_in(events: &[Event]) -> Vec<Self> {
        let (mut presses, mut events) = (Vec::new(), events.iter().peekable());
        while let Some(event) = events.next() {
            let (key, place, is_repeat) = match *event {
                Event::Key { pressed: true, key, physical_key, repeat, modifiers } => {
                    let is_bare = !modifiers.command && !modifiers.ctrl && !modifiers.alt;
                    let text = |event: &&Event| matches!(event, Event::Text(_));
                    let key = match named(key) {
                        Some(named) => is_bare.then_some(named),
                        None => match events.next_if(text) {
                            Some(text) => typed(text),
                            // Without Num Lock, the middle of the number pad types nothing.
                            None => (is_bare && physical_key == Some(egui::Key::Num5))
                                .then_some(Key::Char('5')),
                        },
                    };
                    (key, physical_key, repeat)
                }
                _ => (typed(event), None, false),
            };
            presses.extend(key.map(|key| Self { key, place, is_repeat }));
        }
        presses
    }

    /// The key to hand to the game. Outside a text field, a letter of another script is the Latin
    /// letter in its place, whatever the layout.
    pub fn key(self, is_typing: bool) -> Option<Key> {
        match (self.key, self.place) {
            // Held down, these would run through one menu after another.
            (Key::Enter | Key::Escape, _) if self.is_repeat => None,
            (Key::Char(letter), Some(place))
                if letter.is_alphabetic() && letter > LAST_LATIN && !is_typing =>
            {
                only_character(place.name()).map(|latin| Key::Char(latin.to_ascii_lowercase()))
            }
            (key, _) => Some(key),
        }
    }
}

/// Longer text is no key press: a browser spells out the names of keys such as `AltGraph`.
fn typed(event: &Event) -> Option<Key> {
    let Event::Text(text) = event else { return None };
    only_character(text).map(Key::Char)
}

fn only_character(text: &str) -> Option<char> {
    text.parse().ok()
}

/// Keys that type a character are left to their text, so that one press acts once.
fn named(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape => Key::Escape,
        egui::Key::Tab => Key::Tab,
        egui::Key::Backspace => Key::Backspace,
        egui::Key::Delete => Key::Delete,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::F1 => Key::F1,
        _ => return None,
    })
}

/// The text that was pasted in a frame.
pub(crate) fn pasted(events: &[Event]) -> Option<String> {
    events.iter().find_map(|event| match event {
        Event::Paste(text) => Some(text.clone()),
        _ => None,
    })
}
