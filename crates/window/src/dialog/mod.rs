//! The box that every menu, page and prompt is shown in.

pub(crate) mod choices;

use eframe::egui::{FontId, Id, Rect, Role, Sense, Vec2, vec2};
use undercroft_ui::{Choice, Command, Dialog, Intent, Key, Tone, say};

use crate::art::fonts;
use crate::canvas::{Button, Canvas, Follow, Icon, RectCut, TextBlock, TextField, square};

const MARGIN: f32 = 28.0;
const HEADER: f32 = 58.0;
const ROW: f32 = 34.0;
const FOOTER: f32 = 50.0;
const DETAIL_WIDTH: f32 = 320.0;
const CHOICE_FONT: FontId = fonts::text(18.0);
/// How far text moves for each line that it is scrolled by.
const LINE: f32 = 23.0;

/// Draws a dialog in the middle of the window, as big as it needs and no bigger than fits.
pub(crate) fn draw(canvas: &Canvas<'_>, window: Rect, dialog: &Dialog) {
    let has_details = dialog.choices.iter().any(|choice| !choice.detail.is_empty());
    let detail_width = if has_details { DETAIL_WIDTH } else { 0.0 };
    let widest = (window.width() - 4.0 * MARGIN).min(720.0 + detail_width / 2.0);
    let text = canvas.text_block(&dialog.text, widest.min(720.0), fonts::LARGE);
    let width = text.size.x.max(list_width(canvas, dialog) + detail_width).min(widest);

    let details = dialog.choices.iter().take(if has_details { 64 } else { 0 });
    let details =
        details.map(|choice| canvas.text_block(&choice.detail, DETAIL_WIDTH - 50.0, fonts::BODY));
    let detail_height = details.map(|block| block.size.y + 28.0).fold(0.0, f32::max);
    let list = (ROW * dialog.choices.len() as f32).max(detail_height);
    let field = if dialog.field.is_some() { FOOTER } else { 0.0 };
    let footer = if dialog.choices.is_empty() { FOOTER } else { 0.0 };
    let text_height = if dialog.text.is_empty() { 0.0 } else { text.size.y + 14.0 };
    let room = window.height() - 4.0 * MARGIN - HEADER - field - footer;
    let list = list.min((room - text_height).max(room * 0.45));
    let text_height = text_height.min(room - list);

    let size = vec2(width, HEADER + text_height + field + list + footer);
    let mut inside = draw_frame(canvas, window, size, dialog);
    if !dialog.text.is_empty() {
        scrolling_text(canvas, inside.cut_top(text_height).shrink2(vec2(0.0, 4.0)), dialog, &text);
    }
    if let Some(text) = &dialog.field {
        let field = TextField {
            label: &dialog.title,
            text,
            placeholder: "",
            max_length: Dialog::MAX_FIELD_LENGTH,
            has_focus: true,
        };
        canvas.text_field(inside.cut_top(FOOTER).shrink2(vec2(0.0, 7.0)), field);
    }
    if dialog.choices.is_empty() {
        let label = say!(canvas.words, "window-accept");
        let accept = Button { label: &label, key: &Key::Enter.to_string(), is_primary: true };
        let button = Rect::from_center_size(inside.center() + vec2(0.0, 8.0), vec2(190.0, 34.0));
        canvas.button(button, accept, Command::CONFIRM);
    }
    if has_details && let Some(choice) = dialog.choices.get(dialog.selected) {
        let pane = inside.cut_right(DETAIL_WIDTH - 20.0);
        inside.cut_right(20.0);
        detail(canvas, pane, choice);
    }
    choices::draw(canvas, inside, dialog, ROW, &CHOICE_FONT);
}

/// Dims the window and draws an empty box of a size under a dialog's heading. Returns the room in it.
fn draw_frame(canvas: &Canvas<'_>, window: Rect, size: Vec2, dialog: &Dialog) -> Rect {
    canvas.painter.rect_filled(window, 0, canvas.palette.background.gamma_multiply(0.62));
    let mut inside = Rect::from_center_size(window.center() + vec2(0.0, 8.0), size);
    let card = inside.expand2(vec2(MARGIN, MARGIN - 6.0));
    canvas.framed_card(card);
    canvas.widget(card, Role::Dialog, &dialog.title, Sense::hover());

    let tone = dialog.tone.unwrap_or(Tone::Accent);
    let mut header = inside.cut_top(HEADER);
    let wash = canvas.tone(tone).gamma_multiply(0.16);
    canvas.clipped(card.shrink(6.0)).glow(card.center_top(), vec2(size.x * 0.7, 130.0), wash);
    if let Some(picture) = &dialog.picture {
        canvas.medallion(card.center_top() - vec2(0.0, 6.0), 30.0, Icon::picture(picture, tone));
    }
    canvas.divider(header.cut_bottom(20.0));
    canvas.text_centred(header.shrink2(vec2(24.0, 0.0)), &dialog.title, fonts::display(26.0), tone);
    let corner = square(card.right_top() + vec2(-28.0, 28.0), 26.0);
    if canvas.symbol_button(corner, "×", &say!(canvas.words, "window-close")) {
        canvas.send(Intent::Command(Command::BACK));
    }
    inside
}

/// What a choice would do, under its picture if there is room for that.
fn detail(canvas: &Canvas<'_>, pane: Rect, choice: &Choice) {
    const PORTRAIT: f32 = 150.0;
    canvas.rounded_box(pane, canvas.palette.sunken, canvas.palette.edge.gamma_multiply(0.5));
    let mut inside = pane.shrink2(vec2(15.0, 14.0));
    let text = canvas.text_block(&choice.detail, inside.width(), fonts::BODY);
    if let Some(picture) = &choice.picture
        && text.size.y + PORTRAIT < inside.height()
    {
        let tone = if choice.tone == Tone::Plain { Tone::Accent } else { choice.tone };
        let centre = inside.cut_top(PORTRAIT).center();
        canvas.glow(centre, vec2(140.0, 86.0), canvas.tone(tone).gamma_multiply(0.25));
        canvas.icon(square(centre, PORTRAIT - 34.0), Icon::picture(picture, tone));
    }
    text.draw(&canvas.clipped(inside), inside.min);
}

fn list_width(canvas: &Canvas<'_>, dialog: &Dialog) -> f32 {
    let rows = dialog.choices.iter().map(|choice| {
        let note = canvas.width_of(&choice.note, fonts::BODY);
        let note = if choice.previous.is_some() { note.max(150.0) + 64.0 } else { note };
        canvas.width_of(&choice.label, CHOICE_FONT) + note + 96.0
    });
    let title = canvas.width_of(&dialog.title, fonts::display(26.0)) + 56.0;
    rows.fold(title.max(380.0), f32::max)
}

/// Keys scroll the dialog by lines and the pointer scrolls the area, so each follows the other.
fn scrolling_text(canvas: &Canvas<'_>, view: Rect, dialog: &Dialog, text: &TextBlock) {
    let line_at = |offset: f32| (offset / LINE).ceil() as usize;
    let index = dialog.scroll_within(line_at(text.size.y));
    let follow = Follow::Line { index, height: LINE };
    let offset = canvas.scrolling_text(Id::unique(("text", &dialog.title)), view, text, follow);
    dialog.scroll_by(line_at(offset) as isize - index as isize);
}
