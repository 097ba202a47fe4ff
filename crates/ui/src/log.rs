//! The messages of a game so far.

use std::collections::VecDeque;

use crate::{Paragraph, Tone};

/// The latest messages, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Each message, with how many times in a row it came.
    entries: VecDeque<(Paragraph, u32)>,
    /// How many entries, at the end, came from the last thing that the player did.
    fresh: usize,
}

impl Log {
    const CAPACITY: usize = 1_000;

    /// Adds what one action had to say, which makes all earlier messages old.
    pub(crate) fn add(&mut self, messages: Vec<Paragraph>) {
        self.fresh = 0;
        for message in messages {
            match self.entries.back_mut() {
                Some((last, times)) if *last == message => {
                    *times = times.saturating_add(1);
                    self.fresh = self.fresh.max(1);
                }
                _ => {
                    self.entries.push_back((message, 1));
                    self.fresh += 1;
                }
            }
        }
        self.entries.drain(..self.entries.len().saturating_sub(Self::CAPACITY));
    }

    /// Every message, newest first, with whether it came from the last action.
    pub fn newest_first(&self) -> impl Iterator<Item = (Paragraph, bool)> {
        self.entries.iter().rev().enumerate().map(|(age, (message, times))| {
            let mut message = message.clone();
            if *times > 1 {
                message = message.then(format!(" (×{times})"), Tone::Faint);
            }
            (message, age < self.fresh)
        })
    }
}
