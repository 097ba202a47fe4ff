//! Drops the keys that the player pressed before he could see a sudden danger.

use std::time::{Duration, Instant};

use crate::events::Event;

/// How long after a danger is drawn any key still counts as typed ahead of it.
const TYPED_AHEAD: Duration = Duration::from_millis(30);
/// A terminal does not say that a key is held down, but no finger taps this fast.
const REPEATING: Duration = Duration::from_millis(45);

/// What is known of the key that led into danger.
#[derive(Default)]
pub(crate) struct TypeAheadFilter {
    /// The last event that was heard, and when it or its latest repeat came.
    last: Option<(Event, Instant)>,
    /// When the danger was drawn, until a later event is heard.
    alarmed: Option<Instant>,
}

impl TypeAheadFilter {
    /// Notes that the last event led to a danger, which has now been drawn.
    pub fn alarm(&mut self, now: Instant) {
        self.alarmed = Some(now);
        self.last.iter_mut().for_each(|(_, time)| *time = now);
    }

    /// Whether an event is to be heard: not if it was typed ahead, or is that key still held down.
    pub fn accepts(&mut self, event: &Event, now: Instant) -> bool {
        match (self.alarmed, &mut self.last) {
            (Some(_), Some((held, time))) if held == event && now < *time + REPEATING => {
                *time = now
            }
            (Some(drawn), _) if now < drawn + TYPED_AHEAD => {}
            _ => {
                *self = Self { last: Some((event.clone(), now)), alarmed: None };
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

    /// Which keys are heard at so many milliseconds after the right arrow has led into danger.
    fn heard<const N: usize>(keys: [(u64, Key); N]) -> [bool; N] {
        let (mut type_ahead, start) = (TypeAheadFilter::default(), Instant::now());
        let press = |key| Event::Intent(Intent::Key(key));
        assert!(type_ahead.accepts(&press(Key::Right), start));
        type_ahead.alarm(start);
        keys.map(|(time, key)| type_ahead.accepts(&press(key), start + Duration::from_millis(time)))
    }

    #[test]
    fn a_held_key_stops_until_it_is_pressed_again() {
        let times = [40, 80, 120, 160, 300, 340];
        assert_eq!(
            heard(times.map(|time| (time, Key::Right))),
            [false, false, false, false, true, true]
        );
    }

    #[test]
    fn another_key_is_dropped_only_if_it_was_typed_ahead() {
        assert_eq!(heard([(1, Key::Up), (29, Key::Up), (31, Key::Up)]), [false, false, true]);
    }
}
