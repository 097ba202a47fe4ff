//! What stands on a map, and what points at it.

use eframe::egui::{Color32, Pos2, Shape, Vec2, vec2};
use undercroft_engine::Position;
use undercroft_ui::Tone;

use super::{Board, cell_centre};
use crate::canvas::Icon;

impl Board<'_> {
    /// Someone or something with its shadow, so many cells tall.
    pub fn token(&self, point: Pos2, icon: Icon<'_>, side: f32, opacity: f32) {
        let (canvas, cell) = (self.canvas.faded(opacity), self.camera.cell);
        let foot = self.camera.project(point + vec2(0.0, side * 0.36));
        let darkness = if canvas.palette.is_light() { 110 } else { 230 };
        canvas.glow(foot, vec2(0.7, 0.3) * side * cell, Color32::from_black_alpha(darkness));
        canvas.dark().outlined_icon(self.camera.around(point - vec2(0.0, 0.05), side), icon);
    }

    /// Light that something gives off, over so many cells.
    pub fn aura(&self, point: Pos2, reach: f32, tone: Tone, strength: f32) {
        let colour = self.canvas.palette.dark().tone(tone).gamma_multiply(strength);
        let colour = if self.canvas.palette.is_light() { colour } else { colour.additive() };
        self.canvas.glow(self.camera.project(point), Vec2::splat(reach * self.camera.cell), colour);
    }

    /// The way that the hero would walk, as a trail of diamonds.
    pub fn path(&self, cells: &[Position]) {
        let (reach, rim) =
            (self.camera.cell * 0.1, self.canvas.palette.outline.gamma_multiply(0.7));
        for point in cells.iter().map(|&cell| self.camera.project(cell_centre(cell))) {
            if self.camera.view.contains(point) {
                self.canvas.diamond(point, reach + 2.0, rim);
                self.canvas.diamond(point, reach, self.canvas.tone(Tone::Accent));
            }
        }
    }

    /// Brackets at a cell's corners.
    pub fn brackets(&self, cell: Position, tone: Tone) {
        let rect = self.camera.rect(cell).shrink(1.0);
        for (width, colour) in [(4.5, self.canvas.palette.outline), (2.0, self.canvas.tone(tone))] {
            for corner in [rect.min, rect.right_top(), rect.max, rect.left_bottom()] {
                let arm = (rect.center() - corner) * 0.5;
                let points = vec![corner + vec2(arm.x, 0.0), corner, corner + vec2(0.0, arm.y)];
                self.canvas.painter.add(Shape::line(points, (width, colour)));
            }
        }
    }
}
