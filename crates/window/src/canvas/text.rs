//! Single lines of text.

use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align, Align2, Color32, FontId, Galley, Pos2, Rect, Role, Sense, Vec2, vec2};
use undercroft_ui::Tone;

use super::{Canvas, Icon, RectCut, square};
use crate::art::fonts;

/// The smallest size to which text shrinks to fit.
const MIN_FONT_SIZE: f32 = 10.0;

impl Canvas<'_> {
    /// The width that text would take on one line.
    pub fn width_of(&self, text: &str, font: FontId) -> f32 {
        self.painter.layout_no_wrap(text.to_owned(), font, Color32::WHITE).size().x.ceil()
    }

    /// Text at the left of a rectangle. Returns the room that it took.
    pub fn text_left(&self, rect: Rect, text: &str, font: FontId, tone: Tone) -> Rect {
        self.line(rect, Align::Min, text, font, tone)
    }

    pub fn text_centred(&self, rect: Rect, text: &str, font: FontId, tone: Tone) -> Rect {
        self.line(rect, Align::Center, text, font, tone)
    }

    /// Text at the right of a rectangle, whose room is cut off the rectangle.
    pub fn text_right(&self, rect: &mut Rect, text: &str, font: FontId, tone: Tone) {
        if !text.is_empty() {
            let taken = self.line(*rect, Align::Max, text, font, tone);
            rect.cut_right(taken.width() + 8.0);
        }
    }

    /// A small picture and its text at the left of a rectangle, whose room is cut off it.
    pub fn icon_label(&self, rect: &mut Rect, icon: Icon<'_>, text: &str, font: FontId) -> Rect {
        let side = (font.size * 1.25).round();
        let picture = rect.cut_left(side + 5.0);
        self.icon(square(picture.left_center() + vec2(side / 2.0, 0.0), side), icon);
        let written = self.text_left(*rect, text, font, Tone::Plain);
        picture.union(rect.cut_left(written.width() + 16.0))
    }

    /// The heading of a part of a panel, with a line running on from it.
    pub fn heading(&self, rect: Rect, text: &str) {
        let written = self.text_left(rect, text, fonts::display(fonts::SMALL.size), Tone::Accent);
        let line = rect.with_min_x((written.right() + 8.0).min(rect.right()));
        let line = Rect::from_center_size(line.center() + Vec2::DOWN, vec2(line.width(), 1.0));
        self.horizontal_gradient(line, self.palette.edge, Color32::TRANSPARENT);
    }

    /// Text with a rim, to be read over a map or a backdrop.
    pub fn outlined_text(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, tone: Tone) {
        let rim = (font.size / 14.0).clamp(1.0, 2.5);
        let galley = self.painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
        let rect = anchor.anchor_size(at, galley.size());
        for eighth in 0..8u8 {
            let shift = Vec2::angled(TAU * f32::from(eighth) / 8.0) * rim;
            self.painter.galley(rect.min + shift, galley.clone(), self.palette.outline);
        }
        self.painter.galley(rect.min, galley, self.tone(tone));
    }

    /// Draws laid-out text and names it for screen readers.
    pub(super) fn draw_galley(&self, corner: Pos2, galley: Arc<Galley>) -> Rect {
        let rect = Rect::from_min_size(corner, galley.size());
        if self.painter.clip_rect().intersects(rect) && !galley.is_empty() {
            self.widget(rect, Role::Label, galley.text(), Sense::hover());
            self.painter.galley(corner, galley, Color32::PLACEHOLDER);
        }
        rect
    }

    /// Text that is too long is set smaller, and only then cut short.
    fn line(&self, rect: Rect, align: Align, text: &str, mut font: FontId, tone: Tone) -> Rect {
        let laid_out = |font| {
            let mut job = LayoutJob::simple_singleline(text.to_owned(), font, self.tone(tone));
            job.wrap = TextWrapping::truncate_at_width(rect.width().max(0.0).ceil());
            self.painter.layout_job(job)
        };
        let least = (font.size * 0.7).max(MIN_FONT_SIZE);
        let mut galley = laid_out(font.clone());
        while galley.elided && font.size - 1.0 >= least {
            font.size -= 1.0;
            galley = laid_out(font.clone());
        }
        let placed = Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
        self.draw_galley(placed.min, galley)
    }
}
