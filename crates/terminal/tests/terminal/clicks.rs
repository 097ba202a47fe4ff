//! The mouse, on the frames of an 80×24 terminal.

#[path = "../../../ui/tests/shared/clicking.rs"]
mod clicking;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use undercroft_terminal::{Colours, FrameInfo, Mouse, draw};
use undercroft_ui::{App, Intent};

use self::clicking::{Interface, Point};

const AREA: Rect = Rect::new(0, 0, 80, 24);

struct Terminal {
    app: App,
    mouse: Mouse,
    drawn: FrameInfo,
    now: Duration,
}

impl Interface for Terminal {
    const SIZE: Point = (AREA.width as f32, AREA.height as f32);

    fn new(app: App) -> Self {
        Self { app, mouse: Mouse::default(), drawn: FrameInfo::default(), now: Duration::ZERO }
    }

    fn app(&mut self) -> &mut App {
        &mut self.app
    }

    fn draw(&mut self) {
        let screen = self.mouse.screen(&self.app, self.now);
        self.drawn = draw(&screen, Colours::None, &mut Buffer::empty(AREA));
    }

    fn find(&self, _: &str, intent: &Intent) -> Option<[Point; 2]> {
        // The sidebar gives some of the bar's commands too.
        let rows = if matches!(intent, Intent::Command(_)) { 2 } else { AREA.height };
        AREA.rows().rev().take(rows.into()).find_map(|row| {
            let mut points = row
                .positions()
                .filter(|&point| self.drawn.click_at(point).as_ref() == Some(intent));
            let first = points.next()?;
            Some([first, points.last().unwrap_or(first)].map(|it| (it.x.into(), it.y.into())))
        })
    }

    fn click(&mut self, (x, y): Point, wait: Duration) {
        self.now += wait;
        self.mouse.click(&mut self.app, &self.drawn, Position::new(x as u16, y as u16), self.now);
        self.draw();
    }
}

#[test]
fn commands_keep_their_places() {
    clicking::commands_keep_their_places::<Terminal>(30);
}

#[test]
fn clicks_on_one_spot_do_only_what_was_first_clicked() {
    clicking::clicks_on_one_spot_do_only_what_was_first_clicked::<Terminal>(60);
}

#[test]
fn a_double_click_counts_once_and_a_deliberate_click_again() {
    clicking::a_double_click_counts_once_and_a_deliberate_click_again::<Terminal>();
}

#[test]
fn an_ending_ignores_steady_clicks_until_they_pause() {
    clicking::an_ending_ignores_steady_clicks_until_they_pause::<Terminal>();
}
