//! Enemies' blows on the hero, and what they carry.

use super::{Run, Turn};
use crate::behaviour::{Chills, Poisons};
use crate::floor::Slot;
use crate::{
    Attack, Chill, Death, Dice, Dungeon, Enemy, Event, Harm, Hero, Multiplier, Poison, Style,
};

/// The most packmates that add to a blow.
pub(crate) const PACK_LIMIT: usize = 2;

/// How many steps from the hero a packmate may be.
const PACK_REACH: u16 = 2;

impl Enemy {
    /// Rolls its attack in a style, with so many packmates beside the hero.
    pub(crate) fn attack(
        &self,
        dungeon: &Dungeon,
        hero: &Hero,
        (style, packmates): (Style, usize),
        dice: &mut Dice,
    ) -> Attack {
        let conduct = &dungeon.catalogue[self.kind].conduct;
        let mut attack = self.roll_damage(dungeon, hero, dice);
        attack.bonus += conduct.pack.map_or(0, |pack| i64::from(pack.bonus) * packmates as i64);
        if let Some(heavy) = conduct.winds_up.filter(|_| style == Style::Heavy) {
            attack.multiplier = Multiplier::percent(heavy.percent.into());
        }
        attack
    }
}

impl Turn<'_> {
    /// An enemy strikes or shoots the hero.
    pub(super) fn assail(&mut self, slot: Slot, style: Style) {
        let (dungeon, enemy, at) = (self.dungeon, self.who(slot), self.run.position);
        let packmates = self.packmates(slot);
        let Run { hero, floor, chance: luck, .. } = self.run;
        let attacker = &floor.enemies[slot];
        let chance = if style == Style::Heavy { 100 } else { attacker.hit_chance(dungeon, hero) };
        if !luck.percent(chance.into()) {
            return self.tell(Event::EnemyMissed { enemy, at, style, chance });
        }
        let dice = &mut Dice::Rolled(luck);
        let attack = attacker.attack(dungeon, hero, (style, packmates), dice);
        let (blow, kind) = (hero.take_damage(dungeon, attack, dice), attacker.kind);
        let health = hero.health();
        self.tell(Event::EnemyHit { enemy, at, style, chance, blow, health });
        self.die_if_spent(if style == Style::Heavy {
            Death::HeavyBlow(kind)
        } else {
            Death::Blow(kind)
        });
        if !self.is_over() {
            self.afflict(slot, blow.damage);
            self.touch(slot, blow.damage);
        }
    }

    fn packmates(&self, slot: Slot) -> usize {
        if self.kind(slot).conduct.pack.is_none() {
            return 0;
        }
        let is_packmate = |&other: &Slot| other != slot && self.kind(other).conduct.pack.is_some();
        let near = self.run.floor.alert_near(self.run.position, PACK_REACH);
        near.filter(is_packmate).take(PACK_LIMIT).count()
    }

    /// The poison and cold that a blow or a shot carries.
    fn afflict(&mut self, slot: Slot, damage: i32) {
        let (conduct, source) = (&self.kind(slot).conduct, self.enemy(slot).kind);
        if let Some(Poisons { damage, turns }) = conduct.poisons.filter(|_| damage > 0)
            && self.run.hero.catch_poison(Poison { damage, turns, source })
        {
            self.tell(Event::Poisoned { damage, turns });
        }
        // One of the turns is counted off as this one ends, before he has felt it.
        if let Some(Chills { penalty, turns }) = conduct.chills
            && self.run.hero.catch_chill(Chill { penalty, turns: turns + 1 })
        {
            self.tell(Event::Chilled { penalty, turns });
        }
    }

    /// What passes between the hero and an enemy that has hit him from the next cell.
    fn touch(&mut self, slot: Slot, damage: i32) {
        let (conduct, powers) = (&self.kind(slot).conduct, *self.run.hero.powers());
        if self.enemy(slot).position.distance(self.run.position) > 1 {
            return;
        }
        if conduct.drains {
            self.heal_enemy(slot, damage);
        }
        if conduct.steals && self.enemy(slot).stolen.is_none() && !powers.theft_immunity {
            let place = self.run.chance.below(self.run.hero.potions().len() as u32);
            if let Some(potion) = self.run.hero.lose_potion(place as usize) {
                self.enemy_mut(slot).stolen = Some(potion);
                let item = self.dungeon.catalogue.tag(potion);
                self.tell(Event::Stole { enemy: self.who(slot), item });
            }
        }
        if powers.thorns > 0 {
            self.harm_enemy(slot, Harm::Thorns, powers.thorns.into());
        }
    }
}
