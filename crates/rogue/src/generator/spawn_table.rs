//! What can turn up on generated floors, and the drawing of it.

use std::ops::RangeInclusive;

use undercroft_engine::content::{ContentIssues, Id, KeyPath};
use undercroft_engine::{Chance, Formula, FormulaDraft, phrase};

use crate::draft::SpawnDraft;

/// One thing that can turn up.
#[derive(Clone, Debug)]
pub(super) struct SpawnEntry<T> {
    pub value: T,
    pub group: Formula,
    floors: RangeInclusive<u16>,
    weight: u32,
}

impl<T> SpawnEntry<T> {
    /// `owner` is the table that holds the `spawn`.
    pub fn check(
        value: T,
        draft: &SpawnDraft,
        owner: &KeyPath,
        issues: &mut ContentIssues,
    ) -> Self {
        let (place, [first, last]) = (owner.key("spawn"), draft.floors);
        if first > last {
            let problem = phrase!("generate-floors-backwards", first = first, last = last);
            issues.add(place.key("floors"), problem);
        }
        let group = compile(draft.group.as_ref().unwrap_or(&1.into()), &place.key("group"), issues);
        Self { value, group, floors: first..=last, weight: draft.weight }
    }

    /// Whether it can turn up on the floor of that number, from 1.
    pub fn is_on(&self, number: u16) -> bool {
        self.weight > 0 && self.floors.contains(&number)
    }
}

/// Compiles a formula over the floor's number.
pub(super) fn compile(
    draft: &FormulaDraft,
    place: &KeyPath,
    issues: &mut ContentIssues,
) -> Formula {
    Formula::check(draft, &[Id::new("floor")], place, issues)
}

/// The entries of one floor. Their weights are summed in a Fenwick tree, so that neither drawing one
/// nor taking it out goes through the rest.
pub(super) struct SpawnTable<'a, T> {
    entries: Vec<&'a SpawnEntry<T>>,
    /// At each place from 1, the weight of the [`span`] of entries that ends there.
    sums: Vec<u32>,
    total: u32,
}

/// How many entries the sum at a place covers.
fn span(place: usize) -> usize {
    1 << place.trailing_zeros()
}

impl<'a, T> SpawnTable<'a, T> {
    pub fn new(entries: impl IntoIterator<Item = &'a SpawnEntry<T>>) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let mut sums: Vec<u32> =
            [0].into_iter().chain(entries.iter().map(|entry| entry.weight)).collect();
        let total = sums.iter().sum();
        for place in 1..sums.len() {
            if place + span(place) < sums.len() {
                sums[place + span(place)] += sums[place];
            }
        }
        Self { entries, sums, total }
    }

    pub fn draw(&self, chance: &mut Chance) -> Option<&'a SpawnEntry<T>> {
        Some(self.entries[self.draw_index(chance)?])
    }

    /// Draws an entry and removes it.
    pub fn take(&mut self, chance: &mut Chance) -> Option<&'a SpawnEntry<T>> {
        let index = self.draw_index(chance)?;
        let (entry, mut place) = (self.entries[index], index + 1);
        self.total -= entry.weight;
        while let Some(sum) = self.sums.get_mut(place) {
            *sum -= entry.weight;
            place += span(place);
        }
        Some(entry)
    }

    /// Like [`SpawnTable::take`], but puts all entries back once the last is out.
    pub fn take_or_refill(&mut self, chance: &mut Chance) -> Option<&'a SpawnEntry<T>> {
        if self.total == 0 {
            *self = Self::new(std::mem::take(&mut self.entries));
        }
        self.take(chance)
    }

    fn draw_index(&self, chance: &mut Chance) -> Option<usize> {
        if self.total == 0 {
            return None;
        }
        let (mut roll, mut passed) = (chance.below(self.total), 0);
        for stride in (0..=self.entries.len().ilog2()).rev().map(|power| 1 << power) {
            if let Some(&sum) = self.sums.get(passed + stride).filter(|&&sum| sum <= roll) {
                (roll, passed) = (roll - sum, passed + stride);
            }
        }
        Some(passed)
    }
}
