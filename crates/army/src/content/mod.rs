//! Scenarios: as written, and checked.

mod draft;

use std::sync::{Arc, OnceLock};

pub use draft::{
    Adjustment, Difficulties, Draft, Element, Family, Lightning, Look, Monster, Poison, Potion,
    SuperStrike, Unit,
};
pub(crate) use draft::{MAX_AMOUNT, MAX_POISON_ROUNDS};
use undercroft_engine::content::{Content, ContentIssues, KeyPath};
use undercroft_engine::{Difficulty, Text, phrase, printable};

use crate::{Army, Kind, Plan};

/// The most lines that a portrait may have, and the most characters in each.
const PORTRAIT_SIZE: (usize, usize) = (6, 22);

/// A checked scenario.
#[derive(Clone, Debug)]
pub struct Scenario {
    draft: Draft,
    /// In the order of [`Difficulty::ALL`].
    monsters: [Vec<Monster>; 3],
    /// For each element, or for none, the plan behind the par at each difficulty.
    pub(crate) par_plans: Vec<[OnceLock<Plan>; 3]>,
}

impl Scenario {
    /// The scenario as written, with an id in place of each name that was left out.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The monsters, with their numbers at a difficulty.
    pub fn monsters(&self, difficulty: Difficulty) -> &[Monster] {
        &self.monsters[difficulty as usize]
    }

    /// The unit of a kind that is for sale to an element, or where there are no elements.
    pub fn unit<'a>(&'a self, element: Option<&'a Element>, kind: Kind) -> Option<&'a Unit> {
        element.and_then(|element| element.units.get(kind)).or(self.draft.units.get(kind))
    }

    /// An issue for whatever every element replaces: it is never for sale, so it changes nothing.
    pub fn replaced_keys(&self) -> ContentIssues {
        let (draft, mut issues) = (&self.draft, ContentIssues::default());
        let Some((first, _)) = draft.elements.first() else { return issues };
        for key in keys_for_sale(&draft.units, draft.potion, draft.lightning) {
            let has_own = |element: &Element| {
                keys_for_sale(&element.units, element.potion, element.lightning).contains(&key)
            };
            if draft.elements.values().all(has_own) {
                let path = key.split('.').fold(KeyPath::default(), |path, key| path.key(key));
                let instead = format!("elements.{first}.{key}");
                issues.add(path.on_key(), phrase!("army-fault-replaced", instead = instead));
            }
        }
        issues
    }
}

impl Content for Scenario {
    type Draft = Draft;

    fn check(draft: &Draft) -> Result<Self, ContentIssues> {
        let mut issues = ContentIssues::default();
        check_units(draft, &mut issues);
        check_monsters(draft, &mut issues);
        for (index, kind) in draft.kill_order.iter().enumerate() {
            if draft.kill_order[..index].contains(kind) {
                let message = phrase!("army-fault-kind-twice", kind = kind.word());
                issues.add(KeyPath::top("kill_order").index(index), message);
            }
        }
        let draft = with_default_names(draft.clone());
        let monsters = [draft.difficulty.easy, None, draft.difficulty.hard].map(|adjustment| {
            draft.monsters.iter().map(|monster| monster.adjusted(adjustment)).collect()
        });
        let par_plans = vec![Default::default(); draft.elements.len().max(1)];
        issues.or(Self { draft, monsters, par_plans })
    }

    fn audit(&self) -> ContentIssues {
        let mut issues = self.replaced_keys();
        let army = Army::new(Arc::new(self.clone()), Difficulty::Normal);
        if army.after_each_element().any(|army| army.is_stranded()) {
            issues.add(KeyPath::top("coins"), phrase!("army-fault-too-poor"));
        }
        issues
    }

    fn is_changed_by(&self, difficulty: Difficulty) -> bool {
        self.monsters(difficulty) != self.monsters(Difficulty::Normal)
    }

    fn name(&self) -> &Text {
        &self.draft.name
    }
}

fn keys_for_sale(units: &Family, potion: Option<Potion>, bolt: Option<Lightning>) -> Vec<String> {
    let kinds = Kind::ALL.into_iter().filter(|&kind| units.get(kind).is_some());
    let units = kinds.map(|kind| format!("units.{}", kind.word()));
    units.chain(potion.map(|_| "potion".into())).chain(bolt.map(|_| "lightning".into())).collect()
}

fn check_units(draft: &Draft, issues: &mut ContentIssues) {
    if draft.elements.is_empty() && draft.units.is_empty() {
        issues.add(KeyPath::top("units"), phrase!("army-fault-no-units"));
    }
    for (id, element) in &draft.elements {
        let path = KeyPath::top("elements").key(id).on_key();
        if id.as_str().is_empty() || id.as_str().contains('"') {
            issues.add(path, phrase!("army-fault-element-id"));
        } else if element.units.is_empty() && draft.units.is_empty() {
            issues.add(path, phrase!("army-fault-no-units"));
        }
    }
}

fn check_monsters(draft: &Draft, issues: &mut ContentIssues) {
    if draft.monsters.is_empty() {
        issues.add(KeyPath::top("monsters"), phrase!("army-fault-no-monsters"));
    }
    let (lines, width) = PORTRAIT_SIZE;
    let own = draft.monsters.iter().map(|monster| ("monsters", &monster.portrait)).enumerate();
    let spare = draft.bestiary.iter().map(|look| ("bestiary", &look.portrait)).enumerate();
    for (index, (list, portrait)) in own.chain(spare) {
        let portrait = lines_of(portrait);
        if portrait.len() > lines || portrait.iter().any(|line| line.chars().count() > width) {
            let message = phrase!("army-fault-portrait", lines = lines, width = width);
            issues.add(KeyPath::top(list).index(index).key("portrait"), message);
        }
    }
}

fn lines_of(portrait: &str) -> Vec<String> {
    let drawn = portrait.trim_end().lines().skip_while(|line| line.trim().is_empty());
    let lines: Vec<_> = drawn.map(|line| printable(line.trim_end())).collect();
    let indents = lines.iter().filter_map(|line| line.find(|letter| letter != ' '));
    let indent = indents.min().unwrap_or(0);
    lines.iter().map(|line| line.get(indent..).unwrap_or("").to_owned()).collect()
}

fn with_default_names(mut draft: Draft) -> Draft {
    fn name(text: &mut Text, fallback: &str) {
        if text.is_empty() {
            *text = fallback.into();
        }
    }
    fn name_units(family: &mut Family) {
        for (kind, unit) in family.units_mut() {
            name(&mut unit.name, kind.word());
        }
    }
    name(&mut draft.name, "army");
    name_units(&mut draft.units);
    for (id, element) in &mut draft.elements {
        name(&mut element.name, id.as_str());
        name_units(&mut element.units);
    }
    for (number, monster) in (1..).zip(&mut draft.monsters) {
        name(&mut monster.name, &format!("#{number}"));
    }
    draft
}

impl Monster {
    /// The portrait's lines, safe to show, without shared indentation or blank lines around them.
    pub fn portrait_lines(&self) -> Vec<String> {
        lines_of(&self.portrait)
    }

    pub(crate) fn adjusted(&self, adjustment: Option<Adjustment>) -> Self {
        let mut monster = self.clone();
        if let Some(Adjustment { monster_health, monster_damage }) = adjustment {
            monster.health = percent_of(self.health, monster_health).max(1);
            monster.damage = percent_of(self.damage, monster_damage);
            if let Some(strike) = &mut monster.super_strike {
                strike.damage = percent_of(strike.damage, monster_damage);
            }
        }
        monster
    }
}

/// A percentage of an amount, rounded down, and no more than a `u64` holds.
pub(crate) fn percent_of(amount: u64, percent: u64) -> u64 {
    match amount.checked_mul(percent) {
        Some(product) => product / 100,
        None => u64::try_from(u128::from(amount) * u128::from(percent) / 100).unwrap_or(u64::MAX),
    }
}
