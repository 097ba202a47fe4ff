//! The troops as a crowd on the field: a figure for each unit, or for several in a big army.

use eframe::egui::{Color32, Rect, vec2};
use undercroft_ui::army::{Platoon, Row, UnitKind};

use crate::art::scatter;
use crate::canvas::{Canvas, Emblem, square};

const RANKS: usize = 4;

/// Draws them so far into a charge, and returns where they stand.
pub(super) fn draw(canvas: &Canvas<'_>, area: Rect, rows: &[Row<'_>], advance: f32) -> Rect {
    let side = (area.height() * 0.125).round().clamp(28.0, 58.0);
    let files = ((area.width() - side * 1.6) / (side * 0.72)).clamp(1.0, 12.0) as usize;
    let platoons = || rows.iter().flat_map(|row| &row.platoons);
    let total: usize = platoons().map(|platoon| platoon.count).sum();
    let units_per_figure = total.div_ceil(files * RANKS - 3).max(1);

    let of_kind = |kind: UnitKind| {
        let count: usize = platoons().filter(|it| it.kind == kind).map(|it| it.count).sum();
        let sample = platoons().find(|platoon| platoon.kind == kind);
        sample.map(|sample| std::iter::repeat_n(sample, count.div_ceil(units_per_figure)))
    };
    let mut figures: Vec<(usize, &Platoon<'_>)> =
        UnitKind::ALL.into_iter().filter_map(of_kind).flatten().enumerate().collect();
    // Far ranks are drawn first.
    figures.sort_by_key(|(place, _)| place % RANKS);

    let front = area.right_bottom() + vec2(-side * 0.5 + advance * 34.0, -side * 2.5);
    for (place, platoon) in figures {
        let (file, rank) = ((place / RANKS) as f32, (place % RANKS) as f32);
        let jitter = vec2(scatter(place as i32, 1), scatter(place as i32, 2)) * 0.12;
        let centre = front + (vec2(-file * 0.72 - rank * 0.2, rank * 0.58) + jitter) * side;
        canvas.glow(centre + vec2(0.0, side * 0.45), vec2(0.7, 0.22) * side, Color32::BLACK);
        canvas.figure(square(centre, side), Emblem::picture(platoon.picture, platoon.tone));
    }
    square(front + vec2(-side, side * 0.6), side * 2.4)
}
