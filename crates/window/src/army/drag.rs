//! Dragging one banner onto another, to merge them.

use eframe::egui::{Align2, DragAndDrop, Pos2, Rect, Response, StrokeKind, vec2};
use undercroft_ui::army::{Gesture, Row};
use undercroft_ui::{Intent, Tone};

use super::layout::Banner;
use crate::art::fonts;
use crate::canvas::{Canvas, Icon, square};

/// The name of the dragged row. Its widget is gone once it scrolls out of view.
struct Dragged(String);

/// Picks a row up if a drag has begun on its widget.
pub(super) fn start_on(widget: &Response, row: &Row<'_>) {
    if widget.drag_started() {
        DragAndDrop::set_payload(&widget.ctx, Dragged(row.name.to_owned()));
    }
}

/// The index of the row that is being dragged.
pub(super) fn dragged(canvas: &Canvas<'_>, rows: &[Row<'_>]) -> Option<usize> {
    let dragged = DragAndDrop::payload::<Dragged>(canvas.context())?;
    rows.iter().position(|row| row.name == dragged.0)
}

/// Draws the dragged banner at the pointer, outlines its target, and drops it there on release.
pub(super) fn draw_and_drop(canvas: &Canvas<'_>, view: Rect, banners: &[Banner<'_>], index: usize) {
    let dragged = &banners[index];
    let Some(pointer) = canvas.context().pointer_interact_pos() else { return };
    if view.contains(pointer)
        && let Some(target) = target_at(pointer, banners, dragged)
    {
        let tone = if target.parent == dragged.parent { Tone::Good } else { Tone::Warning };
        let outline = (2.0, canvas.tone(tone));
        let clipped = canvas.clipped(view.expand(2.0));
        clipped.painter.rect_stroke(target.whole, 5, outline, StrokeKind::Outside);
        if canvas.context().input(|input| input.pointer.any_released()) {
            let (dragged, target) = (dragged.row.name.to_owned(), target.row.name.to_owned());
            canvas.send(Intent::Army(Gesture::MergeOnto { dragged, target }));
        }
    }
    let flag = Icon::picture("flying-flag", Tone::Accent);
    canvas.outlined_icon(square(pointer + vec2(14.0, -14.0), 36.0), flag);
    let label = pointer + vec2(36.0, -14.0);
    canvas.outlined_text(
        label,
        Align2::LEFT_CENTER,
        dragged.row.name,
        fonts::HEADING,
        Tone::Strong,
    );
}

/// Only members of one army can merge, so a sibling takes a drop on anything inside it.
/// Any other banner takes one on its own strip, for the refusal to say why they cannot.
fn target_at<'a>(
    pointer: Pos2,
    banners: &'a [Banner<'a>],
    dragged: &Banner<'_>,
) -> Option<&'a Banner<'a>> {
    if dragged.whole.contains(pointer) {
        return None;
    }
    let sibling =
        banners.iter().find(|it| it.parent == dragged.parent && it.whole.contains(pointer));
    sibling.or_else(|| banners.iter().find(|it| it.strip.contains(pointer)))
}
