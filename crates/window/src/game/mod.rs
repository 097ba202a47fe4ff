//! Lays out an open game: its scene, over the bar of commands.

mod bar;
mod campaign;

use eframe::egui::Rect;
use undercroft_ui::{GameScreen, Scene};

use crate::canvas::RectCut;
use crate::scene::SceneContext;
use crate::{army, puzzle, rogue};

pub(crate) fn draw(context: &SceneContext<'_>, mut area: Rect, game: &GameScreen<'_>) {
    let bar = area.cut_bottom(bar::HEIGHT);
    draw_scene(context, area, &game.scene);
    bar::draw(context.canvas, bar, game);
}

fn draw_scene(context: &SceneContext<'_>, mut area: Rect, scene: &Scene<'_>) {
    match scene {
        Scene::Rogue(scene) => rogue::draw(context, area, scene),
        Scene::Puzzle(scene) => puzzle::draw(context, area, scene),
        Scene::Army(scene) => army::draw(context, area, scene),
        Scene::Campaign(scene) => {
            let strip = area.cut_top(campaign::HEIGHT);
            draw_scene(context, area, &scene.inner);
            campaign::draw(context.canvas, strip, &scene.strip);
        }
    }
}
