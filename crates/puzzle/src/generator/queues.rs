//! Queues that grow stronger as they go, unevenly enough that their order matters.

use undercroft_engine::{Chance, Text};

use super::names;
use crate::actor::Enemy;
use crate::treasure::{HealthPotion, ManaPotion, Spell, Treasure, Weapon};

pub(super) fn enemy(index: u32, chance: &mut Chance) -> Enemy {
    let health = 5 * (3 + index + chance.below(4 + index));
    let damage = 3 + index / 2 + chance.below(8);
    let is_caster = index > 0 && chance.percent(20);
    let (picture, name) = if is_caster {
        names::pick(names::CASTERS, chance)
    } else {
        names::ranked(names::MELEE_ENEMIES, 2 * index + chance.below(2))
    };
    let [blow, hex] = [names::ENEMY_WEAPON, names::ENEMY_SPELL].map(Text::translated);
    let weapon = Some(Weapon::new(blow, if is_caster { damage / 2 } else { damage }));
    let spell = is_caster.then(|| Spell::new(hex, damage * 2, 10));
    let mana = if is_caster { 10 * (1 + chance.below(2)) } else { 0 };
    Enemy::new(name, health, mana, weapon, spell).with_picture(picture)
}

/// A weapon comes first, so that every fight can end.
pub(super) fn treasures(count: u32, chance: &mut Chance) -> Vec<Treasure> {
    let (mut weapon_damage, mut spell_damage) = (5, 0);
    let mut treasure = |index| match if index == 0 { 0 } else { chance.below(100) } {
        0..25 => {
            weapon_damage += 4 + chance.below(8);
            let (picture, name) = names::ranked(names::WEAPONS, weapon_damage / 7 - 1);
            Weapon::new(name, weapon_damage).with_picture(picture).into()
        }
        25..60 => HealthPotion::new(5 * (3 + chance.below(6))).into(),
        60..82 if spell_damage > 0 => ManaPotion::new(10 * (1 + chance.below(3))).into(),
        _ => {
            spell_damage = spell_damage.max(weapon_damage + 10) + 5 + chance.below(15);
            let (picture, name) = names::ranked(names::SPELLS, (spell_damage - 20) / 12);
            Spell::new(name, spell_damage, 5 * (2 + chance.below(3))).with_picture(picture).into()
        }
    };
    (0..count).map(&mut treasure).collect()
}
