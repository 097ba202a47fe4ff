//! Lays out the puzzle: the map and the hero beside the two queues, over the log.

mod map;
mod queues;

use ratatui::layout::Rect;
use undercroft_ui::puzzle::{Gauge, Scene};
use undercroft_ui::{Log, Paragraph, Tone, say};

use crate::canvas::{Canvas, take_columns, take_last_columns, take_rows};
use crate::wrap::{width, wrap};

/// The hero's two rows and the two previews.
const HERO_ROWS: u16 = 4;

/// Draws the scene and the log in an area of at least 80×21.
pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, scene: &Scene<'_>, log: &Log) {
    let log_rows = 4 + area.height.saturating_sub(23) / 4;
    let upper_rows = area.height.saturating_sub(log_rows);
    let mut left = take_rows(&mut area, upper_rows);
    let right = take_last_columns(&mut left, (area.width * 2 / 5).clamp(36, 46));
    left.width -= 2;

    canvas.text(take_rows(&mut left, 1), &scene.title, Tone::Accent);
    let field_rows = left.height.saturating_sub(HERO_ROWS);
    let mut field = take_rows(&mut left, field_rows);
    // A tall map leaves the idea out; the briefing has it too.
    let idea = wrap(&[Paragraph::new(scene.idea, Tone::Plain)], field.width);
    if !scene.idea.is_empty() && idea.len() + usize::from(scene.map.height()) <= field.height.into()
    {
        field = canvas.rows(field, &idea);
    }
    map::draw(canvas, field, scene);
    draw_hero(canvas, left, scene);
    queues::draw(canvas, right, [&scene.enemies, &scene.treasures]);
    area = canvas.heading(area, scene.best.as_deref().unwrap_or(""));
    canvas.log(area, log);
}

fn draw_hero(canvas: &mut Canvas<'_>, mut area: Rect, scene: &Scene<'_>) {
    let mut gauges = take_rows(&mut area, 1);
    let health_columns = if scene.mana.most == 0 { gauges.width } else { gauges.width * 3 / 5 };
    draw_gauge(canvas, take_columns(&mut gauges, health_columns), &scene.health, Tone::Good);
    if scene.mana.most > 0 {
        take_columns(&mut gauges, 1);
        draw_gauge(canvas, gauges, &scene.mana, Tone::Blue);
    }
    let mut arms = take_rows(&mut area, 1);
    if scene.arms.is_empty() {
        canvas.text(arms, &say!(canvas.words, "puzzle-unarmed"), Tone::Faint);
    }
    for card in &scene.arms {
        arms = canvas.text(arms, &format!("{} {}  ", card.name, card.figures), card.tone);
    }
    for preview in [&scene.enemies.preview, &scene.treasures.preview] {
        canvas.text(take_rows(&mut area, 1), &preview.text, preview.tone);
    }
}

fn draw_gauge(canvas: &mut Canvas<'_>, area: Rect, gauge: &Gauge, tone: Tone) {
    let Gauge { label, value, most, at_stake } = gauge;
    let area = canvas.text(area, &format!("{label} "), Tone::Plain);
    // Padded, so that the bar holds still as the number shrinks.
    let digits = width(&most.to_string()).into();
    let area = canvas.text(area, &format!("{value:digits$}/{most} "), Tone::Strong);
    canvas.bar(area, (*value).into(), (*at_stake).into(), (*most).into(), tone);
}
