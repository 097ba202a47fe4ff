//! The form that recruits or names an army. It leaves the monster and the forecast in view.

use eframe::egui::{Rect, vec2};
use undercroft_ui::army::{Field, Form, Gesture, UnitLine};
use undercroft_ui::{Command, Intent, Tone, say};

use crate::art::fonts;
use crate::canvas::{Button, Canvas, Icon, RectCut, TextField, square};

const BUTTON: f32 = 130.0;

pub(super) fn draw(canvas: &Canvas<'_>, area: Rect, form: &Form<'_>) {
    let notes = canvas.text_block(&form.notes, area.width() - 52.0 - BUTTON, fonts::BODY);
    let fixed = 36.0 + 40.0 + 42.0 + notes.size.y.max(36.0) + 8.0;
    let line = ((area.height() - fixed) / form.units.len().max(1) as f32).clamp(40.0, 58.0).floor();
    let card =
        area.with_max_y((area.top() + fixed + line * form.units.len() as f32).min(area.bottom()));
    canvas.framed_card(card);
    let mut inside = card.shrink2(vec2(20.0, 16.0));

    let mut title = inside.cut_top(38.0);
    if canvas.symbol_button(title.cut_right(26.0), "×", &say!(canvas.words, "window-close")) {
        canvas.send(Intent::Army(Gesture::Cancel));
    }
    canvas.text_left(title, &form.title, fonts::display(22.0), Tone::Accent);

    name_row(canvas, inside.cut_top(42.0).shrink2(vec2(0.0, 4.0)), form);
    for unit in &form.units {
        unit_row(canvas, inside.cut_top(line), unit, form.focus == Field::Count(unit.kind));
    }
    inside.cut_top(10.0);
    let (button, label) =
        (inside.cut_right(BUTTON).cut_bottom(34.0), say!(canvas.words, "window-accept"));
    let accept = Button { label: &label, key: "", is_primary: form.is_valid };
    canvas.faded(if form.is_valid { 1.0 } else { 0.5 }).button(button, accept, Command::CONFIRM);
    notes.draw(&canvas.clipped(inside.expand(6.0)), inside.min);
}

fn name_row(canvas: &Canvas<'_>, mut row: Rect, form: &Form<'_>) {
    let focus = Intent::Army(Gesture::Focus(Field::Name));
    let written = canvas.inert().text_left(row, &form.name_label, fonts::BODY, Tone::Faint);
    canvas.clickable(row.cut_left(written.width() + 12.0), &form.name_label, focus.clone());
    let (text, placeholder) =
        if form.name_is_offered { ("", form.name.as_str()) } else { (form.name.as_str(), "") };
    let field = TextField {
        label: &form.name_label,
        text,
        placeholder,
        max_length: Form::MAX_NAME_LENGTH,
        has_focus: form.focus == Field::Name,
    };
    if canvas.text_field(row, field) {
        canvas.send(focus);
    }
}

fn unit_row(canvas: &Canvas<'_>, row: Rect, unit: &UnitLine<'_>, has_focus: bool) {
    canvas.clickable(row, unit.name, Intent::Army(Gesture::Focus(Field::Count(unit.kind))));
    if has_focus {
        canvas.highlight(row.shrink2(vec2(0.0, 1.0)));
    }
    let mut row = row.shrink2(vec2(8.0, 0.0));
    let stepper = |room: Rect, symbol, name, gesture| {
        if canvas.symbol_button(room, symbol, &say!(canvas.words, name, unit = unit.name)) {
            canvas.send(Intent::Army(gesture));
        }
    };
    stepper(row.cut_right(28.0), "+", "window-one-more", Gesture::More(unit.kind));
    let tone = if unit.count > 0 { Tone::Strong } else { Tone::Faint };
    canvas.text_centred(row.cut_right(60.0), &unit.count.to_string(), fonts::display(20.0), tone);
    stepper(row.cut_right(28.0), "−", "window-one-fewer", Gesture::Fewer(unit.kind));
    row.cut_right(12.0);
    draw_unit(canvas, row, unit);
}

/// A unit's picture, name, price and figures.
pub(super) fn draw_unit(canvas: &Canvas<'_>, mut row: Rect, unit: &UnitLine<'_>) {
    let side = (row.height() - 6.0).min(44.0).floor();
    canvas.icon(square(row.cut_left(side).center(), side), Icon::picture(unit.picture, unit.tone));
    row.cut_left(8.0);
    let mut row = Rect::from_center_size(row.center(), vec2(row.width(), 36.0));
    let mut top = row.cut_top(19.0);
    canvas.text_right(&mut top, &format!("{}¢", unit.price), fonts::LABEL, Tone::Yellow);
    canvas.text_left(top, unit.name, fonts::BODY, Tone::Strong);
    canvas.text_left(row, &unit.figures, fonts::text(13.5), Tone::Faint);
}
