//! A position in sentences: for `--plain`, for the briefing, and for the forecast.

use undercroft_army::{Army, Counts, Forecast, Unit};
use undercroft_engine::{Game, Status};

use super::form::unit_lines;
use super::tree::Walk;
use super::{MonsterCard, Row, UnitLine, looks, scene};
use crate::{Paragraph, Tone, Words, say};

pub(super) fn unit_figures(unit: &Unit, words: &Words) -> String {
    let mut figures = vec![say!(words, "army-unit-health", health = unit.health)];
    figures
        .extend((unit.damage > 0).then(|| say!(words, "army-unit-damage", damage = unit.damage)));
    figures.extend(
        (unit.healing > 0).then(|| say!(words, "army-unit-healing", healing = unit.healing)),
    );
    figures.extend(
        unit.poison.map(|dose| {
            say!(words, "army-unit-poison", damage = dose.damage, rounds = dose.rounds)
        }),
    );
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

pub(super) fn par(army: &Army, words: &Words) -> Option<Paragraph> {
    let par = army.par()?;
    Some(Paragraph::new(
        say!(words, "army-par", rounds = par.rounds, survivors = par.survivors),
        Tone::Accent,
    ))
}

pub(super) fn volunteers(army: &Army, words: &Words) -> Option<Paragraph> {
    let units = looks::units(army, army.volunteers(), words);
    (!units.is_empty())
        .then(|| Paragraph::new(say!(words, "army-volunteers", units = units), Tone::Good))
}

/// How many monsters are dead.
pub(super) fn slain(army: &Army) -> usize {
    army.monster_number() - usize::from(army.monster_health() > 0)
}

/// What the troops will do, and then what will become of them.
pub(super) fn forecast(army: &Army, forecast: &Forecast, words: &Words) -> Vec<Paragraph> {
    let mut ours = Paragraph::from(say!(words, "army-forecast-deal", damage = forecast.damage));
    if forecast.poison > 0 {
        ours =
            ours.and(say!(words, "army-forecast-poison", damage = forecast.poison), Tone::Purple);
    }
    let name = words.name(&army.monster().name);
    ours = match forecast.monster_health {
        0 => ours.and(say!(words, "army-forecast-slain", name = name), Tone::Good),
        health => ours.and(say!(words, "army-forecast-left", health = health), Tone::Plain),
    };
    let Some(blow) = forecast.blow else {
        return vec![ours, Paragraph::new(say!(words, "army-won"), Tone::Good)];
    };
    if forecast.healed > 0 {
        ours = ours.and(say!(words, "army-forecast-healing", amount = forecast.healed), Tone::Good);
    }
    let name = words.name(&forecast.after.monster().name);
    let theirs = if blow.is_super {
        Paragraph::new(
            say!(words, "army-struck-super", name = name, damage = blow.damage),
            Tone::Bad,
        )
    } else {
        say!(words, "army-struck", name = name, damage = blow.damage).into()
    };
    let units = looks::units(army, forecast.fallen, words);
    let (fate, tone) = match (forecast.after.status(), forecast.after.unit_count()) {
        (Status::Lost, 0) => (say!(words, "army-forecast-wiped-out"), Tone::Bad),
        (Status::Lost, _) => (say!(words, "army-forecast-too-late"), Tone::Bad),
        _ if units.is_empty() => (say!(words, "army-forecast-nobody"), Tone::Good),
        _ => (say!(words, "army-forecast-fallen", units = units), Tone::Warning),
    };
    vec![ours, theirs.and(fate, tone)]
}

/// Adds a sentence to a paragraph.
pub(super) trait Sentences {
    fn and(self, sentence: String, tone: Tone) -> Self;
}

impl Sentences for Paragraph {
    fn and(self, sentence: String, tone: Tone) -> Self {
        self.then(format!(" {sentence}"), tone)
    }
}

fn standing(army: &Army, forecast: Option<&Forecast>, words: &Words) -> Vec<Paragraph> {
    let facts = scene::figures(army, words).into_iter().chain(scene::par(army.par(), words));
    let facts: Vec<_> = facts.map(|fact| fact.text).collect();
    let card = MonsterCard::new(army, forecast, words);
    let (name, health, full) = (card.name, card.health, card.full_health);
    let monster = say!(
        words,
        "army-look-monster",
        name = name,
        number = card.number,
        count = card.count,
        health = health,
        full = full
    );
    let details = [monster]
        .into_iter()
        .chain(card.next_blow)
        .chain(card.countdown)
        .chain(card.poison)
        .collect();
    [facts, details]
        .map(|parts: Vec<_>| format!("{}.", parts.join(". ").trim_end_matches('!')).into())
        .to_vec()
}

pub(super) fn glance(army: &Army, words: &Words) -> Vec<Paragraph> {
    if army.needs_element() {
        return vec![say!(words, "army-look-elements").into()];
    }
    let coming = army.forecast();
    let mut lines = standing(army, coming.as_ref(), words);
    match coming {
        Some(coming) => {
            lines.push(Paragraph::heading(format!("{}:", say!(words, "army-forecast"))));
            lines.extend(forecast(army, &coming, words));
        }
        None if army.status() == Status::Playing => lines.extend(market(army, for_lines, words)),
        None => {}
    }
    lines
}

pub(super) fn look(army: &Army, words: &Words) -> Vec<Paragraph> {
    let mut lines = vec![looks::difficulty_entry(army, words)];
    for (card, id) in scene::elements(army, usize::MAX, words)
        .into_iter()
        .zip(army.scenario().draft().elements.keys())
    {
        lines.push(Paragraph::entry(format!("{id} ({})", card.name), card.description));
        lines.extend(card.units.iter().map(|unit| for_sale(unit, for_lines, words)));
        lines.extend(card.notes);
    }
    lines.extend(monsters_to_come(army, words));
    if army.unit_count() > 0 {
        lines.extend(market(army, for_lines, words));
    }
    let mut parents = Vec::new();
    for row in Walk::default().rows(army, None, words) {
        parents.truncate(row.depth);
        lines.push(formation(&row, parents.last().copied(), words));
        parents.push(row.name);
    }
    lines.extend(glance(army, words));
    lines
}

fn formation(row: &Row<'_>, parent: Option<&str>, words: &Words) -> Paragraph {
    let platoons = row.platoons.iter().map(|platoon| {
        let (name, count) = (platoon.name, platoon.count);
        say!(
            words,
            "army-look-platoon",
            name = name,
            count = count,
            health = platoon.health,
            full = platoon.full_health
        )
    });
    let line = Paragraph::from(if row.is_army {
        say!(words, "army-look-army", name = row.name, damage = row.damage, summary = &row.summary)
    } else {
        say!(
            words,
            "army-look-squad",
            name = row.name,
            damage = row.damage,
            platoons = platoons.collect::<Vec<_>>().join("; ")
        )
    });
    parent.into_iter().fold(line, |line, parent| {
        line.and(say!(words, "army-look-inside", name = parent), Tone::Plain)
    })
}

/// What to call a unit for sale.
type Naming = fn(&UnitLine<'_>) -> String;

/// Its kind comes first, since a line of play recruits by that.
fn for_lines(unit: &UnitLine<'_>) -> String {
    format!("{} ({})", unit.kind.word(), unit.name)
}

fn for_sale(unit: &UnitLine<'_>, naming: Naming, words: &Words) -> Paragraph {
    let (name, figures) = (naming(unit), &unit.figures);
    say!(words, "army-offer-unit", name = name, price = unit.price, figures = figures).into()
}

fn market(army: &Army, naming: Naming, words: &Words) -> Vec<Paragraph> {
    let element = army.element().map(|(_, element)| element);
    let units = unit_lines(army.scenario(), element, Counts::default(), words);
    let units = units.iter().map(|unit| for_sale(unit, naming, words));
    units.chain(magic(army, words)).chain(volunteers(army, words)).collect()
}

fn monsters_to_come(army: &Army, words: &Words) -> Vec<Paragraph> {
    army.monsters()[slain(army)..]
        .iter()
        .map(|monster| looks::monster_entry(monster, words))
        .collect()
}

/// Every number of the scenario that the screen has no room for.
pub(super) fn briefing(army: &Army, words: &Words) -> Vec<Paragraph> {
    let draft = army.scenario().draft();
    let mut rules = vec![say!(words, "army-rule-bonus", percent = draft.merge_bonus)];
    rules.extend(draft.max_depth.map(|limit| say!(words, "army-too-deep", limit = limit)));
    rules.push(match army.kill_order() {
        Some(order) => {
            let names = order.into_iter().filter(|&kind| army.unit(kind).is_some());
            let names: Vec<_> = names.map(|kind| looks::unit_name(army, kind, words)).collect();
            say!(words, "army-rule-kill-order", order = names.join(", "))
        }
        None => say!(words, "army-rule-spread"),
    });
    rules.extend(draft.round_limit.map(|limit| say!(words, "army-rule-limit", limit = limit)));
    let mut lines = monsters_to_come(army, words);
    if !army.needs_element() {
        lines.push(Paragraph::default());
        lines.extend(market(army, |unit| unit.name.to_owned(), words));
        lines.extend([Paragraph::default(), rules.join(" ").into()]);
        lines.extend(par(army, words));
    }
    lines
}
