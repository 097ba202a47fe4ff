//! The level's map, and the last move played back on it.

use eframe::egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};
use undercroft_engine::{Position, Status};
use undercroft_ui::puzzle::{Card, Cell, Cue, Scene};
use undercroft_ui::{Paragraph, Tone};

use crate::art::fonts;
use crate::board::{Board, Camera, Ground, KnownCell, Lighting, cell_centre};
use crate::canvas::{Canvas, Icon, loss, walking_time};

pub(super) fn draw(canvas: &Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    let trail = trail(scene.cues);
    let hero = canvas.walk(&trail).unwrap_or(cell_centre(scene.hero));
    let board = walled_board(canvas, area, scene, hero);
    board.handle_pointer();

    let (enemy, treasure) = (scene.enemies.waiting().first(), scene.treasures.waiting().first());
    board.aura(hero, 2.2, Tone::Orange, 0.28);
    board.path(scene.path);
    for at in board.camera.cells() {
        match scene.map[at] {
            Cell::Enemy if !scene.within_reach.contains(&at) => {
                occupant(&board, at, Icon::picture("crossed-swords", Tone::Bad));
            }
            // Whichever of the others the hero steps on, it holds the next in the queue.
            Cell::Enemy => next_enemy(&board, at, enemy),
            Cell::Treasure => occupant(&board, at, Icon::picture("chest", Tone::Yellow)),
            Cell::Exit => board.aura(cell_centre(at), 1.5, Tone::Good, 0.5),
            Cell::Start | Cell::Hero | Cell::Obstacle | Cell::Path => {}
        }
    }
    let arrival = board.canvas.after(walking_time(trail.len().saturating_sub(2)));
    let opacity = if scene.status == Status::Playing { 1.0 } else { 0.45 };
    let icon = Icon { picture: Some(scene.hero_picture), glyph: '@', tone: Tone::Accent };
    board.token(hero, icon, 0.94, opacity);
    for cue in scene.cues {
        effect(&arrival, &board.camera, cue);
    }

    if let Some(goal) = scene.goal {
        let is_fight = scene.map.get(goal) == Some(&Cell::Enemy);
        board.brackets(goal, if is_fight { scene.enemies.preview.tone } else { Tone::Good });
    }
    if let Some(at) = canvas.resources.hovered_cell.get()
        && let Some(cell) = scene.map.get(at)
    {
        board.brackets(at, Tone::Accent);
        let next = match cell {
            _ if !scene.within_reach.contains(&at) => None,
            Cell::Enemy => enemy.map(|card| (card, &scene.enemies.preview)),
            Cell::Treasure => treasure.map(|card| (card, &scene.treasures.preview)),
            _ => None,
        };
        if let Some((card, preview)) = next {
            let text =
                [card.description.clone().into(), Paragraph::new(&preview.text, preview.tone)];
            board.canvas.tooltip(board.camera.rect(at), &card.name, &text);
        }
    }
}

/// Draws the ground inside a wall that the level itself does not have, and returns the level's board.
fn walled_board<'a>(canvas: &Canvas<'a>, area: Rect, scene: &Scene<'_>, hero: Pos2) -> Board<'a> {
    let (size, source) = ((scene.map.height() + 2, scene.map.width() + 2), hero + Vec2::splat(1.0));
    // Only the inner half of that wall need be seen.
    let overhang = (area.size() / vec2(size.1.into(), size.0.into())).min_elem().min(76.0) * 0.45;
    let mut camera = Camera::fitted(area.expand(overhang), size, 22.0..76.0, source);
    camera.view = area;
    let lighting = Lighting {
        source,
        reach: 9.0,
        min_strength: 0.62,
        flame: Color32::from_rgb(255, 236, 214),
        wall: Color32::from_rgb(78, 110, 146),
        floor: Color32::from_rgb(44, 54, 78),
    };
    let mist = canvas.tone(Tone::Blue).gamma_multiply(0.12);
    canvas.clipped(area).glow(area.center(), area.size() * 0.75, mist);
    Board::new(canvas, camera).terrain(&lighting, |at| {
        let inner = Position::new(at.row.wrapping_sub(1), at.column.wrapping_sub(1));
        let ground = match scene.map.get(inner) {
            None | Some(Cell::Obstacle) => Ground::Wall,
            Some(Cell::Exit) => Ground::Stairs { lead_down: true },
            Some(_) => Ground::Floor,
        };
        (at.row < size.0 && at.column < size.1).then_some(KnownCell { ground, in_sight: true })
    });
    Board::new(canvas, camera.without_border())
}

/// An enemy or a treasure of which nothing more is shown.
fn occupant(board: &Board<'_>, at: Position, icon: Icon<'_>) {
    board.aura(cell_centre(at), 0.85, icon.tone, 0.35);
    board.token(cell_centre(at), icon, 0.72, 1.0);
}

/// The next enemy in the queue, with its cost under it if the cells are large enough.
fn next_enemy(board: &Board<'_>, at: Position, card: Option<&Card<'_>>) {
    board.aura(cell_centre(at), 0.85, Tone::Bad, 0.35);
    let Some(card) = card else { return };
    board.token(cell_centre(at), card.into(), 0.86, 1.0);
    if board.camera.cell >= 38.0 {
        let (cost, font) = (&card.effect.text, fonts::display((board.camera.cell * 0.28).round()));
        let foot = board.camera.rect(at).center_bottom() + vec2(0.0, 2.0);
        board.canvas.outlined_text(foot, Align2::CENTER_BOTTOM, cost, font, Tone::Strong);
    }
}

fn trail(cues: &[Cue]) -> Vec<Pos2> {
    let steps = cues.iter().filter_map(|cue| match *cue {
        Cue::Step { from, to } => Some([from, to]),
        _ => None,
    });
    let cells = steps.enumerate().flat_map(|(index, step)| step.into_iter().skip(index.min(1)));
    cells.map(cell_centre).collect()
}

fn effect(canvas: &Canvas<'_>, camera: &Camera, cue: &Cue) {
    let rect = |cell| camera.around(cell_centre(cell), 0.86);
    match *cue {
        Cue::Fight { at, ref picture, health_lost, mana_spent, is_won } => {
            if is_won {
                canvas.vanish(rect(at), Icon::picture(picture, Tone::Bad), 0.3);
            }
            canvas.slash(rect(at));
            canvas.burst(rect(at), Tone::Bad);
            canvas.rising_text(rect(at), &loss(health_lost), Tone::Bad);
            if mana_spent > 0 {
                canvas.after(0.3).rising_text(rect(at), &loss(mana_spent), Tone::Blue);
            }
        }
        Cue::Collected { at, ref picture, ref gain } => {
            canvas.opening_chest(rect(at));
            canvas.vanish(rect(at), Icon::picture(picture, gain.tone), -1.3);
            canvas.after(0.2).rising_text(rect(at), &gain.text, gain.tone);
        }
        Cue::Exit { at } => canvas.burst(camera.around(cell_centre(at), 2.0), Tone::Good),
        Cue::Step { .. } => {}
    }
}
