//! Short animations, on a map or on a battlefield.

use std::f32::consts::TAU;

use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Align2, Pos2, Rect, Vec2, vec2};
use undercroft_ui::Tone;

use super::{Canvas, Icon};
use crate::art::{fonts, hash_noise};

const STEP_SECONDS: f32 = 0.09;
/// The time that a blow takes, there and back.
pub(crate) const BLOW_SECONDS: f32 = 0.18;

/// The seconds that a walk of so many steps takes. A long walk is sped up.
pub(crate) fn walking_time(steps: usize) -> f32 {
    (STEP_SECONDS * steps as f32).min(0.4)
}

/// Damage as a number to show.
pub(crate) fn loss(amount: impl Into<i128>) -> String {
    match amount.into() {
        0 => "0".to_owned(),
        amount => format!("−{amount}"),
    }
}

impl Canvas<'_> {
    /// Where someone is on a walk through some points, until it is over.
    pub fn walk(&self, points: &[Pos2]) -> Option<Pos2> {
        let steps = points.len().checked_sub(1).filter(|&steps| steps > 0)?;
        let along = self.during(walking_time(steps))? * steps as f32;
        let step = (along as usize).min(steps - 1);
        Some(points[step].lerp(points[step + 1], along - step as f32))
    }

    /// Text that rises from a thing and fades, such as the damage of a blow.
    pub fn rising_text(&self, from: Rect, text: &str, tone: Tone) {
        let Some(progress) = self.during(0.9) else { return };
        let size = (from.height() * 0.55).clamp(17.0, 44.0).round();
        let at = from.lerp_inside(vec2(0.5, 0.2)) - vec2(0.0, cubic_out(progress) * size * 1.3);
        let canvas = self.faded(((1.0 - progress) * 3.0).min(1.0));
        canvas.outlined_text(at, Align2::CENTER_CENTER, text, fonts::display(size), tone);
    }

    /// A flash and sparks that fly out of a thing.
    pub fn burst(&self, from: Rect, tone: Tone) {
        let Some(progress) = self.during(0.45) else { return };
        let (colour, side) = (self.tone(tone).gamma_multiply(1.0 - progress), from.height());
        self.glow(from.center(), Vec2::splat(side * 0.9), colour.gamma_multiply(0.8));
        for spark in 0..12 {
            let heading = Vec2::angled(TAU * (spark as f32 + hash_noise(spark, 1)) / 12.0);
            let flown = side * (0.2 + cubic_out(progress) * (0.3 + hash_noise(spark, 2) * 0.5));
            let ends = [flown, flown + side * 0.14 * (1.0 - progress)];
            self.painter.line_segment(ends.map(|end| from.center() + heading * end), (2.0, colour));
        }
    }

    /// The arc of a blade across a thing.
    pub fn slash(&self, across: Rect) {
        let Some(progress) = self.during(0.24) else { return };
        let along =
            |share: f32| across.right_top().lerp(across.left_bottom(), share.clamp(0.0, 1.0));
        let (tip, tail) = (along(progress * 2.5), along(progress * 2.0 - 1.0));
        let (belly, width) = (tip.lerp(tail, 0.4), Vec2::splat(across.height() * 0.045));
        self.polygon([tail, belly + width, tip, belly - width], self.tone(Tone::Strong));
    }

    /// A bolt that flies between two points.
    pub fn shot(&self, [from, to]: [Pos2; 2], tone: Tone) {
        let Some(progress) = self.during(BLOW_SECONDS) else { return };
        let ends = [(progress - 0.25).max(0.0), progress].map(|share| from.lerp(to, share));
        self.glow(ends[1], Vec2::splat(16.0), self.tone(tone));
        self.painter.line_segment(ends, (2.5, self.tone(tone)));
    }

    /// Something that is gone lingers, drifting by a share of its height: up if taken, down if slain.
    pub fn vanish(&self, at: Rect, icon: Icon<'_>, drift: f32) {
        let progress = self.progress(0.5);
        if progress < 1.0 {
            let moved = at.translate(vec2(0.0, drift * at.height() * cubic_out(progress)));
            self.faded(1.0 - progress * progress).outlined_icon(moved, icon);
        }
    }

    /// A chest stands open for a moment, in a flash of gold.
    pub fn opening_chest(&self, at: Rect) {
        self.vanish(at, Icon::picture("open-treasure-chest", Tone::Yellow), 0.0);
        self.burst(at, Tone::Yellow);
    }
}
