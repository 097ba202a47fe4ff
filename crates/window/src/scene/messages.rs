//! The latest messages of the log.

use eframe::egui::{Pos2, Rect, Vec2, vec2};
use undercroft_ui::{Command, Intent};

use super::SceneContext;
use crate::art::fonts;
use crate::canvas::{Canvas, RectCut, TextBlock};

const GAP: f32 = 2.0;

impl SceneContext<'_> {
    /// Lays out the latest messages that fit a room, oldest first. Those of the last action may be
    /// taller than it by `overflow`.
    fn messages(&self, room: Vec2, overflow: f32) -> Messages {
        let mut messages = Messages { blocks: Vec::new(), size: Vec2::ZERO };
        for (message, is_fresh) in self.log.newest_first() {
            let block = self.canvas.text_block(&[message], room.x, fonts::BODY);
            let height = messages.size.y + block.size.y + GAP;
            if height > room.y + if is_fresh { overflow } else { 0.0 }
                && !messages.blocks.is_empty()
            {
                break;
            }
            messages.size = vec2(messages.size.x.max(block.size.x), height);
            messages.blocks.insert(0, (block, is_fresh));
        }
        messages
    }

    /// Makes a click on an area open all the messages.
    fn opens_log(&self, area: Rect) {
        self.canvas.clickable(area, &self.log_name(), || Intent::Command(Command::LOG));
    }

    fn log_name(&self) -> String {
        self.canvas.words.label("command", Command::LOG.name)
    }

    /// The messages in a low panel with no heading, which a click opens in full.
    pub fn message_strip(&self, area: Rect) {
        self.opens_log(area);
        let inside = area.shrink2(vec2(16.0, 4.0));
        self.messages(inside.size(), 0.0).draw(&self.canvas.clipped(area), inside.min);
    }

    /// The messages in a panel, which a click opens in full.
    pub fn message_panel(&self, mut area: Rect, overflow: f32) {
        let canvas = self.canvas;
        self.opens_log(area);
        canvas.inert().heading(area.cut_top(22.0), &self.log_name());
        let messages = self.messages(area.size(), overflow);
        if messages.size.y > area.height() {
            area.min.y = area.bottom() - messages.size.y;
            canvas.card(area.expand(6.0));
        }
        messages.draw(canvas, area.min);
    }
}

/// Messages that are laid out, each with whether it came from the last action.
struct Messages {
    blocks: Vec<(TextBlock, bool)>,
    size: Vec2,
}

impl Messages {
    fn draw(&self, canvas: &Canvas<'_>, mut corner: Pos2) {
        for (block, is_fresh) in &self.blocks {
            block.draw(&canvas.faded(if *is_fresh { 1.0 } else { 0.6 }), corner);
            corner.y += block.size.y + GAP;
        }
    }
}
