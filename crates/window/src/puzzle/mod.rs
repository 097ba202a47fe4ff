//! The puzzle: the level, the two queues under it, and the hero beside it.

mod level;
mod queue;

use eframe::egui::{Rect, vec2};
use undercroft_ui::puzzle::{self, Card, Scene};
use undercroft_ui::{Log, Paragraph, Tone};

use crate::art::fonts;
use crate::canvas::{Canvas, Gauge, Icon, RectCut};
use crate::messages;

const PANEL_WIDTH: f32 = 290.0;

impl<'a> From<&Card<'a>> for Icon<'a> {
    fn from(card: &Card<'a>) -> Self {
        Self { picture: Some(card.picture), glyph: card.glyph, tone: card.tone }
    }
}

pub(crate) fn draw(canvas: &Canvas<'_>, mut area: Rect, scene: &Scene<'_>, log: &Log) {
    let panel = area.cut_left(PANEL_WIDTH);
    let row = if area.height() > 700.0 { 134.0 } else { 112.0 };
    let queues = area.cut_bottom(2.0 * row + 12.0);
    level::draw(canvas, area, scene);

    canvas.panel(queues);
    let mut rows = queues.shrink2(vec2(16.0, 6.0));
    queue::draw(canvas, rows.cut_top(row), &scene.enemies);
    queue::draw(canvas, rows, &scene.treasures);

    canvas.panel(panel);
    let mut inside = panel.shrink2(vec2(16.0, 12.0));
    canvas.text_centred(inside.cut_top(30.0), &scene.title, fonts::TITLE, Tone::Accent);
    canvas.divider(inside.cut_top(18.0));
    let mut idea = inside.cut_top(0.0).with_max_y(inside.top() + inside.height() * 0.32);
    canvas.paragraphs(&mut idea, &[Paragraph::new(scene.idea, Tone::Plain)], fonts::BODY);
    inside.min.y = idea.top() + 12.0;
    hero(canvas, &mut inside, scene);
    inside.cut_top(8.0);
    messages::panel(canvas, inside, log, 200.0);
}

/// Draws the hero at the top of an area, and cuts that part off.
fn hero(canvas: &Canvas<'_>, area: &mut Rect, scene: &Scene<'_>) {
    let mut top = area.cut_top(52.0);
    let portrait = Icon::picture(scene.hero_picture, Tone::Accent);
    canvas.medallion(top.cut_left(46.0).center(), 23.0, portrait);
    top.cut_left(10.0);
    if let Some(best) = &scene.best {
        canvas.text_left(top.cut_bottom(24.0), best, fonts::SMALL, Tone::Faint);
    }
    canvas.text_left(top, &scene.hero_name, fonts::display(19.0), Tone::Strong);

    for (gauge, tone) in [(&scene.health, Tone::Good), (&scene.mana, Tone::Blue)] {
        let puzzle::Gauge { label, value, most, at_stake } = gauge;
        if *most > 0 {
            area.cut_top(7.0);
            let gauge =
                Gauge::new(*value, *most, tone).with_forecast(value.saturating_sub(*at_stake));
            canvas.gauge(area.cut_top(23.0), gauge, &format!("{label}  {value} / {most}"));
        }
    }
    area.cut_top(8.0);
    for card in &scene.arms {
        let mut row = area.cut_top(38.0);
        canvas.tooltip_area(row, &card.name, &[card.description.clone().into()]);
        canvas.icon(row.cut_left(32.0), card.into());
        row.cut_left(8.0);
        canvas.text_left(row.cut_top(19.0), &card.name, fonts::BODY, Tone::Strong);
        canvas.text_left(row, &card.description, fonts::SMALL, Tone::Faint);
    }
}
