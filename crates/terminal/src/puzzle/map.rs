//! Draws the puzzle's map, two columns to a cell so that it looks square.

use ratatui::layout::{Margin, Rect};
use undercroft_engine::Status;
use undercroft_ui::Tone;
use undercroft_ui::puzzle::{Cell, Map, Scene};

use crate::canvas::Canvas;
use crate::viewport::Viewport;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    let size = (scene.map.height(), scene.map.width());
    // Narrow cells are better than scrolling, since the whole map is the puzzle.
    let cell_width = if size.1 * 2 > area.width && size.1 <= area.width { 1 } else { 2 };
    let focus = scene.goal.unwrap_or(scene.hero);
    let viewport = Viewport::around(focus, size, cell_width, area);
    canvas.attach_map(viewport, focus);
    let wall = canvas.palette.foreground(Tone::Grey, 35, Tone::Faint);
    // The edge of the map stops the hero as a wall does, so an open edge is drawn as one.
    let frame = viewport.area.outer(Margin::new(cell_width, 1));
    if frame.union(area) == area && !is_walled(scene.map) {
        for point in frame.positions().filter(|&point| !viewport.area.contains(point)) {
            canvas.glyph(point, '█', wall);
        }
    }
    for (position, point) in viewport.cells() {
        let (glyph, tone) = match scene.map[position] {
            Cell::Obstacle => {
                canvas.fill(Rect::new(point.x, point.y, cell_width, 1), '█', wall);
                continue;
            }
            Cell::Start | Cell::Hero if scene.status == Status::Lost => ('%', Tone::Bad),
            Cell::Start | Cell::Hero => ('@', Tone::Accent),
            Cell::Path => ('·', Tone::Faint),
            Cell::Treasure => ('T', Tone::Yellow),
            Cell::Enemy => ('E', Tone::Bad),
            Cell::Exit => ('G', Tone::Good),
        };
        canvas.glyph(point, glyph, canvas.style(tone));
    }
    for &position in scene.path {
        if scene.map[position] == Cell::Path {
            canvas.cell_glyph(position, '•', canvas.style(Tone::Accent));
        } else {
            canvas.restyle_cell(position, canvas.style(Tone::Accent).reversed());
        }
    }
}

fn is_walled(map: &Map) -> bool {
    map.iter().all(|(at, &cell)| cell == Cell::Obstacle || map.neighbours(at).count() == 4)
}
