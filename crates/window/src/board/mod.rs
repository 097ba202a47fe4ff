//! A map of cells, as the rogue and the puzzle both draw it.

mod camera;
mod fixtures;
mod lighting;
mod marks;
mod terrain;

pub(crate) use camera::{Camera, cell_centre};
pub(crate) use lighting::Lighting;
pub(crate) use terrain::{Ground, KnownCell};

use eframe::egui::{Role, Sense};
use undercroft_ui::{Intent, say};

use crate::canvas::Canvas;

/// A map on a canvas.
pub(crate) struct Board<'a> {
    pub canvas: Canvas<'a>,
    pub camera: Camera,
}

impl<'a> Board<'a> {
    pub fn new(canvas: &Canvas<'a>, camera: Camera) -> Self {
        Self { canvas: canvas.clipped(camera.view), camera }
    }

    /// Sends clicks on cells, and the cell under the pointer when it changes.
    /// Returns whether the pointer is on the map.
    pub fn handle_pointer(&self) -> bool {
        let hovered = &self.canvas.resources.hovered_cell;
        let name = say!(self.canvas.words, "window-map");
        let map = self.canvas.widget(self.camera.view, Role::Canvas, &name, Sense::CLICK);
        let Some(map) = map else { return false };
        let cell = map.hover_pos().and_then(|pointer| self.camera.cell_at(pointer));
        if cell != hovered.get() && (self.canvas.has_pointer_moved() || cell.is_none()) {
            hovered.set(cell);
            self.canvas.send(Intent::Hover(cell));
        }
        if let Some(cell) = self.camera.clicked_cell(&map) {
            hovered.set(None);
            self.canvas.send(Intent::Click(cell));
        }
        map.hovered()
    }
}
