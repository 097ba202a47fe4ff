//! The art above the main menu.

use ratatui::layout::Rect;
use undercroft_ui::{Tone, say};

use crate::canvas::{Canvas, take_rows};

const NAME: [&str; 3] = [
    "█  █ █▄ █ █▀▀▄ █▀▀▀ █▀▀▄ ▄▀▀▀ █▀▀▄ ▄▀▀▄ █▀▀▀ ▀▀█▀▀",
    "█  █ █ ▀█ █  █ █▀▀  █▀▀▄ █    █▀▀▄ █  █ █▀▀    █  ",
    " ▀▀  ▀  ▀ ▀▀▀  ▀▀▀▀ ▀  ▀  ▀▀▀ ▀  ▀  ▀▀  ▀      ▀  ",
];
const NAME_IN_ASCII: [&str; 3] = ["", "U  N  D  E  R  C  R  O  F  T", ""];

/// One bay of the vaulting, repeated across the screen.
const ARCH: [&str; 3] = ["██████▀▀▀▀██████", "███▀        ▀███", "█▌            ▐█"];

/// The rows that the art and the menu take together.
const HEIGHT: u16 = 24;

/// Draws the title, and gives the room for the menu.
pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, ascii: bool) -> Rect {
    let spare = area.height.saturating_sub(HEIGHT);
    let stone = canvas.palette.foreground(Tone::Grey, 24, Tone::Faint);
    for courses in ARCH {
        let row = take_rows(&mut area, 1);
        for (point, glyph) in row.positions().zip(courses.chars().cycle()) {
            canvas.glyph(point, glyph, stone);
        }
    }
    take_rows(&mut area, 1 + spare / 3);
    for row in if ascii { NAME_IN_ASCII } else { NAME } {
        canvas.text_centred(take_rows(&mut area, 1), row, Tone::Accent);
    }
    canvas.text_centred(take_rows(&mut area, 1), &say!(canvas.words, "tagline"), Tone::Faint);
    take_rows(&mut area, HEIGHT - 8)
}
