//! Drops the keys that the player pressed before seeing a sudden danger.

use std::time::{Duration, Instant};

use crate::events::Event;

/// How long after a danger is drawn any key still counts as typed ahead of it.
const TYPE_AHEAD_WINDOW: Duration = Duration::from_millis(30);
/// A terminal does not say that a key is held down, but no finger taps this fast.
const REPEAT_INTERVAL: Duration = Duration::from_millis(45);

#[derive(Default)]
pub(crate) struct TypeAheadFilter {
    /// The last accepted event, and when it or its latest repeat came.
    last: Option<(Event, Instant)>,
    /// When the danger was drawn, until a later event is accepted.
    danger_drawn_at: Option<Instant>,
}

impl TypeAheadFilter {
    /// Notes that the last event led to a danger, which has now been drawn.
    pub fn note_danger(&mut self, now: Instant) {
        self.danger_drawn_at = Some(now);
        if let Some((_, time)) = &mut self.last {
            *time = now;
        }
    }

    /// Refuses an event that was typed ahead, or that repeats the key that led into danger.
    pub fn accepts(&mut self, event: &Event, now: Instant) -> bool {
        match (self.danger_drawn_at, &mut self.last) {
            (Some(_), Some((held, time))) if held == event && now < *time + REPEAT_INTERVAL => {
                *time = now
            }
            (Some(drawn), _) if now < drawn + TYPE_AHEAD_WINDOW => {}
            _ => {
                *self = Self { last: Some((event.clone(), now)), danger_drawn_at: None };
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use undercroft_ui::{Intent, Key};

    use super::*;

    /// Which keys are accepted at so many milliseconds after the right arrow has led into danger.
    fn accepted<const N: usize>(keys: [(u64, Key); N]) -> [bool; N] {
        let (mut type_ahead, start) = (TypeAheadFilter::default(), Instant::now());
        let press = |key| Event::Intent(Intent::Key(key));
        assert!(type_ahead.accepts(&press(Key::Right), start));
        type_ahead.note_danger(start);
        keys.map(|(time, key)| type_ahead.accepts(&press(key), start + Duration::from_millis(time)))
    }

    #[test]
    fn a_held_key_stops_until_it_is_pressed_again() {
        let times = [40, 80, 120, 160, 300, 340];
        assert_eq!(
            accepted(times.map(|time| (time, Key::Right))),
            [false, false, false, false, true, true]
        );
    }

    #[test]
    fn another_key_is_dropped_only_if_it_was_typed_ahead() {
        assert_eq!(accepted([(1, Key::Up), (29, Key::Up), (31, Key::Up)]), [false, false, true]);
    }
}
