//! The monster, as the screen shows it.

use undercroft_army::{Army, Forecast};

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
    /// Its next blow, or that it is slain.
    pub next_blow: String,
    /// Whether that is a super strike.
    pub is_super_strike: bool,
    /// When its super strike comes, if in a later round.
    pub countdown: Option<String>,
}

impl<'a> MonsterCard<'a> {
    pub(super) fn new(army: &'a Army, forecast: Option<&Forecast>, words: &Words) -> Self {
        let (monster, blow) = (army.monster(), army.next_blow());
        let (picture, tone) = looks::of_monster(army, army.monster_number());
        let is_alive = army.monster_health() > 0;
        let pending = army.poison().iter().copied().reduce(u64::saturating_add);
        let later_strike = monster
            .super_strike
            .zip(army.super_strike_in().filter(|&rounds| is_alive && rounds > 0));
        Self {
            name: words.name(&monster.name),
            picture,
            portrait: monster.portrait_lines(),
            tone,
            number: army.monster_number(),
            count: army.monsters().len(),
            health: army.monster_health(),
            full_health: monster.health,
            health_after: forecast
                .map_or(army.monster_health(), |forecast| forecast.monster_health),
            poison: pending.map(|damage| {
                say!(words, "army-poison-in", damage = damage, rounds = army.poison().len())
            }),
            next_blow: if !is_alive {
                say!(words, "army-slain", name = words.name(&monster.name), bounty = 0)
            } else if blow.is_super {
                say!(words, "army-next-super", damage = blow.damage)
            } else {
                say!(words, "army-next-blow", damage = blow.damage)
            },
            is_super_strike: is_alive && blow.is_super,
            countdown: later_strike.map(|(strike, rounds)| {
                say!(words, "army-super-in", damage = strike.damage, rounds = rounds)
            }),
        }
    }
}
