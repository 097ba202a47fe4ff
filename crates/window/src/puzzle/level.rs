//! The level's map, and the last move played back on it.

use eframe::egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};
use undercroft_engine::{Position, Status};
use undercroft_ui::puzzle::{Card, Cell, Cue, Scene};
use undercroft_ui::{Paragraph, Tone};

use crate::art::fonts;
use crate::board::{Board, Camera, Ground, KnownCell, Lighting, cell_centre, effects};
use crate::canvas::Icon;
use crate::motion::Motion;
use crate::scene::SceneContext;

pub(super) fn draw(context: &SceneContext<'_>, area: Rect, scene: &Scene<'_>) {
    let trail = trail(scene.cues);
    let hero = effects::walk(context.motion, &trail).unwrap_or(cell_centre(scene.hero));
    let board = walled_board(context, area, scene, hero);
    board.handle_pointer(&context.map_view.hovered);

    let (enemy, treasure) = (scene.enemies.waiting().first(), scene.treasures.waiting().first());
    board.aura(hero, 2.2, Tone::Orange, 0.28);
    board.path(scene.path);
    for at in board.camera.cells() {
        match scene.map[at] {
            Cell::Enemy if !scene.within_reach.contains(&at) => {
                let unknown = Icon::picture("crossed-swords", Tone::Bad);
                occupant(&board, at, Some(unknown), None, Tone::Bad);
            }
            // Whichever of the others the hero steps on, it holds the next in the queue.
            Cell::Enemy => occupant(&board, at, enemy.map(Icon::from), enemy, Tone::Bad),
            Cell::Treasure => {
                occupant(&board, at, Some(Icon::picture("chest", Tone::Yellow)), None, Tone::Yellow)
            }
            Cell::Exit => board.aura(cell_centre(at), 1.5, Tone::Good, 0.5),
            Cell::Start | Cell::Hero | Cell::Obstacle | Cell::Path => {}
        }
    }
    let arrival = context.motion.after(effects::walking_time(trail.len().saturating_sub(2)));
    let opacity = if scene.status == Status::Playing { 1.0 } else { 0.45 };
    board.token(
        hero,
        Icon { picture: Some(scene.hero_picture), glyph: '@', tone: Tone::Accent },
        0.94,
        opacity,
    );
    for cue in scene.cues {
        effect(&board, &arrival, cue);
    }

    if let Some(goal) = scene.goal {
        let is_fight = scene.map.get(goal) == Some(&Cell::Enemy);
        board.brackets(goal, if is_fight { scene.enemies.preview.tone } else { Tone::Good });
    }
    if let Some((at, cell)) =
        context.map_view.hovered.get().and_then(|at| Some((at, *scene.map.get(at)?)))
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
fn walled_board<'a>(
    context: &SceneContext<'a>,
    area: Rect,
    scene: &Scene<'_>,
    hero: Pos2,
) -> Board<'a> {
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
    let mist = context.canvas.tone(Tone::Blue).gamma_multiply(0.12);
    context.canvas.clipped(area).glow(area.center(), area.size() * 0.75, mist);
    Board::new(context.canvas, camera).terrain(&lighting, |at| {
        let inner = Position::new(at.row.wrapping_sub(1), at.column.wrapping_sub(1));
        let ground = match scene.map.get(inner) {
            None | Some(Cell::Obstacle) => Ground::Wall,
            Some(Cell::Exit) => Ground::Stairs { lead_down: true },
            Some(_) => Ground::Floor,
        };
        (at.row < size.0 && at.column < size.1).then_some(KnownCell { ground, in_sight: true })
    });
    Board::new(context.canvas, camera.without_border())
}

/// An enemy or a treasure, with a card's effect under it if one is given.
fn occupant(
    board: &Board<'_>,
    at: Position,
    icon: Option<Icon<'_>>,
    card: Option<&Card<'_>>,
    aura: Tone,
) {
    board.aura(cell_centre(at), 0.85, aura, 0.35);
    if let Some(icon) = icon {
        board.token(cell_centre(at), icon, if card.is_some() { 0.86 } else { 0.72 }, 1.0);
    }
    if let Some(Card { effect, .. }) = card
        && board.camera.cell >= 38.0
    {
        let font = fonts::display((board.camera.cell * 0.28).round().max(11.0));
        let foot = board.camera.rect(at).center_bottom() + vec2(0.0, 2.0);
        board.canvas.outlined_text(
            foot,
            Align2::CENTER_BOTTOM,
            &effect.text,
            font,
            board.canvas.tone(Tone::Strong),
        );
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

fn effect(board: &Board<'_>, motion: &Motion, cue: &Cue) {
    let (canvas, rect) = (&board.canvas, |cell| board.camera.around(cell_centre(cell), 0.86));
    match *cue {
        Cue::Fight { at, ref picture, health_lost, mana_spent, is_won } => {
            if is_won {
                effects::vanish(canvas, motion, rect(at), Icon::picture(picture, Tone::Bad), 0.3);
            }
            effects::slash(canvas, motion, rect(at));
            effects::burst(canvas, motion, rect(at), Tone::Bad);
            effects::rising_text(canvas, motion, rect(at), &effects::loss(health_lost), Tone::Bad);
            if mana_spent > 0 {
                effects::rising_text(
                    canvas,
                    &motion.after(0.3),
                    rect(at),
                    &effects::loss(mana_spent),
                    Tone::Blue,
                );
            }
        }
        Cue::Collected { at, ref picture, ref gain } => {
            effects::opening_chest(canvas, motion, rect(at));
            effects::vanish(canvas, motion, rect(at), Icon::picture(picture, gain.tone), -1.3);
            effects::rising_text(canvas, &motion.after(0.2), rect(at), &gain.text, gain.tone);
        }
        Cue::Exit { at } => {
            effects::burst(canvas, motion, board.camera.around(cell_centre(at), 2.0), Tone::Good)
        }
        Cue::Step { .. } => {}
    }
}
