//! Bars of health, mana and experience.

use eframe::egui::{Align2, Color32, Rect, Role, Sense, Stroke, vec2};
use undercroft_ui::Tone;

use super::Canvas;
use crate::art::{fonts, shade};

/// A bar that shows how full something is, and how full it is about to be.
#[derive(Clone, Copy)]
pub(crate) struct Gauge {
    now: f32,
    after: f32,
    tone: Tone,
}

impl Gauge {
    pub fn new(value: impl Into<i128>, max: impl Into<i128>, tone: Tone) -> Self {
        let now = share(value.into(), max.into());
        Self { now, after: now, tone }
    }

    /// The gauge with a forecast hatched on it.
    pub fn with_forecast(self, value: impl Into<i128>, max: impl Into<i128>) -> Self {
        Self { after: share(value.into(), max.into()), ..self }
    }
}

fn share(value: i128, max: i128) -> f32 {
    (value as f32 / max.max(1) as f32).clamp(0.0, 1.0)
}

impl Canvas<'_> {
    /// A bar, with text on it unless that is empty.
    pub fn gauge(&self, rect: Rect, Gauge { now, after, tone }: Gauge, text: &str) {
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
            let (dark, font) = (self.dark(), fonts::display((rect.height() - 4.0).min(17.0)));
            let white = dark.tone(Tone::Strong);
            dark.outlined_text(rect.center(), Align2::CENTER_CENTER, text, font, white);
        }
    }

    /// Stripes, which tell a forecast from a fact without relying on colour.
    pub fn hatch(&self, rect: Rect, ground: Color32, stripes: Color32) {
        self.painter.rect_filled(rect, 0, ground.gamma_multiply(0.35));
        let (painter, slant) =
            (self.painter.with_clip_rect(rect), vec2(rect.height(), -rect.height()));
        for step in 0..=((rect.width() + rect.height()) / 6.0) as u16 {
            let foot = rect.left_bottom() + vec2(f32::from(step) * 6.0 - rect.height(), 0.0);
            painter
                .line_segment([foot, foot + slant], Stroke::new(1.5, stripes.gamma_multiply(0.6)));
        }
    }
}
