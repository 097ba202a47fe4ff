//! The rows of a menu.

use eframe::egui::{FontId, Id, Rangef, Rect, Role, Sense, vec2};
use undercroft_ui::{Choice, Dialog, Intent, Tone, say};

use crate::art::fonts;
use crate::canvas::{Canvas, Follow, Icon, RectCut, square};

/// Draws a dialog's choices in rows of a height, scrolled to the selected one.
pub(crate) fn draw(canvas: &Canvas<'_>, view: Rect, dialog: &Dialog, height: f32, font: &FontId) {
    let top = dialog.selected as f32 * height;
    let total = dialog.choices.len() as f32 * height;
    let follow = Follow::Range(Rangef::new(top, top + height));
    let id = Id::unique(("choices", &dialog.title));
    let (canvas, mut list) = canvas.scroll_area(id, view, total, follow);
    let canvas = &canvas.clipped(view);
    let has_pictures = dialog.choices.iter().any(|it| it.picture.is_some() || it.glyph.is_some());
    for (index, choice) in dialog.choices.iter().enumerate() {
        let mut row = list.cut_top(height);
        if !row.intersects(view) {
            continue;
        }
        let is_selected = index == dialog.selected;
        handle_pointer(canvas, row, dialog, index);
        if is_selected {
            canvas.highlight(row.shrink2(vec2(0.0, 1.0)));
        }
        row = row.shrink2(vec2(12.0, 0.0));
        let tone_or = |selected| {
            if is_selected && choice.tone == Tone::Plain { selected } else { choice.tone }
        };
        if has_pictures {
            let room = square(row.cut_left(height + 2.0).center() - vec2(5.0, 0.0), height - 10.0);
            let (picture, glyph) = (choice.picture.as_deref(), choice.glyph.unwrap_or(' '));
            canvas.icon(room, Icon { picture, glyph, tone: tone_or(Tone::Accent) });
        }
        note(canvas, &mut row, choice, index, canvas.width_of(&choice.label, font.clone()));
        canvas.inert().text_left(row, &choice.label, font.clone(), tone_or(Tone::Strong));
    }
}

fn handle_pointer(canvas: &Canvas<'_>, row: Rect, dialog: &Dialog, index: usize) {
    let (choice, is_selected) = (&dialog.choices[index], index == dialog.selected);
    let name = if choice.note.is_empty() {
        choice.label.clone()
    } else {
        format!("{}, {}", choice.label, choice.note)
    };
    let Some(widget) = canvas.widget(row, Role::Button, &name, Sense::click()) else { return };
    let hovered = canvas.on_click(&widget, Intent::Choose(index));
    if hovered && canvas.has_pointer_moved() && !is_selected {
        canvas.send(Intent::Highlight(index));
    }
    // Screen readers follow the focus, but a text field needs it for typing.
    if is_selected && dialog.field.is_none() && !widget.has_focus() {
        widget.request_focus();
    }
}

/// What stands at a row's right: its note, between arrows if it is a value to step through.
fn note(canvas: &Canvas<'_>, row: &mut Rect, choice: &Choice, index: usize, label_width: f32) {
    let font = fonts::text(15.0);
    let Some(previous) = &choice.previous else {
        let mut room = row.with_min_x(row.left() + (label_width + 12.0).min(row.width() * 0.6));
        canvas.inert().text_right(&mut room, &choice.note, font, Tone::Faint);
        row.max.x = room.right();
        return;
    };
    let arrow = |room, symbol, name| {
        canvas.symbol_button(room, symbol, &say!(canvas.words, name, of = &choice.label))
    };
    if arrow(row.cut_right(24.0), "›", "window-next") {
        canvas.send(Intent::Choose(index));
    }
    let value = row.cut_right((canvas.width_of(&choice.note, font.clone()) + 16.0).max(150.0));
    canvas.inert().text_centred(value, &choice.note, font, Tone::Accent);
    if arrow(row.cut_right(24.0), "‹", "window-previous") {
        canvas.send(Intent::Highlight(index));
        canvas.send(previous.clone());
    }
}
