//! What a search has learnt about the positions that it has met.

use rustc_hash::FxHashMap;

use super::queues::Standing;

/// A position without its health, since at equal mana more health is never worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key {
    fingerprint: [u64; 2],
    taken: u32,
    beaten: u32,
    mana: u32,
    /// Tells apart visits to one position that allow different moves.
    variant: u32,
}

impl Key {
    pub fn new(fingerprint: [u64; 2], hero: Standing, variant: u32) -> Self {
        let Standing { taken, beaten, mana, .. } = hero;
        Self { fingerprint, taken, beaten, mana, variant }
    }
}

/// A table of bounded size. When full it forgets everything, which costs time but never truth.
#[derive(Debug, Default)]
pub(super) struct Memory<T>(FxHashMap<Key, T>);

impl<T: Copy + Default> Memory<T> {
    /// Just under what 2²⁰ buckets hold.
    const CAPACITY: usize = 900_000;

    pub fn get(&self, key: &Key) -> T {
        self.0.get(key).copied().unwrap_or_default()
    }

    pub fn entry(&mut self, key: Key) -> &mut T {
        if self.0.len() >= Self::CAPACITY {
            self.0.clear();
        }
        self.0.entry(key).or_default()
    }
}
