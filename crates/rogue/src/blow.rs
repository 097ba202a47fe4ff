//! The arithmetic of a blow. Play and previews both go through it, with different [`Dice`].

use serde::Serialize;
use undercroft_engine::{Chance, Formula};

use crate::Multiplier;

/// How the formulas of a blow are rolled.
#[derive(Debug)]
pub enum Dice<'a> {
    /// By chance, as in play.
    Rolled(&'a mut Chance),
    /// So that the blow does the least that it can.
    Weakest,
    /// So that the blow does the most that it can.
    Strongest,
}

impl Dice<'_> {
    /// A roll that adds to the damage.
    #[inline]
    pub(crate) fn attack(&mut self, formula: &Formula, values: &[i32]) -> i64 {
        i64::from(match self {
            Self::Rolled(chance) => formula.roll(values, chance),
            Self::Weakest => formula.bounds(values).low,
            Self::Strongest => formula.bounds(values).high,
        })
    }

    /// A roll that takes from the damage.
    #[inline]
    pub(crate) fn defence(&mut self, formula: &Formula, values: &[i32]) -> i64 {
        match self {
            Self::Rolled(_) => self.attack(formula, values),
            Self::Weakest => Self::Strongest.attack(formula, values),
            Self::Strongest => Self::Weakest.attack(formula, values),
        }
    }
}

/// A blow before it meets any defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// What the weapon or the enemy rolled.
    pub roll: i64,
    /// The hero's damage bonus, or what rage and packmates add.
    pub bonus: i64,
    /// What enchantment, ambush or a heavy blow multiplies the two by.
    pub multiplier: Multiplier,
}

impl Attack {
    /// The blow that this makes against so much defence.
    #[inline]
    pub fn against(self, defence: i64) -> Blow {
        let Self { roll, bonus, multiplier } = self;
        let force = multiplier.of(roll.saturating_add(bonus));
        let damage = force.saturating_sub(defence).clamp(0, i32::MAX.into()) as i32;
        Blow { roll, bonus, multiplier, defence, damage }
    }
}

/// A blow that landed: `(roll + bonus) × multiplier`, rounded down, less `defence`, at least 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    /// What the weapon or the enemy rolled.
    pub roll: i64,
    /// The hero's damage bonus, or what rage and packmates add.
    pub bonus: i64,
    /// What enchantment, ambush or a heavy blow multiplied the two by.
    pub multiplier: Multiplier,
    /// All the defence that it met.
    pub defence: i64,
    /// What came through.
    pub damage: i32,
}

/// A chance held to 0..=100.
#[inline]
pub(crate) fn percentage(chance: i64) -> u8 {
    chance.clamp(0, 100) as u8
}

/// So many hundredths of an amount, rounded to the nearest.
#[inline]
pub(crate) fn scaled(amount: i64, percent: u16) -> i64 {
    (amount * i64::from(percent) + 50).div_euclid(100)
}
