//! Seamless grey textures of stone, worked out pixel by pixel. Meshes colour and light them.

use std::cell::OnceCell;

use eframe::egui::{
    ColorImage, Context, Pos2, Rect, TextureFilter, TextureHandle, TextureId, TextureOptions, Vec2,
    pos2, vec2,
};

use super::{noise, scatter};

const PIXELS: usize = 384;

/// A way of laying stones.
#[derive(Clone, Copy)]
pub(crate) enum Masonry {
    /// A slab or a few to each cell of a map, so that the grid can be read from the floor.
    Flagstones,
    /// Thin courses, for the face of a wall.
    Bricks,
    /// Heavy courses, for its top.
    Blocks,
}

impl Masonry {
    /// How many cells of a map a texture covers before it repeats.
    pub const CELLS: f32 = 4.0;

    /// The stone that a point lies on, both measured in cells.
    fn stone_at(self, point: Pos2) -> Rect {
        let in_courses = |size: Vec2| {
            let course = (point.y / size.y).floor();
            let shift = size.x * (course % 2.0 * 0.5 + scatter(course as i32, 7) * 0.25);
            let left = ((point.x + shift) / size.x).floor() * size.x - shift;
            Rect::from_min_size(pos2(left, course * size.y), size)
        };
        match self {
            Self::Bricks => in_courses(vec2(0.5, 0.2)),
            Self::Blocks => in_courses(vec2(2.0 / 3.0, 1.0 / 3.0)),
            Self::Flagstones => {
                let size = match scatter(point.x as i32, point.y as i32 + 3) {
                    ..0.62 => vec2(1.0, 1.0),
                    ..0.76 => vec2(0.5, 1.0),
                    ..0.9 => vec2(1.0, 0.5),
                    _ => vec2(0.5, 0.5),
                };
                Rect::from_min_size(((point.to_vec2() / size).floor() * size).to_pos2(), size)
            }
        }
    }

    /// From 0 in the deepest joint to 1 on an edge that catches the light.
    fn brightness(self, point: Pos2) -> f32 {
        let grain = |across: i32| {
            let scaled = point * (across as f32 / Self::CELLS);
            noise(scaled.x, scaled.y, across)
        };
        let (joint, rounding) = match self {
            Self::Flagstones => (0.014, 0.08),
            Self::Bricks | Self::Blocks => (0.009, 0.045),
        };
        let stone = self.stone_at(point);
        let outward = point - stone.shrink(rounding).clamp(point);
        let (coarse, fine) = (grain(9), grain(37));
        let depth = rounding - outward.length() - joint + fine * 0.016 + coarse * 0.012;

        let name = |corner: f32| ((corner + 0.01).rem_euclid(Self::CELLS) * 12.0) as i32;
        let own_shade = scatter(name(stone.min.x), name(stone.min.y)) - 0.5;
        let face = 0.76 + own_shade * 0.17 + coarse * 0.12 + fine * 0.07 + grain(150) * 0.06;
        let bevel = -(outward.x * 0.4 + outward.y) / rounding * 0.2;
        0.33 + (face + bevel - 0.33) * (depth / 0.014).clamp(0.0, 1.0)
    }

    fn image(self) -> ColorImage {
        let cells = |pixel: usize| (pixel as f32 + 0.5) * Self::CELLS / PIXELS as f32;
        let points = (0..PIXELS * PIXELS).map(|at| pos2(cells(at % PIXELS), cells(at / PIXELS)));
        let greys = points.map(|point| (self.brightness(point) * 255.0) as u8);
        ColorImage::from_gray_iter([PIXELS; 2], greys)
    }
}

/// The textures, each made when first needed.
#[derive(Default)]
pub(crate) struct Stonework([OnceCell<TextureHandle>; 3]);

impl Stonework {
    pub fn texture(&self, context: &Context, masonry: Masonry) -> TextureId {
        let options = TextureOptions::LINEAR_REPEAT.with_mipmap_mode(Some(TextureFilter::Linear));
        let load = || context.load_texture("stone", masonry.image(), options);
        self.0[masonry as usize].get_or_init(load).id()
    }
}
