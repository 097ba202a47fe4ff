//! Paragraphs, wrapped to a width, and the tooltips that show them.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{FontId, Galley, Pos2, Rect, TextFormat, Vec2, pos2, vec2};
use undercroft_ui::{Paragraph, Span, Tone};

use super::{Canvas, RectCut, Tooltip};
use crate::art::fonts;

const GAP: f32 = 3.0;
const TOOLTIP_WIDTH: f32 = 330.0;

/// Paragraphs that are laid out, so that their size is known before they are drawn.
pub(crate) struct TextBlock {
    pieces: Vec<(Vec2, Arc<Galley>)>,
    pub size: Vec2,
}

impl TextBlock {
    pub fn draw(&self, canvas: &Canvas<'_>, corner: Pos2) {
        for (offset, galley) in &self.pieces {
            canvas.draw_galley(corner + *offset, galley.clone());
        }
    }
}

impl Canvas<'_> {
    /// Lays out paragraphs, with their terms in a column.
    pub fn text_block(&self, paragraphs: &[Paragraph], width: f32, font: FontId) -> TextBlock {
        let size = font.size;
        let terms = paragraphs.iter().filter_map(|paragraph| paragraph.term.as_deref());
        let widest = terms.map(|term| self.width_of(term, font.clone())).fold(0.0, f32::max);
        let column = widest.min(width * 0.45);
        let mut block = TextBlock { pieces: Vec::new(), size: Vec2::ZERO };
        for Paragraph { term, spans } in paragraphs {
            let mut row = Vec::new();
            if let Some(text) = term.clone() {
                row.push((0.0, self.wrapped(&[Span { text, tone: Tone::Strong }], column, size)));
            }
            let indent = if term.is_some() { column + 12.0 } else { 0.0 };
            row.push((indent, self.wrapped(spans, width - indent, size)));
            let top = block.size.y + if block.pieces.is_empty() { 0.0 } else { GAP };
            for (left, galley) in row {
                let extent = if galley.is_empty() { vec2(0.0, size / 3.0) } else { galley.size() };
                block.size = block.size.max(vec2(left, top) + extent);
                block.pieces.push((vec2(left, top), galley));
            }
        }
        block
    }

    /// Draws paragraphs at the top of a rectangle, and cuts their room off it.
    pub fn paragraphs(&self, rect: &mut Rect, paragraphs: &[Paragraph], font: FontId) {
        let block = self.text_block(paragraphs, rect.width(), font);
        let room = rect.cut_top(block.size.y);
        block.draw(&self.clipped(room.expand(1.0)), room.min);
    }

    /// Asks for a tooltip beside a rectangle, on top of all else in this frame.
    pub fn tooltip(&self, beside: Rect, title: &str, text: &[Paragraph]) {
        if self.is_interactive {
            let tooltip = Tooltip { beside, title: title.to_owned(), text: text.to_vec() };
            self.resources.tooltip.replace(Some(tooltip));
        }
    }

    /// Draws the tooltip that was last asked for.
    pub fn show_tooltip(&self, window: Rect) {
        let Some(Tooltip { beside, title, text }) = self.resources.tooltip.take() else { return };
        let (font, margin) = (fonts::HEADING, vec2(13.0, 9.0));
        let block = self.text_block(&text, TOOLTIP_WIDTH, fonts::text(15.0));
        let width = block.size.x.max(self.width_of(&title, font.clone())).min(TOOLTIP_WIDTH + 90.0);
        let title_height = if title.is_empty() { 0.0 } else { 24.0 };
        let size = vec2(width, block.size.y + title_height) + margin * 2.0;

        let fits_right = beside.right() + size.x + 16.0 < window.right();
        let left = if fits_right { beside.right() + 8.0 } else { beside.left() - 8.0 - size.x };
        let top = beside.top().min(window.bottom() - size.y - 8.0);
        let card = Rect::from_min_size(pos2(left, top).max(window.min), size);
        self.card(card);
        let mut inside = card.shrink2(margin);
        self.text_left(inside.cut_top(title_height), &title, font, Tone::Strong);
        block.draw(self, inside.min);
    }

    fn wrapped(&self, spans: &[Span], width: f32, size: f32) -> Arc<Galley> {
        let is_sentence =
            |text: &str| text.trim_end_matches(['"', '“', '”', '»']).ends_with(['.', '!', '?']);
        let is_heading = matches!(spans, [Span { tone: Tone::Accent, text }] if !is_sentence(text));
        let font = if is_heading { fonts::display(size) } else { fonts::text(size) };
        let mut job = LayoutJob::default();
        job.wrap.max_width = width.max(size).ceil();
        for span in spans {
            job.append(&span.text, 0.0, TextFormat::simple(font.clone(), self.tone(span.tone)));
        }
        self.painter.layout_job(job)
    }
}
