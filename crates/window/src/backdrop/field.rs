//! The army's scene: hills at dusk, under a sky tinged with the monster's colour.

use eframe::egui::{Color32, Mesh, Rect, Shape, Vec2, pos2, vec2};

use super::specks;
use crate::art::{noise, shade, tinted};
use crate::canvas::{Canvas, Quads, square};

const EMBER: Color32 = Color32::from_rgb(255, 150, 70);
const NIGHT: Color32 = Color32::from_rgb(11, 10, 20);

/// Fills an area with the scene, lit from a share of its width.
pub(crate) fn field(canvas: &Canvas<'_>, area: Rect, colour: Color32, source: f32) {
    let horizon = tinted(Color32::from_rgb(128, 62, 70), colour, 0.14);
    let (sky, _) = area.split_top_bottom_at_fraction(0.72);
    canvas.vertical_gradient(sky, NIGHT, horizon);
    specks(canvas, sky.split_top_bottom_at_fraction(0.7).0, 90, Color32::from_gray(200));
    let sun = area.lerp_inside(vec2(source, 0.5));
    canvas.glow(sun, vec2(1.5, 0.6) * area.height(), EMBER.gamma_multiply(0.55).additive());

    // Level, height and roughness of each ridge, and how much of the sky's colour it keeps.
    let ridges = [(0.56, 0.2, 7.0, 0.62), (0.68, 0.12, 4.0, 0.38), (0.8, 0.05, 2.5, 0.16)];
    for (level, height, roughness, haze) in ridges {
        let crest = |share: f32| {
            let x = share * roughness * area.aspect_ratio() / 2.0;
            let rise = noise(x, level * 40.0, 64) + noise(x * 3.7, level * 90.0, 64) * 0.3;
            area.lerp_inside(vec2(share, level + rise * height))
        };
        let top = tinted(NIGHT, horizon, haze);
        if haze == ridges[1].3 {
            let side = area.height() * 0.2;
            let castle = square(crest(0.45) - Vec2::Y * side * 0.27, side);
            canvas.flat_picture(castle, "castle-ruins", top);
        }
        let line: Vec<_> = (0..=120u8).map(|step| crest(f32::from(step) / 120.0)).collect();
        let (mut mesh, bottom) = (Mesh::default(), shade(top, 0.45));
        for pair in line.windows(2) {
            let foot = |at: usize| pos2(pair[at].x, area.bottom());
            mesh.plain_quad([pair[0], pair[1], foot(1), foot(0)], [top, top, bottom, bottom]);
        }
        canvas.painter.add(mesh);
        canvas.painter.add(Shape::line(line, (1.5, top)));
    }
}
