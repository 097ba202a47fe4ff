//! Painted scenes. They are still, so that an idle window does no work.

mod crypt;
mod field;

pub(crate) use crypt::crypt;
pub(crate) use field::field;

use eframe::egui::{Color32, Rect, Vec2};

use crate::art::hash_noise;
use crate::canvas::Canvas;

/// Specks of light scattered over an area: embers, dust or stars.
fn specks(canvas: &Canvas<'_>, area: Rect, count: i32, colour: Color32) {
    for speck in 0..count {
        let [x, y, size] = [1, 2, 3].map(|part| hash_noise(speck, part + count));
        let centre = area.lerp_inside(Vec2::new(x, y));
        canvas.painter.circle_filled(centre, 0.5 + size * size * 1.2, colour.gamma_multiply(size));
    }
}
