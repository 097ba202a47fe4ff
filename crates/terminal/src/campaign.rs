//! The campaign's strip: one row above the game that is being played.

use ratatui::layout::Rect;
use undercroft_ui::campaign::{COUNCIL, Phase, Strip};
use undercroft_ui::{Intent, Tone};

use crate::canvas::{Canvas, take_columns};
use crate::wrap::width;

/// The columns between two items of the strip.
const GAP: u16 = 2;

/// Items reserve room in order of importance, and those that get it are drawn in order of reading.
pub(crate) fn draw_strip(canvas: &mut Canvas<'_>, row: Rect, strip: &Strip) {
    canvas.buffer.set_style(row, canvas.palette.background(Tone::Accent, 10).unwrap_or_default());
    canvas.on_click(row, Intent::Command(COUNCIL));
    let mut room = canvas.text_at_right(row, &strip.verdict.text, strip.verdict.tone);
    let mut free = room.width + 1;
    let mut reserve = |text: &str, tone| {
        if text.is_empty() {
            return None;
        }
        free = free.checked_sub(width(text).saturating_add(GAP))?;
        Some((text.to_owned(), tone))
    };
    let act = reserve(&strip.act, Tone::Accent);
    // A battle has its monster on screen already, and a vault has other things to say.
    let monster = if strip.phase == Phase::Dungeon { strip.monster.text.as_str() } else { "" };
    let monster = reserve(monster, strip.monster.tone);
    let facts: Vec<_> =
        strip.facts.iter().filter_map(|fact| reserve(&fact.text, fact.tone)).collect();
    let title = reserve(&strip.title, Tone::Faint);
    for (text, tone) in [act, title, monster].into_iter().flatten().chain(facts) {
        room = canvas.text(room, &text, tone);
        take_columns(&mut room, GAP);
    }
}
