//! The title's scene: a row of pointed arches that recedes towards a cold light.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::specks;
use crate::art::{StonePattern, hash_noise, shade, tinted};
use crate::canvas::{Canvas, Quads, square};

const COLD: Color32 = Color32::from_rgb(96, 226, 214);
const WARM: Color32 = Color32::from_rgb(255, 158, 66);
const GLOOM: Color32 = Color32::from_rgb(15, 14, 22);
const BLACK: Color32 = Color32::from_rgb(5, 5, 9);

// The hall is measured in heights of the picture, from the level of the eye, at a depth of 1.
const FLOOR: f32 = 0.40;
const HALF_WIDTH: f32 = 0.34;
const SPRING: f32 = -0.06;
const ARCH_RADIUS: f32 = 0.46;
const RIM: f32 = 0.065;
const DEPTHS: [f32; 5] = [1.0, 1.45, 2.05, 2.85, 3.9];
/// The right and the left half of the hall, as factors of x.
const SIDES: [f32; 2] = [1.0, -1.0];
const TORCH: Pos2 = pos2(HALF_WIDTH + 0.135, -0.02);

struct Hall<'a> {
    canvas: &'a Canvas<'a>,
    vanishing_point: Pos2,
    height: f32,
}

/// Fills an area with the scene, whose middle is at a share of its width.
pub(crate) fn crypt(canvas: &Canvas<'_>, area: Rect, centre_x: f32) {
    let vanishing_point = area.lerp_inside(vec2(centre_x, 0.53));
    let hall = Hall { canvas, vanishing_point, height: area.height() };
    let far = |side: f32| square(vanishing_point, area.height() * side);
    canvas.painter.rect_filled(area, 0, BLACK);
    canvas.painter.rect_filled(far(0.4), 0, shade(COLD, 0.62));
    hall.floor();
    for depth in DEPTHS.into_iter().rev() {
        hall.wall(depth);
        hall.arch(depth);
        let mist = COLD.gamma_multiply(0.05 * depth).additive();
        canvas.glow(vanishing_point, Vec2::splat(hall.height * 0.8 / depth), mist);
    }
    let skull = far(0.125).translate(vec2(0.0, -0.004 * hall.height));
    canvas.flat_picture(skull, "crowned-skull", shade(COLD, 0.2));
    hall.torches();
    hall.hero();
    specks(canvas, far(0.6), 46, COLD);
    let ground = area.with_min_y(area.bottom() - area.height() * 0.1);
    canvas.vertical_gradient(ground, Color32::TRANSPARENT, BLACK.gamma_multiply(0.85));
}

/// One side of an arch from its foot to its point, at a distance outside the opening.
fn outline(side: f32, outside: f32) -> Vec<Pos2> {
    let centre = pos2(HALF_WIDTH - ARCH_RADIUS, SPRING);
    let radius = ARCH_RADIUS + outside;
    let to_point = (-centre.x / radius).acos();
    let pier = (0..5u8).map(|course| FLOOR + (SPRING - FLOOR) * f32::from(course) / 5.0);
    let curve = (0..=8u8).map(|stone| Vec2::angled(-to_point * f32::from(stone) / 8.0));
    let pier = pier.map(|y| pos2(HALF_WIDTH + outside, y));
    let right = pier.chain(curve.map(|outward| centre + outward * radius));
    right.map(|point| pos2(point.x * side, point.y)).collect()
}

/// The stones of one side of an arch, between two distances outside the opening.
fn patches(side: f32, inner: f32, outer: f32) -> impl Iterator<Item = [Pos2; 4]> {
    let (inner, outer) = (outline(side, inner), outline(side, outer));
    (1..inner.len()).map(move |at| [inner[at - 1], inner[at], outer[at], outer[at - 1]])
}

/// The colour of stone at a point: torchlight near by, and cold haze with distance.
fn light(point: Pos2, depth: f32) -> Color32 {
    let from_torch = vec2(point.x.abs() - TORCH.x, point.y - TORCH.y).length_sq();
    let warmth = 0.05 / (0.05 + from_torch + (depth - 1.0).powi(2) * 1.5);
    let haze = ((depth - 1.0) / 4.2).max(0.0).powf(1.1);
    tinted(tinted(GLOOM, COLD, haze), WARM, warmth.powf(1.5) * 0.9)
}

impl Hall<'_> {
    fn project(&self, point: Pos2, depth: f32) -> Pos2 {
        self.vanishing_point + point.to_vec2() * self.height / depth
    }

    fn floor(&self) {
        let mut mesh = self.canvas.stone(StonePattern::Flagstones);
        let corner = |across: i16, away: i16| {
            let point = pos2(f32::from(across) * 0.07, FLOOR);
            let depth = 0.8 * 1.06_f32.powi(away.into());
            let sheen = 0.62 * (-point.x * point.x * 16.0).exp() * (depth - 0.55).min(1.3);
            let colour = tinted(shade(light(point, depth), 1.5), COLD, sheen);
            (self.project(point, depth), pos2(point.x * 1.7, depth * 1.5), colour)
        };
        for (across, away) in (-32..32).flat_map(|x| (0..32).map(move |z| (x, z))) {
            let patch = [(0, 1), (1, 1), (1, 0), (0, 0)];
            mesh.quad(patch.map(|(right, far)| corner(across + right, away + far)));
        }
        self.canvas.painter.add(mesh);
    }

    /// The masonry around an opening, as rings that spread from it.
    fn wall(&self, depth: f32) {
        let mut mesh = self.canvas.stone(StonePattern::Blocks);
        let reaches = [0.02, 0.09, 0.16, 0.23, 0.31, 0.4, 0.52, 0.7, 1.0, 2.2];
        for side in SIDES {
            for patch in reaches.windows(2).flat_map(|ring| patches(side, ring[0], ring[1])) {
                mesh.quad(patch.map(|at| (self.project(at, depth), at * 1.55, light(at, depth))));
            }
        }
        self.canvas.painter.add(mesh);
    }

    /// The wedges of an arch: their undersides in the cold light, then their faces.
    fn arch(&self, depth: f32) {
        let mut faces = self.canvas.stone(StonePattern::Flagstones);
        let mut joints = Vec::new();
        let wedges = |side| patches(side, 0.0, RIM).zip(1..).map(move |wedge| (side, wedge));
        for (side, (face, number)) in SIDES.into_iter().flat_map(wedges) {
            let own_shade = 0.85 + 0.3 * hash_noise(number, (side * depth * 9.0) as i32);
            let behind = depth + 0.11;
            let underside = [(0, depth), (1, depth), (1, behind), (0, behind)];
            let underside = underside.map(|(corner, depth)| self.project(face[corner], depth));
            let lit =
                shade(tinted(light(face[0], depth + 0.4), COLD, 0.04 + 0.1 * depth), own_shade);
            let joint = Stroke::new(1.6 / depth, shade(light(face[0], depth), 0.45));
            self.canvas.painter.add(Shape::convex_polygon(underside.into(), lit, joint));

            let slab = [pos2(0.0, 0.25), pos2(0.0, 0.0), pos2(0.25, 0.0), pos2(0.25, 0.25)];
            let corners = face.map(|point| self.project(point, depth));
            let colour = |corner: usize| shade(light(face[corner], depth), own_shade * 1.35);
            faces.quad([0, 1, 2, 3].map(|corner| (corners[corner], slab[corner], colour(corner))));
            joints.push(Shape::closed_line(corners.into(), joint));
        }
        self.canvas.painter.add(faces);
        self.canvas.painter.extend(joints);
    }

    fn torches(&self) {
        for side in SIDES {
            let wick = self.project(pos2(TORCH.x * side, TORCH.y + 0.025), 1.0);
            let at = |x: f32, y: f32| wick + vec2(x, y) * self.height;
            let halo = WARM.gamma_multiply(0.4).additive();
            self.canvas.glow(at(0.0, -0.03), Vec2::splat(self.height * 0.17), halo);
            let tongues = [(1.0, [255, 110, 30]), (0.76, [255, 196, 70]), (0.46, [255, 250, 220])];
            for (size, [red, green, blue]) in tongues {
                let drop = (0..20u8).map(|step| {
                    let angle = TAU * f32::from(step) / 20.0;
                    let rise = (1.0 + angle.cos()) / 2.0;
                    let x = angle.sin() * (angle / 2.0).sin() * 0.028 + rise.powi(3) * 0.008;
                    at(x * size, 0.008 - rise * 0.095 * size)
                });
                self.canvas.polygon(drop.collect::<Vec<_>>(), Color32::from_rgb(red, green, blue));
            }
            let cup = [at(-0.026, 0.0), at(0.026, 0.0), at(0.011, 0.026), at(-0.011, 0.026)];
            let handle = [at(-0.008, 0.02), at(0.008, 0.02), at(0.003, 0.12), at(-0.003, 0.12)];
            self.canvas.polygon(cup, BLACK);
            self.canvas.polygon(handle, BLACK);
            specks(self.canvas, square(at(0.0, -0.15), self.height * 0.13), 11 + side as i32, WARM);
        }
    }

    /// The hero against the light, with a long shadow.
    fn hero(&self) {
        let feet = self.project(pos2(0.0, FLOOR), 1.22);
        let at = |x: f32, y: f32| feet + vec2(x, y) * self.height;
        let (dark, clear) = (Color32::from_black_alpha(215), Color32::from_black_alpha(60));
        let corners = [at(-0.036, 0.0), at(0.038, 0.0), at(0.12, 0.15), at(-0.14, 0.15)];
        let mut shadow = Mesh::default();
        shadow.plain_quad(corners, [dark, dark, clear, clear]);
        self.canvas.painter.add(shadow);
        self.canvas.glow(feet, vec2(0.11, 0.03) * self.height, Color32::BLACK);
        self.canvas.warrior(feet, self.height * 0.22, BLACK);
    }
}
