//! Events and refusals in words.

use undercroft_army::{Army, Event, Refusal};
use undercroft_engine::content::Id;
use undercroft_engine::{Phrase, phrase};

use super::describe::Sentences;
use super::looks;
use crate::{Prose, Tone, Words};

/// A round makes three paragraphs: the troops' doing, the monster's, and what comes next.
pub(super) fn events(army: &Army, events: &[Event], words: &Words, messages: &mut Vec<Prose>) {
    for event in events {
        let told = of_order(army, event, words).or_else(|| of_round(army, event, words));
        let Some((phrase, tone)) = told else { continue };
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
            None => Prose::new(sentence, tone),
        };
        messages.push(paragraph);
    }
}

fn of_order(army: &Army, event: &Event, words: &Words) -> Option<(Phrase, Tone)> {
    let phrase = match event {
        Event::ElementChosen { element } => {
            let name =
                army.element().map_or(element.as_str(), |(_, chosen)| words.name(&chosen.name));
            phrase!("army-element-chosen", name = name)
        }
        Event::Recruited { squad, units, volunteers, cost } => {
            let units = looks::units(army, units.plus(*volunteers), words);
            phrase!("army-recruited", name = squad, units = units, cost = *cost)
        }
        Event::Merged { army, members, damage } => {
            phrase!("army-merged", name = army, members = members.join(", "), damage = *damage)
        }
        Event::Regrouped { damage } => phrase!("army-regrouped", damage = *damage),
        Event::ArmyDisbanded { army } => phrase!("army-army-disbanded", name = army),
        Event::SquadDisbanded { squad, refund } => {
            phrase!("army-squad-disbanded", name = squad, refund = *refund)
        }
        Event::Potion { healed, .. } => phrase!("army-potion-drunk", amount = *healed),
        Event::Lightning { damage, health, .. } => {
            phrase!("army-lightning-cast", damage = *damage, health = *health)
        }
        Event::Undone { order } => phrase!("army-undone", line = order.line()),
        _ => return None,
    };
    Some((phrase, Tone::Plain))
}

fn of_round(army: &Army, event: &Event, words: &Words) -> Option<(Phrase, Tone)> {
    let name = |number: usize| words.name(&army.monsters()[number - 1].name);
    Some(match *event {
        Event::Attacked { damage, .. } => (phrase!("army-attacked", damage = damage), Tone::Plain),
        Event::Poisoned { damage, .. } => (phrase!("army-poisoned", damage = damage), Tone::Purple),
        Event::MonsterSlain { monster, bounty } => {
            (phrase!("army-slain", name = name(monster), bounty = bounty), Tone::Good)
        }
        Event::MonsterAppeared { monster, health } => {
            (phrase!("army-appeared", name = name(monster), health = health), Tone::Warning)
        }
        Event::Healed { amount } => (phrase!("army-healed", amount = amount), Tone::Good),
        Event::Struck { monster, damage, super_strike: true } => {
            (phrase!("army-struck-super", name = name(monster), damage = damage), Tone::Bad)
        }
        Event::Struck { monster, damage, .. } => {
            (phrase!("army-struck", name = name(monster), damage = damage), Tone::Plain)
        }
        Event::Fell { ref squad, units } => (
            phrase!("army-fell", name = squad, units = looks::units(army, units, words)),
            Tone::Bad,
        ),
        Event::RoundBegan { round, income } => {
            (phrase!("army-round-began", round = round, income = income), Tone::Accent)
        }
        Event::SuperStrikeAnnounced { monster, damage } => {
            (phrase!("army-super-announced", name = name(monster), damage = damage), Tone::Bad)
        }
        Event::Won => (phrase!("army-won"), Tone::Good),
        Event::WipedOut => (phrase!("army-wiped-out"), Tone::Bad),
        Event::KingdomFell => (phrase!("army-kingdom-fell"), Tone::Bad),
        _ => return None,
    })
}

pub(super) fn refusal(army: &Army, refusal: &Refusal, words: &Words) -> String {
    let elements = || army.scenario().draft().elements.keys();
    words.say(&match refusal {
        Refusal::GameOver => phrase!("game-is-over"),
        Refusal::ElementFirst => {
            phrase!(
                "army-element-first",
                elements = elements().map(Id::as_str).collect::<Vec<_>>().join(", ")
            )
        }
        Refusal::ElementChosen => phrase!("army-element-fixed"),
        Refusal::NoElements => phrase!("army-no-elements"),
        Refusal::UnknownElement { name } => Id::new(name).unknown("element", elements()),
        Refusal::TooFewCoins { cost, coins } => {
            phrase!("army-too-few-coins", cost = *cost, coins = *coins)
        }
        Refusal::BadName { limit } => phrase!("army-bad-name", limit = *limit),
        Refusal::NameInUse { name } => phrase!("army-name-in-use", name = name),
        Refusal::UnknownName { name } => phrase!("army-unknown-name", name = name),
        Refusal::EmptySquad => phrase!("army-empty-squad"),
        Refusal::TooManyUnits { limit } => phrase!("army-too-many-units", limit = *limit),
        Refusal::NoSuchUnit { kind } => phrase!("army-no-such-unit", kind = kind.word()),
        Refusal::OneSquadARound { name } => phrase!("army-one-squad", name = name),
        Refusal::RecruitingClosed => phrase!("army-recruiting-closed"),
        Refusal::TooFewMembers => phrase!("army-too-few-members"),
        Refusal::RepeatedMember { name } => phrase!("army-repeated-member", name = name),
        Refusal::DifferentParents { first, second } => {
            phrase!("army-different-parents", first = first, second = second)
        }
        Refusal::TooDeep { limit } => phrase!("army-too-deep", limit = *limit),
        Refusal::NothingToRegroup => phrase!("army-nothing-to-regroup"),
        Refusal::NoDisbanding => phrase!("army-no-disbanding"),
        Refusal::LastSquad => phrase!("army-last-squad"),
        Refusal::NoPotion => phrase!("army-no-potion"),
        Refusal::NoLightning => phrase!("army-no-lightning"),
        Refusal::NoTroops => phrase!("army-no-troops"),
        Refusal::NothingToUndo => phrase!("army-nothing-to-undo"),
    })
}
