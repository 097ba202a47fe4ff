//! Draws a dialog: its text, field, choices, and the detail of the chosen one.

use ratatui::layout::{Constraint, Position as Point, Rect};
use undercroft_ui::{Choice, Command, Dialog, Intent, Paragraph, Tone};

use crate::canvas::{Canvas, take_columns, take_rows};
use crate::wrap::{Row, tail, width, wrap};

/// The columns that a border and its padding take, and the rows that the border takes.
const FRAME: (u16, u16) = (4, 2);
const MIN_WIDTH: u16 = 36;
const MAX_WIDTH: u16 = 76;
/// The width to which sentences are wrapped when nothing else needs more.
const TEXT_WIDTH: u16 = 60;
/// A long list keeps at least this many rows, however much text there is.
const MIN_LIST_ROWS: u16 = 6;

/// Draws a dialog in the middle of an area. Nothing behind it answers the mouse.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, dialog: &Dialog) {
    let columns = columns_wanted(dialog).clamp(MIN_WIDTH, MAX_WIDTH);
    let text = wrap(&dialog.text, columns);
    let details: Vec<_> =
        dialog.choices.iter().map(|choice| wrap(&choice.detail, columns)).collect();
    let heights = heights(area.height - FRAME.1, dialog, &text, &details);
    let [text_rows, field_rows, list_rows, detail_rows] = heights;
    let rows = heights.iter().sum::<u16>() + FRAME.1;
    let outline = area.centered(Constraint::Length(columns + FRAME.0), Constraint::Length(rows));
    canvas.on_click(canvas.buffer.area, Intent::Command(Command::BACK));
    canvas.on_click(outline, Intent::Scroll(0));
    let mut room = canvas.panel(outline, &dialog.title, dialog.tone.unwrap_or(Tone::Accent));
    canvas.drawn.cursor = Some(room.as_position());

    let gap = u16::from(text_rows > 0 && field_rows + list_rows > 0);
    draw_text(canvas, take_rows(&mut room, text_rows - gap), dialog, &text);
    take_rows(&mut room, gap);
    let field = take_rows(&mut room, field_rows);
    draw_choices(canvas, take_rows(&mut room, list_rows), dialog);
    if let Some(typed) = &dialog.field {
        draw_field(canvas, field, typed);
    }
    if detail_rows > 0
        && let Some(detail) = details.get(dialog.selected)
    {
        let room = canvas.heading(room, "");
        canvas.rows(room, detail);
    }
}

/// The rows for the text, field, list and detail, each with the gap that follows or precedes it.
fn heights(room: u16, dialog: &Dialog, text: &[Row], details: &[Vec<Row>]) -> [u16; 4] {
    let capped = |rows: usize, max: u16| rows.min(max.into()) as u16;
    let has_more = dialog.field.is_some() || !dialog.choices.is_empty();
    let field = if dialog.field.is_some() { 2 } else { 0 };
    let min_list = capped(dialog.choices.len(), MIN_LIST_ROWS);
    // The tallest detail sets the height, so that the box holds still as the cursor moves.
    let tallest = details.iter().map(Vec::len).max().unwrap_or(0);
    let detail = capped(tallest + usize::from(tallest > 0), room - field - min_list);
    let text_rows = text.len() + usize::from(has_more && !text.is_empty());
    let text = capped(text_rows, room - field - min_list - detail);
    let list = capped(dialog.choices.len(), room - field - detail - text);
    [text, field, list, detail]
}

fn columns_wanted(dialog: &Dialog) -> u16 {
    let paragraph_width = |paragraph: &Paragraph| {
        let max = if paragraph.term.is_some() { MAX_WIDTH } else { TEXT_WIDTH };
        width(&paragraph.to_string()).saturating_add(8).min(max)
    };
    let choice = |choice: &Choice| {
        width(&label(choice)).saturating_add(width(&choice.note)).saturating_add(9)
    };
    let details = dialog.choices.iter().flat_map(|choice| &choice.detail);
    let paragraphs = dialog.text.iter().chain(details).map(paragraph_width);
    paragraphs.chain(dialog.choices.iter().map(choice)).fold(width(&dialog.title), u16::max)
}

fn draw_text(canvas: &mut Canvas<'_>, area: Rect, dialog: &Dialog, rows: &[Row]) {
    let shown = usize::from(area.height);
    let first = dialog.scroll_within(rows.len() - shown);
    canvas.rows(area, &rows[first..first + shown]);
    draw_scroll_marks(canvas, area, first, rows.len());
}

fn draw_field(canvas: &mut Canvas<'_>, area: Rect, typed: &str) {
    let room = canvas.text(area, "› ", Tone::Accent);
    let tail = tail(typed, room.width);
    canvas.drawn.cursor = Some(canvas.text(room, tail, Tone::Strong).as_position());
}

fn draw_choices(canvas: &mut Canvas<'_>, area: Rect, dialog: &Dialog) {
    let shown = usize::from(area.height).max(1);
    // Whole pages, so that rows do not slide away under the pointer.
    let first = (dialog.selected / shown * shown).min(dialog.choices.len().saturating_sub(shown));
    for (row, (index, choice)) in area.rows().zip(dialog.choices.iter().enumerate().skip(first)) {
        let mut room = row;
        let marker = take_columns(&mut room, 2);
        let note = match choice.previous {
            Some(_) => format!("‹ {} ›", choice.note),
            None => choice.note.clone(),
        };
        let room = canvas.text_at_right(room, &note, Tone::Accent);
        canvas.text(room, &label(choice), choice.tone);
        if index == dialog.selected {
            canvas.text(marker, "›", Tone::Accent);
            canvas.select(row);
        }
        canvas.on_click(row, Intent::Choose(index));
    }
    draw_scroll_marks(canvas, area, first, dialog.choices.len());
}

fn label(choice: &Choice) -> String {
    let glyph = choice.glyph.map(|glyph| format!("{glyph} "));
    glyph.unwrap_or_default() + &choice.label
}

/// Marks the border beside an area where there is more above or below.
fn draw_scroll_marks(canvas: &mut Canvas<'_>, area: Rect, first: usize, all: usize) {
    let (border, style) = (area.right() + 1, canvas.style(Tone::Accent));
    if first > 0 {
        canvas.glyph(Point::new(border, area.y), '▲', style);
    }
    if !area.is_empty() && first + usize::from(area.height) < all {
        canvas.glyph(Point::new(border, area.bottom() - 1), '▼', style);
    }
}
