//! The monster's portrait, health and next blow.

use ratatui::layout::Rect;
use undercroft_ui::army::MonsterCard;
use undercroft_ui::{Paragraph, Tone};

use crate::canvas::{Canvas, take_columns, take_rows};
use crate::wrap::{width, wrap};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, monster: &MonsterCard<'_>) {
    let mut area =
        canvas.heading(area, &format!("{} {}/{}", monster.name, monster.number, monster.count));

    let blow_tone = if monster.is_super_strike { Tone::Bad } else { Tone::Plain };
    let mut figures =
        Vec::from_iter(monster.next_blow.iter().map(|text| Paragraph::new(text, blow_tone)));
    figures.extend(monster.countdown.iter().map(|text| Paragraph::new(text, Tone::Warning)));
    figures.extend(monster.poison.iter().map(|text| Paragraph::new(text, Tone::Purple)));
    let figures = wrap(&figures, area.width);

    // The figures matter more than the portrait, which is cut to make room for them.
    let spare_rows = usize::from(area.height).saturating_sub(figures.len() + 2);
    let widest = monster.portrait.iter().map(|line| width(line)).max().unwrap_or(0);
    for line in monster.portrait.iter().take(spare_rows) {
        let mut row = take_rows(&mut area, 1);
        take_columns(&mut row, area.width.saturating_sub(widest) / 2);
        canvas.text(row, line, monster.tone);
    }

    let at_stake = monster.health - monster.health_after;
    canvas.bar(take_rows(&mut area, 1), monster.health, at_stake, monster.full_health, Tone::Bad);
    let health = format!("{}/{}", monster.health, monster.full_health);
    let rest = canvas.text(take_rows(&mut area, 1), &health, Tone::Strong);
    let after = format!(" → {}", monster.health_after);
    if at_stake > 0 && width(&after) <= rest.width {
        canvas.text(rest, &after, Tone::Warning);
    }
    canvas.rows(area, &figures);
}
