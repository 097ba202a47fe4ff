//! Short animations, on a map or on a battlefield.

use std::f32::consts::TAU;

use eframe::egui::emath::easing;
use eframe::egui::{Align2, Pos2, Rect, Vec2, vec2};
use undercroft_ui::Tone;

use crate::art::{fonts, hash_noise};
use crate::canvas::{Canvas, Icon};
use crate::motion::Motion;

/// The seconds that a step takes.
pub(crate) const STEP: f32 = 0.09;
/// The seconds that a blow takes, there and back.
pub(crate) const BLOW: f32 = 0.18;

/// The seconds that a walk of so many steps takes. A long walk is sped up.
pub(crate) fn walking_time(steps: usize) -> f32 {
    (STEP * steps as f32).min(0.4)
}

/// Where someone is on a walk through some points, until it is over.
pub(crate) fn walk(motion: &Motion, points: &[Pos2]) -> Option<Pos2> {
    let steps = points.len().checked_sub(1).filter(|&steps| steps > 0)?;
    let along = motion.during(walking_time(steps))? * steps as f32;
    let step = (along as usize).min(steps - 1);
    Some(points[step].lerp(points[step + 1], along - step as f32))
}

/// Text that rises from a thing and fades, such as the damage of a blow.
pub(crate) fn rising_text(
    canvas: &Canvas<'_>,
    motion: &Motion,
    from: Rect,
    text: &str,
    tone: Tone,
) {
    let Some(progress) = motion.during(0.9) else { return };
    let size = (from.height() * 0.55).clamp(17.0, 44.0).round();
    let at = from.lerp_inside(vec2(0.5, 0.2)) - vec2(0.0, easing::cubic_out(progress) * size * 1.3);
    let canvas = canvas.faded(((1.0 - progress) * 3.0).min(1.0));
    canvas.outlined_text(at, Align2::CENTER_CENTER, text, fonts::display(size), canvas.tone(tone));
}

/// A flash and sparks that fly out of a thing.
pub(crate) fn burst(canvas: &Canvas<'_>, motion: &Motion, from: Rect, tone: Tone) {
    let Some(progress) = motion.during(0.45) else { return };
    let (colour, side) = (canvas.tone(tone).gamma_multiply(1.0 - progress), from.height());
    canvas.glow(from.center(), Vec2::splat(side * 0.9), colour.gamma_multiply(0.8));
    for spark in 0..12 {
        let heading = Vec2::angled(TAU * (spark as f32 + hash_noise(spark, 1)) / 12.0);
        let flown = side * (0.2 + easing::cubic_out(progress) * (0.3 + hash_noise(spark, 2) * 0.5));
        let ends = [flown, flown + side * 0.14 * (1.0 - progress)];
        canvas.painter.line_segment(ends.map(|end| from.center() + heading * end), (2.0, colour));
    }
}

/// The arc of a blade across a thing.
pub(crate) fn slash(canvas: &Canvas<'_>, motion: &Motion, across: Rect) {
    let Some(progress) = motion.during(0.24) else { return };
    let along = |share: f32| across.right_top().lerp(across.left_bottom(), share.clamp(0.0, 1.0));
    let (tip, tail) = (along(progress * 2.5), along(progress * 2.0 - 1.0));
    let (belly, width) = (tip.lerp(tail, 0.4), Vec2::splat(across.height() * 0.045));
    canvas.polygon([tail, belly + width, tip, belly - width], canvas.tone(Tone::Strong));
}

/// A bolt that flies between two points.
pub(crate) fn shot(canvas: &Canvas<'_>, motion: &Motion, [from, to]: [Pos2; 2], tone: Tone) {
    let Some(progress) = motion.during(BLOW) else { return };
    let ends = [(progress - 0.25).max(0.0), progress].map(|share| from.lerp(to, share));
    canvas.glow(ends[1], Vec2::splat(16.0), canvas.tone(tone));
    canvas.painter.line_segment(ends, (2.5, canvas.tone(tone)));
}

/// Something that is gone lingers, drifting by a share of its height: up if taken, down if slain.
pub(crate) fn vanish(canvas: &Canvas<'_>, motion: &Motion, at: Rect, icon: Icon<'_>, drift: f32) {
    let progress = motion.progress(0.5);
    if progress < 1.0 {
        let moved = at.translate(vec2(0.0, drift * at.height() * easing::cubic_out(progress)));
        canvas.faded(1.0 - progress * progress).outlined_icon(moved, icon);
    }
}

/// A chest stands open for a moment, in a flash of gold.
pub(crate) fn opening_chest(canvas: &Canvas<'_>, motion: &Motion, at: Rect) {
    vanish(canvas, motion, at, Icon::picture("open-treasure-chest", Tone::Yellow), 0.0);
    burst(canvas, motion, at, Tone::Yellow);
}

/// Damage as a number to show.
pub(crate) fn loss(amount: impl Into<i128>) -> String {
    match amount.into() {
        0 => "0".to_owned(),
        amount => format!("−{amount}"),
    }
}
