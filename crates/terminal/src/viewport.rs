//! Where a map is on the screen.

use ratatui::layout::{Position as Point, Rect};
use undercroft_engine::Position;

/// Where a map is drawn, and which part of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    /// The part of the screen that the map covers.
    pub area: Rect,
    /// The map's cell at the area's top left.
    pub origin: Position,
    /// How many columns of the screen one cell takes.
    pub cell_width: u16,
}

impl Viewport {
    /// Centres a map of `(rows, columns)` in the room given, or scrolls one that is too large so
    /// that `focus` is as near the middle as its edges allow.
    pub fn around(focus: Position, size: (u16, u16), cell_width: u16, room: Rect) -> Self {
        let (rows, columns) = (size.0.min(room.height), size.1.min(room.width / cell_width));
        let first =
            |focus: u16, shown: u16, all: u16| focus.saturating_sub(shown / 2).min(all - shown);
        let origin =
            Position::new(first(focus.row, rows, size.0), first(focus.column, columns, size.1));
        let width = columns * cell_width;
        let (left, top) = (room.x + (room.width - width) / 2, room.y + (room.height - rows) / 2);
        Self { area: Rect::new(left, top, width, rows), origin, cell_width }
    }

    /// Every cell shown, with the point at which it begins.
    pub fn cells(self) -> impl Iterator<Item = (Position, Point)> {
        let starts = self.area.positions().step_by(self.cell_width.into());
        starts.filter_map(move |point| Some((self.cell_at(point)?, point)))
    }

    /// The point at which a cell begins, if it is shown.
    pub fn point_of(self, cell: Position) -> Option<Point> {
        let x = cell.column.checked_sub(self.origin.column)?.checked_mul(self.cell_width)?;
        let y = cell.row.checked_sub(self.origin.row)?;
        let point = Point::new(self.area.x.checked_add(x)?, self.area.y.checked_add(y)?);
        self.area.contains(point).then_some(point)
    }

    pub fn cell_at(self, point: Point) -> Option<Position> {
        self.area.contains(point).then(|| {
            let column = self.origin.column + (point.x - self.area.x) / self.cell_width;
            Position::new(self.origin.row + point.y - self.area.y, column)
        })
    }
}
