//! A map of cells, as the rogue and the puzzle both draw it.

mod camera;
pub(crate) mod effects;
mod fixtures;
mod lighting;
mod marks;
mod terrain;

pub(crate) use camera::{Camera, cell_centre};
pub(crate) use lighting::Lighting;
pub(crate) use terrain::{Ground, KnownCell};

use std::cell::Cell;

use eframe::egui::{Role, Sense};
use undercroft_engine::Position;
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

    /// Sends clicks on cells, and the cell under the pointer when it differs from `hovered`.
    /// Returns whether the pointer is on the map.
    pub fn handle_pointer(&self, hovered: &Cell<Option<Position>>) -> bool {
        let name = say!(self.canvas.words, "window-map");
        let map = self.canvas.widget(self.camera.view, Role::Canvas, &name, Sense::CLICK);
        let Some(map) = map else { return false };
        let cell = map.hover_pos().and_then(|pointer| self.camera.cell_at(pointer));
        if cell != hovered.get() && (self.canvas.has_pointer_moved() || cell.is_none()) {
            hovered.set(cell);
            self.canvas.send(Intent::Hover(cell));
        }
        if map.clicked()
            && let Some(cell) =
                map.interact_pointer_pos().and_then(|point| self.camera.cell_at(point))
        {
            hovered.set(None);
            self.canvas.send(Intent::Click(cell));
        }
        map.hovered()
    }
}
