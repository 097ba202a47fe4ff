//! Lays out the rogue: the map, with the hero and the enemies beside it and the log below.

mod map;
mod panels;
mod sidebar;

use ratatui::layout::Rect;
use undercroft_ui::rogue::Scene;
use undercroft_ui::{Log, Tone};

use self::panels::shortened;
use crate::canvas::{Canvas, take_columns, take_rows};

/// The columns of a sidebar.
const SIDEBAR: u16 = 32;
/// The rows that the map needs to show all that the hero usually sees.
const MIN_MAP_ROWS: u16 = 17;
/// From this many columns on, the hero and the surroundings have a sidebar each.
const TWO_SIDEBARS: u16 = 150;

/// Draws the scene and the log in an area of at least 80×21.
pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, scene: &Scene<'_>, log: &Log) {
    let log_rows = (area.height / 5 + 1).min(10).min(area.height - MIN_MAP_ROWS - 1);
    let rows_above = area.height - log_rows - 1;
    let mut top = take_rows(&mut area, rows_above);
    draw_title(canvas, take_rows(&mut area, 1), scene);
    canvas.log(area, log);

    let has_two = top.width >= TWO_SIDEBARS;
    if has_two {
        sidebar::draw_hero(canvas, take_columns(&mut top, SIDEBAR), scene);
        draw_divider(canvas, take_columns(&mut top, 2));
    }
    let sidebar = if has_two || top.width < 100 { SIDEBAR } else { SIDEBAR + 4 };
    let map_columns = top.width - sidebar - 2;
    map::draw(canvas, take_columns(&mut top, map_columns), scene);
    draw_divider(canvas, take_columns(&mut top, 2));
    if has_two {
        sidebar::draw_surroundings(canvas, top, scene);
    } else {
        sidebar::draw_all(canvas, top, scene);
    }
}

/// The rule above the log, which names the floor and the difficulty, and counts the turns.
fn draw_title(canvas: &mut Canvas<'_>, row: Rect, scene: &Scene<'_>) {
    let progress = format!("{}, {}", scene.difficulty, scene.turn);
    let rest = canvas.text_at_right(row, &progress, Tone::Faint);
    canvas.heading(rest, &shortened(&scene.title, rest.width - 2));
}

fn draw_divider(canvas: &mut Canvas<'_>, area: Rect) {
    canvas.fill(Rect { width: 1, ..area }, '│', canvas.style(Tone::Faint));
}
