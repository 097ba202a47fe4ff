//! Scroll areas, for content that is laid out by hand.

use eframe::egui::scroll_area::ScrollSource;
use eframe::egui::{Id, Rangef, Rect, ScrollArea, vec2};

use super::{Canvas, TextBlock};

/// The width at the right of a view that its scroll bar takes.
const BAR_MARGIN: f32 = 10.0;
/// How near to a view's top or bottom a drag begins to scroll it, and how fast, in points a second.
const DRAG_MARGIN: f32 = 24.0;
const DRAG_SPEED: f32 = 480.0;

/// What moves a scroll area, besides the wheel, the bar and dragging the content.
#[derive(Clone, Copy)]
pub(crate) enum Follow {
    Nothing,
    /// A range of the content, which is brought into view whenever it changes.
    Range(Rangef),
    /// A line of text, counted from the top, which keys have scrolled to.
    Line {
        index: usize,
        height: f32,
    },
    /// The pointer at or past an edge, so that a drag can end anywhere in the content.
    Pointer,
}

#[derive(Clone, Copy, Default)]
struct ScrollState {
    offset: f32,
    content_height: f32,
    followed_range: Option<Rangef>,
}

impl Canvas<'_> {
    /// Draws text in a view that scrolls. Returns how far down it is, after this frame's input.
    pub fn scrolling_text(&self, id: Id, view: Rect, text: &TextBlock, follow: Follow) -> f32 {
        let (canvas, content) = self.scroll_area(id, view, text.size.y, follow);
        text.draw(&canvas.clipped(view), content.min);
        self.scroll_state(id).offset
    }

    /// A view onto content of some height, which remembers its position. Returns the canvas to
    /// draw on, which is not clipped, and where the whole content lies in the window.
    pub fn scroll_area(&self, id: Id, view: Rect, height: f32, follow: Follow) -> (Self, Rect) {
        let mut state = self.scroll_state(id);
        let wanted = match follow {
            Follow::Range(range) if state.followed_range != Some(range) => {
                // egui stops at the last frame's end, so a range in new content takes two frames.
                state.followed_range = (state.content_height == height).then_some(range);
                state.offset.max(range.max - view.height()).min(range.min)
            }
            Follow::Line { index, height } if (state.offset / height).ceil() as usize != index => {
                index as f32 * height
            }
            Follow::Pointer => state.offset + self.drag_scroll_step(view),
            Follow::Nothing | Follow::Range(_) | Follow::Line { .. } => state.offset,
        };
        let wanted = wanted.min(height - view.height()).max(0.0);

        let source = if self.is_interactive { ScrollSource::ALL } else { ScrollSource::NONE };
        let mut area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .scroll_source(source);
        if (wanted - state.offset).abs() > 0.1 {
            area = area.vertical_scroll_offset(wanted);
            self.context().request_repaint();
        }
        let mut ui = self.egui_ui(id.with("ui"), view.with_max_x(view.right() + BAR_MARGIN));
        let output = area.show(&mut ui, |ui| ui.allocate_space(vec2(view.width(), height)).1);
        (state.offset, state.content_height) = (output.state.clamped_offset().y, height);
        self.context().data_mut(|data| data.insert_temp(id, state));

        (Self { id_scope: id, id_origin: output.inner.min, ..self.clone() }, output.inner)
    }

    fn scroll_state(&self, id: Id) -> ScrollState {
        self.context().data(|data| data.get_temp(id)).unwrap_or_default()
    }

    fn drag_scroll_step(&self, view: Rect) -> f32 {
        let step = DRAG_SPEED * self.context().input(|input| input.stable_dt.min(0.1));
        match self.context().pointer_latest_pos() {
            Some(pointer) if pointer.y < view.top() + DRAG_MARGIN => -step,
            Some(pointer) if pointer.y > view.bottom() - DRAG_MARGIN => step,
            _ => 0.0,
        }
    }
}
