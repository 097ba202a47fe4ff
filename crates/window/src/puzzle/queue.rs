//! A queue as a row of cards.

use eframe::egui::{Align2, Color32, Rect, StrokeKind, vec2};
use undercroft_ui::puzzle::{BRIEFING, Card, Effect, Queue, Turn};
use undercroft_ui::{Paragraph, Tone, say};

use crate::art::{fonts, tinted};
use crate::canvas::{Button, Canvas, Icon, RectCut, square};

const MAX_CARD_WIDTH: f32 = 112.0;
const MIN_CARD_WIDTH: f32 = 74.0;
const GAP: f32 = 7.0;

pub(super) fn draw(canvas: &Canvas<'_>, mut area: Rect, queue: &Queue<'_>) {
    let mut heading = area.cut_top(26.0);
    let title = canvas.text_left(heading, &queue.title, fonts::HEADING, Tone::Accent);
    heading.cut_left(title.width() + 14.0);
    let preview = canvas.text_left(heading, &queue.preview.text, fonts::BODY, queue.preview.tone);
    heading.cut_left(preview.width() + 14.0);
    canvas.text_right(&mut heading, &queue.card_legend, fonts::text(13.0), Tone::Faint);

    // Cards that are dealt keep their places for as long as that hides none to come.
    let mut row = area.shrink2(vec2(0.0, 3.0));
    let room = ((row.width() + GAP) / (MIN_CARD_WIDTH + GAP)) as usize;
    let dealt = queue.cards.len() - queue.waiting().len();
    let cards = &queue.cards[queue.cards.len().saturating_sub(room).min(dealt)..];
    let shown = if cards.len() + queue.more > room { room.saturating_sub(1) } else { cards.len() };
    let width = ((row.width() + GAP) / cards.len().clamp(1, room.max(1)) as f32 - GAP)
        .min(MAX_CARD_WIDTH)
        .floor();
    for card in cards.iter().take(shown) {
        draw_card(canvas, row.cut_left(width), card);
        row.cut_left(GAP);
    }
    let hidden = (cards.len() + queue.more).saturating_sub(shown);
    if hidden > 0 {
        let label = say!(canvas.words, "window-more", count = hidden);
        canvas.button(row, Button { label: &label, ..Button::default() }, BRIEFING);
    }
}

fn draw_card(canvas: &Canvas<'_>, rect: Rect, card: &Card<'_>) {
    let effect = Paragraph::new(&card.effect.text, card.effect.tone);
    canvas.tooltip_area(rect, &card.name, &[card.description.clone().into(), effect]);
    let face = canvas.inert().faded(if card.turn == Turn::Past { 0.25 } else { 1.0 });
    let (colour, gold) = (face.tone(card.tone), face.tone(Tone::Accent));
    face.rounded_box(rect, face.palette.raised, tinted(face.palette.edge, colour, 0.3));
    let mut inside = rect.shrink(3.0);
    let upper_half = inside.with_max_y(inside.center().y + 10.0);
    face.vertical_gradient(upper_half, colour.gamma_multiply(0.22), Color32::TRANSPARENT);
    if card.turn == Turn::Next {
        face.painter.rect_stroke(rect, 5, (2.0, gold), StrokeKind::Middle);
        face.diamond(rect.center_top(), 5.0, gold);
    }

    let foot = inside.cut_bottom(19.0);
    face.painter.rect_filled(foot, 3, face.palette.sunken);
    face.text_centred(foot, &card.figures, fonts::text(13.5), Tone::Plain);
    face.text_centred(inside.cut_bottom(19.0), &card.name, fonts::SMALL, Tone::Strong);
    let picture = square(inside.center() + vec2(-inside.width() * 0.1, 2.0), inside.height());
    face.outlined_icon(picture, card.into());
    let Effect { text, tone, picture } = &card.effect;
    let (corner, font) = (inside.right_top() - vec2(2.0, 0.0), fonts::LABEL);
    if let Some(picture) = picture {
        face.outlined_icon(square(corner + vec2(-9.0, 11.0), 20.0), Icon::picture(picture, *tone));
    } else {
        face.clipped(rect).outlined_text(corner, Align2::RIGHT_TOP, text, font, *tone);
    }
}
