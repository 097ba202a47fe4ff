//! Lays out the army: the troops facing the monster, and under them the forecast and log.

mod elements;
mod form;
mod monster;
mod tree;

use ratatui::layout::Rect;
use undercroft_ui::army::Scene;
use undercroft_ui::{Fact, Log, say};

use crate::canvas::{Canvas, take_columns, take_last_columns, take_rows};
use crate::wrap::{width, wrap};

/// The least height of the troops and the monster, which a portrait with all its figures needs.
const FIELD_ROWS: u16 = 12;

/// Draws the scene and the log in an area of at least 80×21.
pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, scene: &Scene<'_>, log: &Log) {
    draw_facts(canvas, take_rows(&mut area, 1), &scene.facts);

    let field_rows = FIELD_ROWS + area.height.saturating_sub(20) * 2 / 3;
    let field_rows =
        if scene.elements.is_empty() { field_rows } else { area.height.saturating_sub(3) };
    let mut troops = take_rows(&mut area, field_rows);
    let monster_columns = (area.width / 4).clamp(25, 40);
    monster::draw(canvas, take_last_columns(&mut troops, monster_columns - 1), &scene.monster);
    troops.width -= 1;
    if !scene.elements.is_empty() {
        elements::draw(canvas, troops, &scene.elements);
    } else {
        match &scene.form {
            Some(open) => form::draw(canvas, troops, open),
            None => tree::draw(canvas, troops, scene),
        }
        area = draw_forecast(canvas, area, scene);
    }
    area = canvas.heading(area, "");
    canvas.log(area, log);
}

/// The gaps close up where the facts would not fit otherwise.
fn draw_facts(canvas: &mut Canvas<'_>, mut row: Rect, facts: &[Fact]) {
    let texts = facts.iter().map(|fact| width(&fact.text)).fold(0, u16::saturating_add);
    let gaps = facts.len().saturating_sub(1).max(1) as u16;
    let gap = (row.width.saturating_sub(texts) / gaps).clamp(1, 3);
    for fact in facts {
        row = canvas.text(row, &fact.text, fact.tone);
        take_columns(&mut row, gap);
    }
}

fn draw_forecast(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) -> Rect {
    if scene.forecast.is_empty() {
        return area;
    }
    let mut area = canvas.heading(area, &say!(canvas.words, "army-forecast"));
    let mut rows = wrap(&scene.forecast, area.width);
    rows.resize(rows.len().max(2), Vec::new());
    canvas.rows(take_rows(&mut area, rows.len() as u16), &rows);
    area
}
