//! Draws a silhouette in one colour.

use tiny_skia::{FillRule, LineJoin, Mask, Stroke, Transform};
use undercroft_picture::Silhouette;

/// The silhouette of a picture that comes with the game.
pub(crate) fn shipped(name: &str) -> Option<Silhouette> {
    let shapes = undercroft_content::picture(name)?;
    Silhouette::read(&format!(r#"<svg viewBox="0 0 512 512">{shapes}</svg>"#)).ok()
}

/// How much of each pixel of a square a silhouette covers, row by row, when grown by an outline
/// or not.
pub(crate) fn coverage(silhouette: &Silhouette, pixels: u32, outlined: bool) -> Vec<u8> {
    let Some(mut mask) = Mask::new(pixels, pixels) else { return Vec::new() };
    let scale = pixels as f32 / Silhouette::SIDE;
    let transform = Transform::from_scale(scale, scale);
    let width = (Silhouette::SIDE * Silhouette::MARGIN * 2.0).min(16.0 / scale);
    let outline = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
    for area in silhouette.areas() {
        let rule = if area.is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
        if area.is_hole {
            // A mask can only be added to, so the hole is added to its inverse.
            mask.invert();
            mask.fill_path(&area.path, rule, true, transform);
            mask.invert();
            continue;
        }
        mask.fill_path(&area.path, rule, true, transform);
        if outlined && let Some(grown) = area.path.stroke(&outline, scale) {
            mask.fill_path(&grown, FillRule::Winding, true, transform);
        }
    }
    mask.take()
}
