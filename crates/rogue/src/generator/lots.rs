//! What can turn up on generated floors, and the drawing of it.

use std::ops::RangeInclusive;

use undercroft_engine::content::{Faults, Id, Place};
use undercroft_engine::{Chance, Formula, FormulaDraft, phrase};

use super::SpawnDraft;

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
    pub fn check(thing: T, draft: &SpawnDraft, owner: &Place, faults: &mut Faults) -> Self {
        let (place, [first, last]) = (owner.key("spawn"), draft.floors);
        if first > last {
            faults.add(
                place.key("floors"),
                phrase!("generate-floors-backwards", first = first, last = last),
            );
        }
        let group = count(draft.group.as_ref().unwrap_or(&1.into()), &place.key("group"), faults);
        Self { thing, group, floors: first..=last, weight: draft.weight }
    }

    /// Whether it can turn up on the floor of that number, from 1.
    pub fn is_on(&self, number: u16) -> bool {
        self.weight > 0 && self.floors.contains(&number)
    }
}

/// Compiles a formula over the floor's number.
pub(super) fn count(draft: &FormulaDraft, place: &Place, faults: &mut Faults) -> Formula {
    Formula::check(draft, &[Id::new("floor")], place, faults)
}

/// The lots of one floor, each with the sum of the weights up to its own.
pub(super) struct Urn<'a, T>(Vec<(u32, &'a Lot<T>)>);

impl<'a, T> Urn<'a, T> {
    pub fn new(lots: impl IntoIterator<Item = &'a Lot<T>>, number: u16) -> Self {
        let mut sum = 0;
        let with_sum = |lot: &'a Lot<T>| {
            sum += lot.weight;
            (sum, lot)
        };
        Self(lots.into_iter().filter(|lot| lot.is_on(number)).map(with_sum).collect())
    }

    pub fn draw(&self, chance: &mut Chance) -> Option<&'a Lot<T>> {
        let ticket = chance.below(self.0.last()?.0);
        Some(self.0[self.0.partition_point(|&(sum, _)| sum <= ticket)].1)
    }

    /// Draws a lot that does not go back in.
    pub fn take(&mut self, chance: &mut Chance) -> Option<&'a Lot<T>> {
        let lot = self.draw(chance)?;
        let index = self.0.iter().position(|&(_, other)| std::ptr::eq(lot, other))?;
        self.0.remove(index);
        self.0[index..].iter_mut().for_each(|(sum, _)| *sum -= lot.weight);
        Some(lot)
    }
}
