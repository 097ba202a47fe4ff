//! The small map. A click on it walks there.

use eframe::egui::{Mesh, Rect, Role, Sense};
use undercroft_ui::rogue::{Scene, Tile};
use undercroft_ui::{Intent, Tone, say};

use crate::board::{Camera, cell_centre};
use crate::canvas::Canvas;

pub(super) fn draw(canvas: &Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    canvas.card(area);
    let hero = cell_centre(scene.hero.position);
    let camera = Camera::fitted(area.shrink(5.0), scene.map.size(), 3.0..7.0, hero);
    let name = say!(canvas.words, "window-small-map");
    if let Some(map) = canvas.widget(area, Role::Canvas, &name, Sense::CLICK)
        && let Some(cell) = camera.clicked_cell(&map)
    {
        canvas.send(Intent::Click(cell));
    }

    let (canvas, mut mesh) = (canvas.clipped(camera.view), Mesh::default());
    let mut stairs = Vec::new();
    for (at, cell) in camera.cells().filter_map(|at| Some((at, scene.map.cell(at)?))) {
        let (tone, strength) = match (cell.tile, cell.thing) {
            (Tile::StairsDown | Tile::StairsUp, _) => {
                let tone = if cell.tile == Tile::StairsDown { Tone::Good } else { Tone::Grey };
                stairs.push((at, tone));
                continue;
            }
            (_, Some(_)) => (Tone::Cyan, 1.0),
            (Tile::Wall, _) => (Tone::Faint, 0.75),
            (Tile::ClosedDoor | Tile::OpenDoor, _) => (Tone::Brown, 1.0),
            (Tile::Floor, _) if cell.in_sight => (Tone::Accent, 0.3),
            (Tile::Floor, _) => (Tone::Blue, 0.13),
        };
        mesh.add_colored_rect(camera.rect(at), canvas.tone(tone).gamma_multiply(strength));
    }
    canvas.painter.add(mesh);
    for (at, tone) in stairs {
        canvas.diamond(camera.rect(at).center(), 4.5, canvas.tone(tone));
    }
    for enemy in &scene.enemies {
        let centre = camera.rect(enemy.position).center();
        canvas.painter.circle_filled(centre, 2.2, canvas.tone(Tone::Bad));
    }
    let (hero, ring) = (camera.rect(scene.hero.position).center(), (1.0, canvas.palette.outline));
    canvas.painter.circle(hero, 3.2, canvas.tone(Tone::Strong), ring);
}
