//! The desktop's clipboard, for text alone.
//!
//! eframe's own would compile a second Wayland toolkit, and takes Shift-Insert only on Windows.

use eframe::egui::{Context, Event, Key, OutputCommand};

/// Empty if the system has no clipboard to connect to.
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn connect() -> Self {
        Self(arboard::Clipboard::new().ok())
    }

    /// The event that a key stands for, if it is a shortcut to cut, copy or paste.
    pub fn shortcut(&mut self, event: &Event) -> Option<Event> {
        let Event::Key { key, modifiers, pressed: true, .. } = event else { return None };
        match (key, modifiers.command_only(), modifiers.shift_only()) {
            (Key::X, true, _) | (Key::Cut, ..) => Some(Event::Cut),
            (Key::C | Key::Insert, true, _) | (Key::Copy, ..) => Some(Event::Copy),
            (Key::V, true, _) | (Key::Insert, _, true) | (Key::Paste, ..) => {
                self.0.as_mut()?.get_text().ok().map(Event::Paste)
            }
            _ => None,
        }
    }

    /// Stores the text that was cut or copied in this frame.
    pub fn store_copied(&mut self, context: &Context) {
        for command in context.output(|output| output.commands.clone()) {
            if let (OutputCommand::CopyText(text), Some(clipboard)) = (command, &mut self.0) {
                // Another program may be holding the clipboard, and the player can copy again.
                let _ = clipboard.set_text(text);
            }
        }
    }
}
