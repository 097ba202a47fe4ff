//! The choice of an element.

use ratatui::layout::Rect;
use undercroft_ui::army::{ElementCard, Gesture};
use undercroft_ui::{Intent, Paragraph, Tone, say};

use super::form::{draw_unit, name_columns};
use crate::canvas::{Canvas, take_rows};

/// The most elements that are listed at once.
const LISTED: usize = 4;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, elements: &[ElementCard<'_>]) {
    let mut area = canvas.heading(area, &say!(canvas.words, "army-choose-element"));
    let cursor = elements.iter().position(|element| element.has_cursor).unwrap_or(0);
    let first = cursor.saturating_sub(LISTED / 2).min(elements.len().saturating_sub(LISTED));
    for (index, element) in elements.iter().enumerate().skip(first).take(LISTED) {
        let row = take_rows(&mut area, 1);
        // The first click shows an element, and the second chooses it.
        let (marker, click) = if element.has_cursor {
            ('›', Gesture::ChooseElement(index))
        } else {
            (' ', Gesture::ShowElement(index))
        };
        canvas.text(row, &format!("{marker} {}", element.name), element.tone);
        canvas.on_click(row, Intent::Army(click));
        if element.has_cursor {
            canvas.select(row);
        }
    }
    let shown = &elements[cursor];
    take_rows(&mut area, 1);
    canvas.paragraphs(take_rows(&mut area, 3), &[Paragraph::new(shown.description, Tone::Strong)]);
    for unit in &shown.units {
        draw_unit(canvas, take_rows(&mut area, 1), unit, name_columns(&shown.units));
    }
    take_rows(&mut area, 1);
    canvas.paragraphs(area, &shown.notes);
}
