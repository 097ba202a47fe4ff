//! The latest messages of the log, which a click opens in full.

use eframe::egui::{Rect, vec2};
use undercroft_ui::{Command, Log};

use crate::art::fonts;
use crate::canvas::{Canvas, RectCut};

const GAP: f32 = 2.0;

/// The messages in a low panel with no heading.
pub(crate) fn strip(canvas: &Canvas<'_>, area: Rect, log: &Log) {
    canvas.panel(area);
    canvas.command_area(area, Command::LOG);
    draw(&canvas.clipped(area), area.shrink2(vec2(16.0, 4.0)), log, 0.0);
}

/// The messages under a heading.
pub(crate) fn panel(canvas: &Canvas<'_>, mut area: Rect, log: &Log, overflow: f32) {
    canvas.command_area(area, Command::LOG);
    canvas.inert().heading(area.cut_top(22.0), &Command::LOG.label(canvas.words));
    draw(canvas, area, log, overflow);
}

/// Draws the latest messages that fit an area, oldest first. Those of the last action may rise
/// above it by `overflow`, on a card.
fn draw(canvas: &Canvas<'_>, mut area: Rect, log: &Log, overflow: f32) {
    let (mut blocks, mut height) = (Vec::new(), 0.0);
    for (message, is_fresh) in log.newest_first() {
        let block = canvas.text_block(&[message], area.width(), fonts::BODY);
        let room = area.height() + if is_fresh { overflow } else { 0.0 };
        if height + block.size.y + GAP > room && !blocks.is_empty() {
            break;
        }
        height += block.size.y + GAP;
        blocks.push((block, is_fresh));
    }
    if height > area.height() && overflow > 0.0 {
        area.min.y = area.bottom() - height;
        canvas.card(area.expand(6.0));
    }
    for (block, is_fresh) in blocks.into_iter().rev() {
        block.draw(&canvas.faded(if is_fresh { 1.0 } else { 0.6 }), area.min);
        area.min.y += block.size.y + GAP;
    }
}
