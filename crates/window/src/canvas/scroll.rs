//! Scroll areas, for content that is laid out by hand.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::scroll_area::ScrollSource;
use eframe::egui::{Id, Rangef, Rect, ScrollArea, vec2};

use super::Canvas;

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

pub(crate) struct Scrolled<'a> {
    /// The canvas to draw the content on. It is not clipped to the view.
    pub canvas: Canvas<'a>,
    /// Where the whole content lies in the window.
    pub content: Rect,
    /// How far down the view is, after this frame's input.
    pub offset: f32,
}

#[derive(Clone, Copy, Default)]
struct ScrollState {
    offset: f32,
    followed_range: Option<Rangef>,
}

impl<'a> Canvas<'a> {
    /// A view onto content of some height, which remembers its position by name.
    pub fn scroll_area(
        &self,
        name: impl Hash + Debug,
        view: Rect,
        height: f32,
        follow: Follow,
    ) -> Scrolled<'a> {
        let id = Id::unique(name);
        let mut state: ScrollState =
            self.context().data(|data| data.get_temp(id)).unwrap_or_default();
        let wanted = match follow {
            Follow::Range(range) if state.followed_range != Some(range) => {
                state.followed_range = Some(range);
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
        state.offset = output.state.clamped_offset().y;
        self.context().data_mut(|data| data.insert_temp(id, state));

        let content = output.inner;
        let canvas = Self { id_scope: id, id_origin: content.min, ..self.clone() };
        Scrolled { canvas, content, offset: state.offset }
    }

    fn drag_scroll_step(&self, view: Rect) -> f32 {
        let step = DRAG_SPEED * self.ui.input(|input| input.stable_dt.min(0.1));
        match self.context().pointer_latest_pos() {
            Some(pointer) if pointer.y < view.top() + DRAG_MARGIN => -step,
            Some(pointer) if pointer.y > view.bottom() - DRAG_MARGIN => step,
            _ => 0.0,
        }
    }
}
