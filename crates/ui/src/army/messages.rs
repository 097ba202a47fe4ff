//! Events and refusals in words.

use itertools::Itertools;
use undercroft_army::{Action, Army, Event, Refusal};
use undercroft_engine::content::Id;
use undercroft_engine::{Phrase, phrase};

use super::looks;
use crate::{Paragraph, Tone, Words};

/// A round makes three paragraphs: the troops' doing, the monster's, and what comes next.
pub(super) fn events(army: &Army, events: &[Event], words: &Words) -> Vec<Paragraph> {
    let mut messages: Vec<Paragraph> = Vec::new();
    for event in events {
        let (phrase, tone) = phrase_of(army, event, words);
        let goes_on = matches!(
            event,
            Event::Poisoned { .. }
                | Event::Healed { .. }
                | Event::MonsterAppeared { .. }
                | Event::Fell { .. }
                | Event::SuperStrikeAnnounced { .. }
        );
        let sentence = words.say(&phrase);
        let paragraph = match messages.pop_if(|_| goes_on) {
            Some(begun) => begun.and(sentence, tone),
            None => Paragraph::new(sentence, tone),
        };
        messages.push(paragraph);
    }
    messages
}

fn phrase_of(army: &Army, event: &Event, words: &Words) -> (Phrase, Tone) {
    let name = |number: usize| words.name(&army.monsters()[number - 1].name);
    let plain = |phrase| (phrase, Tone::Plain);
    match *event {
        Event::ElementChosen { ref element } => {
            plain(phrase!("army-element-chosen", name = looks::element_name(army, element, words)))
        }
        Event::Recruited { ref squad, units, volunteers, cost } => {
            let units = looks::units(army, units.plus(volunteers), words);
            plain(phrase!("army-recruited", name = squad, units, cost))
        }
        Event::Merged { ref army, ref members, damage } => {
            plain(phrase!("army-merged", name = army, members = members.join(", "), damage))
        }
        Event::Regrouped { damage } => plain(phrase!("army-regrouped", damage)),
        Event::ArmyDisbanded { ref army } => plain(phrase!("army-army-disbanded", name = army)),
        Event::SquadDisbanded { ref squad, refund } => {
            plain(phrase!("army-squad-disbanded", name = squad, refund))
        }
        Event::Potion { healed, .. } => plain(phrase!("army-potion-drunk", amount = healed)),
        Event::Lightning { damage, health, .. } => {
            plain(phrase!("army-lightning-cast", damage, health))
        }
        Event::Undone { ref order } => plain(undone(army, order, words)),
        Event::Attacked { damage, .. } => plain(phrase!("army-attacked", damage)),
        Event::Poisoned { damage, .. } => (phrase!("army-poisoned", damage), Tone::Purple),
        Event::MonsterSlain { monster, bounty } => {
            (phrase!("army-slain", name = name(monster), bounty), Tone::Good)
        }
        Event::MonsterAppeared { monster, health } => {
            (phrase!("army-appeared", name = name(monster), health), Tone::Warning)
        }
        Event::Healed { amount } => (phrase!("army-healed", amount), Tone::Good),
        Event::Struck { monster, damage, super_strike: true } => {
            (phrase!("army-struck-super", name = name(monster), damage), Tone::Bad)
        }
        Event::Struck { monster, damage, .. } => {
            plain(phrase!("army-struck", name = name(monster), damage))
        }
        Event::Fell { ref squad, units } => {
            let units = looks::units(army, units, words);
            (phrase!("army-fell", name = squad, units), Tone::Bad)
        }
        Event::RoundBegan { round, income } => {
            (phrase!("army-round-began", round, income), Tone::Accent)
        }
        Event::SuperStrikeAnnounced { monster, damage } => {
            (phrase!("army-super-announced", name = name(monster), damage), Tone::Bad)
        }
        Event::Won => (phrase!("army-won"), Tone::Good),
        Event::WipedOut => (phrase!("army-wiped-out"), Tone::Bad),
        Event::KingdomFell => (phrase!("army-kingdom-fell"), Tone::Bad),
    }
}

fn undone(army: &Army, order: &Action, words: &Words) -> Phrase {
    match order {
        Action::Element { element } => {
            phrase!("army-undone-element", name = looks::element_name(army, element, words))
        }
        Action::Recruit { name, units } => {
            let units = looks::units(army, units.plus(army.volunteers()), words);
            phrase!("army-undone-recruit", name, units)
        }
        Action::Merge { name, .. } => phrase!("army-undone-merge", name),
        Action::Disband { name } => phrase!("army-undone-disband", name),
        Action::Regroup | Action::Nest { .. } => phrase!("army-undone-regroup"),
        Action::Potion => phrase!("army-undone-potion"),
        Action::Lightning => phrase!("army-undone-lightning"),
        Action::Attack | Action::Undo => unreachable!("{order:?} is never taken back"),
    }
}

pub(super) fn refusal(army: &Army, refusal: &Refusal, words: &Words) -> String {
    let elements = || army.scenario().draft().elements.keys();
    words.say(&match refusal {
        Refusal::GameOver => phrase!("game-is-over"),
        Refusal::ElementFirst => {
            phrase!("army-element-first", elements = elements().map(Id::as_str).join(", "))
        }
        Refusal::ElementChosen => phrase!("army-element-fixed"),
        Refusal::NoElements => phrase!("army-no-elements"),
        Refusal::UnknownElement { name } => Id::new(name).unknown("element", elements()),
        Refusal::TooFewCoins { cost, coins } => {
            phrase!("army-too-few-coins", cost = *cost, coins = *coins)
        }
        Refusal::BadName { limit } => phrase!("army-bad-name", limit = *limit),
        Refusal::NameInUse { name } => phrase!("army-name-in-use", name),
        Refusal::UnknownName { name } => phrase!("army-unknown-name", name),
        Refusal::EmptySquad => phrase!("army-empty-squad"),
        Refusal::TooManyUnits { limit } => phrase!("army-too-many-units", limit = *limit),
        Refusal::NoSuchUnit { kind } => phrase!("army-no-such-unit", kind = kind.word()),
        Refusal::OneSquadARound { name } => phrase!("army-one-squad", name),
        Refusal::RecruitingClosed => phrase!("army-recruiting-closed"),
        Refusal::TooFewMembers => phrase!("army-too-few-members"),
        Refusal::RepeatedMember { name } => phrase!("army-repeated-member", name),
        Refusal::DifferentParents { first, second } => {
            phrase!("army-different-parents", first, second)
        }
        Refusal::TooDeep { limit } => phrase!("army-too-deep", limit = *limit),
        Refusal::NothingToRegroup => phrase!("army-nothing-to-regroup"),
        Refusal::CannotNest => phrase!("army-cannot-nest"),
        Refusal::NoDisbanding => phrase!("army-no-disbanding"),
        Refusal::LastSquad => phrase!("army-last-squad"),
        Refusal::NoPotion => phrase!("army-no-potion"),
        Refusal::NoLightning => phrase!("army-no-lightning"),
        Refusal::NoTroops => phrase!("army-no-troops"),
        Refusal::NothingToUndo => phrase!("army-nothing-to-undo"),
    })
}
