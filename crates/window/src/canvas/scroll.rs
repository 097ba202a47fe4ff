//! Views onto what is taller than its room.

use eframe::egui::{Id, Rangef, Rect, Role, Sense, vec2};
use undercroft_ui::{Tone, say};

use super::Canvas;

/// How near to a view's top or bottom a drag begins to scroll it, and how fast, in points a second.
const DRAG_MARGIN: f32 = 24.0;
const DRAG_SPEED: f32 = 480.0;

/// How far a view has scrolled, and what it last moved to show.
#[derive(Clone, Copy, Default)]
struct Scrolled {
    offset: f32,
    shown: Option<Rangef>,
}

impl Canvas<'_> {
    /// Where content of some height lies, given a view onto it that remembers its place by name.
    /// The view moves to `show` whenever that range, counted from the content's top, changes.
    pub fn scrolled(&self, name: &str, view: Rect, height: f32, show: Option<Rangef>) -> Rect {
        let id = Id::unique(name);
        let before: Scrolled = self.context().data(|data| data.get_temp(id)).unwrap_or_default();
        let mut offset = before.offset + self.scrolling(view, height, before.offset);
        if let Some(range) = show.filter(|_| show != before.shown) {
            offset = offset.max(range.max - view.height()).min(range.min);
        }
        offset = offset.min(height - view.height()).max(0.0);
        self.context().data_mut(|data| data.insert_temp(id, Scrolled { offset, shown: show }));
        Rect::from_min_size(view.min - vec2(0.0, offset), vec2(view.width(), height))
    }

    /// Scrolls the view of this name while the pointer is at or past its top or bottom, so that
    /// what is being dragged can be dropped on any part of the content.
    pub fn scroll_with_drag(&self, name: &str, view: Rect, height: f32) {
        let Some(pointer) = self.context().pointer_latest_pos() else { return };
        let id = Id::unique(name);
        let mut state: Scrolled = self.context().data(|data| data.get_temp(id)).unwrap_or_default();
        let distance = DRAG_SPEED * self.ui.input(|input| input.stable_dt.min(0.1));
        if pointer.y < view.top() + DRAG_MARGIN && state.offset > 0.0 {
            state.offset -= distance;
        } else if pointer.y > view.bottom() - DRAG_MARGIN && state.offset < height - view.height() {
            state.offset += distance;
        } else {
            return;
        }
        self.context().data_mut(|data| data.insert_temp(id, state));
        self.context().request_repaint();
    }

    /// Draws a bar beside a view if it needs one. Returns how far wheel and bar moved the view.
    pub fn scrolling(&self, view: Rect, height: f32, offset: f32) -> f32 {
        let hidden = height - view.height();
        if hidden < 1.0 {
            return 0.0;
        }
        let track = view.with_min_x(view.right() + 4.0).with_max_x(view.right() + 9.0);
        let length = (view.height() * view.height() / height).max(24.0);
        let travel = (view.height() - length).max(1.0);
        let top = track.top() + travel * (offset / hidden).min(1.0);
        self.painter.rect_filled(track, 3, self.palette.sunken);
        let thumb = track.with_min_y(top).with_max_y(top + length);
        self.painter.rect_filled(thumb, 3, self.tone(Tone::Accent).gamma_multiply(0.55));

        let (grip, name) = (track.expand2(vec2(4.0, 0.0)), say!(self.words, "window-scroll"));
        let bar = self.widget(grip, Role::ScrollBar, &name, Sense::DRAG);
        if let Some(held) = bar.and_then(|bar| bar.interact_pointer_pos()) {
            return ((held.y - track.top() - length / 2.0) / travel).clamp(0.0, 1.0) * hidden
                - offset;
        }
        let is_under_pointer = self.is_live && self.ui.rect_contains_pointer(view);
        if is_under_pointer { -self.ui.input(|input| input.smooth_scroll_delta.y) } else { 0.0 }
    }
}
