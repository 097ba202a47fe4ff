//! The clock of the animations.
//!
//! An animation is only a way of drawing the present scene, given the time since the last action.
//! It holds no state, so nothing waits for one, and the next action simply takes its place.

use eframe::egui::Context;

/// Notes when the last action happened.
#[derive(Default)]
pub(crate) struct AnimationClock {
    beat: Option<u64>,
    struck_at: Option<f64>,
}

impl AnimationClock {
    /// The motion of this frame. A game that was only just opened has none.
    pub fn motion(&mut self, context: &Context, beat: Option<u64>, animated: bool) -> Motion {
        let now = context.input(|input| input.time);
        if beat != self.beat {
            self.struck_at = self.beat.and(beat).map(|_| now);
            self.beat = beat;
        }
        let elapsed = self.struck_at.filter(|_| animated).map(|then| (now - then) as f32);
        Motion { context: context.clone(), elapsed: elapsed.unwrap_or(f32::INFINITY) }
    }
}

/// The time since the last action. Asking about what is unfinished brings another frame.
#[derive(Clone)]
pub(crate) struct Motion {
    context: Context,
    elapsed: f32,
}

impl Motion {
    /// The motion of something that starts so many seconds later.
    pub fn after(&self, seconds: f32) -> Self {
        Self { elapsed: self.elapsed - seconds, ..self.clone() }
    }

    /// How far something that takes so many seconds has got: 0 before it, 1 after.
    pub fn progress(&self, seconds: f32) -> f32 {
        if self.elapsed < seconds {
            self.context.request_repaint();
        }
        (self.elapsed / seconds).clamp(0.0, 1.0)
    }

    /// The same, but only while it is under way.
    pub fn during(&self, seconds: f32) -> Option<f32> {
        Some(self.progress(seconds)).filter(|&progress| self.elapsed >= 0.0 && progress < 1.0)
    }

    /// From 0 up to 1 and back.
    pub fn pulse(&self, seconds: f32) -> f32 {
        1.0 - (2.0 * self.progress(seconds) - 1.0).abs()
    }
}
