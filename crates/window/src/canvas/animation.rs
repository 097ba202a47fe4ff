//! The clock of the animations.
//!
//! An animation is only a way of drawing the present scene, given the time since the last action.
//! It holds no state, so nothing waits for one, and the next action simply takes its place.

use super::Canvas;

/// Measures the time since the last action, which it notices by a change in the count of actions.
#[derive(Default)]
pub(crate) struct AnimationClock {
    action_count: Option<u64>,
    last_action_at: Option<f64>,
}

impl AnimationClock {
    /// The seconds since the last action. A game that was only just opened has had none.
    pub fn elapsed(&mut self, now: f64, action_count: Option<u64>) -> f32 {
        if action_count != self.action_count {
            self.last_action_at = self.action_count.and(action_count).map(|_| now);
            self.action_count = action_count;
        }
        self.last_action_at.map_or(f32::INFINITY, |then| (now - then) as f32)
    }
}

/// Asking about an unfinished animation requests a repaint.
impl Canvas<'_> {
    /// The canvas for an animation that starts so many seconds later.
    pub fn after(&self, seconds: f32) -> Self {
        Self { elapsed: self.elapsed - seconds, ..self.clone() }
    }

    /// How far something that takes so many seconds has got: 0 before it, 1 after.
    pub fn progress(&self, seconds: f32) -> f32 {
        if self.elapsed < seconds {
            self.context().request_repaint();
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
