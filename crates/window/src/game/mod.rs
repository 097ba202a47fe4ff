//! Lays out an open game: its scene, over the bar of commands.

mod bar;
mod campaign;

use eframe::egui::Rect;
use undercroft_ui::{GameScreen, Log, Scene};

use crate::canvas::{Canvas, RectCut};
use crate::{army, puzzle, rogue};

pub(crate) fn draw(canvas: &Canvas<'_>, mut area: Rect, game: &GameScreen<'_>) {
    let bar = area.cut_bottom(bar::HEIGHT);
    draw_scene(canvas, area, &game.scene, game.log);
    bar::draw(canvas, bar, game);
}

fn draw_scene(canvas: &Canvas<'_>, mut area: Rect, scene: &Scene<'_>, log: &Log) {
    match scene {
        Scene::Rogue(scene) => rogue::draw(canvas, area, scene, log),
        Scene::Puzzle(scene) => puzzle::draw(canvas, area, scene, log),
        Scene::Army(scene) => army::draw(canvas, area, scene, log),
        Scene::Campaign(scene) => {
            let strip = area.cut_top(campaign::HEIGHT);
            draw_scene(canvas, area, &scene.inner, log);
            campaign::draw(canvas, strip, &scene.strip);
        }
    }
}
