//! Hands the app the clicks that the player can have meant.

use std::time::Duration;

use ratatui::layout::Position as Point;
use undercroft_ui::{App, ClickFilter, Intent, Screen, say};

use crate::canvas::FrameInfo;

/// The left button of the mouse. Times are counted from any fixed moment.
#[derive(Debug, Default)]
pub struct Mouse {
    filter: ClickFilter,
    last_point: Option<Point>,
}

impl Mouse {
    /// The screen to draw now, with a notice if clicks are being dropped.
    pub fn screen<'a>(&mut self, app: &'a App, now: Duration) -> Screen<'a> {
        let mut screen = app.screen();
        self.filter.observe(&screen, now);
        if self.filter.blocked_for(now).is_some() {
            screen.alert.get_or_insert_with(|| say!(app.words(), "clicks-blocked"));
        }
        screen
    }

    /// Clicks on a point of the frame that is on screen.
    pub fn click(&mut self, app: &mut App, drawn: &FrameInfo, point: Point, now: Duration) {
        let intent = drawn.click_at(point);
        // The pointer may drift by a column between clicks, but on a map that is another cell.
        let tolerance = u16::from(!matches!(intent, Some(Intent::Click(_))));
        let last = self.last_point.replace(point);
        let has_moved = last.is_none_or(|it| it.y != point.y || it.x.abs_diff(point.x) > tolerance);
        if self.filter.accepts(&app.screen(), intent.as_ref(), has_moved, now)
            && let Some(intent) = intent
        {
            app.handle(intent);
        }
    }
}
