//! Where each banner of the tree of troops goes.

use eframe::egui::{Rect, pos2};
use undercroft_ui::army::Row;

/// The heights of an army's ribbon and of a row of platoons.
pub(super) const RIBBON: f32 = 30.0;
pub(super) const PLATOONS: f32 = 50.0;
const GAP: f32 = 5.0;

/// A row with its own strip, and the whole rect that it takes with its members.
pub(super) struct Banner<'a> {
    pub row: &'a Row<'a>,
    pub strip: Rect,
    pub whole: Rect,
    /// The index of the army that it is in.
    pub parent: Option<usize>,
}

/// Places the rows from the origin downwards. An army grows until a row no deeper than it comes.
pub(super) fn lay_out<'a>(rows: &'a [Row<'a>], width: f32) -> Vec<Banner<'a>> {
    let deepest = rows.iter().map(|row| row.depth).max().unwrap_or(0);
    let indent = (70.0 / deepest.max(1) as f32).min(14.0);
    let (mut banners, mut open, mut top) = (Vec::<Banner<'a>>::new(), Vec::<usize>::new(), 0.0);
    for row in rows.iter().map(Some).chain([None]) {
        while open.len() > row.map_or(0, |row| row.depth)
            && let Some(army) = open.pop()
        {
            banners[army].whole.max.y = top;
            top += GAP;
        }
        let Some(row) = row else { break };
        let ribbon = if row.is_army { RIBBON } else { 0.0 };
        let height = ribbon + if row.platoons.is_empty() { 0.0 } else { PLATOONS };
        let inset = indent * row.depth as f32;
        let strip = Rect::from_min_max(pos2(inset, top), pos2(width - inset * 0.36, top + height));
        let parent = open.last().copied();
        if row.is_army && !row.folded {
            open.push(banners.len());
        }
        banners.push(Banner { row, strip, whole: strip, parent });
        top += height + GAP;
    }
    banners
}
