//! The red strip that says that the game is not being saved.

use eframe::egui::{Rect, vec2};
use undercroft_ui::{Paragraph, Tone};

use crate::art::{fonts, tinted};
use crate::canvas::{Canvas, RectCut};

/// Draws the strip, and cuts its room from the top of `area`.
pub(crate) fn draw(canvas: &Canvas<'_>, area: &mut Rect, alert: &str) {
    let block =
        canvas.text_block(&[Paragraph::new(alert, Tone::Strong)], area.width() - 28.0, fonts::BODY);
    let strip = area.cut_top(block.size.y + 12.0);
    let colour = tinted(canvas.palette.panel, canvas.tone(Tone::Bad), 0.45);
    canvas.painter.rect_filled(strip, 0, colour);
    block.draw(canvas, strip.min + vec2(14.0, 6.0));
}
