//! The cards over the map: the enemies in sight, and what is at the hero's feet.

use eframe::egui::{Rect, Role, Sense, vec2};
use undercroft_ui::rogue::{EnemyCard, Inspection, Scene};
use undercroft_ui::{Tone, say};

use crate::art::fonts;
use crate::canvas::{Canvas, Gauge, RectCut};

const CARD: f32 = 54.0;
const GAP: f32 = 8.0;
const MARGIN: f32 = 10.0;

pub(super) fn draw(canvas: &Canvas<'_>, mut area: Rect, scene: &Scene<'_>) {
    if let Some(underfoot) = &scene.underfoot {
        underfoot_card(canvas, &mut area, underfoot);
    }
    for (index, enemy) in scene.enemies.iter().enumerate() {
        area.cut_top(GAP);
        let left_out = scene.enemies.len() - index;
        let note_height = if left_out > 1 { 22.0 } else { 0.0 };
        if area.height() < CARD + note_height {
            let note = say!(canvas.words, "window-more", count = left_out);
            canvas.text_centred(area.cut_top(18.0), &note, fonts::SMALL, Tone::Warning);
            break;
        }
        // The nearest shows its fight preview without a hover, if that leaves room for the next.
        let shown = if index == 0 { &enemy.fight_preview[..] } else { &[] };
        let fight_preview = canvas.text_block(shown, area.width() - 2.0 * MARGIN, fonts::SMALL);
        let is_open = index == 0 && CARD + fight_preview.size.y + GAP + note_height < area.height();
        let card = area.cut_top(CARD + if is_open { fight_preview.size.y + GAP } else { 0.0 });
        floating(canvas, card, enemy.name);
        summary(canvas, card.with_max_y(card.top() + CARD), enemy);
        if is_open {
            fight_preview.draw(canvas, card.min + vec2(MARGIN, CARD));
        } else {
            canvas.tooltip_area(card, enemy.name, &enemy.fight_preview);
        }
    }
}

/// A card that keeps clicks from the map under it.
fn floating(canvas: &Canvas<'_>, card: Rect, name: &str) {
    canvas.card(card);
    canvas.widget(card, Role::Group, name, Sense::CLICK);
}

fn summary(canvas: &Canvas<'_>, card: Rect, enemy: &EnemyCard<'_>) {
    let mut inside = card.shrink2(vec2(MARGIN - 2.0, 6.0));
    canvas.medallion(inside.cut_left(40.0).center(), 20.0, enemy.look.into());
    inside.cut_left(9.0);
    let tone = if enemy.is_boss { Tone::Accent } else { Tone::Strong };
    canvas.text_left(inside.cut_top(21.0), enemy.name, fonts::LABEL, tone);
    let health = format!("{}/{}", enemy.health, enemy.max_health);
    let bar = inside.cut_left(72.0).shrink2(vec2(0.0, 2.0));
    canvas.gauge(bar, Gauge::new(enemy.health, enemy.max_health, Tone::Bad), &health);
    inside.cut_left(8.0);
    canvas.text_left(inside, &enemy.doing.text, fonts::SMALL, enemy.doing.tone);
}

fn underfoot_card(canvas: &Canvas<'_>, area: &mut Rect, thing: &Inspection<'_>) {
    let text = canvas.text_block(&thing.text, area.width() - 2.0 * MARGIN, fonts::SMALL);
    let card = area.cut_bottom((text.size.y + 56.0).min(area.height() - CARD - 40.0));
    floating(canvas, card, &thing.title);
    let mut inside = card.shrink(MARGIN);
    let mut header = inside.cut_top(30.0);
    canvas.icon(header.cut_left(30.0), thing.look.into());
    header.cut_left(8.0);
    canvas.text_left(header, &thing.title, fonts::LABEL, Tone::Strong);
    text.draw(&canvas.clipped(inside), inside.min + vec2(0.0, 5.0));
    if text.size.y > inside.height() {
        canvas.tooltip_area(card, &thing.title, &thing.text);
    }
}
