//! Shares the keyboard's events out, in order, between the app and a text field.

use std::collections::VecDeque;

use eframe::egui::{self, Event, FocusDirection, Ui};
use undercroft_ui::Key;

/// Letters after this one are not Latin, so no command has them for its key.
const LAST_LATIN: char = '\u{24f}';

/// The keyboard's events that have yet to be handled.
///
/// A text field reads its events while it is drawn, so any that follow them wait for the next
/// frame. Otherwise Enter would send a name before its last letters were in it.
#[derive(Default)]
pub(crate) struct KeyQueue(VecDeque<Event>);

pub(crate) enum KeyInput {
    Press(KeyPress),
    Paste(String),
}

impl KeyQueue {
    /// Takes this frame's keys and text away from egui, so that no widget acts on them too.
    pub fn take_from(&mut self, ui: &Ui) {
        let is_keyboard = |event: &mut Event| match event {
            Event::Key { pressed, .. } => *pressed,
            Event::Text(_) | Event::Ime(_) | Event::Paste(_) | Event::Cut | Event::Copy => true,
            _ => false,
        };
        ui.input_mut(|input| self.0.extend(input.events.extract_if(.., is_keyboard)));
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives egui the events at the front that edit text. Returns whether there were any.
    pub fn forward_edits(&mut self, ui: &Ui) -> bool {
        let count = self.0.iter().take_while(|event| is_edit(event)).count();
        let edits = self.0.drain(..count).map(|event| match event {
            Event::Paste(text) => Event::Paste(text.trim().to_owned()),
            event => event,
        });
        ui.input_mut(|input| input.events.extend(edits));
        count > 0
    }

    /// Removes the first event, and gives its meaning to the app, if it has one.
    pub fn pop(&mut self) -> Option<KeyInput> {
        let press = match self.0.pop_front()? {
            Event::Paste(text) => return Some(KeyInput::Paste(text)),
            Event::Key { key, physical_key, repeat, modifiers, .. } => {
                let is_unmodified = !modifiers.command && !modifiers.ctrl && !modifiers.alt;
                let key = match named(key) {
                    Some(named) => is_unmodified.then_some(named)?,
                    // The text that a key types follows the key.
                    None if matches!(self.0.front(), Some(Event::Text(_))) => {
                        typed(&self.0.pop_front()?)?
                    }
                    // Without Num Lock, the middle of the number pad types nothing.
                    None if is_unmodified && physical_key == Some(egui::Key::Num5) => {
                        Key::Char('5')
                    }
                    None => return None,
                };
                KeyPress { key, physical_key, is_repeat: repeat }
            }
            event => KeyPress { key: typed(&event)?, physical_key: None, is_repeat: false },
        };
        Some(KeyInput::Press(press))
    }
}

/// Whether an event is for the text field that has the focus, and not for the form around it.
fn is_edit(event: &Event) -> bool {
    use egui::Key::{ArrowDown, ArrowUp, Enter, Escape, F1, PageDown, PageUp, Tab};
    !matches!(
        event,
        Event::Key { key: Enter | Escape | Tab | ArrowUp | ArrowDown | PageUp | PageDown | F1, .. }
    )
}

#[derive(Clone, Copy)]
pub(crate) struct KeyPress {
    key: Key,
    /// Where it is on the keyboard, named as in the US layout.
    physical_key: Option<egui::Key>,
    /// Whether it comes from holding the key down.
    pub is_repeat: bool,
}

impl KeyPress {
    /// The key to hand to the game. Outside a text field, a letter of another script is the Latin
    /// letter on the same key, whatever the layout.
    pub fn key(self, is_typing: bool) -> Option<Key> {
        match (self.key, self.physical_key) {
            // Held down, these would run through one menu after another.
            (Key::Enter | Key::Escape, _) if self.is_repeat => None,
            (Key::Char(letter), Some(physical_key))
                if letter.is_alphabetic() && letter > LAST_LATIN && !is_typing =>
            {
                only_character(physical_key.name())
                    .map(|latin| Key::Char(latin.to_ascii_lowercase()))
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
