//! Weapons, gear, potions and lockpicks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use undercroft_engine::content::Id;
use undercroft_engine::{Chance, Formula};

use crate::{
    Catalogue, Effect, HarmSource, ItemIndex, Look, Multiplier, Powers, Shape, StatusKind,
};

/// A change to one stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatChange {
    /// Where the stat is in the hero's table.
    pub stat: usize,
    /// What is added to it.
    pub amount: i32,
}

/// One kind of item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Its name and picture.
    pub look: Look,
    /// What it is.
    pub kind: ItemKind,
    /// How it changes stats: while it is worn, or when it is drunk.
    pub changes: Vec<StatChange>,
    /// What else it does while it is worn, or while its effect lasts.
    pub powers: Powers,
}

/// What an item is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// It replaces the hero's weapon.
    Weapon(Weapon),
    /// It replaces what the hero wears in its slot.
    Gear(Gear),
    /// It is carried until the hero drinks it.
    Potion(Potion),
    /// It adds this many to the hero's lockpicks.
    Lockpicks(u32),
}

/// What an item is, and no more: all that a chest gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Category {
    /// A weapon.
    Weapon,
    /// A piece of gear.
    Gear,
    /// A potion.
    Potion,
    /// A bunch of lockpicks.
    Lockpicks,
}

/// What is particular to a weapon.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Weapon {
    /// Rolled anew for every blow.
    pub damage: Formula,
    /// What its damage is multiplied by against each trait.
    pub multipliers: Vec<(Id, Multiplier)>,
}

/// What is particular to a piece of gear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gear {
    /// Which of [`Catalogue::slots`](crate::Catalogue::slots) it is worn in.
    pub slot: usize,
    /// Rolled anew against every blow.
    pub defence: Formula,
}

/// What is particular to a potion. [`Catalogue::potion_effects`] says what it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Potion {
    /// For how many turns its changes and powers hold, if not for good.
    pub duration: Option<u32>,
    /// Whether it ends poison and chill.
    pub(crate) cures: bool,
    /// Whether it shows the floor's map and items.
    pub(crate) reveals: bool,
    /// For how many turns it stuns every enemy in sight.
    pub(crate) dazzles: Option<u8>,
    /// The damage that it does to every enemy in sight.
    pub(crate) burns: Option<i32>,
}

impl Item {
    /// What it is, and no more.
    pub fn category(&self) -> Category {
        match self.kind {
            ItemKind::Weapon(_) => Category::Weapon,
            ItemKind::Gear(_) => Category::Gear,
            ItemKind::Potion(_) => Category::Potion,
            ItemKind::Lockpicks(_) => Category::Lockpicks,
        }
    }

    /// The weapon, if it is one.
    pub fn weapon(&self) -> Option<&Weapon> {
        if let ItemKind::Weapon(weapon) = &self.kind { Some(weapon) } else { None }
    }

    /// The gear, if it is gear.
    pub fn gear(&self) -> Option<&Gear> {
        if let ItemKind::Gear(gear) = &self.kind { Some(gear) } else { None }
    }

    /// The potion, if it is one.
    pub fn potion(&self) -> Option<&Potion> {
        if let ItemKind::Potion(potion) = &self.kind { Some(potion) } else { None }
    }

    /// Whether it is a weapon or gear that changes stats or has powers.
    pub fn is_artifact(&self) -> bool {
        matches!(self.category(), Category::Weapon | Category::Gear)
            && !(self.changes.is_empty() && self.powers.is_empty())
    }

    /// Whether it is a weapon with multipliers.
    pub fn is_enchanted(&self) -> bool {
        self.weapon().is_some_and(|weapon| !weapon.multipliers.is_empty())
    }

    /// Whether it is an artifact or enchanted, and so has a place in a run's story.
    pub fn is_precious(&self) -> bool {
        self.is_artifact() || self.is_enchanted()
    }

    /// What it adds to one stat.
    pub fn change_to(&self, stat: usize) -> i32 {
        self.changes.iter().find(|change| change.stat == stat).map_or(0, |change| change.amount)
    }
}

impl Catalogue {
    /// What drinking a potion does, in order.
    pub fn potion_effects(&self, item: ItemIndex) -> impl Iterator<Item = (Shape, Effect)> + use<> {
        let Potion { duration: _, cures, reveals, dazzles, burns } =
            self[item].potion().copied().unwrap_or_default();
        let burn = |damage| Effect::Harm(damage, HarmSource::Potion(item));
        let stun = |turns| Effect::Status(StatusKind::Stun.lasting(turns));
        let effects = [
            (Shape::User, Some(Effect::ChangeStats(item))),
            (Shape::User, cures.then_some(Effect::Cure)),
            (Shape::User, reveals.then_some(Effect::Reveal)),
            (Shape::EnemiesInSight, burns.map(burn)),
            (Shape::EnemiesInSight, dazzles.map(stun)),
        ];
        effects.into_iter().filter_map(|(shape, effect)| Some((shape, effect?)))
    }
}

impl Weapon {
    /// Rolls its damage. `values` are [`Hero::values`](crate::Hero::values).
    pub fn roll_damage(&self, values: &[i32], chance: &mut Chance) -> i32 {
        self.damage.roll(values, chance)
    }

    /// Each of its multipliers that applies to an enemy with these traits.
    pub fn matches(&self, traits: &[Id]) -> impl Iterator<Item = &(Id, Multiplier)> {
        self.multipliers.iter().filter(|(against, _)| traits.contains(against))
    }

    /// The product of the multipliers that apply to an enemy with these traits.
    pub fn multiplier(&self, traits: &[Id]) -> Multiplier {
        self.matches(traits).fold(Multiplier::ONE, |product, &(_, factor)| product.times(factor))
    }
}
