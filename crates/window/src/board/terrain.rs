//! Floors and walls, lit from the hero.

use eframe::egui::{Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};
use undercroft_engine::{Direction, Grid, Position};

use super::{Board, Camera, Lighting, cell_centre};
use crate::art::{StonePattern, shade, tinted};
use crate::canvas::{Quads, RectCut};

/// How much of a wall's cell is its top. Below that, its face shows if there is room in front.
const TOP_SHARE: f32 = 0.4;
const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    Floor,
    Door { is_open: bool },
    Stairs { lead_down: bool },
}

/// A cell that the player knows.
#[derive(Clone, Copy)]
pub(crate) struct KnownCell {
    pub ground: Ground,
    /// Whether it is seen now, and not just remembered.
    pub in_sight: bool,
}

/// The meshes of a map, in the order in which they are drawn.
struct Layers {
    floors: Mesh,
    faces: Mesh,
    tops: Mesh,
    shading: Mesh,
}

/// A known cell with the eight around it.
struct Neighbourhood([[Option<KnownCell>; 3]; 3]);

impl Neighbourhood {
    fn of(cell: Position, known_cell: &impl Fn(Position) -> Option<KnownCell>) -> Self {
        let around = |middle: u16| [middle.wrapping_sub(1), middle, middle.wrapping_add(1)];
        let row = |row| around(cell.column).map(|column| known_cell(Position::new(row, column)));
        Self(around(cell.row).map(row))
    }

    fn ground(&self, direction: Direction) -> Option<Ground> {
        let (rows, columns) = direction.offset();
        self.0[(rows + 1) as usize][(columns + 1) as usize].map(|known_cell| known_cell.ground)
    }

    fn is_open(&self, direction: Direction) -> bool {
        self.ground(direction).is_some_and(|ground| ground != Ground::Wall)
    }

    /// The known ones of the four cells that meet at a corner.
    fn at_corner(&self, right: usize, down: usize) -> impl Iterator<Item = &KnownCell> {
        self.0[down..down + 2].iter().flat_map(move |row| row[right..right + 2].iter().flatten())
    }

    /// The share of a corner's known cells that are in sight.
    fn sight_at(&self, right: usize, down: usize) -> f32 {
        let in_sight = self.at_corner(right, down).filter(|known_cell| known_cell.in_sight).count();
        in_sight as f32 / self.at_corner(right, down).count() as f32
    }

    /// Walls fade away from open ground, and open ground fades towards unknown cells.
    fn opacity_at(&self, right: usize, down: usize, ground: Ground) -> f32 {
        let is_exposed =
            self.at_corner(right, down).any(|known_cell| known_cell.ground != Ground::Wall);
        match ground {
            Ground::Wall if is_exposed => 1.0,
            Ground::Wall => 0.05,
            _ => (self.at_corner(right, down).count() as f32 / 4.0).powi(2),
        }
    }
}

/// Looks up each cell in view or beside it once, since each is the neighbour of eight more.
fn cached(
    camera: &Camera,
    known_cell: impl Fn(Position) -> Option<KnownCell>,
) -> impl Fn(Position) -> Option<KnownCell> {
    let (rows, columns) = camera.span();
    let (top, left) = (rows.start.saturating_sub(1), columns.start.saturating_sub(1));
    let known_cells = Grid::from_fn(rows.len() as u16 + 2, columns.len() as u16 + 2, |at| {
        known_cell(Position::new(top.saturating_add(at.row), left.saturating_add(at.column)))
    });
    move |at| {
        *known_cells.get(Position::new(at.row.wrapping_sub(top), at.column.wrapping_sub(left)))?
    }
}

/// One cell while it is being drawn. Parts of it are given as shares of its side.
struct Tile<'a> {
    board: &'a Board<'a>,
    corner: Pos2,
    /// At its top left, top right, bottom left and bottom right.
    colours: [Color32; 4],
}

impl Tile<'_> {
    fn colour(&self, at: Pos2) -> Color32 {
        let along = |left: usize| tinted(self.colours[left], self.colours[left + 1], at.x);
        tinted(along(0), along(2), at.y)
    }

    fn project(&self, at: Pos2) -> Pos2 {
        self.board.camera.project(self.corner + at.to_vec2())
    }

    /// Stone over a part of the cell, with a brightness at its top and another at its bottom.
    fn add_stone(&self, mesh: &mut Mesh, part: Rect, [top, bottom]: [f32; 2]) {
        // Kept small, since some graphics cards hold texture coordinates in few bits.
        let shift = vec2(self.corner.x % StonePattern::CELLS, self.corner.y % StonePattern::CELLS);
        let vertex = |at: Pos2| {
            let brightness = if at.y == part.top() { top } else { bottom };
            let on_texture = (at + shift) / StonePattern::CELLS;
            (self.project(at), on_texture, shade(self.colour(at), brightness))
        };
        mesh.quad([part.min, part.right_top(), part.max, part.left_bottom()].map(vertex));
    }

    /// A band along one side of a part, whose colour runs from that side inwards.
    fn band(
        &self,
        mesh: &mut Mesh,
        mut part: Rect,
        side: Direction,
        width: f32,
        [outer, inner]: [Color32; 2],
    ) {
        let (band, colours) = match side {
            Direction::Left => (part.cut_left(width), [outer, inner, inner, outer]),
            Direction::Right => (part.cut_right(width), [inner, outer, outer, inner]),
            Direction::Up => (part.cut_top(width), [outer, outer, inner, inner]),
            Direction::Down => (part.cut_bottom(width), [inner, inner, outer, outer]),
        };
        mesh.gradient(Rect::from_min_max(self.project(band.min), self.project(band.max)), colours);
    }

    fn floor(&self, layers: &mut Layers, around: &Neighbourhood) {
        self.add_stone(&mut layers.floors, WHOLE, [1.0; 2]);
        let darkness = if self.board.canvas.palette.is_light() { 0.3 } else { 0.72 };
        let shadow =
            Color32::from_black_alpha(self.colour(WHOLE.center()).a()).gamma_multiply(darkness);
        let sides = [(Direction::Up, 0.42), (Direction::Left, 0.26), (Direction::Right, 0.26)];
        for (side, width) in sides {
            if around.ground(side) == Some(Ground::Wall) {
                self.band(&mut layers.shading, WHOLE, side, width, [shadow, Color32::TRANSPARENT]);
            }
        }
    }

    fn wall(&self, layers: &mut Layers, around: &Neighbourhood) {
        let shows_face = around.is_open(Direction::Down);
        let (top, face) = WHOLE.split_top_bottom_at_y(if shows_face { TOP_SHARE } else { 1.0 });
        self.add_stone(&mut layers.tops, top, [1.0; 2]);
        if shows_face {
            self.add_stone(&mut layers.faces, face, [0.5, 0.72]);
        }
        let stone = self.colour(top.center());
        for side in Direction::ALL.into_iter().filter(|&side| around.is_open(side)) {
            self.band(&mut layers.shading, top, side, 0.1, [shade(stone, 1.1), shade(stone, 0.85)]);
            self.band(&mut layers.shading, WHOLE, side, 0.03, [shade(stone, 0.12); 2]);
        }
    }
}

impl Board<'_> {
    /// Faint stone under everything, so that unknown cells are not blank.
    fn draw_background(&self, stone: Color32) {
        let (view, mut mesh) = (self.camera.view, self.canvas.stone(StonePattern::Blocks));
        let repeat = self.camera.cell * StonePattern::CELLS;
        let shift = view.min - self.camera.project(Pos2::ZERO);
        let on_texture = Rect::from_min_size(pos2(shift.x % repeat, shift.y % repeat), view.size());
        mesh.add_rect_with_uv(view, on_texture / repeat, stone.gamma_multiply(0.075));
        self.canvas.painter.add(mesh);
    }

    /// Draws the ground of every known cell in view.
    pub fn terrain(&self, lighting: &Lighting, known_cell: impl Fn(Position) -> Option<KnownCell>) {
        let canvas = &self.canvas;
        let [floors, faces, tops] =
            [StonePattern::Flagstones, StonePattern::Bricks, StonePattern::Blocks]
                .map(|kind| canvas.stone(kind));
        let mut layers = Layers { floors, faces, tops, shading: Mesh::default() };
        let mut fixtures = Vec::new();
        self.draw_background(lighting.wall);
        let known_cell = cached(&self.camera, known_cell);
        for cell in self.camera.cells() {
            let Some(KnownCell { ground, in_sight }) = known_cell(cell) else { continue };
            let around = Neighbourhood::of(cell, &known_cell);
            let corner = cell_centre(cell) - Vec2::splat(0.5);
            let stone = lighting.stone(canvas.palette, ground);
            let colours = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
                let point = corner + vec2(right as f32, down as f32);
                let colour =
                    lighting.lit(canvas.palette, stone, point, around.sight_at(right, down));
                colour.gamma_multiply(around.opacity_at(right, down, ground))
            });
            let tile = Tile { board: self, corner, colours };
            match ground {
                Ground::Wall => tile.wall(&mut layers, &around),
                _ => tile.floor(&mut layers, &around),
            }
            if let Ground::Door { .. } | Ground::Stairs { .. } = ground {
                let walls = [Direction::Up, Direction::Down].map(|side| around.ground(side));
                let strength = if in_sight { lighting.strength(cell_centre(cell)) } else { 0.0 };
                fixtures.push((cell, ground, walls.contains(&Some(Ground::Wall)), strength));
            }
        }
        let Layers { floors, faces, tops, shading } = layers;
        canvas.painter.extend([floors, faces, tops, shading].map(Into::into));
        for (cell, ground, is_side_on, strength) in fixtures {
            self.fixture(cell, ground, is_side_on, 0.45 + 0.55 * strength);
        }
    }
}
