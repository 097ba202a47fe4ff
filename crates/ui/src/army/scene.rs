//! The view model of a battle.

use undercroft_army::{Action, Army, Counts, Element, Par};
use undercroft_engine::content::Id;

use super::form::unit_lines;
use super::{Cue, Form, MonsterCard, Row, UnitLine, describe, looks};
use crate::{Paragraph, Tone, Words, say};

/// What the army's screen shows.
pub struct Scene<'a> {
    /// The round, the coins, the damage, the element, the difficulty, and the par once it is worked out.
    pub facts: Vec<Fact<'a>>,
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

/// One figure in the strip at the top.
#[derive(Clone, Debug)]
pub struct Fact<'a> {
    /// The name of a picture for it.
    pub picture: &'a str,
    /// The figure, with its label.
    pub text: String,
    /// The tone of both.
    pub tone: Tone,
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

fn element_picture(picture: Option<&Id>) -> &str {
    picture.map_or("knight-banner", Id::as_str)
}

pub(super) fn facts<'a>(army: &'a Army, known_par: Option<Par>, words: &Words) -> Vec<Fact<'a>> {
    let difficulty =
        Fact { picture: "scales", text: looks::difficulty(army, words), tone: Tone::Plain };
    figures(army, words).into_iter().chain([difficulty]).chain(par(known_par, words)).collect()
}

/// The round, the coins, the damage and the element.
pub(super) fn figures<'a>(army: &'a Army, words: &Words) -> Vec<Fact<'a>> {
    let draft = army.scenario().draft();
    let round = draft
        .round_limit
        .map_or(army.round().to_string(), |limit| format!("{}/{limit}", army.round()));
    let is_late = draft.round_limit.is_some_and(|limit| limit.saturating_sub(army.round()) < 3);
    let with = |number: u64, extra: u64, unit: &str| match extra {
        0 => number.to_string(),
        _ => format!("{number} (+{extra}{unit})"),
    };
    let mut facts = vec![
        Fact {
            picture: "hourglass",
            text: say!(words, "army-fact-round", round = round),
            tone: if is_late { Tone::Bad } else { Tone::Strong },
        },
        Fact {
            picture: "two-coins",
            text: say!(words, "army-fact-coins", coins = with(army.coins(), draft.income, "")),
            tone: Tone::Yellow,
        },
        Fact {
            picture: "crossed-swords",
            text: say!(
                words,
                "army-fact-damage",
                damage = with(army.damage(), army.advantage().into(), "%")
            ),
            tone: Tone::Strong,
        },
    ];
    facts.extend(army.element().map(|(id, element)| Fact {
        picture: element_picture(element.picture.as_ref()),
        text: words.name(&element.name).to_owned(),
        tone: looks::element_tone(draft.elements.get_index_of(id).unwrap_or(0)),
    }));
    facts
}

pub(super) fn par(par: Option<Par>, words: &Words) -> Option<Fact<'static>> {
    let text = say!(words, "army-fact-par", rounds = par?.rounds);
    Some(Fact { picture: "laurels", text, tone: Tone::Faint })
}

/// The elements on offer, if one is still to be chosen.
pub(super) fn elements<'a>(army: &'a Army, cursor: usize, words: &Words) -> Vec<ElementCard<'a>> {
    let offered = army.scenario().draft().elements.iter().enumerate();
    let card = |(index, (id, element)): (usize, (&Id, &'a Element))| {
        let chosen = army.preview(&Action::Element { element: id.clone() }).ok()?;
        let shows_par = index == cursor && chosen.is_par_known();
        let par = shows_par.then(|| describe::par(&chosen, words)).flatten();
        Some(ElementCard {
            name: words.name(&element.name),
            picture: element_picture(element.picture.as_ref()),
            tone: looks::element_tone(index),
            description: words.name(&element.description),
            has_cursor: index == cursor,
            units: unit_lines(army.scenario(), Some(element), Counts::default(), words),
            notes: describe::magic(&chosen, words).into_iter().chain(par).collect(),
        })
    };
    offered.filter_map(card).collect()
}
