//! The colour of stone that is lit, and of stone that is only remembered.

use eframe::egui::{Color32, Pos2};

use super::Ground;
use crate::art::{Palette, shade, tinted};

/// The light on a map, and the colours that it falls on.
pub(crate) struct Lighting {
    pub source: Pos2,
    /// The distance, in cells, at which it has faded to `min_strength`.
    pub reach: f32,
    pub min_strength: f32,
    pub flame: Color32,
    pub wall: Color32,
    pub floor: Color32,
}

impl Lighting {
    /// From `min_strength` up to 1.
    pub fn strength(&self, point: Pos2) -> f32 {
        let distance = (point.distance(self.source) / self.reach).min(1.0);
        1.0 - (1.0 - self.min_strength) * distance * distance * (3.0 - 2.0 * distance)
    }

    /// The colour of some ground in full light. In the light theme, walls are dark and floors pale.
    pub(super) fn stone(&self, palette: Palette, ground: Ground) -> Color32 {
        let given = if ground == Ground::Wall { self.wall } else { self.floor };
        if palette.is_light() {
            return tinted(given, Color32::WHITE, if ground == Ground::Wall { 0.1 } else { 0.82 });
        }
        // The texture darkens it, so it starts brighter, but never so bright as to glare.
        let peak = f32::from(given.r().max(given.g()).max(given.b()).max(1));
        let grey = Color32::from_gray(peak as u8);
        shade(tinted(given, grey, 0.2), (205.0 / peak).min(1.7))
    }

    /// Dimness is transparency, so that stone fades into a dark or a light background alike.
    pub(super) fn lit(&self, palette: Palette, stone: Color32, point: Pos2, sight: f32) -> Color32 {
        let strength = self.strength(point);
        let lit = tinted(stone, stone * self.flame, strength * 0.7);
        let (lit, remembered) = if palette.is_light() {
            let grey = Color32::from_gray((stone.intensity() * 290.0) as u8);
            (lit.gamma_multiply(0.5 + strength * 0.5), grey.gamma_multiply(0.5))
        } else {
            let moonlit = shade(Color32::from_rgb(140, 156, 210), stone.intensity() * 1.5);
            (lit.gamma_multiply(strength), moonlit.gamma_multiply(0.34))
        };
        tinted(remembered, lit, sight)
    }
}
