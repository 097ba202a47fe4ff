//! The choice of an element, as a row of cards.

use eframe::egui::{Color32, Rect, StrokeKind, vec2};
use undercroft_ui::army::{ElementCard, Gesture};
use undercroft_ui::{Command, Intent, Tone, say};

use super::form::draw_unit;
use crate::art::fonts;
use crate::canvas::{Canvas, Icon, RectCut, square};

const CARDS_PER_PAGE: usize = 4;

pub(super) fn draw(canvas: &Canvas<'_>, mut area: Rect, elements: &[ElementCard<'_>]) {
    if elements.len() > CARDS_PER_PAGE {
        let sides = [
            (area.cut_left(36.0), "‹", "window-previous", Command::LEFT),
            (area.cut_right(36.0), "›", "window-next", Command::RIGHT),
        ];
        for (room, symbol, name, command) in sides {
            let name = say!(canvas.words, name, of = say!(canvas.words, "window-element"));
            if canvas.symbol_button(room.shrink(4.0), symbol, &name) {
                canvas.send(Intent::Command(command));
            }
        }
    }
    let cursor = elements.iter().position(|card| card.has_cursor).unwrap_or(0);
    let first = cursor - cursor % CARDS_PER_PAGE;
    let count = (elements.len() - first).min(CARDS_PER_PAGE);
    let page =
        Rect::from_center_size(area.center(), area.size().min(vec2(310.0 * count as f32, 540.0)));
    for (rect, index) in page.columns(count, 12.0).zip(first..) {
        let element = &elements[index];
        let hovered =
            canvas.clickable(rect, element.name, Intent::Army(Gesture::ChooseElement(index)));
        if hovered && !element.has_cursor && canvas.has_pointer_moved() {
            canvas.send(Intent::Army(Gesture::ShowElement(index)));
        }
        card(canvas, rect, element);
    }
}

fn card(canvas: &Canvas<'_>, rect: Rect, element: &ElementCard<'_>) {
    let colour = canvas.tone(element.tone);
    canvas.card(rect);
    let wash = colour.gamma_multiply(if element.has_cursor { 0.3 } else { 0.12 });
    let upper_half = rect.shrink(2.0).with_max_y(rect.center().y);
    canvas.vertical_gradient(upper_half, wash, Color32::TRANSPARENT);
    if element.has_cursor {
        canvas.painter.rect_stroke(rect, 5, (2.5, colour), StrokeKind::Middle);
    }

    let mut inside = rect.shrink(12.0);
    let side = (rect.height() - 400.0).clamp(36.0, 110.0).floor();
    let picture = square(inside.cut_top(side).center(), side);
    canvas.glow(picture.center(), picture.size(), colour.gamma_multiply(0.3));
    canvas.outlined_icon(picture, Icon::picture(element.picture, element.tone));
    let name = inside.cut_top(32.0);
    canvas.inert().text_centred(name, element.name, fonts::display(24.0), Tone::Strong);
    let mut description = inside.cut_top(if rect.height() > 480.0 { 84.0 } else { 72.0 });
    canvas.paragraphs(&mut description, &[element.description.to_owned().into()], fonts::SMALL);
    canvas.divider(inside.cut_top(10.0));
    for unit in &element.units {
        draw_unit(canvas, inside.cut_top(if rect.height() > 480.0 { 44.0 } else { 38.0 }), unit);
    }
    inside.cut_top(6.0);
    canvas.paragraphs(&mut inside, &element.notes, fonts::text(13.5));
}
