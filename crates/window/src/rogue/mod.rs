//! The rogue: the hero's panel beside a map, over which cards float, and the log under it.

mod cues;
mod dungeon;
mod hero;
mod minimap;
mod sidebar;

use eframe::egui::{Color32, InputState, Pos2, Rect, Vec2, vec2};
use undercroft_ui::rogue::{Look, Scene};
use undercroft_ui::{Log, Tone, say};

use self::cues::Playback;
use crate::art::fonts;
use crate::board::{Board, Camera, cell_centre};
use crate::canvas::{Canvas, Icon, RectCut};
use crate::messages;

const PANEL_WIDTH: f32 = 252.0;
const SIDEBAR_WIDTH: f32 = 248.0;
const LOG_HEIGHT: f32 = 96.0;
/// The sides that a cell can have.
const CELL_SIZES: [f32; 7] = [18.0, 24.0, 32.0, 40.0, 50.0, 64.0, 84.0];

impl<'a> From<Look<'a>> for Icon<'a> {
    fn from(Look { glyph, picture, tone }: Look<'a>) -> Self {
        Self { picture, glyph, tone }
    }
}

pub(crate) fn draw(canvas: &Canvas<'_>, mut area: Rect, scene: &Scene<'_>, log: &Log) {
    let panel = area.cut_left(PANEL_WIDTH);
    let log_area = area.cut_bottom(LOG_HEIGHT);
    let playback = Playback::new(canvas, scene);
    let board = Board::new(canvas, camera(canvas, area, scene, &playback));

    let is_hovered = board.handle_pointer();
    dungeon::draw(&board, scene, &playback);
    playback.effects(&board);
    dungeon::point_to_offscreen(&board, uncovered(area), &scene.enemies);
    if scene.hero.health_tone == Tone::Bad {
        let (blood, clear) = (canvas.tone(Tone::Bad).gamma_multiply(0.22), Color32::TRANSPARENT);
        canvas.horizontal_gradient(area.with_max_x(area.left() + 130.0), blood, clear);
        canvas.horizontal_gradient(area.with_min_x(area.right() - 130.0), clear, blood);
    }
    if let Some((cell, inspection)) = scene.cursor.zip(scene.inspection.as_ref()) {
        canvas.tooltip(board.camera.rect(cell), &inspection.title, &inspection.text);
    }

    let mut free = area.shrink(14.0);
    let mut side = free.cut_right(SIDEBAR_WIDTH);
    free.cut_right(20.0);
    floor_title(&board.canvas, area, scene);
    minimap::draw(canvas, side.cut_top(132.0), scene);
    zoom(canvas, free.cut_top(30.0), is_hovered);
    sidebar::draw(canvas, side, scene);
    messages::strip(canvas, log_area, log);
    hero::draw(canvas, panel, &scene.hero);
}

/// The part of the map's area that nothing floats over.
fn uncovered(area: Rect) -> Rect {
    Rect::from_min_max(area.min + vec2(0.0, 50.0), area.max - vec2(SIDEBAR_WIDTH + 14.0, 0.0))
}

/// The map is fitted to what the cards leave free, and runs on under them.
fn camera(canvas: &Canvas<'_>, area: Rect, scene: &Scene<'_>, playback: &Playback<'_>) -> Camera {
    let zoom = &canvas.resources.zoom;
    // A low window starts one size smaller, to show about as far as the hero sees.
    let usual_size: f32 = if area.height() < 600.0 { 3.0 } else { 4.0 };
    zoom.set(zoom.get().clamp(-usual_size, CELL_SIZES.len() as f32 - 1.0 - usual_size));
    let cell = CELL_SIZES[(usual_size + zoom.get()).round() as usize];
    let clear = uncovered(area);
    let enemies = scene.enemies.iter().map(|enemy| playback.position_of(enemy.position));
    let focus = match scene.looked_at {
        Some(cursor) => cell_centre(cursor),
        None => focus_point(playback.hero(), enemies, clear.size() / cell - Vec2::splat(1.5)),
    };
    let mut camera = Camera::fitted(clear, scene.map.size(), cell..cell, focus);
    camera.view = area;
    camera
}

/// The point nearest to the hero from which a view of some size shows the hero, and as many
/// enemies as it can, the first before the rest.
fn focus_point(hero: Pos2, enemies: impl Iterator<Item = Pos2>, size: Vec2) -> Pos2 {
    let showing = |point| Rect::from_center_size(point, size);
    let narrowed = |centres: Rect, enemy| match centres.intersect(showing(enemy)) {
        both if both.is_positive() => both,
        _ => centres,
    };
    enemies.fold(showing(hero), narrowed).clamp(hero)
}

fn floor_title(canvas: &Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    let mut strip = area.with_max_x(area.right() - SIDEBAR_WIDTH - 110.0).shrink2(vec2(16.0, 10.0));
    let shadow = canvas.palette.background.gamma_multiply(0.92);
    canvas.vertical_gradient(area.with_max_y(area.top() + 96.0), shadow, Color32::TRANSPARENT);
    canvas.text_left(strip.cut_top(28.0), &scene.title, fonts::TITLE, Tone::Strong);
    let progress = format!("{}, {}", scene.difficulty, scene.turn);
    canvas.text_left(strip.cut_top(18.0), &progress, fonts::SMALL, Tone::Faint);
}

/// Two buttons at the right of a row, and the wheel or a pinch over the map.
fn zoom(canvas: &Canvas<'_>, mut row: Rect, is_hovered: bool) {
    let zoom = &canvas.resources.zoom;
    for (symbol, name, step) in [("+", "window-zoom-in", 1.0), ("−", "window-zoom-out", -1.0)] {
        let room = row.cut_right(32.0).shrink2(vec2(2.0, 0.0));
        if canvas.symbol_button(room, symbol, &say!(canvas.words, name)) {
            zoom.set(zoom.get().round() + step);
            canvas.context().request_repaint();
        }
    }
    if is_hovered {
        let turned =
            |input: &InputState| input.smooth_scroll_delta.y / 50.0 + input.zoom_delta().ln() * 4.0;
        zoom.set(zoom.get() + canvas.context().input(turned));
    }
}
