//! The story of a war that is over.

use std::cmp::Ordering;

use undercroft_army::Army;
use undercroft_engine::{Game, Status};

use super::describe::{par, slain};
use crate::{Paragraph, Tone, Words, say};

/// The cause of the ending, how far a lost war got, and how it all compares with the par.
pub(super) fn story(army: &Army, words: &Words) -> Vec<Paragraph> {
    let mut story = vec![cause(army, words).into()];
    if army.status() != Status::Won {
        let (name, health) = (words.name(&army.monster().name), army.monster_health());
        let (slain, count) = (slain(army), army.monsters().len());
        let tally = say!(
            words,
            "army-ending-tally",
            slain = slain,
            count = count,
            name = name,
            health = health
        );
        story.push(tally.into());
    }
    story.extend(par(army, words));
    story.extend(army.result().zip(army.par()).map(|(result, par)| match result.cmp(&par) {
        Ordering::Greater => Paragraph::new(say!(words, "army-par-beaten"), Tone::Good),
        Ordering::Equal => Paragraph::new(say!(words, "army-par-met"), Tone::Good),
        Ordering::Less => say!(words, "army-par-missed").into(),
    }));
    story
}

/// One sentence that stands alone, since the records keep it.
fn cause(army: &Army, words: &Words) -> String {
    let (name, round) = (words.name(&army.monster().name), army.round());
    let cause = match (army.status(), army.unit_count()) {
        (Status::Won, survivors) => {
            say!(words, "army-ending-won", round = round, survivors = survivors)
        }
        (Status::Lost, 0) => say!(words, "army-ending-wiped-out", name = name, round = round),
        (Status::Lost, _) => say!(words, "army-ending-too-late", name = name, round = round),
        (Status::Playing, _) => say!(words, "army-ending-resigned", name = name, round = round),
    };
    match army.element() {
        Some((_, element)) => {
            say!(words, "army-ending-element", cause = cause, element = words.name(&element.name))
        }
        None => format!("{cause}."),
    }
}
