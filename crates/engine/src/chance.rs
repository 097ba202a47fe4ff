//! Seeded chance. The sampling is our own, because a library's may change between releases.

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// A stream of random numbers that is the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chance(Pcg32);

impl Chance {
    /// One of a seed's streams. Drawing from one stream does not change another.
    pub fn new(seed: u64, stream: u64) -> Self {
        // PCG streams that start from one state are correlated, so the state differs too.
        Self(Pcg32::new(Self::derive_seed(seed, stream), stream))
    }

    /// A seed for a part of something larger, such as one game of a simulation.
    pub fn derive_seed(seed: u64, part: u64) -> u64 {
        split_mix(split_mix(seed) ^ part)
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: multiply, and draw again in the few cases that would add bias.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A number from `low` to `high`, both included; `low` if the range is backwards.
    #[inline]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        if high <= low {
            return low;
        }
        let offset = match high.abs_diff(low).checked_add(1) {
            Some(count) => self.below(count),
            None => self.0.next_u32(),
        };
        low.wrapping_add_unsigned(offset)
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of the choices, each as likely as another.
    #[inline]
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }

    /// One of the choices, in proportion to its weight. The weights must sum to less than 2³².
    pub fn pick_weighted<'a, T>(
        &mut self,
        choices: &'a [T],
        weight: impl Fn(&T) -> u32,
    ) -> Option<&'a T> {
        let mut left = self.below(choices.iter().map(&weight).fold(0, u32::saturating_add));
        choices.iter().find(|choice| match left.checked_sub(weight(choice)) {
            Some(rest) => {
                left = rest;
                false
            }
            None => true,
        })
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// A number that tells how far the stream has run, without drawing from it.
    pub fn fingerprint(&self) -> u64 {
        u64::from(self.0.clone().next_u32())
    }
}

/// The SplitMix64 step, which sends nearby numbers far apart.
pub(crate) fn split_mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
