//! The form for recruiting or merging, which takes the place of the tree.

use ratatui::layout::{Position as Point, Rect};
use undercroft_ui::army::{Field, Form, Gesture, UnitLine};
use undercroft_ui::{Intent, Tone};

use crate::canvas::{Canvas, take_columns, take_rows};
use crate::wrap::{tail, width};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, form: &Form<'_>) {
    let mut area = canvas.heading(area, &form.title);
    let row = take_rows(&mut area, 1);
    let rest = canvas.text(row, &format!("{} ", form.name_label), Tone::Plain);
    let tail = tail(&form.name, rest.width);
    let after =
        canvas.text(rest, tail, if form.name_is_offered { Tone::Faint } else { Tone::Strong });
    canvas.on_click(row, Intent::Army(Gesture::Focus(Field::Name)));
    if form.focus == Field::Name {
        canvas.select(row);
        canvas.drawn.cursor =
            Some(Point::new(if form.name_is_offered { rest.x } else { after.x }, row.y));
    }

    take_rows(&mut area, 1);
    let name_columns = name_columns(&form.units);
    for unit in &form.units {
        let row = take_rows(&mut area, 1);
        canvas.on_click(row, Intent::Army(Gesture::Focus(Field::Count(unit.kind))));
        let rest = draw_count(canvas, row, unit);
        draw_unit(canvas, rest, unit, name_columns);
        if form.focus == Field::Count(unit.kind) {
            canvas.select(row);
        }
    }
    take_rows(&mut area, u16::from(!form.units.is_empty()));
    canvas.paragraphs(area, &form.notes);
}

fn draw_count(canvas: &mut Canvas<'_>, mut row: Rect, unit: &UnitLine<'_>) -> Rect {
    let fewer = take_columns(&mut row, 2);
    canvas.text(fewer, "‹", Tone::Accent);
    canvas.on_click(fewer, Intent::Army(Gesture::Fewer(unit.kind)));
    let tone = if unit.count > 0 { Tone::Strong } else { Tone::Faint };
    row = canvas.text(row, &format!("{:>2}", unit.count), tone);
    let more = take_columns(&mut row, 3);
    canvas.text(more, " ›", Tone::Accent);
    canvas.on_click(more, Intent::Army(Gesture::More(unit.kind)));
    row
}

pub(super) fn name_columns(units: &[UnitLine<'_>]) -> u16 {
    units.iter().map(|unit| width(unit.name)).max().unwrap_or(0).min(20) + 1
}

/// A unit's name, and after an indent its price and figures.
pub(super) fn draw_unit(canvas: &mut Canvas<'_>, mut row: Rect, unit: &UnitLine<'_>, indent: u16) {
    canvas.text(take_columns(&mut row, indent), unit.name, unit.tone);
    row = canvas.text(row, &format!("{:>2}¢ ", unit.price), Tone::Yellow);
    canvas.text(row, &unit.figures, Tone::Plain);
}
