//! The troops as a crowd on the field: a figure for each unit, or for several in a big army.

use eframe::egui::{Color32, Rect, vec2};
use undercroft_ui::army::{Platoon, Row, UnitKind};

use crate::art::{hash_noise, shade};
use crate::canvas::{Canvas, Icon, square};

const RANKS: usize = 3;

/// Draws the troops `charge` of the way into a charge, and returns where they stand.
pub(super) fn draw(canvas: &Canvas<'_>, area: Rect, rows: &[Row<'_>], charge: f32) -> Rect {
    let side = (area.height() * 0.15).round().clamp(40.0, 84.0);
    let files = ((area.width() - side * 1.3) / (side * 0.56)).clamp(2.0, 12.0) as usize;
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
    figures.sort_by_key(|(index, _)| index % RANKS);

    let front = area.right_bottom() + vec2(charge * 34.0 - side * 0.7, -side * 1.05);
    for (index, platoon) in figures {
        let (file, rank) = ((index / RANKS) as f32, (index % RANKS) as f32);
        let jitter = vec2(hash_noise(index as i32, 1), hash_noise(index as i32, 2)) * 0.08;
        let feet = front + (vec2(-file * 0.56 - rank * 0.3, rank * 0.42) + jitter) * side;
        let height = side * if platoon.kind == UnitKind::Giant { 1.45 } else { 1.0 };
        canvas.glow(feet, vec2(0.5, 0.14) * height, Color32::BLACK);
        // An offset copy gives the figure a lit edge, and the shield shows the unit's kind.
        let colour = canvas.tone(platoon.tone);
        canvas.warrior(feet + vec2(1.5, -1.0), height, colour);
        canvas.warrior(feet, height, shade(colour, 0.3 - rank * 0.06));
        let shield = Icon::picture(platoon.picture, platoon.tone);
        canvas.medallion(feet - vec2(0.04, 0.5) * height, height * 0.2, shield);
    }
    square(front - vec2(side * 0.7, side * 0.2), side * 1.8)
}
