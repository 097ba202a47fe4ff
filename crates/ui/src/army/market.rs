//! What can join the army or be bought for it.

use undercroft_army::{Army, Counts, Element, Kind, Scenario, Unit};

use super::looks;
use crate::{Paragraph, Tone, Words, say};

/// A unit for sale.
#[derive(Clone, Debug)]
pub struct UnitLine<'a> {
    /// Its kind.
    pub kind: Kind,
    /// What it is called.
    pub name: &'a str,
    /// The name of its picture.
    pub picture: &'a str,
    /// The tone of both.
    pub tone: Tone,
    /// Its health and what it does, in words.
    pub figures: String,
    /// What one costs.
    pub price: u64,
    /// How many have been asked for.
    pub count: u32,
}

/// The units that are for sale to an element, or where there are no elements.
pub(super) fn unit_lines<'a>(
    scenario: &'a Scenario,
    element: Option<&'a Element>,
    counts: Counts,
    words: &Words,
) -> Vec<UnitLine<'a>> {
    let line = |kind| {
        let (unit, count) = (scenario.unit(element, kind)?, counts[kind]);
        let (picture, tone) = looks::of_unit(unit, kind);
        let (name, figures) = (words.name(&unit.name), unit_figures(unit, words));
        Some(UnitLine { kind, name, picture, tone, figures, price: unit.price, count })
    };
    Kind::ALL.into_iter().filter_map(line).collect()
}

fn unit_figures(unit: &Unit, words: &Words) -> String {
    let &Unit { health, damage, healing, poison, .. } = unit;
    let mut figures = vec![say!(words, "army-unit-health", health)];
    figures.extend((damage > 0).then(|| say!(words, "army-unit-damage", damage)));
    figures.extend((healing > 0).then(|| say!(words, "army-unit-healing", healing)));
    if let Some(dose) = poison {
        figures.push(say!(words, "army-unit-poison", damage = dose.damage, rounds = dose.rounds));
    }
    figures.join(", ")
}

/// The potion and the lightning that are for sale.
pub(super) fn magic(army: &Army, words: &Words) -> Vec<Paragraph> {
    let potion = army.potion().map(|potion| {
        say!(words, "army-offer-potion", price = potion.price, healing = potion.healing)
    });
    let bolt = army
        .lightning()
        .map(|bolt| say!(words, "army-offer-lightning", price = bolt.price, damage = bolt.damage));
    potion.into_iter().chain(bolt).map(Paragraph::from).collect()
}

pub(super) fn volunteers(army: &Army, words: &Words) -> Option<Paragraph> {
    let units = looks::units(army, army.volunteers(), words);
    (!units.is_empty()).then(|| Paragraph::new(say!(words, "army-volunteers", units), Tone::Good))
}
