//! The hero and the enemies.

/// Implements [`Actor`] from the fields of the same names. The hero and an enemy cannot share a
/// struct, since an enemy's fields are the keys of a level's file.
macro_rules! impl_actor {
    ($actor:ty) => {
        impl Actor for $actor {
            fn name(&self) -> &Text {
                &self.name
            }

            fn health(&self) -> u32 {
                self.health
            }

            fn mana(&self) -> u32 {
                self.mana
            }

            fn weapon(&self) -> Option<&Weapon> {
                self.weapon.as_ref().map(std::borrow::Borrow::borrow)
            }

            fn spell(&self) -> Option<&Spell> {
                self.spell.as_ref().map(std::borrow::Borrow::borrow)
            }

            fn take_damage(&mut self, points: u32) {
                self.health = self.health.saturating_sub(points);
            }

            fn attack(&mut self) -> u32 {
                let (damage, cost) = Fighter::of(self).strike(1);
                self.mana -= cost;
                damage as u32
            }
        }
    };
}

mod enemy;
mod hero;

pub use enemy::Enemy;
pub use hero::Hero;
pub use undercroft_engine::Position;
use undercroft_engine::Text;

use crate::fight::Fighter;
use crate::treasure::{Spell, Weapon};

/// Someone who fights.
pub trait Actor {
    /// What the actor is called.
    fn name(&self) -> &Text;

    /// The health that is left.
    fn health(&self) -> u32;

    /// The mana that is left.
    fn mana(&self) -> u32;

    /// Whether any health is left.
    fn is_alive(&self) -> bool {
        self.health() > 0
    }

    /// The weapon, if the actor has one.
    fn weapon(&self) -> Option<&Weapon>;

    /// The spell, if the actor knows one.
    fn spell(&self) -> Option<&Spell>;

    /// Loses health, which stops at 0.
    fn take_damage(&mut self, points: u32);

    /// Strikes once and gives the damage: the spell's if that is the greater and its cost can be
    /// paid, which pays it; otherwise the weapon's; otherwise 0.
    fn attack(&mut self) -> u32;
}

impl Fighter {
    pub(crate) fn of(actor: &impl Actor) -> Self {
        Self {
            health: actor.health(),
            mana: actor.mana(),
            weapon_damage: actor.weapon().map_or(0, Weapon::damage),
            spell_damage: actor.spell().map_or(0, Spell::damage),
            mana_cost: actor.spell().map_or(0, Spell::mana_cost),
        }
    }
}
