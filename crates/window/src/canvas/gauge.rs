//! Bars of health, mana and experience.

use eframe::egui::{Align2, Color32, Rect, Role, Sense, vec2};
use undercroft_ui::Tone;

use super::Canvas;
use crate::art::{fonts, shade};

/// A bar that shows how full something is, and how full it is about to be.
#[derive(Clone, Copy)]
pub(crate) struct Gauge {
    value: f32,
    after: f32,
    max: f32,
    tone: Tone,
}

impl Gauge {
    pub fn new<T: Into<i128>>(value: T, max: T, tone: Tone) -> Self {
        let value = value.into() as f32;
        Self { value, after: value, max: max.into().max(1) as f32, tone }
    }

    /// The gauge with a forecast hatched on it.
    pub fn with_forecast(self, after: impl Into<i128>) -> Self {
        Self { after: after.into() as f32, ..self }
    }
}

impl Canvas<'_> {
    /// A bar, with text on it unless that is empty.
    pub fn gauge(&self, rect: Rect, Gauge { value, after, max, tone }: Gauge, text: &str) {
        let [now, after] = [value, after].map(|part| (part / max).clamp(0.0, 1.0));
        self.painter.rect_filled(rect.expand(1.0), 3, self.palette.edge.gamma_multiply(0.8));
        self.painter.rect_filled(rect, 2, self.palette.sunken);
        let inside = rect.shrink(if rect.height() > 9.0 { 2.0 } else { 0.5 });
        let between = |from: f32, to: f32| {
            let [left, right] = [from, to].map(|share| inside.left() + inside.width() * share);
            inside.with_min_x(left).with_max_x(right)
        };
        let colour = self.palette.dark().tone(tone);
        self.vertical_gradient(between(0.0, now.min(after)), colour, shade(colour, 0.58));
        if after != now {
            let change = if after < now { Tone::Strong } else { Tone::Good };
            self.hatch(between(now.min(after), now.max(after)), colour, self.tone(change));
        }
        if !text.is_empty() {
            self.widget(rect, Role::Label, text, Sense::hover());
            let font = fonts::display((rect.height() - 4.0).min(17.0));
            self.dark().outlined_text(
                rect.center(),
                Align2::CENTER_CENTER,
                text,
                font,
                Tone::Strong,
            );
        }
    }

    /// Stripes, which tell a forecast from a fact without relying on colour.
    pub fn hatch(&self, rect: Rect, ground: Color32, stripes: Color32) {
        self.painter.rect_filled(rect, 0, ground.gamma_multiply(0.35));
        let (painter, stroke) =
            (self.painter.with_clip_rect(rect), (1.5, stripes.gamma_multiply(0.6)));
        for step in 0..=((rect.width() + rect.height()) / 6.0) as u16 {
            let top = rect.left_top() + vec2(f32::from(step) * 6.0, 0.0);
            painter.line_segment([top + vec2(-1.0, 1.0) * rect.height(), top], stroke);
        }
    }
}
