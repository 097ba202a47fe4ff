//! The hero's panel: health, stats, equipment and potions.

use eframe::egui::{Align2, Color32, Id, Rect, Vec2, vec2};
use undercroft_ui::rogue::commands::{CHARACTER, TRAIN};
use undercroft_ui::rogue::{Held, HeroPanel, StatLine};
use undercroft_ui::{Tone, say};

use crate::art::{fonts, tinted};
use crate::canvas::{Canvas, Follow, Gauge, Icon, RectCut, square};

const SLOT: f32 = 48.0;
const LINE: f32 = 20.0;

pub(super) fn draw(canvas: &Canvas<'_>, panel: Rect, hero: &HeroPanel<'_>) {
    canvas.panel(panel);
    let view = panel.shrink2(vec2(14.0, 10.0));
    let slot_rows = (hero.gear.len() + 1).div_ceil(2).max(3);
    let belt_slots = hero.potion_room.min(hero.potions.len() + 5).max(hero.potions.len());
    let lines = hero.figures.len().div_ceil(2) + hero.conditions.len();
    let heights = [
        104.0,
        hero.stats.len().div_ceil(4) as f32 * 46.0,
        lines as f32 * LINE,
        slot_rows as f32 * (SLOT + 6.0),
        24.0 + belt_slots.div_ceil(5) as f32 * 46.0,
        28.0,
    ];
    // Content can give the hero any number of stats, slots and potions, so the panel may scroll.
    let needed: f32 = heights.iter().sum();
    let gap = ((view.height() - needed) / 5.0).clamp(4.0, 34.0);
    let id = Id::unique("hero");
    let (canvas, mut rest) = canvas.scroll_area(id, view, needed + 5.0 * gap, Follow::Nothing);
    let [top, stats, lines, gear, potions, mut counts_row] = heights.map(|height| {
        let part = rest.cut_top(height);
        rest.cut_top(gap);
        part
    });

    let canvas = &canvas.clipped(panel);
    header(canvas, top, hero);
    stat_boxes(canvas, stats, hero);
    figures(canvas, lines, hero);
    equipment(canvas, gear, hero);
    belt(canvas, potions, hero, belt_slots);
    let wealth = [
        ("lockpicks", "window-lockpicks", hero.lockpicks.into()),
        ("two-coins", "window-coins", hero.coins),
    ];
    // In the campaign the hero's coins go straight to the army, so an empty purse would mislead.
    for (picture, name, count) in wealth.into_iter().take(1 + usize::from(hero.coins > 0)) {
        let (icon, font) = (Icon::picture(picture, Tone::Yellow), fonts::display(19.0));
        let room = canvas.icon_label(&mut counts_row, icon, &count.to_string(), font);
        canvas.tooltip_area(room, &say!(canvas.words, name), &[]);
    }
}

fn header(canvas: &Canvas<'_>, mut area: Rect, hero: &HeroPanel<'_>) {
    let mut top = area.cut_top(62.0);
    canvas.command_area(top, if hero.trainings > 0 { TRAIN } else { CHARACTER });
    canvas.medallion(top.cut_left(54.0).center(), 27.0, hero.look.into());
    top = top.shrink2(vec2(0.0, 7.0));
    top.cut_left(10.0);
    canvas.text_left(top.cut_top(26.0), &hero.name, fonts::TITLE, Tone::Strong);
    if hero.trainings > 0 {
        let trainings = format!("▲ {}", hero.trainings);
        canvas.text_right(&mut top, &trainings, fonts::display(16.0), Tone::Good);
    }
    let level = say!(canvas.words, "window-level", level = hero.level);
    canvas.text_left(top, &level, fonts::BODY, Tone::Faint);

    area.cut_top(4.0);
    let health = Gauge::new(hero.health, hero.max_health, hero.health_tone);
    canvas.gauge(area.cut_top(24.0), health, &format!("{} / {}", hero.health, hero.max_health));
    let (bar, (earned, needed)) = (area.shrink2(vec2(0.0, 4.5)), hero.progress);
    canvas.gauge(bar, Gauge::new(earned, needed, Tone::Accent), "");
    let experience = say!(canvas.words, "window-experience", earned = earned, needed = needed);
    canvas.tooltip_area(area, &experience, &[]);
}

fn stat_boxes(canvas: &Canvas<'_>, mut area: Rect, hero: &HeroPanel<'_>) {
    let font = fonts::text(13.0);
    for row in hero.stats.chunks(4) {
        let mut strip = area.cut_top(46.0).shrink2(vec2(0.0, 1.0));
        // A long name gets a wider plate.
        let need =
            |stat: &StatLine<'_>| canvas.width_of(stat.full_name, font.clone()).clamp(56.0, 96.0);
        let scale =
            (strip.width() - 6.0 * (row.len() - 1) as f32) / row.iter().map(need).sum::<f32>();
        for stat in row {
            let mut plate = strip.cut_left((need(stat) * scale).round());
            strip.cut_left(6.0);
            let border = canvas.palette.edge.gamma_multiply(0.5);
            canvas.rounded_box(plate, canvas.palette.sunken, border);
            canvas.tooltip_area(plate, &format!("{} {}", stat.full_name, stat.value), &[]);
            let face = canvas.inert();
            face.text_centred(plate.cut_bottom(21.0), stat.full_name, font.clone(), Tone::Faint);
            let tone = if stat.tone == Tone::Plain { Tone::Strong } else { stat.tone };
            let upper = plate.translate(vec2(0.0, 3.0));
            face.text_centred(upper, &stat.value.to_string(), fonts::display(20.0), tone);
        }
    }
}

fn figures(canvas: &Canvas<'_>, mut area: Rect, hero: &HeroPanel<'_>) {
    let font = fonts::text(15.0);
    for pair in hero.figures.chunks(2) {
        for (mut cell, figure) in area.cut_top(LINE).columns(2, 14.0).zip(pair) {
            canvas.text_right(&mut cell, &figure.value, font.clone(), Tone::Strong);
            canvas.text_left(cell, &figure.label, font.clone(), Tone::Faint);
        }
    }
    for condition in &hero.conditions {
        let icon = Icon { picture: condition.picture, glyph: '•', tone: condition.tone };
        canvas.icon_label(&mut area.cut_top(LINE), icon, &condition.text, font.clone());
    }
}

/// A figure between two columns of slots, the weapon first.
fn equipment(canvas: &Canvas<'_>, area: Rect, hero: &HeroPanel<'_>) {
    let gold = canvas.tone(Tone::Accent);
    let feet = area.center_bottom() - vec2(8.0, 10.0);
    let height = (area.height() - 14.0).min(150.0);
    canvas.glow(area.center(), vec2(95.0, 110.0), gold.gamma_multiply(0.75));
    canvas.glow(feet, vec2(60.0, 10.0), Color32::from_black_alpha(160));
    canvas.warrior(feet + vec2(1.5, -1.0), height, gold);
    canvas.warrior(feet, height, canvas.palette.dark().background);

    let worn = hero.gear.iter().map(|slot| (slot.name, slot.worn.as_ref(), slot_picture(slot.id)));
    let slots = std::iter::once((hero.weapon.name, Some(&hero.weapon), "")).chain(worn);
    for (index, (name, held, hint)) in slots.enumerate() {
        let left = if index % 2 == 0 { area.left() } else { area.right() - SLOT };
        let top = area.top() + (index / 2) as f32 * (SLOT + 6.0);
        let rect = Rect::from_min_size([left, top].into(), Vec2::splat(SLOT));
        item_slot(canvas, rect, held);
        if held.is_none() {
            let faint = canvas.tone(Tone::Faint).gamma_multiply(0.25);
            canvas.flat_picture(rect.shrink(10.0), hint, faint);
            canvas.tooltip_area(rect, name, &[]);
        }
    }
}

/// A faint picture of what goes in an empty slot.
fn slot_picture(slot: &str) -> &'static str {
    match slot {
        "helmet" => "visored-helm",
        "armour" => "breastplate",
        "boots" => "boots",
        "amulet" => "gem-pendant",
        "ring" => "ring",
        "shield" => "round-shield",
        _ => "knapsack",
    }
}

fn belt(canvas: &Canvas<'_>, mut area: Rect, hero: &HeroPanel<'_>, slots: usize) {
    let count =
        say!(canvas.words, "window-potions", count = hero.potions.len(), room = hero.potion_room);
    canvas.heading(area.cut_top(24.0), &count);
    for first in (0..slots).step_by(5) {
        let row = area.cut_top(46.0);
        let leather = tinted(canvas.palette.panel, canvas.tone(Tone::Brown), 0.3);
        canvas.rounded_box(row.shrink2(vec2(0.0, 14.0)), leather, canvas.palette.edge);
        for (room, index) in row.columns((slots - first).min(5), 0.0).zip(first..) {
            let (rect, potion) = (square(room.center(), 40.0), hero.potions.get(index));
            item_slot(canvas, rect, potion.map(|(held, _)| held));
            if let Some((held, drink)) = potion {
                let name = say!(canvas.words, "window-drink", potion = held.name);
                canvas.clickable(rect, &name, drink.clone());
            }
        }
    }
}

/// A slot, with the item in it and its numbers, if there is one.
fn item_slot(canvas: &Canvas<'_>, rect: Rect, held: Option<&Held<'_>>) {
    let edge = canvas.palette.edge;
    let Some(held) = held else {
        return canvas.rounded_box(rect, canvas.palette.sunken, edge.gamma_multiply(0.7));
    };
    let colour = canvas.tone(held.look.tone);
    canvas.rounded_box(rect, canvas.palette.sunken, tinted(edge, colour, 0.5));
    canvas.glow(rect.center(), rect.size() * 0.55, colour.gamma_multiply(0.4));
    canvas.icon(rect.shrink(5.0), held.look.into());
    let (corner, font) = (rect.max + vec2(-3.0, 0.0), fonts::display(13.0));
    let face = canvas.clipped(rect);
    face.outlined_text(corner, Align2::RIGHT_BOTTOM, &held.numbers, font, Tone::Strong);
    canvas.tooltip_area(rect, held.name, &held.detail);
}
