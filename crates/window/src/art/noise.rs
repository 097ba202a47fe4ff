//! Irregularity that is the same in every frame. It has nothing to do with a game's chance.

use eframe::egui::lerp;

/// A value in `0..1` for a pair of whole numbers, unrelated to its neighbours'.
pub(crate) fn scatter(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15) ^ 0x68e3_1da4).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// A value in `-0.5..0.5` that changes smoothly, and repeats every `period` along both axes.
pub(crate) fn noise(x: f32, y: f32, period: i32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let ease = |part: f32| part * part * (3.0 - 2.0 * part);
    let corner = |right: i32, down: i32| {
        let wrapped = |start: f32, step: i32| (start as i32 + step).rem_euclid(period);
        scatter(wrapped(left, right) + period, wrapped(top, down))
    };
    let along = |down| lerp(corner(0, down)..=corner(1, down), ease(x - left));
    lerp(along(0)..=along(1), ease(y - top)) - 0.5
}
