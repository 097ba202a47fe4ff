//! Draws the floor: what is seen in the hero's light, and what is remembered dimly.

use std::cmp::Ordering;

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;
use undercroft_engine::Position;
use undercroft_ui::Tone;
use undercroft_ui::rogue::{Cell, Cue, Map, Scene, Tile};

use crate::canvas::Canvas;
use crate::palette::Palette;
use crate::viewport::Viewport;

/// Cells are drawn two columns wide, and so square, where at least this many then fit in a row.
const SQUARE_FROM: u16 = 40;

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
    let hero = scene.hero.position;
    let focus = scene.looked_at.unwrap_or(hero);
    let cell_width = if room.width / 2 >= SQUARE_FROM { 2 } else { 1 };
    let viewport = Viewport::around(focus, scene.map.size(), cell_width, room);
    canvas.attach_map(viewport, focus);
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
    let is_bare = |cell: Cell<'_>| cell.tile == Tile::Floor && cell.thing.is_none();
    for &step in scene.path.iter().filter(|&&step| scene.map.cell(step).is_some_and(is_bare)) {
        canvas.cell_glyph(step, '*', figure_style(canvas, Tone::Accent));
    }
    for enemy in &scene.enemies {
        arrow_towards(canvas, viewport, enemy.position, enemy.look.tone);
    }
    for enemy in &scene.enemies {
        let style = figure_style(canvas, enemy.look.tone);
        let style = if enemy.is_off_guard { style } else { style.bold() };
        canvas.cell_glyph(enemy.position, enemy.look.glyph, style);
    }
    let look = scene.hero.look;
    canvas.cell_glyph(hero, look.glyph, figure_style(canvas, look.tone).bold());
    draw_marks(canvas, scene);
}

fn appearance(palette: Palette, map: &Map<'_>, at: Position, cell: Cell<'_>) -> (char, Style) {
    let light = if cell.in_sight { 40 + u16::from(map.brightness(at)) * 3 / 5 } else { 0 };
    let lit = |dark: u16, bright: u16| (dark + (bright - dark) * light / 100) as u8;
    // With too few colours to blend, what is only remembered is faint.
    let fallback = |tone| if cell.in_sight { tone } else { Tone::Faint };
    let shade = |tone, percent| palette.foreground(tone, percent, fallback(tone));
    let symbol = char::from(cell.tile.symbol());
    let (glyph, style) = match (cell.thing, cell.tile) {
        (_, Tile::Wall) => {
            let stone = palette.background(map.wall.tone, lit(12, 34)).unwrap_or_default();
            return (symbol, shade(map.wall.tone, lit(42, 90)).patch(stone));
        }
        (_, Tile::StairsDown) if map.stairs_barred() => (symbol, palette.style(Tone::Bad)),
        (None, Tile::StairsUp | Tile::StairsDown) => (symbol, palette.style(Tone::Strong)),
        (Some(thing), _) => (thing.glyph, shade(thing.tone, if cell.in_sight { 100 } else { 75 })),
        (None, Tile::Floor) => ('·', shade(Tone::Plain, lit(34, 78))),
        (None, _) => (symbol, shade(Tone::Brown, if cell.in_sight { 100 } else { 65 })),
    };
    let glow = if cell.in_sight { palette.background(map.light.tone, lit(0, 11)) } else { None };
    (glyph, style.patch(glow.unwrap_or_default()))
}

/// What stands on the map is never dim, even where the floor under it is.
fn figure_style(canvas: &Canvas<'_>, tone: Tone) -> Style {
    canvas.style(tone).not_dim()
}

/// Points from the map's edge to a cell that lies beyond it.
fn arrow_towards(canvas: &mut Canvas<'_>, viewport: Viewport, cell: Position, tone: Tone) {
    let Viewport { area, origin, cell_width } = viewport;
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
    canvas.cell_glyph(edge, glyph, figure_style(canvas, tone).reversed());
}

/// Tints those just hurt, and reverses the cursor's cell and where a heavy blow will fall.
fn draw_marks(canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
    let wound = canvas.palette.background(Tone::Bad, 30).unwrap_or_default();
    for cue in &scene.cues {
        if let Cue::Blow { to: cell, damage: Some(1..), .. } | Cue::Hurt { at: cell, .. } = *cue {
            canvas.restyle_cell(cell, wound);
        }
    }
    for cell in scene.enemies.iter().filter_map(|enemy| enemy.aim) {
        canvas.restyle_cell(cell, canvas.style(Tone::Bad).reversed());
    }
    if let Some(cursor) = scene.cursor {
        canvas.restyle_cell(cursor, Style::new().reversed());
    }
}
