//! The bar of commands at the bottom of every game.

use eframe::egui::{Rect, Role, Sense, vec2};
use undercroft_ui::{Button, Command, Intent, Relevance};

use crate::canvas::{Canvas, Cut, Push};

pub(super) const HEIGHT: f32 = 48.0;
/// These lead to all the other commands, so they always have a place, from the right.
const EVER_PRESENT: [Command; 3] = [Command::BACK, Command::HELP, Command::CONFIRM];

/// A row of buttons from the left of a rectangle, as many as fit.
pub(crate) fn button_row<'a>(
    canvas: &Canvas<'_>,
    mut row: Rect,
    buttons: impl IntoIterator<Item = &'a Button>,
    first_is_chief: bool,
) {
    for (place, button) in buttons.into_iter().enumerate() {
        let push = Push { is_chief: first_is_chief && place == 0, ..push_for(button) };
        let width = canvas.push_width(push);
        if width > row.width() {
            break;
        }
        let opacity = if button.relevance == Relevance::Unavailable { 0.45 } else { 1.0 };
        canvas.faded(opacity).push(row.cut_left(width), push, || Intent::Command(button.command));
        row.cut_left(6.0);
    }
}

fn push_for(button: &Button) -> Push<'_> {
    Push { label: &button.label, key: &button.key, is_chief: false }
}

pub(super) fn draw(canvas: &Canvas<'_>, bar: Rect, buttons: &[Button]) {
    canvas.panel(bar);
    canvas.widget(
        bar,
        Role::Toolbar,
        &canvas.words.label("command", Command::CONFIRM.name),
        Sense::hover(),
    );
    let mut row = bar.shrink2(vec2(10.0, 8.0));
    for command in EVER_PRESENT {
        if let Some(button) = buttons.iter().find(|button| button.command == command) {
            let push = push_for(button);
            canvas.push(row.cut_right(canvas.push_width(push)), push, || Intent::Command(command));
            row.cut_right(6.0);
        }
    }
    let matters = |button: &&Button| {
        button.relevance == Relevance::Now && !EVER_PRESENT.contains(&button.command)
    };
    button_row(canvas, row, buttons.iter().filter(matters), true);
}
