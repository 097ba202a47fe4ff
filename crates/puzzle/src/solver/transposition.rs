//! The transposition table: what a search has learnt about the positions that it has visited.

use rustc_hash::FxHashMap;

use super::queues::HeroState;

/// A position without its health, since at equal mana more health is never worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PositionKey {
    fingerprint: [u64; 2],
    taken: u32,
    beaten: u32,
    mana: u32,
    /// Tells apart visits to one position that allow different moves.
    variant: u32,
}

impl PositionKey {
    pub fn new(fingerprint: [u64; 2], hero: HeroState, variant: u32) -> Self {
        let HeroState { taken, beaten, mana, .. } = hero;
        Self { fingerprint, taken, beaten, mana, variant }
    }
}

/// A table of bounded size. It is cleared when full, which slows the search but changes no answer.
#[derive(Debug, Default)]
pub(super) struct TranspositionTable<T>(FxHashMap<PositionKey, T>);

impl<T: Copy + Default> TranspositionTable<T> {
    /// Just under what 2²⁰ buckets hold.
    const CAPACITY: usize = 900_000;

    pub fn get(&self, key: &PositionKey) -> T {
        self.0.get(key).copied().unwrap_or_default()
    }

    pub fn entry(&mut self, key: PositionKey) -> &mut T {
        if self.0.len() >= Self::CAPACITY {
            self.0.clear();
        }
        self.0.entry(key).or_default()
    }
}
