//! Surfaces, light and pictures.

use std::f32::consts::TAU;

use eframe::egui::epaint::{Shadow, Vertex, WHITE_UV};
use eframe::egui::{
    Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};
use undercroft_ui::Tone;

use super::{Canvas, square};
use crate::art::{StonePattern, fonts, shade, tinted};

/// How a thing looks: its picture if there is one of that name, and otherwise its glyph.
#[derive(Clone, Copy)]
pub(crate) struct Icon<'a> {
    pub picture: Option<&'a str>,
    pub glyph: char,
    pub tone: Tone,
}

impl<'a> Icon<'a> {
    /// The icon of something that has no glyph.
    pub fn picture(name: &'a str, tone: Tone) -> Self {
        Self { picture: Some(name), glyph: '◆', tone }
    }
}

/// Adds quads to a mesh. Corners go clockwise from the top left.
pub(crate) trait Quads {
    /// Each corner is a position, a texture coordinate and a colour.
    fn quad(&mut self, corners: [(Pos2, Pos2, Color32); 4]);

    /// Adds a quad with no texture.
    fn plain_quad(&mut self, corners: [Pos2; 4], colours: [Color32; 4]) {
        self.quad([0, 1, 2, 3].map(|at| (corners[at], WHITE_UV, colours[at])));
    }

    /// Adds a rectangle whose colour runs between those of its corners.
    fn gradient(&mut self, rect: Rect, colours: [Color32; 4]) {
        self.plain_quad([rect.min, rect.right_top(), rect.max, rect.left_bottom()], colours);
    }
}

impl Quads for Mesh {
    fn quad(&mut self, corners: [(Pos2, Pos2, Color32); 4]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.map(|(pos, uv, color)| Vertex { pos, uv, color }));
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }
}

impl Canvas<'_> {
    fn gradient(&self, rect: Rect, colours: [Color32; 4]) {
        let mut mesh = Mesh::default();
        mesh.gradient(rect, colours);
        self.painter.add(mesh);
    }

    pub fn vertical_gradient(&self, rect: Rect, top: Color32, bottom: Color32) {
        self.gradient(rect, [top, top, bottom, bottom]);
    }

    pub fn horizontal_gradient(&self, rect: Rect, left: Color32, right: Color32) {
        self.gradient(rect, [left, right, right, left]);
    }

    /// A soft pool of colour that fades to nothing at its rim.
    pub fn glow(&self, centre: Pos2, radius: Vec2, colour: Color32) {
        const SPOKES: u32 = 24;
        const RINGS: u32 = 6;
        let mut mesh = Mesh::default();
        for (ring, spoke) in (0..=RINGS).flat_map(|ring| (0..SPOKES).map(move |at| (ring, at))) {
            let reach = ring as f32 / RINGS as f32;
            let outward = Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * radius * reach;
            mesh.colored_vertex(centre + outward, colour.gamma_multiply((1.0 - reach).powi(2)));
            if ring > 0 {
                let (here, next) = (ring * SPOKES + spoke, ring * SPOKES + (spoke + 1) % SPOKES);
                mesh.add_triangle(here, next, next - SPOKES);
                mesh.add_triangle(here, next - SPOKES, here - SPOKES);
            }
        }
        self.painter.add(mesh);
    }

    /// A rounded rectangle with a thin border.
    pub fn rounded_box(&self, rect: Rect, fill: Color32, border: Color32) {
        self.painter.rect(rect, 5, fill, Stroke::new(1.0, border), StrokeKind::Inside);
    }

    /// A panel at the window's edge: faint masonry in a brass line.
    pub fn panel(&self, rect: Rect) {
        let mut wall = self.stone(StonePattern::Blocks);
        let (brightness, opacity) = if self.palette.is_light() { (1.0, 0.07) } else { (1.5, 0.22) };
        let stone = shade(self.palette.panel, brightness).gamma_multiply(opacity);
        wall.add_rect_with_uv(rect, rect / 420.0, stone);
        self.painter.rect_filled(rect, 0, self.palette.panel);
        self.painter.add(wall);
        self.painter.rect_stroke(rect, 0, (1.0, self.palette.edge), StrokeKind::Outside);
    }

    /// A box that floats over the scene.
    pub fn card(&self, rect: Rect) {
        let color = Color32::from_black_alpha(if self.palette.is_light() { 60 } else { 170 });
        let shadow = Shadow { offset: [0, 6], blur: 26, spread: 0, color };
        self.painter.add(shadow.as_shape(rect, 5));
        self.rounded_box(rect, self.palette.panel, self.palette.edge);
    }

    /// A card with an inner line and diamonds at its corners, for dialogs and forms.
    pub fn framed_card(&self, rect: Rect) {
        self.card(rect);
        let (inner, brass) = (rect.shrink(6.0), self.palette.edge);
        self.painter.rect_stroke(inner, 0, (1.0, brass.gamma_multiply(0.6)), StrokeKind::Middle);
        for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.max] {
            self.diamond(corner, 4.0, tinted(brass, self.tone(Tone::Accent), 0.6));
        }
    }

    pub fn diamond(&self, centre: Pos2, reach: f32, colour: Color32) {
        let tips = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
        self.polygon(tips.map(|tip| centre + tip * reach), colour);
    }

    /// Fills a convex polygon.
    pub fn polygon(&self, corners: impl Into<Vec<Pos2>>, colour: Color32) {
        self.painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }

    /// A line across the middle of a rectangle that fades towards both ends, with a diamond on it.
    pub fn divider(&self, rect: Rect) {
        let brass = tinted(self.palette.edge, self.tone(Tone::Accent), 0.5);
        let line = Rect::from_center_size(rect.center(), vec2(rect.width(), 1.0));
        let (left, right) = line.split_left_right_at_fraction(0.5);
        self.horizontal_gradient(left, Color32::TRANSPARENT, brass);
        self.horizontal_gradient(right, brass, Color32::TRANSPARENT);
        self.diamond(rect.center(), 4.0, brass);
    }

    /// A picture in one flat colour, if there is one of that name.
    pub fn flat_picture(&self, rect: Rect, picture: &str, colour: Color32) {
        self.draw_picture(rect, picture, false, [colour; 2]);
    }

    /// An icon without an outline, for a panel.
    pub fn icon(&self, rect: Rect, icon: Icon<'_>) {
        let colour = self.tone(icon.tone);
        // Lit from above, and the more deeply the bigger it is.
        let depth = (0.86 - rect.height() / 700.0).max(0.38);
        let lit = [tinted(colour, Color32::WHITE, 0.2), shade(colour, depth)];
        let is_drawn = icon.picture.is_some_and(|name| self.draw_picture(rect, name, false, lit));
        if !is_drawn {
            let font = fonts::text((rect.height() * 0.95).round().clamp(1.0, 160.0));
            let glyph = icon.glyph.to_string();
            self.outlined_text(rect.center(), Align2::CENTER_CENTER, &glyph, font, icon.tone);
        }
    }

    /// An icon with an outline, to stand on a map or a backdrop.
    pub fn outlined_icon(&self, rect: Rect, icon: Icon<'_>) {
        if let Some(name) = icon.picture {
            self.draw_picture(rect, name, true, [self.palette.outline; 2]);
        }
        self.icon(rect, icon);
    }

    /// An icon in a round brass setting.
    pub fn medallion(&self, centre: Pos2, radius: f32, icon: Icon<'_>) {
        let colour = self.tone(icon.tone);
        let rim = Stroke::new(1.5, tinted(self.palette.edge, colour, 0.45));
        self.painter.circle(centre, radius, self.palette.sunken, rim);
        self.glow(centre, Vec2::splat(radius), colour.gamma_multiply(0.4));
        self.icon(square(centre, radius * 1.45), icon);
    }

    /// Returns whether there is a picture of that name.
    fn draw_picture(&self, rect: Rect, name: &str, outlined: bool, colours: [Color32; 2]) -> bool {
        let density = self.painter.pixels_per_point();
        let pixels = (rect.size().min_elem() * density).round();
        let authored = self.authored_pictures.get(name);
        let mut pictures = self.resources.pictures.borrow_mut();
        let texture = pictures.texture(self.context(), name, authored, pixels as u32, outlined);
        let Some(texture) = texture else { return false };

        // On whole pixels, the texture is as sharp as it was drawn.
        let corner = (rect.center() * density - Vec2::splat(pixels / 2.0)).round();
        let mut mesh = Mesh::with_texture(texture);
        mesh.quad([(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, down): (u8, u8)| {
            let uv = pos2(right.into(), down.into());
            let source = if self.is_mirrored { pos2(1.0 - uv.x, uv.y) } else { uv };
            ((corner + uv.to_vec2() * pixels) / density, source, colours[usize::from(down)])
        }));
        self.painter.add(mesh);
        true
    }
}
