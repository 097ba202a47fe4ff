//! Which part of a map is where in the window.

use std::ops::Range;

use eframe::egui::{Pos2, Rect, Response, Vec2, pos2, vec2};
use undercroft_engine::Position;

use crate::canvas::square;

/// The middle of a cell, as a point on the map. Such points are measured in cells.
pub(crate) fn cell_centre(cell: Position) -> Pos2 {
    pos2(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5)
}

#[derive(Clone, Copy)]
pub(crate) struct Camera {
    /// The part of the window that shows the map.
    pub view: Rect,
    /// The side of a cell.
    pub cell: f32,
    /// Columns and rows.
    size: Vec2,
    /// Where the map's top left corner is.
    origin: Pos2,
}

impl Camera {
    /// Shows the whole map if cells within a range of sizes allow, and otherwise follows a point.
    pub fn fitted(view: Rect, (rows, columns): (u16, u16), cells: Range<f32>, focus: Pos2) -> Self {
        let size = vec2(columns.into(), rows.into());
        let cell = (view.size() / size).min_elem().floor().clamp(cells.start, cells.end);
        let half = (view.size() / cell / 2.0).min(size / 2.0);
        let centre = focus.to_vec2().max(half).min(size - half);
        Self { view, cell, size, origin: (view.center() - centre * cell).round() }
    }

    /// The same view of the map that is left when its outermost cells are taken away.
    pub fn without_border(self) -> Self {
        let size = self.size - Vec2::splat(2.0);
        Self { size, origin: self.project(pos2(1.0, 1.0)), ..self }
    }

    /// Where a point of the map is in the window.
    pub fn project(&self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.cell
    }

    /// A square around a point of the map, with a side measured in cells.
    pub fn around(&self, point: Pos2, side: f32) -> Rect {
        square(self.project(point), side * self.cell)
    }

    pub fn rect(&self, cell: Position) -> Rect {
        self.around(cell_centre(cell), 1.0)
    }

    pub fn cell_at(&self, pointer: Pos2) -> Option<Position> {
        let Vec2 { x, y } = (pointer - self.origin) / self.cell;
        let is_on_map = (0.0..self.size.x).contains(&x) && (0.0..self.size.y).contains(&y);
        is_on_map.then(|| Position::new(y as u16, x as u16))
    }

    /// The cell of a widget that was clicked in this frame.
    pub fn clicked_cell(&self, map: &Response) -> Option<Position> {
        if map.clicked() { self.cell_at(map.interact_pointer_pos()?) } else { None }
    }

    /// The rows and the columns in view. Drawing never looks further, whatever the map's size.
    pub fn span(&self) -> (Range<u16>, Range<u16>) {
        let first = ((self.view.min - self.origin) / self.cell).floor();
        let end = ((self.view.max - self.origin) / self.cell).ceil().min(self.size);
        (first.y as u16..end.y as u16, first.x as u16..end.x as u16)
    }

    /// The cells in view, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let (rows, columns) = self.span();
        rows.flat_map(move |row| columns.clone().map(move |column| Position::new(row, column)))
    }
}
