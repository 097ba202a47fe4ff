//! From egui's events to the keys that the game knows.

use eframe::egui::{self, Event};
use undercroft_ui::Key;

/// Reads keys, and ignores one that is held down when danger appears until it is pressed anew.
#[derive(Default)]
pub(crate) struct Keys {
    ignores_repeats: bool,
    /// Text comes in an event of its own, just after that of its key.
    is_repeating: bool,
}

impl Keys {
    pub fn read(&mut self, event: &Event) -> Vec<Key> {
        let keys = match event {
            Event::Key { pressed: false, .. } => {
                self.is_repeating = false;
                Vec::new()
            }
            Event::Key { key, repeat, modifiers, .. } => {
                self.is_repeating = *repeat;
                self.ignores_repeats &= *repeat;
                named(*key).filter(|_| !modifiers.command && !modifiers.alt).into_iter().collect()
            }
            Event::Text(text) | Event::Ime(egui::ImeEvent::Commit(text)) => {
                text.chars().map(Key::Char).collect()
            }
            _ => Vec::new(),
        };
        if self.ignores_repeats && self.is_repeating { Vec::new() } else { keys }
    }

    pub fn ignore_held_key(&mut self) {
        self.ignores_repeats = true;
    }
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
        _ => return None,
    })
}
