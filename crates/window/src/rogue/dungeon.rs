//! The floor, and everyone and everything on it.

use eframe::egui::{Color32, Rect, Role, Sense, vec2};
use undercroft_ui::Tone;
use undercroft_ui::rogue::{EnemyCard, Paint, Scene, Tile};

use super::cues::Playback;
use crate::board::{Board, Ground, KnownCell, Lighting, cell_centre};
use crate::canvas::{Gauge, Icon, square};

pub(super) fn draw(board: &Board<'_>, scene: &Scene<'_>, playback: &Playback<'_>) {
    let (map, hero) = (&scene.map, playback.hero());
    let colour = |Paint { colour: [red, green, blue], .. }| Color32::from_rgb(red, green, blue);
    let lighting = Lighting {
        source: hero,
        reach: f32::from(map.sight_radius()) + 1.0,
        min_strength: 0.42,
        flame: colour(map.light),
        wall: colour(map.wall),
        floor: colour(map.ground),
    };
    let known_cell = |at| {
        map.cell(at).map(|cell| KnownCell { ground: ground(cell.tile), in_sight: cell.in_sight })
    };
    board.terrain(&lighting, known_cell);
    board.aura(hero, 2.6, Tone::Orange, 0.3);

    for (at, cell) in board.camera.cells().filter_map(|at| Some((at, map.cell(at)?))) {
        if let Some(thing) = cell.thing {
            if cell.in_sight {
                board.aura(cell_centre(at), 0.8, thing.tone, 0.35);
            }
            board.token(cell_centre(at), thing.into(), 0.74, if cell.in_sight { 1.0 } else { 0.5 });
        } else if cell.tile == Tile::StairsDown && map.stairs_barred() {
            board.token(cell_centre(at), Icon::picture("crossed-chains", Tone::Bad), 0.9, 1.0);
        }
    }
    for aim in scene.enemies.iter().filter_map(|enemy| enemy.aim) {
        let danger = board.canvas.tone(Tone::Bad);
        board.canvas.hatch(board.camera.rect(aim), danger, danger);
        board.brackets(aim, Tone::Bad);
    }
    board.path(scene.path);
    for card in &scene.enemies {
        if board.camera.rect(card.position).intersects(board.camera.view) {
            enemy(board, card, playback);
        }
    }
    if scene.hero.health > 0 {
        board.token(hero + playback.lunge(scene.hero.position), scene.hero.look.into(), 1.0, 1.0);
    }
    if let Some(cursor) = scene.cursor {
        board.brackets(cursor, Tone::Accent);
    }
}

/// Points from the edge of a part of the window to each enemy that is outside it.
pub(super) fn point_to_offscreen(board: &Board<'_>, shown: Rect, enemies: &[EnemyCard<'_>]) {
    const RADIUS: f32 = 14.0;
    let canvas = &board.canvas;
    for enemy in enemies {
        let point = board.camera.project(cell_centre(enemy.position));
        if shown.contains(point) {
            continue;
        }
        let centre = shown.shrink(2.0 * RADIUS).clamp(point);
        let outwards = (point - centre).normalized() * RADIUS;
        let (base, side) = (centre + outwards, outwards.rot90() * 0.6);
        canvas.polygon([base + side, base + outwards * 0.9, base - side], canvas.tone(Tone::Bad));
        canvas.medallion(centre, RADIUS, enemy.look.into());
        // It keeps clicks from the cell under it, which is not the enemy's.
        canvas.widget(square(centre, 2.0 * RADIUS), Role::Image, enemy.name, Sense::CLICK);
    }
}

fn ground(tile: Tile) -> Ground {
    match tile {
        Tile::Wall => Ground::Wall,
        Tile::Floor => Ground::Floor,
        Tile::ClosedDoor | Tile::OpenDoor => Ground::Door { is_open: tile == Tile::OpenDoor },
        Tile::StairsUp | Tile::StairsDown => Ground::Stairs { lead_down: tile == Tile::StairsDown },
    }
}

/// An enemy, with its health under it and a badge for what it is doing.
fn enemy(board: &Board<'_>, card: &EnemyCard<'_>, playback: &Playback<'_>) {
    let point = playback.position_of(card.position) + playback.lunge(card.position);
    if !card.is_off_guard {
        board.aura(point, if card.is_boss { 1.6 } else { 0.9 }, Tone::Bad, 0.4);
    }
    board.token(point, card.look.into(), if card.is_boss { 1.2 } else { 0.92 }, 1.0);
    let (cell, side) = (board.camera.around(point, 1.0), board.camera.cell);
    let bar = Rect::from_center_size(cell.center_bottom() - vec2(0.0, 2.0), vec2(side * 0.72, 3.5));
    board.canvas.gauge(bar, Gauge::new(card.health, card.max_health, Tone::Bad), "");
    if let Some(picture) = card.doing.picture {
        let badge =
            square(cell.right_top() + vec2(-side * 0.08, side * 0.04), (side * 0.36).max(10.0));
        let outline = board.canvas.palette.outline;
        board.canvas.painter.circle_filled(badge.center(), badge.width() * 0.62, outline);
        let tone = if card.doing.tone == Tone::Faint { Tone::Plain } else { card.doing.tone };
        board.canvas.icon(badge, Icon::picture(picture, tone));
    }
}
