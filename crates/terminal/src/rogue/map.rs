//! Draws the floor: what is seen in the hero's light, and what is remembered dimly.

use std::cmp::Ordering;

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::{Modifier, Style};
use undercroft_engine::Position;
use undercroft_ui::Tone;
use undercroft_ui::rogue::{Cell, Cue, Look, Map, Scene, Tile};

use crate::canvas::Canvas;
use crate::palette::Palette;
use crate::pointer::Viewport;

/// Cells are drawn two columns wide, and so square, where at least this many then fit in a row.
const SQUARE_FROM: u16 = 40;

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
    let hero = scene.hero.position;
    let focus = scene.looked_at.unwrap_or(hero);
    let cell_width = if room.width / 2 >= SQUARE_FROM { 2 } else { 1 };
    let viewport = Viewport::around(focus, scene.map.size(), cell_width, room);
    for (position, point) in viewport.cells() {
        if let Some(cell) = scene.map.cell(position) {
            let (glyph, style) = appearance(canvas.palette, &scene.map, position, cell);
            canvas.glyph(point, glyph, style);
            if cell_width == 2 {
                let filler = if cell.tile == Tile::Wall { glyph } else { ' ' };
                canvas.glyph(Point::new(point.x + 1, point.y), filler, style);
            }
        }
    }
    let mut painter = Painter { canvas, viewport };
    painter.path(scene);
    for enemy in &scene.enemies {
        painter.arrow_towards(enemy.position, enemy.look.tone);
    }
    for enemy in &scene.enemies {
        let emphasis = if enemy.is_off_guard { Modifier::empty() } else { Modifier::BOLD };
        painter.figure(enemy.position, enemy.look, emphasis);
    }
    painter.figure(hero, scene.hero.look, Modifier::BOLD);
    painter.marks(scene);
    canvas.attach_map(viewport, focus);
}

fn appearance(
    palette: Palette,
    map: &Map<'_>,
    position: Position,
    cell: Cell<'_>,
) -> (char, Style) {
    let light = if cell.in_sight { 40 + u16::from(map.brightness(position)) * 3 / 5 } else { 0 };
    let lit = |dark: u16, bright: u16| (dark + (bright - dark) * light / 100) as u8;
    // With too few colours to blend, what is only remembered is faint.
    let shade = |tone: Tone, percent| match palette.blend(tone, percent) {
        Some(colour) => Style::new().fg(colour),
        None => palette.style(if cell.in_sight { tone } else { Tone::Faint }),
    };
    let symbol = char::from(cell.tile.symbol());
    let (glyph, style) = match (cell.thing, cell.tile) {
        (_, Tile::Wall) => {
            let stone = palette.blend(map.wall.tone, lit(12, 34));
            let style = shade(map.wall.tone, lit(42, 90));
            return (symbol, stone.map_or(style, |stone| style.bg(stone)));
        }
        (_, Tile::StairsDown) if map.stairs_barred() => (symbol, palette.style(Tone::Bad)),
        (None, Tile::StairsUp | Tile::StairsDown) => (symbol, palette.style(Tone::Strong)),
        (Some(thing), _) => (thing.glyph, shade(thing.tone, if cell.in_sight { 100 } else { 75 })),
        (None, Tile::Floor) => ('·', shade(Tone::Plain, lit(34, 78))),
        (None, _) => (symbol, shade(Tone::Brown, if cell.in_sight { 100 } else { 65 })),
    };
    let glow = if cell.in_sight { palette.blend(map.light.tone, lit(0, 11)) } else { None };
    (glyph, glow.map_or(style, |glow| style.bg(glow)))
}

/// Draws over cells of the map that is already there.
struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    viewport: Viewport,
}

impl Painter<'_, '_> {
    fn figure(&mut self, cell: Position, look: Look<'_>, emphasis: Modifier) {
        if let Some(point) = self.viewport.point_of(cell) {
            let style =
                self.canvas.style(look.tone).add_modifier(emphasis).remove_modifier(Modifier::DIM);
            self.canvas.glyph(point, look.glyph, style);
        }
    }

    /// Points from the map's edge to a cell that lies beyond it.
    fn arrow_towards(&mut self, cell: Position, tone: Tone) {
        let Viewport { area, origin, cell_width } = self.viewport;
        let edge = Position::new(
            cell.row.clamp(origin.row, origin.row + area.height - 1),
            cell.column.clamp(origin.column, origin.column + area.width / cell_width - 1),
        );
        let glyph = match (cell.row.cmp(&edge.row), cell.column.cmp(&edge.column)) {
            (Ordering::Less, _) => '↑',
            (Ordering::Greater, _) => '↓',
            (_, Ordering::Less) => '←',
            (_, Ordering::Greater) => '→',
            _ => return,
        };
        self.figure(edge, Look { glyph, picture: None, tone }, Modifier::REVERSED);
    }

    fn path(&mut self, scene: &Scene<'_>) {
        let is_bare = |cell: Cell<'_>| cell.tile == Tile::Floor && cell.thing.is_none();
        let step = Look { glyph: '*', picture: None, tone: Tone::Accent };
        for &cell in scene.path {
            if self.viewport.point_of(cell).is_some() && scene.map.cell(cell).is_some_and(is_bare) {
                self.figure(cell, step, Modifier::empty());
            }
        }
    }

    /// Tints those just hurt, and reverses the cursor's cell and where a heavy blow will fall.
    fn marks(&mut self, scene: &Scene<'_>) {
        let wound = self.canvas.palette.blend(Tone::Bad, 30).map(|colour| Style::new().bg(colour));
        for cue in &scene.cues {
            if let Cue::Blow { to: cell, damage: Some(1..), .. } | Cue::Hurt { at: cell, .. } = *cue
            {
                self.restyle(cell, wound.unwrap_or_default());
            }
        }
        for cell in scene.enemies.iter().filter_map(|enemy| enemy.aim) {
            self.restyle(cell, self.canvas.style(Tone::Bad).reversed());
        }
        if let Some(cursor) = scene.cursor {
            self.restyle(cursor, Style::new().reversed());
        }
    }

    fn restyle(&mut self, cell: Position, style: Style) {
        if let Some(point) = self.viewport.point_of(cell) {
            self.canvas
                .buffer
                .set_style(Rect::new(point.x, point.y, self.viewport.cell_width, 1), style);
        }
    }
}
