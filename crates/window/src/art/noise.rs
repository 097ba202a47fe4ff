//! Value noise that is the same in every frame. It does not use a game's random numbers.

use eframe::egui::lerp;

/// A value in `0..1` for a pair of whole numbers, unrelated to its neighbours'.
pub(crate) fn hash_noise(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15) ^ 0x68e3_1da4).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// A value in `-0.5..0.5` that changes smoothly, and repeats every `period` along both axes.
pub(crate) fn noise(x: f32, y: f32, period: i32) -> f32 {
    let (across, (top, share)) = (between(x), between(y));
    lerp(along(across, top, period)..=along(across, top + 1, period), share)
}

/// One whole period of [`noise`] as a square of pixels, row by row. Each line of the lattice is
/// worked out once, which is many times quicker than asking for every pixel.
pub(crate) fn noise_square(side: usize, period: i32) -> Vec<f32> {
    let coordinate = |pixel| between((pixel as f32 + 0.5) * period as f32 / side as f32);
    let coordinates: Vec<_> = (0..side).map(coordinate).collect();
    let line = |y| coordinates.iter().map(|&across| along(across, y, period)).collect();
    let lines: Vec<Vec<f32>> = (0..=period).map(line).collect();
    let mut square = Vec::with_capacity(side * side);
    for &(top, share) in &coordinates {
        let ends = lines[top as usize].iter().zip(&lines[top as usize + 1]);
        square.extend(ends.map(|(above, below)| above + (below - above) * share));
    }
    square
}

/// The point of the lattice before a coordinate, and the eased share of the way to the next.
fn between(coordinate: f32) -> (i32, f32) {
    let part = coordinate - coordinate.floor();
    (coordinate.floor() as i32, part * part * (3.0 - 2.0 * part))
}

/// The noise on a line of the lattice.
fn along((left, share): (i32, f32), y: i32, period: i32) -> f32 {
    let corner = |x: i32| hash_noise(x.rem_euclid(period) + period, y.rem_euclid(period));
    lerp(corner(left)..=corner(left + 1), share) - 0.5
}
