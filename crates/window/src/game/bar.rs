//! The bar of commands at the bottom of every game.

use eframe::egui::{Rect, Role, Sense, vec2};
use undercroft_ui::{BarButton, Command, Emphasis, GameScreen, Intent, Tone};

use crate::art::fonts;
use crate::canvas::{Canvas, Icon, RectCut, square};

pub(super) const HEIGHT: f32 = 60.0;
const GAP: f32 = 4.0;
/// The least room between the game's commands and the general ones.
const DIVIDER: f32 = 12.0;
/// The room for each character of a caption: less is too small to read, and more is wasted.
const CHARACTER_WIDTH: std::ops::Range<f32> = 6.4..11.5;
const PICTURE: f32 = 22.0;

pub(super) fn draw(canvas: &Canvas<'_>, area: Rect, game: &GameScreen<'_>) {
    canvas.panel(area);
    let name = canvas.words.label("command", Command::CONFIRM.name);
    canvas.widget(area, Role::Toolbar, &name, Sense::hover());

    let mut row = area.shrink2(vec2(8.0, 6.0));
    let (mut own, general) = (&game.bar.own[..], &game.bar.general);
    let character_width = |own: &[BarButton]| {
        (row.width() - DIVIDER) / own.iter().chain(general).map(characters).sum::<f32>()
    };
    while let [kept @ .., _] = own
        && character_width(own) < CHARACTER_WIDTH.start
    {
        own = kept;
    }
    let scale = character_width(own).min(CHARACTER_WIDTH.end);
    let width = |button| (characters(button) * scale).floor();
    for button in general.iter().rev() {
        draw_button(canvas, row.cut_right(width(button)), button);
    }
    for button in own {
        draw_button(canvas, row.cut_left(width(button)), button);
    }
    if let Some(banner) = &game.banner {
        canvas.text_centred(row, banner, fonts::HEADING, Tone::Accent);
    }
}

/// The width of a button in characters, with its margins. Short names share one width.
fn characters(button: &BarButton) -> f32 {
    let beside_picture = button.key.chars().count() + 5;
    button.width.max(beside_picture).max(8) as f32 + 1.0
}

/// A picture and a key, over a caption.
fn draw_button(canvas: &Canvas<'_>, slot: Rect, button: &BarButton) {
    let rect = slot.shrink2(vec2(GAP / 2.0, 0.0));
    let name = format!("{}, {}", button.label, button.key);
    let is_hovered = canvas.clickable(rect, &name, Intent::Command(button.command));
    if is_hovered && button.label != button.caption {
        canvas.tooltip(Rect::from_pos(rect.min - vec2(8.0, 48.0)), &button.label, &[]);
    }
    let (opacity, picture_tone, caption_tone) = match button.emphasis {
        Emphasis::Dimmed => (0.38, Tone::Plain, Tone::Plain),
        Emphasis::Normal => (1.0, Tone::Plain, Tone::Plain),
        Emphasis::Highlighted => (1.0, Tone::Accent, Tone::Strong),
    };
    let face = canvas.inert().faded(opacity);
    let is_highlighted = button.emphasis == Emphasis::Highlighted;
    if is_highlighted {
        face.glow(rect.center(), rect.size() * 0.8, face.tone(Tone::Accent).gamma_multiply(0.45));
    }
    face.raised(rect, is_hovered && button.emphasis != Emphasis::Dimmed, is_highlighted);

    let mut inside = rect.shrink(2.0);
    face.text_centred(inside.cut_bottom(19.0), &button.caption, fonts::SMALL, caption_tone);
    let top_width = (PICTURE + 4.0 + face.key_cap_width(&button.key)).min(inside.width());
    let mut top =
        Rect::from_center_size(inside.center() + vec2(0.0, 1.5), vec2(top_width, PICTURE));
    let picture = square(top.cut_left(PICTURE).center().round(), PICTURE);
    face.icon(picture, Icon::picture(button.picture, picture_tone));
    top.cut_left(4.0);
    face.key_cap(top, &button.key);
}
