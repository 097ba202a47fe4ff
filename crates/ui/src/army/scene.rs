//! The view model of a battle.

use undercroft_army::{Action, Army, Counts, Element, Par};
use undercroft_engine::content::Id;

use super::market::{UnitLine, magic, unit_lines};
use super::{Cue, Form, MonsterCard, Row, looks};
use crate::{Fact, Paragraph, Tone, Words, say};

/// What the army's screen shows.
pub struct Scene<'a> {
    /// The round, the coins, the damage, the element, the difficulty, and the par once it is worked out.
    pub facts: Vec<Fact>,
    /// The elements to choose from. While there are any, there are no troops or forecast.
    pub elements: Vec<ElementCard<'a>>,
    /// The present monster.
    pub monster: MonsterCard<'a>,
    /// The troops.
    pub rows: Vec<Row<'a>>,
    /// What to show in place of an empty tree.
    pub no_troops: String,
    /// The coming round in words. While a form is valid, it is the round as the form would make it.
    pub forecast: Vec<Paragraph>,
    /// The open form, which takes all input.
    pub form: Option<Form<'a>>,
    /// What the last action did, in order.
    pub cues: &'a [Cue],
}

/// An element that can be chosen.
#[derive(Clone, Debug)]
pub struct ElementCard<'a> {
    /// What it is called.
    pub name: &'a str,
    /// The name of its picture.
    pub picture: &'a str,
    /// The tone of both.
    pub tone: Tone,
    /// How it plays.
    pub description: &'a str,
    /// Whether the cursor is on it.
    pub has_cursor: bool,
    /// Its units, each with a count of 0.
    pub units: Vec<UnitLine<'a>>,
    /// Its potion and its lightning; and under the cursor, its par.
    pub notes: Vec<Paragraph>,
}

fn element_picture(element: &Element) -> &str {
    element.picture.as_ref().map_or("knight-banner", Id::as_str)
}

pub(super) fn facts(army: &Army, words: &Words) -> Vec<Fact> {
    let known_par = army.is_par_known().then(|| army.par()).flatten();
    let difficulty = Fact::new("scales", looks::difficulty(army, words), Tone::Plain);
    figures(army, words).into_iter().chain([difficulty]).chain(par(known_par, words)).collect()
}

/// The round, the coins, the damage and the element.
pub(super) fn figures(army: &Army, words: &Words) -> Vec<Fact> {
    let draft = army.scenario().draft();
    let round = draft
        .round_limit
        .map_or(army.round().to_string(), |limit| format!("{}/{limit}", army.round()));
    let is_late = draft.round_limit.is_some_and(|limit| limit.saturating_sub(army.round()) < 3);
    let with = |number: u64, extra: u64, unit: &str| match extra {
        0 => number.to_string(),
        _ => format!("{number} (+{extra}{unit})"),
    };
    let coins = with(army.coins(), draft.income, "");
    let damage = with(army.damage(), army.advantage().into(), "%");
    let round_tone = if is_late { Tone::Bad } else { Tone::Strong };
    let mut facts = vec![
        Fact::new("hourglass", say!(words, "army-fact-round", round), round_tone),
        Fact::new("two-coins", say!(words, "army-fact-coins", coins), Tone::Yellow),
        Fact::new("crossed-swords", say!(words, "army-fact-damage", damage), Tone::Strong),
    ];
    if let Some((id, element)) = army.element() {
        let tone = looks::element_tone(draft.elements.get_index_of(id).unwrap_or(0));
        facts.push(Fact::new(element_picture(element), words.name(&element.name).to_owned(), tone));
    }
    facts
}

pub(super) fn par(par: Option<Par>, words: &Words) -> Option<Fact> {
    let text = say!(words, "army-fact-par", rounds = par?.rounds);
    Some(Fact::new("laurels", text, Tone::Faint))
}

/// The elements on offer, if one is still to be chosen.
pub(super) fn elements<'a>(army: &'a Army, cursor: usize, words: &Words) -> Vec<ElementCard<'a>> {
    let offered = army.scenario().draft().elements.iter().enumerate();
    let card = |(index, (id, element)): (usize, (&Id, &'a Element))| {
        let chosen = army.preview(&Action::Element { element: id.clone() }).ok()?;
        let shows_par = index == cursor && chosen.is_par_known();
        let par = shows_par.then(|| par_line(&chosen, words)).flatten();
        Some(ElementCard {
            name: words.name(&element.name),
            picture: element_picture(element),
            tone: looks::element_tone(index),
            description: words.name(&element.description),
            has_cursor: index == cursor,
            units: unit_lines(army.scenario(), Some(element), Counts::default(), words),
            notes: magic(&chosen, words).into_iter().chain(par).collect(),
        })
    };
    offered.filter_map(card).collect()
}

pub(super) fn par_line(army: &Army, words: &Words) -> Option<Paragraph> {
    let Par { rounds, survivors } = army.par()?;
    Some(Paragraph::new(say!(words, "army-par", rounds, survivors), Tone::Accent))
}
