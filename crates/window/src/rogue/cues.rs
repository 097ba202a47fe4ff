//! The last action, played back: first the steps, then the hero's blow, then the enemies'.

use eframe::egui::{Pos2, Vec2};
use undercroft_engine::Position;
use undercroft_ui::rogue::{Cue, Scene};
use undercroft_ui::{Tone, say};

use crate::board::{Board, cell_centre};
use crate::canvas::{BLOW_SECONDS, Canvas, loss, walking_time};

/// The seconds between one cue and the next, and the most that are shown.
const STAGGER: f32 = 0.11;
const MAX_SHOWN: usize = 8;

pub(super) struct Playback<'a> {
    canvas: &'a Canvas<'a>,
    cues: &'a [Cue<'a>],
    hero: Position,
    /// The cues other than steps, each with its start in seconds.
    timed_cues: Vec<(f32, Cue<'a>)>,
}

impl<'a> Playback<'a> {
    pub fn new(canvas: &'a Canvas<'a>, scene: &'a Scene<'a>) -> Self {
        // What came before a change of floor happened elsewhere.
        let arrival = scene.cues.iter().rposition(|cue| *cue == Cue::FloorChanged);
        let cues = &scene.cues[arrival.unwrap_or(0)..];
        let hero = scene.hero.position;
        let walked = walking_time(trail(cues, hero).len() - 1);
        let others: Vec<_> = cues.iter().filter(|cue| !matches!(cue, Cue::Step { .. })).collect();
        let shown = others[others.len().saturating_sub(MAX_SHOWN)..].iter().enumerate();
        let timed_cues = shown.map(|(index, &&cue)| (walked + STAGGER * index as f32, cue));
        Self { canvas, cues, hero, timed_cues: timed_cues.collect() }
    }

    pub fn hero(&self) -> Pos2 {
        self.position_of(self.hero)
    }

    /// Where to draw whoever ends up on a cell.
    pub fn position_of(&self, cell: Position) -> Pos2 {
        self.canvas.walk(&trail(self.cues, cell)).unwrap_or(cell_centre(cell))
    }

    /// How far whoever is on a cell leans into a blow.
    pub fn lunge(&self, cell: Position) -> Vec2 {
        let lean = |&(start, cue): &(f32, Cue<'_>)| match cue {
            Cue::Blow { from, to, ranged: false, .. } if from == cell => {
                let heading = (cell_centre(to) - cell_centre(from)).normalized();
                heading * 0.38 * self.canvas.after(start).pulse(BLOW_SECONDS)
            }
            _ => Vec2::ZERO,
        };
        self.timed_cues.iter().map(lean).fold(Vec2::ZERO, |sum, lean| sum + lean)
    }

    pub fn effects(&self, board: &Board<'_>) {
        for &(start, cue) in &self.timed_cues {
            self.effect(board, &board.canvas.after(start), cue);
        }
    }

    fn effect(&self, board: &Board<'_>, canvas: &Canvas<'_>, cue: Cue<'_>) {
        let rect = |cell| board.camera.rect(cell);
        let around = |cell, side| board.camera.around(cell_centre(cell), side);
        let number = |at, text: String, tone| canvas.rising_text(rect(at), &text, tone);
        match cue {
            Cue::Blow { from, to, damage, on_hero, ranged } => {
                if ranged {
                    canvas.shot([from, to].map(|cell| rect(cell).center()), Tone::Warning);
                }
                let Some(damage) = damage else {
                    return number(to, say!(canvas.words, "window-miss"), Tone::Grey);
                };
                canvas.slash(rect(to));
                number(to, loss(damage), if on_hero { Tone::Bad } else { Tone::Strong });
            }
            Cue::Death { at, look } => {
                canvas.vanish(around(at, 0.92), look.into(), 0.25);
                canvas.burst(rect(at), look.tone);
            }
            Cue::Heal { at, amount } => number(at, format!("+{amount}"), Tone::Good),
            Cue::Hurt { at, amount } => number(at, loss(amount), Tone::Warning),
            Cue::ChestOpened { at } => canvas.opening_chest(rect(at)),
            Cue::Took { at, look } => canvas.vanish(around(at, 0.74), look.into(), -1.2),
            Cue::LevelUp => canvas.burst(board.camera.around(self.hero(), 2.4), Tone::Accent),
            Cue::FloorChanged => {
                let fade =
                    canvas.palette.background.gamma_multiply(1.0 - self.canvas.progress(0.35));
                canvas.painter.rect_filled(board.camera.view, 0, fade);
            }
            Cue::Step { .. } => {}
        }
    }
}

/// The points that whoever ends up on a cell came through, found by tracing steps back.
fn trail(cues: &[Cue<'_>], mut cell: Position) -> Vec<Pos2> {
    let mut trail = vec![cell_centre(cell)];
    for cue in cues.iter().rev() {
        if let Cue::Step { from, to } = *cue
            && to == cell
        {
            cell = from;
            trail.push(cell_centre(cell));
        }
    }
    trail.reverse();
    trail
}
