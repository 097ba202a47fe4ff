//! A position in sentences: for `--plain`, the briefing, the forecast and the ending.

use std::cmp::Ordering;

use itertools::Itertools;
use undercroft_army::{Army, Counts, Forecast, Planner};
use undercroft_engine::{Game, Status};

use super::market::{UnitLine, magic, unit_lines, volunteers};
use super::tree::TreeState;
use super::{MonsterCard, Platoon, Row, hint, looks, scene};
use crate::{Hint, Narrated, Paragraph, Tone, Words, say};

impl Narrated for Army {
    fn introduction(&self, words: &Words) -> Vec<Paragraph> {
        let name = match words.name(&self.scenario().draft().name) {
            // The generator names a war `#SEED`, and the line before this one gives the seed.
            name if name.starts_with('#') => say!(words, "game-fresh-army"),
            name => name.to_owned(),
        };
        vec![say!(words, "army-introduction", name).into()]
    }

    fn summary(&self, words: &Words) -> Vec<Paragraph> {
        if self.needs_element() {
            return vec![say!(words, "army-look-elements").into()];
        }
        let coming = self.forecast();
        let mut lines = position(self, coming.as_ref(), words);
        match coming {
            Some(coming) => {
                lines.push(Paragraph::heading(format!("{}:", say!(words, "army-forecast"))));
                lines.extend(forecast(self, &coming, words));
            }
            None if self.status() == Status::Playing => {
                lines.extend(market(self, for_lines, words))
            }
            None => {}
        }
        lines
    }

    fn look(&self, words: &Words) -> Vec<Paragraph> {
        let mut lines = vec![looks::difficulty_entry(self, words)];
        let ids = self.scenario().draft().elements.keys();
        for (id, card) in ids.zip(scene::elements(self, usize::MAX, words)) {
            lines.push(Paragraph::entry(format!("{id} ({})", card.name), card.description));
            lines.extend(card.units.iter().map(|unit| for_sale(unit, for_lines, words)));
            lines.extend(card.notes);
        }
        lines.extend(monsters_to_come(self, words));
        if self.unit_count() > 0 {
            lines.extend(market(self, for_lines, words));
        }
        let mut parents = Vec::new();
        for row in TreeState::default().rows(self, None, words) {
            parents.truncate(row.depth);
            lines.push(formation(&row, parents.last().copied(), words));
            parents.push(row.name);
        }
        lines.extend(self.summary(words));
        lines
    }

    /// The cause of the ending, how far a lost war got, and how it all compares with the par.
    fn ending(&self, words: &Words) -> Vec<Paragraph> {
        let mut text = vec![cause(self, words).into()];
        if self.status() != Status::Won {
            let (name, health) = (words.name(&self.monster().name), self.monster_health());
            let (slain, count) = (slain(self), self.monsters().len());
            text.push(say!(words, "army-ending-tally", slain, count, name, health).into());
        }
        text.extend(scene::par_line(self, words));
        text.extend(self.result().zip(self.par()).map(|(result, par)| match result.cmp(&par) {
            Ordering::Greater => Paragraph::new(say!(words, "army-par-beaten"), Tone::Good),
            Ordering::Equal => Paragraph::new(say!(words, "army-par-met"), Tone::Good),
            Ordering::Less => say!(words, "army-par-missed").into(),
        }));
        text
    }

    fn help_topics(&self) -> Vec<&'static str> {
        vec![Self::KIND]
    }

    fn hint(&self, words: &Words) -> Result<Hint, String> {
        let (army, words) = (self.clone(), words.clone());
        Ok(Hint::new(Planner::for_hint(self), move |plan| hint::advise(&army, &plan, &words)))
    }

    fn figures(&self) -> Option<Vec<(&'static str, i64)>> {
        Some(vec![
            ("army-rounds", i64::try_from(self.round()).unwrap_or(i64::MAX)),
            ("army-slain", slain(self) as i64),
            ("army-survivors", self.unit_count() as i64),
        ])
    }
}

/// How many monsters are dead.
fn slain(army: &Army) -> usize {
    army.monster_number() - usize::from(army.monster_health() > 0)
}

/// What the troops will do, and then what will become of them.
pub(super) fn forecast(army: &Army, forecast: &Forecast, words: &Words) -> Vec<Paragraph> {
    let Forecast { damage, poison, .. } = *forecast;
    let mut ours = Paragraph::from(say!(words, "army-forecast-deal", damage));
    if poison > 0 {
        ours = ours.and(say!(words, "army-forecast-poison", damage = poison), Tone::Purple);
    }
    let name = words.name(&army.monster().name);
    ours = match forecast.monster_health {
        0 => ours.and(say!(words, "army-forecast-slain", name), Tone::Good),
        health => ours.and(say!(words, "army-forecast-left", health), Tone::Plain),
    };
    let Some(blow) = forecast.blow else {
        return vec![ours, Paragraph::new(say!(words, "army-won"), Tone::Good)];
    };
    if forecast.healed > 0 {
        ours = ours.and(say!(words, "army-forecast-healing", amount = forecast.healed), Tone::Good);
    }
    let name = words.name(&forecast.after.monster().name);
    let theirs = if blow.is_super {
        Paragraph::new(say!(words, "army-struck-super", name, damage = blow.damage), Tone::Bad)
    } else {
        say!(words, "army-struck", name, damage = blow.damage).into()
    };
    let units = looks::units(army, forecast.fallen, words);
    let (fate, tone) = match (forecast.after.status(), forecast.after.unit_count()) {
        (Status::Lost, 0) => (say!(words, "army-forecast-wiped-out"), Tone::Bad),
        (Status::Lost, _) => (say!(words, "army-forecast-too-late"), Tone::Bad),
        _ if units.is_empty() => (say!(words, "army-forecast-nobody"), Tone::Good),
        _ => (say!(words, "army-forecast-fallen", units), Tone::Warning),
    };
    vec![ours, theirs.and(fate, tone)]
}

fn position(army: &Army, forecast: Option<&Forecast>, words: &Words) -> Vec<Paragraph> {
    let facts = scene::figures(army, words).into_iter().chain(scene::par(army.par(), words));
    let facts = facts.map(|fact| fact.text).join(". ");
    let card = MonsterCard::new(army, forecast, words);
    let MonsterCard { name, number, count, health, full_health: full, .. } = card;
    let monster = say!(words, "army-look-monster", name, number, count, health, full);
    let details = [Some(monster), card.next_blow, card.countdown, card.poison];
    let lines = [facts, details.into_iter().flatten().join(". ")];
    lines.map(|line| format!("{}.", line.trim_end_matches('!')).into()).to_vec()
}

fn formation(row: &Row<'_>, parent: Option<&str>, words: &Words) -> Paragraph {
    let &Row { name, damage, ref summary, .. } = row;
    let platoon = |&Platoon { name, count, health, full_health: full, .. }| {
        say!(words, "army-look-platoon", name, count, health, full)
    };
    let line = Paragraph::from(if row.is_army {
        say!(words, "army-look-army", name, damage, summary)
    } else {
        let platoons = row.platoons.iter().map(platoon).join("; ");
        say!(words, "army-look-squad", name, damage, platoons)
    });
    match parent {
        Some(name) => line.and(say!(words, "army-look-inside", name), Tone::Plain),
        None => line,
    }
}

/// What to call a unit for sale.
type Naming = fn(&UnitLine<'_>) -> String;

/// Its kind comes first, since a line of play recruits by that.
fn for_lines(unit: &UnitLine<'_>) -> String {
    format!("{} ({})", unit.kind.word(), unit.name)
}

fn for_sale(unit: &UnitLine<'_>, naming: Naming, words: &Words) -> Paragraph {
    let (name, figures) = (naming(unit), &unit.figures);
    say!(words, "army-offer-unit", name, price = unit.price, figures).into()
}

fn market(army: &Army, naming: Naming, words: &Words) -> Vec<Paragraph> {
    let element = army.element().map(|(_, element)| element);
    let units = unit_lines(army.scenario(), element, Counts::default(), words);
    let units = units.iter().map(|unit| for_sale(unit, naming, words));
    units.chain(magic(army, words)).chain(volunteers(army, words)).collect()
}

fn monsters_to_come(army: &Army, words: &Words) -> Vec<Paragraph> {
    let living = &army.monsters()[slain(army)..];
    living.iter().map(|monster| looks::monster_entry(monster, words)).collect()
}

/// Every number of the scenario that the screen has no room for.
pub(super) fn briefing(army: &Army, words: &Words) -> Vec<Paragraph> {
    let draft = army.scenario().draft();
    let mut rules = vec![say!(words, "army-rule-bonus", percent = draft.merge_bonus)];
    rules.extend(draft.max_depth.map(|limit| say!(words, "army-too-deep", limit)));
    rules.push(match army.kill_order() {
        Some(order) => {
            let names = order.into_iter().filter(|&kind| army.unit(kind).is_some());
            let order = names.map(|kind| looks::unit_name(army, kind, words)).join(", ");
            say!(words, "army-rule-kill-order", order)
        }
        None => say!(words, "army-rule-spread"),
    });
    rules.extend(draft.round_limit.map(|limit| say!(words, "army-rule-limit", limit)));
    let mut lines = monsters_to_come(army, words);
    if !army.needs_element() {
        lines.push(Paragraph::default());
        lines.extend(market(army, |unit| unit.name.to_owned(), words));
        lines.extend([Paragraph::default(), rules.join(" ").into()]);
        lines.extend(scene::par_line(army, words));
    }
    lines
}

/// One sentence that stands alone, since the records keep it.
fn cause(army: &Army, words: &Words) -> String {
    let (name, round) = (words.name(&army.monster().name), army.round());
    let cause = match (army.status(), army.unit_count()) {
        (Status::Won, survivors) => {
            say!(words, "army-ending-won", round, survivors)
        }
        (Status::Lost, 0) => say!(words, "army-ending-wiped-out", name, round),
        (Status::Lost, _) => say!(words, "army-ending-too-late", name, round),
        (Status::Playing, _) => say!(words, "army-ending-resigned", name, round),
    };
    match army.element() {
        Some((_, element)) => {
            say!(words, "army-ending-element", cause, element = words.name(&element.name))
        }
        None => format!("{cause}."),
    }
}
