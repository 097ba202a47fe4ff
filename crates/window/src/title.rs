//! The title: the game's name and the main menu, beside the crypt.

use eframe::egui::{Align2, Color32, Rect, vec2};
use undercroft_ui::{Dialog, Tone, say};

use crate::art::fonts;
use crate::canvas::{Canvas, RectCut};
use crate::dialog::choices;
use crate::{NAME, backdrop};

const COLUMN: f32 = 400.0;

/// Draws the scene, with the main menu on it unless another dialog is to cover it.
pub(crate) fn draw(canvas: &Canvas<'_>, window: Rect, menu: Option<&Dialog>) {
    backdrop::crypt(&canvas.clipped(window), window, 0.655);
    let Some(menu) = menu else { return };

    let mut column = window;
    column.cut_left(window.width() * 0.045);
    let mut column = column.cut_left(COLUMN);
    if canvas.palette.is_light() {
        canvas.panel(window.with_max_x(column.right() + 24.0));
    } else {
        let shadow = canvas.palette.background.gamma_multiply(0.9);
        let shaded = window.with_max_x(column.right() + 10.0);
        let (near, far) = shaded.split_left_right_at_x(column.center().x - 40.0);
        canvas.painter.rect_filled(near, 0, shadow);
        canvas.horizontal_gradient(far, shadow, Color32::TRANSPARENT);
    }
    let credit = say!(canvas.words, "window-credit");
    canvas.text_centred(column.cut_bottom(44.0), &credit, fonts::text(12.5), Tone::Faint);

    let row = (column.height() * 0.5 / menu.choices.len().max(1) as f32).clamp(30.0, 44.0);
    let rows = row * menu.choices.len() as f32;
    column.cut_top(((column.height() - rows - 230.0) / 2.0).max(0.0));
    name(canvas, column.cut_top(138.0));
    let mut column = column.shrink2(vec2(26.0, 0.0));
    let list = column.cut_top(rows.min(column.height() - 50.0));
    choices::draw(canvas, list, menu, row, &fonts::TITLE);
    column.cut_top(14.0);
    let mut column = column.shrink2(vec2(12.0, 0.0));
    if let Some(choice) = menu.choices.get(menu.selected) {
        canvas.paragraphs(&mut column, &choice.detail, fonts::BODY);
    }
}

fn name(canvas: &Canvas<'_>, mut area: Rect) {
    let (gold, plate) = (canvas.tone(Tone::Accent), area.cut_top(76.0));
    canvas.glow(plate.center(), vec2(260.0, 70.0), gold.gamma_multiply(0.16));
    let font = fonts::display(68.0);
    canvas.outlined_text(plate.center(), Align2::CENTER_CENTER, NAME, font.clone(), Tone::Accent);
    // The upper half catches the light, like cast metal.
    let sheen = gold.lerp_to_gamma(canvas.tone(Tone::Strong), 0.16);
    for (band, share) in [(1.0, 0.62), (2.0, 0.54), (3.0, 0.46), (4.0, 0.38)] {
        let upper = canvas.painter.with_clip_rect(plate.split_top_bottom_at_fraction(share).0);
        let colour = sheen.lerp_to_gamma(canvas.tone(Tone::Strong), (band - 1.0) * 0.17);
        upper.text(plate.center(), Align2::CENTER_CENTER, NAME, font.clone(), colour);
    }
    canvas.divider(area.cut_top(12.0));
    let motto = say!(canvas.words, "window-motto");
    canvas.text_centred(area.cut_top(26.0), &motto, fonts::LARGE, Tone::Faint);
}
