//! Doors and stairs, built from a few rectangles so that they sit in the stonework.

use eframe::egui::{Color32, CornerRadius, Pos2, Rect, Shape, vec2};
use undercroft_engine::Position;
use undercroft_ui::Tone;

use super::{Board, Ground};
use crate::art::{shade, tinted};
use crate::canvas::Canvas;

const OAK: Color32 = Color32::from_rgb(186, 116, 54);
const IRON: Color32 = Color32::from_rgb(48, 44, 52);
const STONE: Color32 = Color32::from_rgb(196, 188, 176);
const BRASS: Color32 = Color32::from_rgb(255, 214, 110);
const DARK: Color32 = Color32::from_rgb(14, 10, 12);

/// One cell under some light. Parts are `[left, top, right, bottom]`, as shares of its side.
struct Fixture<'a> {
    canvas: &'a Canvas<'a>,
    cell: Rect,
    light: f32,
}

impl Board<'_> {
    /// Draws a door or stairs. A door is side on in a wall that runs up and down the map.
    pub(super) fn fixture(&self, cell: Position, ground: Ground, is_side_on: bool, light: f32) {
        let fixture = Fixture { canvas: &self.canvas, cell: self.camera.rect(cell), light };
        match ground {
            Ground::Door { is_open: false } => fixture.closed_door(),
            Ground::Door { is_open: true } => fixture.open_door(is_side_on),
            Ground::Stairs { lead_down } => fixture.stairs(lead_down),
            Ground::Wall | Ground::Floor => {}
        }
    }
}

impl Fixture<'_> {
    fn lit(&self, colour: Color32) -> Color32 {
        tinted(self.canvas.palette.background, colour, self.light)
    }

    fn point(&self, x: f32, y: f32) -> Pos2 {
        self.cell.lerp_inside(vec2(x, y))
    }

    fn part(&self, [left, top, right, bottom]: [f32; 4]) -> Rect {
        Rect::from_min_max(self.point(left, top), self.point(right, bottom))
    }

    fn fill(&self, part: [f32; 4], colour: Color32) {
        self.canvas.painter.rect_filled(self.part(part), 1, self.lit(colour));
    }

    fn arched(&self, part: [f32; 4], colour: Color32) {
        let rect = self.part(part);
        let round = (rect.width() * 0.45) as u8;
        let top = CornerRadius { nw: round, ne: round, sw: 0, se: 0 };
        self.canvas.painter.rect_filled(rect, top, self.lit(colour));
    }

    fn closed_door(&self) {
        self.arched([0.0, -0.04, 1.0, 1.0], shade(STONE, 0.7));
        self.arched([0.08, 0.04, 0.92, 1.0], DARK);
        self.arched([0.12, 0.08, 0.88, 0.97], OAK);
        for (joint, top) in [(0.3, 0.14), (0.49, 0.08), (0.68, 0.14)] {
            self.fill([joint, top, joint + 0.025, 0.97], shade(OAK, 0.5));
        }
        for band in [0.36, 0.76] {
            self.fill([0.12, band, 0.88, band + 0.08], IRON);
        }
        let (ring, side) = (self.point(0.72, 0.6), self.cell.width());
        self.canvas.painter.circle_stroke(ring, side * 0.06, (side * 0.035, self.lit(BRASS)));
    }

    /// Two posts, and the leaf swung back against one of them.
    fn open_door(&self, is_side_on: bool) {
        let turned = |[left, top, right, bottom]: [f32; 4]| {
            if is_side_on { [top, left, bottom, right] } else { [left, top, right, bottom] }
        };
        for post in [[0.0, 0.1, 0.13, 0.42], [0.87, 0.1, 1.0, 0.42]] {
            self.fill(turned(post), shade(OAK, 0.7));
        }
        self.fill(turned([0.03, 0.27, 0.24, 1.0]), DARK);
        self.fill(turned([0.06, 0.3, 0.21, 0.97]), OAK);
        for band in [0.42, 0.78] {
            self.fill(turned([0.06, band, 0.21, band + 0.07]), IRON);
        }
    }

    /// Steps that sink into the dark or climb into the light, and an arrow that says which.
    fn stairs(&self, lead_down: bool) {
        self.fill([0.02, 0.02, 0.98, 0.98], shade(STONE, 0.75));
        self.fill([0.09, 0.09, 0.91, 0.91], DARK);
        for step in [0.0, 1.0, 2.0, 3.0, 4.0] {
            let inset = if lead_down { step * 0.045 } else { 0.0 };
            let brightness = if lead_down { 0.95 - step * 0.19 } else { 1.2 - step * 0.15 };
            let top = 0.11 + step * 0.16;
            self.fill([0.11 + inset, top, 0.89 - inset, top + 0.12], shade(STONE, brightness));
        }
        let (base, tip) = if lead_down { (0.42, 0.7) } else { (0.62, 0.34) };
        let arrow = vec![self.point(0.3, base), self.point(0.7, base), self.point(0.5, tip)];
        let gold = self.canvas.palette.dark().tone(Tone::Accent);
        let rim = (self.cell.width() * 0.035, DARK);
        self.canvas.painter.add(Shape::convex_polygon(arrow, gold, rim));
    }
}
