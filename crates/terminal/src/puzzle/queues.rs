//! Draws the two queues, one over the other, as tables of what is still to come.

use ratatui::layout::Rect;
use undercroft_ui::puzzle::{BRIEFING, Card, Cell, Queue, Turn};
use undercroft_ui::{Intent, Tone, say};

use crate::canvas::{Canvas, take_last_columns, take_rows};
use crate::wrap::width;

/// The room for a card's cost or gain, with the gap before it.
const EFFECT_COLUMNS: u16 = 7;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, [upper, lower]: [&Queue<'_>; 2]) {
    canvas.on_click(area, Intent::Command(BRIEFING));
    let wanted = |queue: &Queue<'_>| 1 + queue.waiting().len() as u16;
    // Each has half, so that neither moves as the other shrinks, unless one needs the other's room.
    let spare = area.height.saturating_sub(wanted(lower));
    let upper_rows = wanted(upper).max(spare.min(area.height / 2)).min(spare.max(area.height / 2));
    draw_queue(canvas, take_rows(&mut area, upper_rows), upper, Cell::Enemy);
    draw_queue(canvas, area, lower, Cell::Treasure);
}

fn draw_queue(canvas: &mut Canvas<'_>, mut area: Rect, queue: &Queue<'_>, cell: Cell) {
    let heading = canvas.text_at_right(take_rows(&mut area, 1), &queue.legend, Tone::Faint);
    canvas.heading(heading, &format!("{} ({})", queue.title, cell.symbol()));
    let (cards, rows) = (queue.waiting(), usize::from(area.height));
    let all = cards.len() + queue.more;
    let shown = if all <= rows { all } else { rows.saturating_sub(1) }.min(cards.len());
    for card in &cards[..shown] {
        draw_card(canvas, take_rows(&mut area, 1), card);
    }
    if shown < all {
        let more = say!(canvas.words, "puzzle-more", count = all - shown);
        canvas.text(area, &format!("  {more}"), Tone::Faint);
    }
}

fn draw_card(canvas: &mut Canvas<'_>, row: Rect, card: &Card<'_>) {
    let is_next = card.turn == Turn::Next;
    let mut row = canvas.text(row, if is_next { "▸ " } else { "  " }, Tone::Accent);
    let effect = take_last_columns(&mut row, EFFECT_COLUMNS.max(width(&card.effect.text) + 1));
    let (effect_tone, figures_tone) =
        if is_next { (card.effect.tone, Tone::Strong) } else { (Tone::Faint, Tone::Plain) };
    canvas.text_at_right(effect, &card.effect.text, effect_tone);
    let name = canvas.text_at_right(row, &card.figures, figures_tone);
    canvas.text(name, &card.name, card.tone);
}
