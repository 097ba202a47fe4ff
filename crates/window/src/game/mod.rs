//! What every game has around its scene: the bar of commands and the log.

mod bar;
mod messages;

use std::cell::Cell;

use eframe::egui::Rect;
use undercroft_engine::Position;
use undercroft_ui::{GameScreen, Log, Scene};

use crate::canvas::{Canvas, Cut};
use crate::motion::Motion;
use crate::{army, campaign, puzzle, rogue};

/// How the player is looking at the game, which is no part of it.
#[derive(Default)]
pub(crate) struct Viewpoint {
    /// The cell that the game was last told that the pointer is on.
    pub hovered: Cell<Option<Position>>,
    /// Steps of zoom from the usual size.
    pub zoom: Cell<f32>,
}

/// What a scene is drawn with, besides its view model.
pub(crate) struct Stage<'a> {
    pub canvas: &'a Canvas<'a>,
    pub motion: &'a Motion,
    pub log: &'a Log,
    pub viewpoint: &'a Viewpoint,
}

pub(crate) fn draw(
    canvas: &Canvas<'_>,
    mut area: Rect,
    game: &GameScreen<'_>,
    motion: &Motion,
    viewpoint: &Viewpoint,
) {
    let bar = area.cut_bottom(bar::HEIGHT);
    Stage { canvas, motion, log: game.log, viewpoint }.scene(area, &game.scene);
    bar::draw(canvas, bar, game);
}

impl Stage<'_> {
    fn scene(&self, mut area: Rect, scene: &Scene<'_>) {
        match scene {
            Scene::Rogue(scene) => rogue::draw(self, area, scene),
            Scene::Puzzle(scene) => puzzle::draw(self, area, scene),
            Scene::Army(scene) => army::draw(self, area, scene),
            Scene::Campaign(scene) => {
                let strip = area.cut_top(campaign::HEIGHT);
                self.scene(area, &scene.inner);
                campaign::draw(self.canvas, strip, &scene.strip);
            }
        }
    }
}
