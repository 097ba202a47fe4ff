//! The last action, played back: first the steps, then the hero's blow, then the enemies'.

use eframe::egui::{Pos2, Vec2};
use undercroft_engine::Position;
use undercroft_ui::rogue::{Cue, Scene};
use undercroft_ui::{Tone, say};

use crate::board::{Board, cell_centre, effects};
use crate::motion::Motion;

/// The seconds between one cue and the next, and the most that are shown.
const STAGGER: f32 = 0.11;
const MAX_SHOWN: usize = 8;

pub(super) struct Playback<'a> {
    motion: &'a Motion,
    cues: &'a [Cue<'a>],
    hero: Position,
    /// The cues other than steps, each with its own start.
    timed_cues: Vec<(Motion, Cue<'a>)>,
}

impl<'a> Playback<'a> {
    pub fn new(motion: &'a Motion, scene: &'a Scene<'a>) -> Self {
        // What came before a change of floor happened elsewhere.
        let arrival = scene.cues.iter().rposition(|cue| *cue == Cue::FloorChanged);
        let cues = &scene.cues[arrival.unwrap_or(0)..];
        let mut playback = Self { motion, cues, hero: scene.hero.position, timed_cues: Vec::new() };
        let walked = effects::walking_time(playback.trail(playback.hero).len() - 1);
        let others: Vec<_> = cues.iter().filter(|cue| !matches!(cue, Cue::Step { .. })).collect();
        let shown = others[others.len().saturating_sub(MAX_SHOWN)..].iter().enumerate();
        let timed =
            shown.map(|(index, &&cue)| (motion.after(walked + STAGGER * index as f32), cue));
        playback.timed_cues = timed.collect();
        playback
    }

    pub fn hero(&self) -> Pos2 {
        self.position_of(self.hero)
    }

    /// Where to draw whoever ends up on a cell.
    pub fn position_of(&self, cell: Position) -> Pos2 {
        effects::walk(self.motion, &self.trail(cell)).unwrap_or(cell_centre(cell))
    }

    /// How far whoever is on a cell leans into a blow.
    pub fn lunge(&self, cell: Position) -> Vec2 {
        let lean = |(motion, cue): &(Motion, Cue<'_>)| match *cue {
            Cue::Blow { from, to, ranged: false, .. } if from == cell => {
                (cell_centre(to) - cell_centre(from)).normalized()
                    * 0.38
                    * motion.pulse(effects::BLOW)
            }
            _ => Vec2::ZERO,
        };
        self.timed_cues.iter().map(lean).fold(Vec2::ZERO, |sum, lean| sum + lean)
    }

    pub fn effects(&self, board: &Board<'_>) {
        for (motion, cue) in &self.timed_cues {
            self.effect(board, motion, *cue);
        }
    }

    fn effect(&self, board: &Board<'_>, motion: &Motion, cue: Cue<'_>) {
        let (canvas, rect) = (&board.canvas, |cell| board.camera.rect(cell));
        let number =
            |at, text: String, tone| effects::rising_text(canvas, motion, rect(at), &text, tone);
        match cue {
            Cue::Blow { from, to, damage, on_hero, ranged } => {
                if ranged {
                    effects::shot(
                        canvas,
                        motion,
                        [from, to].map(|cell| rect(cell).center()),
                        Tone::Warning,
                    );
                }
                let Some(damage) = damage else {
                    return number(to, say!(canvas.words, "window-miss"), Tone::Grey);
                };
                effects::slash(canvas, motion, rect(to));
                number(to, effects::loss(damage), if on_hero { Tone::Bad } else { Tone::Strong });
            }
            Cue::Death { at, look } => {
                effects::vanish(
                    canvas,
                    motion,
                    board.camera.around(cell_centre(at), 0.92),
                    look.into(),
                    0.25,
                );
                effects::burst(canvas, motion, rect(at), look.tone);
            }
            Cue::Heal { at, amount } => number(at, format!("+{amount}"), Tone::Good),
            Cue::Hurt { at, amount } => number(at, effects::loss(amount), Tone::Warning),
            Cue::ChestOpened { at } => effects::opening_chest(canvas, motion, rect(at)),
            Cue::Took { at, look } => {
                effects::vanish(
                    canvas,
                    motion,
                    board.camera.around(cell_centre(at), 0.74),
                    look.into(),
                    -1.2,
                );
            }
            Cue::LevelUp => {
                effects::burst(canvas, motion, board.camera.around(self.hero(), 2.4), Tone::Accent)
            }
            Cue::FloorChanged => {
                let fade =
                    canvas.palette.background.gamma_multiply(1.0 - self.motion.progress(0.35));
                canvas.painter.rect_filled(board.camera.view, 0, fade);
            }
            Cue::Step { .. } => {}
        }
    }

    /// The points that whoever ends up on a cell came through, found by tracing steps back.
    fn trail(&self, mut cell: Position) -> Vec<Pos2> {
        let mut trail = vec![cell_centre(cell)];
        for cue in self.cues.iter().rev() {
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
}
