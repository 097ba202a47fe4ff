//! The primitives that every screen is drawn with. None draws outside the area that it is given.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position as Point, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
use undercroft_engine::Position;
use undercroft_ui::{Intent, Log, Paragraph, Span, Tone, Words};

use crate::palette::Palette;
use crate::viewport::Viewport;
use crate::wrap::{Row, width, wrap};

/// What is known about a frame once it is drawn.
#[derive(Clone, Debug, Default)]
pub struct FrameInfo {
    /// Where the cursor rests, for screen readers: on the hero or the choice.
    pub cursor: Option<Point>,
    /// Text for which there was no room.
    pub cut_off: Vec<String>,
    /// The areas that answer a click. What was drawn last is on top.
    buttons: Vec<(Rect, Intent)>,
    map: Option<Viewport>,
}

impl FrameInfo {
    /// What a click on a point of the frame means.
    pub fn click_at(&self, point: Point) -> Option<Intent> {
        match self.buttons.iter().rfind(|(area, _)| area.contains(point)) {
            Some((_, intent)) => Some(intent.clone()),
            None => self.map?.cell_at(point).map(Intent::Click),
        }
    }

    /// What it means for the pointer to rest on a point.
    pub(crate) fn hover_at(&self, point: Point) -> Intent {
        match self.click_at(point) {
            Some(Intent::Choose(choice)) => Intent::Highlight(choice),
            Some(Intent::Click(cell)) => Intent::Hover(Some(cell)),
            _ => Intent::Hover(None),
        }
    }
}

/// A frame being drawn.
pub(crate) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub palette: Palette,
    pub words: &'a Words,
    pub drawn: FrameInfo,
}

/// Takes rows off the top of an area, or as many as it has.
pub(crate) fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

/// Takes columns off the left of an area, or as many as it has.
pub(crate) fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    area.x += taken.width;
    area.width -= taken.width;
    taken
}

/// Takes columns off the right of an area, or as many as it has.
pub(crate) fn take_last_columns(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}

impl Canvas<'_> {
    pub fn style(&self, tone: Tone) -> Style {
        self.palette.style(tone)
    }

    pub fn glyph(&mut self, point: Point, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(point) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        for point in area.positions() {
            self.glyph(point, glyph, style);
        }
    }

    /// Draws text on an area's first row, ending in `…` if it is too long, and gives the rest of
    /// the area to its right.
    pub fn text(&mut self, mut area: Rect, text: &str, tone: Tone) -> Rect {
        let fits = width(text.trim_end()) <= area.width && area.height > 0;
        if !fits && !text.trim().is_empty() {
            self.drawn.cut_off.push(text.to_owned());
        }
        let room = take_columns(&mut area, width(text));
        if !room.is_empty() {
            self.buffer.set_stringn(room.x, room.y, text, room.width.into(), self.style(tone));
            if !fits {
                self.glyph(Point::new(room.right() - 1, room.y), '…', self.style(tone));
            }
        }
        area
    }

    /// Draws text at the right of an area's first row, and gives the rest of the area to its left.
    pub fn text_at_right(&mut self, mut area: Rect, text: &str, tone: Tone) -> Rect {
        self.text(take_last_columns(&mut area, width(text)), text, tone);
        take_last_columns(&mut area, u16::from(!text.is_empty()));
        area
    }

    /// Draws text in the middle of an area's first row.
    pub fn text_centred(&mut self, mut area: Rect, text: &str, tone: Tone) {
        let margin = area.width.saturating_sub(width(text)) / 2;
        take_columns(&mut area, margin);
        self.text(area, text, tone);
    }

    /// Draws runs of text one after another on an area's first row, and gives the rest.
    pub fn spans(&mut self, area: Rect, spans: &[Span]) -> Rect {
        spans.iter().fold(area, |rest, span| self.text(rest, &span.text, span.tone))
    }

    /// Draws wrapped rows from the top of an area, and gives the rest of the area below.
    pub fn rows(&mut self, mut area: Rect, rows: &[Row]) -> Rect {
        for row in rows {
            self.spans(take_rows(&mut area, 1), row);
        }
        area
    }

    /// Wraps and draws paragraphs from the top of an area, and gives the rest of the area below.
    pub fn paragraphs(&mut self, area: Rect, paragraphs: &[Paragraph]) -> Rect {
        self.rows(area, &wrap(paragraphs, area.width))
    }

    /// Draws a bar across an area's first row. Of its `value`, the part `at_stake` is hatched.
    pub fn bar(&mut self, area: Rect, value: u64, at_stake: u64, max: u64, tone: Tone) {
        // Rounded up, so that the last point of health still shows.
        let columns = |part: u64| {
            (u128::from(part) * u128::from(area.width)).div_ceil(u128::from(max.max(1)))
        };
        let (safe, filled) = (columns(value.saturating_sub(at_stake)), columns(value));
        for (column, point) in (0..).zip(Rect { height: area.height.min(1), ..area }.positions()) {
            let (glyph, tone) = match column {
                _ if column < safe => ('█', tone),
                _ if column < filled => ('▒', Tone::Warning),
                _ => ('░', Tone::Faint),
            };
            self.glyph(point, glyph, self.style(tone));
        }
    }

    /// Clears an area, draws a titled border round it, and gives the room inside.
    pub fn panel(&mut self, area: Rect, title: &str, tone: Tone) -> Rect {
        let area = area.intersection(self.buffer.area);
        self.clear(area);
        let border = Block::bordered().border_type(BorderType::Rounded);
        border.border_style(self.style(Tone::Faint)).render(area, self.buffer);
        if !title.is_empty() {
            self.text(area.inner(Margin::new(1, 0)), &format!(" {title} "), tone);
        }
        area.inner(Margin::new(2, 1))
    }

    /// Draws a rule with a title across an area's first row, and gives the rest of the area below.
    pub fn heading(&mut self, mut area: Rect, title: &str) -> Rect {
        let mut row = take_rows(&mut area, 1);
        if !title.is_empty() {
            row = self.text(row, &format!("{title} "), Tone::Accent);
        }
        self.fill(row, '─', self.style(Tone::Faint));
        area
    }

    /// Draws as many of the latest messages as fit, with the older ones faint.
    pub fn log(&mut self, area: Rect, log: &Log) {
        let mut rows = Vec::new();
        for (mut message, fresh) in log.newest_first().take(area.height.into()) {
            if !fresh {
                for span in &mut message.spans {
                    span.tone = Tone::Faint;
                }
            }
            rows.splice(..0, wrap(&[message], area.width));
        }
        self.rows(area, &rows[rows.len().saturating_sub(area.height.into())..]);
    }

    pub fn clear(&mut self, area: Rect) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.palette.blank());
        for point in area.intersection(self.buffer.area).positions() {
            self.buffer[point] = blank.clone();
        }
    }

    /// Makes an area stand out, also where there is no colour.
    pub fn highlight(&mut self, area: Rect) {
        let lit = self.palette.background(Tone::Accent, 22);
        self.buffer.set_style(area, lit.unwrap_or(Style::new().reversed()));
    }

    /// Marks a row as the chosen one, and rests the cursor at its start.
    pub fn select(&mut self, row: Rect) {
        self.highlight(row);
        self.drawn.cursor = Some(row.as_position());
    }

    /// Gives a click on an area an intent.
    pub fn on_click(&mut self, area: Rect, intent: Intent) {
        self.drawn.buttons.push((area, intent));
    }

    /// Makes the mouse point at the cells of a map, and rests the cursor on one of them.
    pub fn attach_map(&mut self, viewport: Viewport, cursor: Position) {
        self.drawn.map = Some(viewport);
        self.drawn.cursor = viewport.point_of(cursor);
    }

    /// Changes the style of a cell of the attached map, if it is shown.
    pub fn restyle_cell(&mut self, cell: Position, style: Style) {
        if let Some(map) = self.drawn.map
            && let Some(point) = map.point_of(cell)
        {
            self.buffer.set_style(Rect::new(point.x, point.y, map.cell_width, 1), style);
        }
    }

    /// Draws over a cell of the attached map, if it is shown.
    pub fn cell_glyph(&mut self, cell: Position, glyph: char, style: Style) {
        if let Some(point) = self.drawn.map.and_then(|map| map.point_of(cell)) {
            self.glyph(point, glyph, style);
        }
    }
}
