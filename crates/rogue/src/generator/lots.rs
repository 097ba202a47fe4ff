//! What can turn up on generated floors, and the drawing of it.

use std::ops::RangeInclusive;

use undercroft_engine::content::{ContentIssues, Id, KeyPath};
use undercroft_engine::{Chance, Formula, FormulaDraft, phrase};

use crate::draft::SpawnDraft;

/// One thing that can turn up.
#[derive(Clone, Debug)]
pub(super) struct Lot<T> {
    pub thing: T,
    pub group: Formula,
    floors: RangeInclusive<u16>,
    weight: u32,
}

impl<T> Lot<T> {
    /// `owner` is the table that holds the `spawn`.
    pub fn check(
        thing: T,
        draft: &SpawnDraft,
        owner: &KeyPath,
        issues: &mut ContentIssues,
    ) -> Self {
        let (place, [first, last]) = (owner.key("spawn"), draft.floors);
        if first > last {
            issues.add(
                place.key("floors"),
                phrase!("generate-floors-backwards", first = first, last = last),
            );
        }
        let group = count(draft.group.as_ref().unwrap_or(&1.into()), &place.key("group"), issues);
        Self { thing, group, floors: first..=last, weight: draft.weight }
    }

    /// Whether it can turn up on the floor of that number, from 1.
    pub fn is_on(&self, number: u16) -> bool {
        self.weight > 0 && self.floors.contains(&number)
    }
}

/// Compiles a formula over the floor's number.
pub(super) fn count(draft: &FormulaDraft, place: &KeyPath, issues: &mut ContentIssues) -> Formula {
    Formula::check(draft, &[Id::new("floor")], place, issues)
}

/// The lots of one floor. Their weights are summed in a Fenwick tree, so that neither drawing one
/// nor taking it out goes through the rest.
pub(super) struct Urn<'a, T> {
    lots: Vec<&'a Lot<T>>,
    /// At each place from 1, the weight of the [`span`] of lots that ends there.
    sums: Vec<u32>,
    total: u32,
}

/// How many lots the sum at a place covers.
fn span(place: usize) -> usize {
    1 << place.trailing_zeros()
}

impl<'a, T> Urn<'a, T> {
    pub fn new(lots: impl IntoIterator<Item = &'a Lot<T>>, number: u16) -> Self {
        Self::holding(lots.into_iter().filter(|lot| lot.is_on(number)).collect())
    }

    /// Puts back all that were taken.
    pub fn refill(&mut self) {
        *self = Self::holding(std::mem::take(&mut self.lots));
    }

    fn holding(lots: Vec<&'a Lot<T>>) -> Self {
        let mut sums: Vec<u32> = [0].into_iter().chain(lots.iter().map(|lot| lot.weight)).collect();
        let total = sums.iter().sum();
        for place in 1..sums.len() {
            if place + span(place) < sums.len() {
                sums[place + span(place)] += sums[place];
            }
        }
        Self { lots, sums, total }
    }

    pub fn draw(&self, chance: &mut Chance) -> Option<&'a Lot<T>> {
        Some(self.lots[self.draw_index(chance)?])
    }

    /// Draws a lot that does not go back in.
    pub fn take(&mut self, chance: &mut Chance) -> Option<&'a Lot<T>> {
        let index = self.draw_index(chance)?;
        let (lot, mut place) = (self.lots[index], index + 1);
        self.total -= lot.weight;
        while let Some(sum) = self.sums.get_mut(place) {
            *sum -= lot.weight;
            place += span(place);
        }
        Some(lot)
    }

    fn draw_index(&self, chance: &mut Chance) -> Option<usize> {
        let mut ticket = (self.total > 0).then(|| chance.below(self.total))?;
        let mut passed = 0;
        for stride in (0..=self.lots.len().ilog2()).rev().map(|power| 1 << power) {
            if let Some(&sum) = self.sums.get(passed + stride).filter(|&&sum| sum <= ticket) {
                (ticket, passed) = (ticket - sum, passed + stride);
            }
        }
        Some(passed)
    }
}
