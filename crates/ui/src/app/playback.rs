//! The pace of a replay.

use web_time::{Duration, Instant};

use crate::{Command, Key, Offer, Relevance, Slot, Words, say};

pub(super) const PAUSE: Command =
    Command::new("pause", &[Key::Char(' '), Key::Char('p'), Key::Enter]);
pub(super) const STEP: Command = Command::new("step", &[Key::Char('.'), Key::Right]);
const FASTER: Command = Command::new("faster", &[Key::Char('+'), Key::Char('='), Key::Up]);
const SLOWER: Command = Command::new("slower", &[Key::Char('-'), Key::Down]);
pub(crate) const REPLAY_COMMANDS: &[Command] = &[PAUSE, STEP, FASTER, SLOWER];
pub(super) const REPLAY_SLOTS: &[Slot] = &[
    Slot::new(PAUSE, "hourglass").with_extra_width(1),
    Slot::new(STEP, "footsteps"),
    Slot::new(FASTER, "wingfoot"),
    Slot::new(SLOWER, "sands-of-time"),
];

/// The speeds to choose from, in actions a second.
const SPEEDS: [u32; 7] = [1, 2, 5, 10, 20, 50, 200];

/// Whether a replay runs, and how fast.
pub(super) struct Playback {
    /// When the next action is due, or `None` while paused.
    due: Option<Instant>,
    speed: usize,
}

impl Playback {
    pub fn new() -> Self {
        let mut playback = Self { due: None, speed: 3 };
        playback.schedule();
        playback
    }

    pub fn offers(&self, words: &Words) -> Vec<Offer> {
        let now = |command| Offer::new(command, Relevance::Now);
        let pause = say!(words, if self.due.is_some() { "command-pause" } else { "command-play" });
        let leave = now(Command::BACK).labelled(say!(words, "command-leave"));
        vec![now(PAUSE).labelled(pause), now(STEP), now(FASTER), now(SLOWER), leave]
    }

    pub fn banner(&self, (done, all): (usize, usize), words: &Words) -> String {
        match self.due {
            Some(_) => {
                say!(words, "replay-running", done, all, speed = SPEEDS[self.speed])
            }
            None => say!(words, "replay-paused", done, all),
        }
    }

    pub fn handle(&mut self, command: Command) {
        match command {
            PAUSE if self.due.is_none() => self.schedule(),
            PAUSE | STEP => self.pause(),
            FASTER => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            SLOWER => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    pub fn wake_in(&self) -> Option<Duration> {
        Some(self.due?.saturating_duration_since(Instant::now()))
    }

    pub fn schedule(&mut self) {
        self.due = Some(Instant::now() + Duration::from_secs(1) / SPEEDS[self.speed]);
    }

    pub fn pause(&mut self) {
        self.due = None;
    }
}
