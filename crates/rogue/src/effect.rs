//! What potions, behaviours and powers do, and to whom. `game/effects.rs` applies it.

use undercroft_engine::Position;

use crate::{Death, EnemyIndex, Harm, ItemIndex, TimedStatus};

/// Something that is done to the hero or to an enemy, other than a blow. It never misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Deals so much damage, which no defence stops.
    Harm(i32, HarmSource),
    /// Gives back so much health.
    Heal(i32),
    /// Applies a potion's changes to stats: permanently, or as a status if it has a duration.
    ChangeStats(ItemIndex),
    /// Adds a status, unless the target is immune.
    Status(TimedStatus),
    /// Ends poison and chill.
    Cure,
    /// Shows the floor's map and items.
    Reveal,
    /// Drives the target one cell away from the user, which costs it its next turn.
    Push,
    /// Moves one of the target's potions, chosen at random, to the user.
    Steal,
}

/// Whom an effect or a blow reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Whoever uses it.
    User,
    /// Whoever stands on a cell.
    Cell(Position),
    /// Everyone on the four cells beside the user.
    Adjacent,
    /// Every enemy that the hero sees.
    EnemiesInSight,
}

/// What is to blame for an [`Effect::Harm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HarmSource {
    /// The poison of this kind of enemy.
    Poison(EnemyIndex),
    /// The burst of this kind of enemy.
    Burst(EnemyIndex),
    /// The hero's thorns.
    Thorns,
    /// This kind of potion.
    Potion(ItemIndex),
}

impl HarmSource {
    /// How an event names it, and how the story does if it can kill the hero.
    pub(crate) fn names(self) -> (Harm, Option<Death>) {
        match self {
            Self::Poison(kind) => (Harm::Poison, Some(Death::Poison(kind))),
            Self::Burst(kind) => (Harm::Burst, Some(Death::Burst(kind))),
            Self::Thorns => (Harm::Thorns, None),
            Self::Potion(potion) => (Harm::Potion, Some(Death::Potion(potion))),
        }
    }
}
