//! The monster, as the screen shows it.

use undercroft_army::{Army, Blow, Forecast};
use undercroft_engine::{Game, Status};

use super::looks;
use crate::{Tone, Words, say};

/// The present monster.
#[derive(Clone, Debug)]
pub struct MonsterCard<'a> {
    /// What it is called.
    pub name: &'a str,
    /// The name of its picture.
    pub picture: &'a str,
    /// Its picture as lines of text, if it has one.
    pub portrait: Vec<String>,
    /// The tone of both.
    pub tone: Tone,
    /// Which it is, from 1.
    pub number: usize,
    /// How many monsters there are.
    pub count: usize,
    /// The health that it has.
    pub health: u64,
    /// Its full health.
    pub full_health: u64,
    /// The health that the forecast leaves it.
    pub health_after: u64,
    /// The poison in it, if there is any.
    pub poison: Option<String>,
    /// The blow that the troops take next, which is the next monster's if this one dies first.
    /// None once the war is lost.
    pub next_blow: Option<String>,
    /// Whether that is a super strike.
    pub is_super_strike: bool,
    /// When its super strike comes, if in a later round.
    pub countdown: Option<String>,
}

impl<'a> MonsterCard<'a> {
    pub(super) fn new(army: &'a Army, forecast: Option<&Forecast>, words: &Words) -> Self {
        let monster = army.monster();
        let (picture, tone) = looks::of_monster(army, army.monster_number());
        let health_after = forecast.map_or(army.monster_health(), |coming| coming.monster_health);
        let (next_blow, is_super_strike) = next_blow(army, forecast, words);
        let is_lost = army.status() == Status::Lost;
        let pending = army.poison().iter().copied().reduce(u64::saturating_add);
        let later_strike = monster.super_strike.zip(
            army.super_strike_in().filter(|&rounds| !is_lost && health_after > 0 && rounds > 0),
        );
        Self {
            name: words.name(&monster.name),
            picture,
            portrait: monster.portrait_lines(),
            tone,
            number: army.monster_number(),
            count: army.monsters().len(),
            health: army.monster_health(),
            full_health: monster.health,
            health_after,
            poison: pending
                .map(|damage| say!(words, "army-poison-in", damage, rounds = army.poison().len())),
            next_blow: (!is_lost).then_some(next_blow),
            is_super_strike,
            countdown: later_strike.map(|(strike, rounds)| {
                say!(words, "army-super-in", damage = strike.damage, rounds)
            }),
        }
    }
}

/// The coming blow in words, and whether it is a super strike.
fn next_blow(army: &Army, forecast: Option<&Forecast>, words: &Words) -> (String, bool) {
    if army.monster_health() == 0 {
        let name = words.name(&army.monster().name);
        return (say!(words, "army-slain", name, bounty = 0), false);
    }
    let blow = forecast.map_or(Some(army.next_blow()), |coming| coming.blow);
    let Some(Blow { damage, is_super }) = blow else {
        return (say!(words, "army-no-next-blow"), false);
    };
    let mut text = say!(words, if is_super { "army-next-super" } else { "army-next-blow" }, damage);
    if let Some(coming) = forecast.filter(|coming| coming.monster_health == 0) {
        let name = words.name(&coming.after.monster().name);
        text = say!(words, "army-blow-from", blow = text, name);
    }
    (text, is_super)
}
