//! The hero and his enemies.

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

    /// The damage of one blow, whose cost is taken from `mana`.
    fn attack(self, mana: &mut u32) -> u32 {
        let (damage, cost) = self.strike(1);
        *mana -= cost;
        damage as u32
    }
}
