//! The army: the troops' banners on a battlefield, facing the monster.

mod banners;
mod cues;
mod drag;
mod elements;
mod form;
mod layout;
mod monster;
mod ranks;

use eframe::egui::{Id, Rect, vec2};
use undercroft_ui::army::Scene;
use undercroft_ui::{Log, say};

use crate::art::fonts;
use crate::canvas::{Canvas, Follow, Icon, RectCut};
use crate::{backdrop, messages};

pub(crate) fn draw(canvas: &Canvas<'_>, mut area: Rect, scene: &Scene<'_>, log: &Log) {
    let is_choosing = !scene.elements.is_empty();
    let strip = area.cut_top(38.0);
    let report =
        area.cut_bottom(if is_choosing { 84.0 } else { (area.height() * 0.24).min(140.0) });
    let dark = canvas.dark().clipped(area);
    backdrop::field(&dark, area, dark.tone(scene.monster.tone), 0.8);
    if is_choosing {
        elements::draw(canvas, area.shrink(16.0), &scene.elements);
    } else {
        battle(canvas, area, scene);
    }
    facts(canvas, strip, scene);

    canvas.panel(report);
    let mut inside = report.shrink2(vec2(16.0, 8.0));
    if !is_choosing && !scene.forecast.is_empty() {
        let mut left = inside.cut_left(inside.width() * 0.48);
        inside.cut_left(28.0);
        canvas.heading(left.cut_top(22.0), &say!(canvas.words, "window-forecast"));
        let forecast = canvas.text_block(&scene.forecast, left.width(), fonts::BODY);
        canvas.scrolling_text(Id::unique("forecast"), left, &forecast, Follow::Nothing);
    }
    messages::panel(canvas, inside, log, 90.0);
}

fn battle(canvas: &Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    let dark = canvas.dark().clipped(area);
    let mut field = area.shrink2(vec2(16.0, 12.0));
    let monster_area = field.cut_right(field.width() * 0.33);
    let banner_area = field.cut_left((field.width() * 0.58).max(480.0));

    let troops = ranks::draw(&dark, field, &scene.rows, cues::charge(canvas, scene.cues));
    let monster_rect = monster::draw(&dark, monster_area, &scene.monster, scene.cues);
    let form_area = banner_area.with_max_x(banner_area.right().max(banner_area.left() + 560.0));
    match &scene.form {
        Some(form) => form::draw(canvas, form_area, form),
        None => banners::draw(canvas, banner_area, scene),
    }
    cues::effects(&dark, scene.cues, troops, monster_rect);
}

fn facts(canvas: &Canvas<'_>, strip: Rect, scene: &Scene<'_>) {
    canvas.panel(strip);
    let mut row = strip.shrink2(vec2(16.0, 0.0));
    for fact in &scene.facts {
        canvas.icon_label(
            &mut row,
            Icon::picture(&fact.picture, fact.tone),
            &fact.text,
            fonts::HEADING,
        );
        row.cut_left(12.0);
    }
}
