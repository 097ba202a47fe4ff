//! The pictures, tones and offered names of things that content may leave without any.

use itertools::Itertools;
use undercroft_army::{Army, Counts, Kind, Monster, Unit};
use undercroft_engine::content::Id;

use crate::{Paragraph, Tone, Words, say};

/// The picture and the tone of a kind of unit.
pub(crate) fn of_unit(unit: &Unit, kind: Kind) -> (&str, Tone) {
    let (usual_picture, tone) = match kind {
        Kind::Giant => ("giant", Tone::Brown),
        Kind::Healer => ("healing", Tone::Pink),
        Kind::Archer => ("bowman", Tone::Yellow),
        Kind::Warlock => ("warlock-hood", Tone::Purple),
    };
    (unit.picture.as_ref().map_or(usual_picture, Id::as_str), tone)
}

/// The picture and the tone of a monster, by its number from 1.
pub(crate) fn of_monster(army: &Army, number: usize) -> (&str, Tone) {
    let picture = army.monsters()[number - 1].picture.as_ref().map_or("orc-head", Id::as_str);
    (picture, [Tone::Red, Tone::Green, Tone::Cyan][number % 3])
}

pub(super) fn element_tone(index: usize) -> Tone {
    [Tone::Orange, Tone::Blue, Tone::Green, Tone::Cyan][index % 4]
}

pub(super) fn element_name<'a>(army: &'a Army, id: &'a Id, words: &Words) -> &'a str {
    let element = army.scenario().draft().elements.get(id);
    element.map_or(id.as_str(), |element| words.name(&element.name))
}

/// The difficulty as one word that needs no label.
pub(crate) fn difficulty(army: &Army, words: &Words) -> String {
    say!(words, "army-fact-difficulty", difficulty = army.difficulty().word())
}

/// The difficulty with its label.
pub(crate) fn difficulty_entry(army: &Army, words: &Words) -> Paragraph {
    let difficulty = words.label("difficulty", army.difficulty().word());
    Paragraph::entry(say!(words, "army-difficulty"), difficulty)
}

pub(crate) fn unit_name<'a>(army: &'a Army, kind: Kind, words: &Words) -> &'a str {
    army.unit(kind).map_or(kind.word(), |unit| words.name(&unit.name))
}

/// Units as a list, such as `Golem ×2, Slinger ×3`.
pub(crate) fn units(army: &Army, units: Counts, words: &Words) -> String {
    let platoon = |(kind, count)| format!("{} ×{count}", unit_name(army, kind, words));
    units.present().map(platoon).join(", ")
}

/// A monster's name and all its numbers.
pub(crate) fn monster_entry(monster: &Monster, words: &Words) -> Paragraph {
    let &Monster { health, damage, bounty, .. } = monster;
    let mut figures = vec![say!(words, "army-monster-figures", health, damage)];
    figures.extend(monster.super_strike.map(|strike| {
        say!(words, "army-monster-super", damage = strike.damage, every = strike.every)
    }));
    figures.extend((bounty > 0).then(|| say!(words, "army-monster-bounty", bounty)));
    Paragraph::entry(words.name(&monster.name), figures.join(", "))
}

/// The name of this round's squad, or a free one for it.
pub(super) fn squad_name(army: &Army, words: &Words) -> String {
    let fresh = || free_name(army, &say!(words, "army-squad-names"), army.round() - 1);
    army.open_squad().map_or_else(fresh, str::to_owned)
}

/// A free name for an army.
pub(super) fn army_name(army: &Army, words: &Words) -> String {
    free_name(army, &say!(words, "army-army-names"), 0)
}

/// The first free name in a list, going round from a place in it.
fn free_name(army: &Army, list: &str, first: u64) -> String {
    let mut names: Vec<_> = list.split_whitespace().map(str::to_owned).collect();
    let skipped = first.checked_rem(names.len() as u64).unwrap_or(0);
    names.rotate_left(skipped as usize);
    let prefix = names.first().cloned().unwrap_or_default();
    army.free_name(names, &prefix)
}
