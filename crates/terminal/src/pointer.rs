//! What the mouse means at each point of the screen.

use ratatui::layout::{Position as Point, Rect};
use undercroft_engine::Position;
use undercroft_ui::Intent;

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
    pub fn around(
        focus: Position,
        (rows, columns): (u16, u16),
        cell_width: u16,
        room: Rect,
    ) -> Self {
        let (shown_rows, shown_columns) =
            (rows.min(room.height), columns.min(room.width / cell_width));
        let first =
            |focus: u16, shown: u16, all: u16| focus.saturating_sub(shown / 2).min(all - shown);
        let width = shown_columns * cell_width;
        let (left, top) =
            (room.x + (room.width - width) / 2, room.y + (room.height - shown_rows) / 2);
        Self {
            area: Rect::new(left, top, width, shown_rows),
            origin: Position::new(
                first(focus.row, shown_rows, rows),
                first(focus.column, shown_columns, columns),
            ),
            cell_width,
        }
    }

    /// Every cell shown, with the point at which it begins.
    pub fn cells(self) -> impl Iterator<Item = (Position, Point)> {
        let starts = self
            .area
            .positions()
            .filter(move |point| (point.x - self.area.x).is_multiple_of(self.cell_width));
        starts.filter_map(move |point| Some((self.cell_at(point)?, point)))
    }

    /// The point at which a cell begins, if it is shown.
    pub fn point_of(self, cell: Position) -> Option<Point> {
        let x = cell.column.checked_sub(self.origin.column)?.checked_mul(self.cell_width)?;
        let y = cell.row.checked_sub(self.origin.row)?;
        let point = Point::new(self.area.x.checked_add(x)?, self.area.y.checked_add(y)?);
        self.area.contains(point).then_some(point)
    }

    fn cell_at(self, point: Point) -> Option<Position> {
        self.area.contains(point).then(|| {
            let column = self.origin.column + (point.x - self.area.x) / self.cell_width;
            Position::new(self.origin.row + point.y - self.area.y, column)
        })
    }
}

/// The parts of a frame that answer the mouse.
#[derive(Clone, Debug, Default)]
pub(crate) struct ClickTargets {
    pub buttons: Vec<(Rect, Intent)>,
    pub map: Option<Viewport>,
}

impl ClickTargets {
    /// What a click means. What was drawn last is on top.
    pub fn click(&self, point: Point) -> Option<Intent> {
        self.button_at(point).cloned().or_else(|| self.map?.cell_at(point).map(Intent::Click))
    }

    /// What it means for the pointer to rest somewhere.
    pub fn hover(&self, point: Point) -> Intent {
        match self.button_at(point) {
            Some(&Intent::Choose(choice)) => Intent::Highlight(choice),
            Some(&Intent::Click(cell)) => Intent::Hover(Some(cell)),
            _ => Intent::Hover(self.map.and_then(|map| map.cell_at(point))),
        }
    }

    fn button_at(&self, point: Point) -> Option<&Intent> {
        self.buttons.iter().rev().find(|(area, _)| area.contains(point)).map(|(_, intent)| intent)
    }
}
