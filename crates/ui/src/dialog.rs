//! The one kind of box that every menu, page and prompt is.

use std::cell::Cell;

use crate::{Intent, Paragraph, Tone};

/// A box over the game or the title: text, then perhaps a field to type in, then choices.
#[derive(Clone, Debug, Default)]
pub struct Dialog {
    /// Its heading.
    pub title: String,
    /// The tone of the heading and the picture.
    pub tone: Option<Tone>,
    /// The name of a picture for it.
    pub picture: Option<String>,
    /// Text above the choices, which scrolls if it is long.
    pub text: Vec<Paragraph>,
    /// What has been typed, if there is a field.
    pub field: Option<String>,
    /// What can be chosen. With none, Enter closes the dialog.
    pub choices: Vec<Choice>,
    /// Which choice the cursor is on.
    pub selected: usize,
    scroll: Cell<usize>,
}

/// One line of a menu.
#[derive(Clone, Debug)]
pub struct Choice {
    /// What it is.
    pub label: String,
    /// Shown at its right: a key, a value or a mark of progress.
    pub note: String,
    /// The tone of the label and the picture.
    pub tone: Tone,
    /// The name of a picture for it.
    pub picture: Option<String>,
    /// The character that stands for it on a map, shown where its picture is not.
    pub glyph: Option<char>,
    /// Shown while the cursor is on it: what choosing it would do.
    pub detail: Vec<Paragraph>,
    /// What choosing it means.
    pub intent: Intent,
    /// What the left key means on it, if it is a value that the right key and Enter advance.
    pub previous: Option<Intent>,
}

impl Dialog {
    /// The most characters that the field takes.
    pub const MAX_FIELD_LENGTH: usize = 60;

    /// Text to read.
    pub fn page(title: String, text: Vec<Paragraph>) -> Self {
        Self { title, text, ..Self::default() }
    }

    /// Choices to pick from.
    pub fn menu(title: String, choices: Vec<Choice>) -> Self {
        Self { title, choices, ..Self::default() }
    }

    /// The dialog with text above its choices.
    #[must_use]
    pub fn with_text(self, text: Vec<Paragraph>) -> Self {
        Self { text, ..self }
    }

    /// The dialog with a picture.
    #[must_use]
    pub fn with_picture(self, picture: &str) -> Self {
        Self { picture: Some(picture.to_owned()), ..self }
    }

    /// The dialog with its cursor on another choice.
    #[must_use]
    pub fn with_selected(mut self, selected: usize) -> Self {
        self.select(selected);
        self
    }

    /// How many lines of the text have scrolled off the top. Only the interface knows how far the
    /// text can scroll, so it says, and the position is held to that.
    pub fn scroll_within(&self, furthest: usize) -> usize {
        self.scroll.set(self.scroll.get().min(furthest));
        self.scroll.get()
    }

    /// Scrolls the text, down being positive.
    pub fn scroll_by(&self, lines: isize) {
        self.scroll.set(self.scroll.get().saturating_add_signed(lines));
    }

    /// Moves to the next or the previous choice, wrapping at the ends, or else scrolls the text.
    pub(crate) fn step_by(&mut self, step: isize) {
        match self.choices.len() {
            0 | 1 => self.scroll_by(step),
            count => self.selected = (self.selected + count).saturating_add_signed(step) % count,
        }
    }

    /// Scrolls the text if it is longer than the list of choices, and otherwise moves in the list.
    pub(crate) fn page_by(&mut self, lines: isize) {
        if self.text.len() > self.choices.len() {
            self.scroll_by(lines);
        } else {
            self.select(self.selected.saturating_add_signed(lines));
        }
    }

    pub(crate) fn select(&mut self, choice: usize) {
        self.selected = choice.min(self.choices.len().saturating_sub(1));
    }
}

impl Choice {
    /// A choice with only a label.
    pub fn new(label: String, intent: Intent) -> Self {
        let (note, tone, picture, glyph, detail, previous) = Default::default();
        Self { label, note, tone, picture, glyph, detail, intent, previous }
    }

    /// The choice with a note at its right.
    #[must_use]
    pub fn with_note(self, note: String) -> Self {
        Self { note, ..self }
    }

    /// The choice in another tone.
    #[must_use]
    pub fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// The choice with a picture.
    #[must_use]
    pub fn with_picture(self, picture: &str) -> Self {
        Self { picture: Some(picture.to_owned()), ..self }
    }

    /// The choice with text that is shown while the cursor is on it.
    #[must_use]
    pub fn with_detail(self, detail: Vec<Paragraph>) -> Self {
        Self { detail, ..self }
    }
}
