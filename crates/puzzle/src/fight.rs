//! Fights, worked out by division, so that a billion blows take no longer than one.

use serde::Serialize;

/// The numbers of an actor that decide a fight. A missing weapon or spell has no damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fighter {
    pub health: u32,
    pub mana: u32,
    pub weapon_damage: u32,
    pub spell_damage: u32,
    pub mana_cost: u32,
}

impl Fighter {
    /// How many of its first blows are spells. Casting is forced while it is stronger and paid for.
    pub fn casts(self) -> u64 {
        if self.spell_damage <= self.weapon_damage {
            return 0;
        }
        self.mana.checked_div(self.mana_cost).map_or(u64::MAX, u64::from)
    }

    /// The damage that so many blows deal together, and the mana that they cost.
    pub fn strike(self, blows: u32) -> (u64, u32) {
        let casts = self.casts().min(blows.into()) as u32;
        let by_spell = u64::from(casts) * u64::from(self.spell_damage);
        let by_weapon = u64::from(blows - casts) * u64::from(self.weapon_damage);
        (by_spell + by_weapon, casts * self.mana_cost)
    }

    /// How many blows it needs to take so much health, if it ever can.
    fn blows_to_take(self, health: u32) -> Option<u32> {
        let casts = self.casts().min(health.into());
        match u64::from(health).saturating_sub(casts * u64::from(self.spell_damage)) as u32 {
            0 if health == 0 => Some(0),
            0 => Some(health.div_ceil(self.spell_damage)),
            _ if self.weapon_damage == 0 => None,
            left => Some(casts as u32 + left.div_ceil(self.weapon_damage)),
        }
    }
}

/// How a fight ends for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The enemy dies.
    Won,
    /// The hero dies.
    Lost,
    /// Neither ever dies, so the fight is refused.
    Endless,
}

/// A whole fight. The same value is the preview before it and the record after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fight {
    /// How it ends.
    pub outcome: Outcome,
    /// How many times the hero strikes.
    pub blows: u32,
    /// How many of those blows are spells.
    pub casts: u32,
    /// The health that it costs the hero.
    pub health_lost: u32,
    /// The mana that it costs the hero.
    pub mana_spent: u32,
}

impl Fight {
    /// The fight in which the hero strikes first, and then each in turn.
    pub(crate) fn between(hero: Fighter, enemy: Fighter) -> Self {
        let to_win = hero.blows_to_take(enemy.health);
        let to_lose = enemy.blows_to_take(hero.health);
        let (outcome, blows, health_lost) = match (to_win, to_lose) {
            (Some(blows), _) if to_lose.is_none_or(|to_lose| blows <= to_lose) => {
                (Outcome::Won, blows, enemy.strike(blows.saturating_sub(1)).0 as u32)
            }
            (_, Some(blows)) => (Outcome::Lost, blows, hero.health),
            (_, None) => (Outcome::Endless, 0, 0),
        };
        let casts = hero.casts().min(blows.into()) as u32;
        Self { outcome, blows, casts, health_lost, mana_spent: casts * hero.mana_cost }
    }
}
