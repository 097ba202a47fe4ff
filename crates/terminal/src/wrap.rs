//! Breaks paragraphs into rows of a given width.

use undercroft_ui::{Paragraph, Span, Tone};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One row of the screen, as runs of text.
pub(crate) type Row = Vec<Span>;

/// The space between a table's terms and its text.
const GUTTER: usize = 2;

/// The columns that text takes.
pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// As much of the end of typed text as leaves one of so many columns for the cursor.
pub(crate) fn tail(text: &str, columns: u16) -> &str {
    let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
    tails.find(|tail| width(tail) < columns).unwrap_or_default()
}

/// The rows of some paragraphs. The terms of neighbouring entries line up in a column.
pub(crate) fn wrap(paragraphs: &[Paragraph], width: u16) -> Vec<Row> {
    let width = usize::from(width).max(2);
    let mut rows = Vec::new();
    for table in paragraphs.chunk_by(|one, next| one.term.is_some() && next.term.is_some()) {
        let terms = table.iter().filter_map(|entry| entry.term.as_deref());
        let indent = terms.map(|term| term.width() + GUTTER).max().unwrap_or(0).min(width / 2);
        for paragraph in table {
            let mut writer = Writer { rows: &mut rows, width, indent: 0, used: 0 };
            writer.break_row();
            if let Some(term) = &paragraph.term {
                writer.write(term, Tone::Strong);
                writer.indent_to(indent);
            }
            for span in &paragraph.spans {
                writer.write(&span.text, span.tone);
            }
        }
    }
    rows
}

struct Writer<'a> {
    rows: &'a mut Vec<Row>,
    width: usize,
    indent: usize,
    used: usize,
}

impl Writer<'_> {
    fn write(&mut self, text: &str, tone: Tone) {
        for word in text.split_inclusive(' ') {
            if self.used > self.indent && self.used + word.trim_end().width() > self.width {
                self.break_row();
            }
            for letter in word.chars() {
                let columns = letter.width().unwrap_or(0);
                if self.used + columns > self.width {
                    if letter == ' ' {
                        continue;
                    }
                    self.break_row();
                }
                self.put(letter, tone);
                self.used += columns;
            }
        }
    }

    fn indent_to(&mut self, indent: usize) {
        self.indent = indent;
        if self.used >= indent { self.break_row() } else { self.pad() }
    }

    fn break_row(&mut self) {
        self.rows.push(Row::new());
        self.used = 0;
        self.pad();
    }

    fn pad(&mut self) {
        for _ in self.used..self.indent {
            self.put(' ', Tone::Plain);
        }
        self.used = self.indent;
    }

    fn put(&mut self, letter: char, tone: Tone) {
        let Some(row) = self.rows.last_mut() else { return };
        match row.last_mut() {
            Some(span) if span.tone == tone => span.text.push(letter),
            _ => row.push(Span { text: letter.into(), tone }),
        }
    }
}
