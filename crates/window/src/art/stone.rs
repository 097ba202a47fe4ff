//! Seamless grey textures of stone, worked out pixel by pixel. Meshes colour and light them.

use std::cell::OnceCell;

use eframe::egui::{
    ColorImage, Context, Pos2, Rangef, Rect, TextureFilter, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2, vec2,
};

use super::{hash_noise, noise_square};

const PIXELS: usize = 384;

/// A way of laying stones.
#[derive(Clone, Copy)]
pub(crate) enum StonePattern {
    /// A slab or a few to each cell of a map, so that the grid can be read from the floor.
    Flagstones,
    /// Thin courses, for the face of a wall.
    Bricks,
    /// Heavy courses, for its top.
    Blocks,
}

impl StonePattern {
    /// How many cells of a map a texture covers before it repeats.
    pub const CELLS: f32 = 4.0;

    /// The stone that a point lies on, both measured in cells.
    fn stone_at(self, point: Pos2) -> Rect {
        let in_courses = |size: Vec2| {
            let course = (point.y / size.y).floor();
            let shift = size.x * (course % 2.0 * 0.5 + hash_noise(course as i32, 7) * 0.25);
            let left = ((point.x + shift) / size.x).floor() * size.x - shift;
            Rect::from_min_size(pos2(left, course * size.y), size)
        };
        match self {
            Self::Bricks => in_courses(vec2(0.5, 0.2)),
            Self::Blocks => in_courses(vec2(2.0 / 3.0, 1.0 / 3.0)),
            Self::Flagstones => {
                let size = match hash_noise(point.x as i32, point.y as i32 + 3) {
                    ..0.62 => vec2(1.0, 1.0),
                    ..0.76 => vec2(0.5, 1.0),
                    ..0.9 => vec2(1.0, 0.5),
                    _ => vec2(0.5, 0.5),
                };
                Rect::from_min_size(((point.to_vec2() / size).floor() * size).to_pos2(), size)
            }
        }
    }

    fn image(self, grain: &[Grain]) -> ColorImage {
        const PIXELS_A_CELL: f32 = PIXELS as f32 / StonePattern::CELLS;
        let cells = |pixel: usize| (pixel as f32 + 0.5) / PIXELS_A_CELL;
        let mut greys = Vec::with_capacity(PIXELS * PIXELS);
        // A run of pixels along one stone at a time.
        while greys.len() < PIXELS * PIXELS {
            let (first, y) = (greys.len() % PIXELS, cells(greys.len() / PIXELS));
            let stone = Stone::new(self, pos2(cells(first), y));
            let end = ((stone.right * PIXELS_A_CELL).round() as usize).clamp(first + 1, PIXELS);
            let run = (first..end).zip(&grain[greys.len()..]);
            greys.extend(run.map(|(x, grain)| (stone.brightness(cells(x), grain) * 255.0) as u8));
        }
        ColorImage::from_gray([PIXELS; 2], &greys)
    }
}

/// How far one pixel departs from a smooth stone.
struct Grain {
    edge: f32,
    face: f32,
}

impl Grain {
    /// That of every pixel of a texture.
    fn all() -> Vec<Self> {
        let [coarse, fine, specks] = [9, 37, 150].map(|period| noise_square(PIXELS, period));
        let grain = |((coarse, fine), speck): ((f32, f32), f32)| Self {
            edge: coarse * 0.012 + fine * 0.016,
            face: coarse * 0.12 + fine * 0.07 + speck * 0.06,
        };
        coarse.into_iter().zip(fine).zip(specks).map(grain).collect()
    }
}

/// One row of one stone, measured in cells.
struct Stone {
    right: f32,
    /// The ends of its flat part.
    flat: Rangef,
    /// How far below its flat part the row is, or if negative, above.
    below: f32,
    /// The width of its joints, and the radius of its corners.
    joint: f32,
    rounding: f32,
    shade: f32,
}

impl Stone {
    fn new(pattern: StonePattern, point: Pos2) -> Self {
        let (joint, rounding) = match pattern {
            StonePattern::Flagstones => (0.014, 0.08),
            StonePattern::Bricks | StonePattern::Blocks => (0.009, 0.045),
        };
        let outline = pattern.stone_at(point);
        let flat = outline.shrink(rounding);
        let name = |corner: f32| ((corner + 0.01).rem_euclid(StonePattern::CELLS) * 12.0) as i32;
        let shade = 0.76 + (hash_noise(name(outline.left()), name(outline.top())) - 0.5) * 0.17;
        let below = point.y - flat.clamp(point).y;
        Self { right: outline.right(), flat: flat.x_range(), below, joint, rounding, shade }
    }

    /// From 0 in the deepest joint to 1 on an edge that catches the light.
    fn brightness(&self, x: f32, grain: &Grain) -> f32 {
        let beside = x - self.flat.clamp(x);
        let outward = (beside * beside + self.below * self.below).sqrt();
        let depth = self.rounding - outward - self.joint + grain.edge;
        let bevel = -(beside * 0.4 + self.below) / self.rounding * 0.2;
        0.33 + (self.shade + grain.face + bevel - 0.33) * (depth / 0.014).clamp(0.0, 1.0)
    }
}

/// The textures, made together when first needed, since they share their grain.
#[derive(Default)]
pub(crate) struct StoneTextures(OnceCell<[TextureHandle; 3]>);

impl StoneTextures {
    pub fn texture(&self, context: &Context, pattern: StonePattern) -> TextureId {
        let options = TextureOptions::LINEAR_REPEAT.with_mipmap_mode(Some(TextureFilter::Linear));
        let load = || {
            let grain = Grain::all();
            [StonePattern::Flagstones, StonePattern::Bricks, StonePattern::Blocks]
                .map(|pattern| context.load_texture("stone", pattern.image(&grain), options))
        };
        self.0.get_or_init(load)[pattern as usize].id()
    }
}
