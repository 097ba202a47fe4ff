//! The mouse, in the smallest window.

#[path = "../../../ui/tests/shared/clicking.rs"]
mod clicking;

use std::time::Duration;

use eframe::egui::{Role, pos2};
use egui_kittest::kittest::{AccessKitNode, Queryable};
use undercroft_ui::{App, Intent};

use self::clicking::{Interface, Point};
use crate::support::{Player, SMALL};

impl Interface for Player {
    const SIZE: Point = (SMALL.x, SMALL.y);

    fn new(app: App) -> Self {
        Self::of(app)
    }

    fn app(&mut self) -> &mut App {
        &mut self.0.state_mut().app
    }

    fn draw(&mut self) {
        self.step_after(Duration::from_millis(1), []);
    }

    fn find(&self, name: &str, _: &Intent) -> Option<[Point; 2]> {
        // A choice's name goes on with its note.
        let is_named = |label: String| label == name || label.starts_with(&format!("{name}, "));
        let is_wanted = |node: &AccessKitNode<'_>| {
            node.role() == Role::Button && node.label().is_some_and(is_named)
        };
        let rects = self.0.query_all_by(is_wanted).map(|node| node.rect());
        let lowest = rects.max_by_key(|rect| rect.bottom() as u32)?;
        Some([lowest.min.into(), lowest.max.into()])
    }

    fn click(&mut self, (x, y): Point, wait: Duration) {
        self.click_after(wait, pos2(x, y));
        self.draw();
    }
}

#[test]
fn commands_keep_their_places() {
    clicking::commands_keep_their_places::<Player>(12);
}

#[test]
fn clicks_on_one_spot_do_only_what_was_first_clicked() {
    clicking::clicks_on_one_spot_do_only_what_was_first_clicked::<Player>(16);
}

#[test]
fn a_double_click_counts_once_and_a_deliberate_click_again() {
    clicking::a_double_click_counts_once_and_a_deliberate_click_again::<Player>();
}

#[test]
fn an_ending_ignores_steady_clicks_until_they_pause() {
    clicking::an_ending_ignores_steady_clicks_until_they_pause::<Player>();
}
