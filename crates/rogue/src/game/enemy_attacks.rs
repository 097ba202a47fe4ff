//! Enemies' blows on the hero, and what they carry.

use super::effects::Actor;
use super::{Turn, World};
use crate::behaviour::{Chills, Poisons};
use crate::floor::Slot;
use crate::{
    Attack, Death, Dice, Dungeon, Effect, Enemy, Event, HarmSource, Hero, Multiplier, StatusKind,
    Style,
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
        let behaviour_set = &dungeon.catalogue[self.kind].behaviour_set;
        let mut attack = self.roll_damage(dungeon, hero, dice);
        attack.bonus +=
            behaviour_set.pack.map_or(0, |pack| i64::from(pack.bonus) * packmates as i64);
        if let Some(heavy) = behaviour_set.winds_up
            && style == Style::Heavy
        {
            attack.multiplier = Multiplier::percent(heavy.percent.into());
        }
        attack
    }
}

impl Turn<'_> {
    /// An enemy strikes or shoots the hero.
    pub(super) fn hit_hero(&mut self, slot: Slot, style: Style) {
        let (dungeon, enemy, at) = (self.dungeon, self.enemy_ref(slot), self.world.position);
        let packmates = self.packmates(slot);
        let World { hero, floor, chance: rng, .. } = self.world;
        let attacker = &floor.enemies[slot];
        let chance = if style == Style::Heavy { 100 } else { attacker.hit_chance(dungeon, hero) };
        if !rng.percent(chance.into()) {
            return self.emit(Event::EnemyMissed { enemy, at, style, chance });
        }
        let dice = &mut Dice::Rolled(rng);
        let attack = attacker.attack(dungeon, hero, (style, packmates), dice);
        let (blow, kind) = (hero.take_damage(dungeon, attack, dice), attacker.kind);
        let health = hero.health();
        self.emit(Event::EnemyHit { enemy, at, style, chance, blow, health });
        let death = if style == Style::Heavy { Death::HeavyBlow(kind) } else { Death::Blow(kind) };
        self.check_hero_death(Some(death));
        if !self.is_over() {
            self.apply_hit_effects(slot, blow.damage);
        }
    }

    fn packmates(&self, slot: Slot) -> usize {
        if self.kind(slot).behaviour_set.pack.is_none() {
            return 0;
        }
        let is_packmate =
            |&other: &Slot| other != slot && self.kind(other).behaviour_set.pack.is_some();
        let near = self.world.floor.alert_near(self.world.position, PACK_REACH);
        near.filter(is_packmate).take(PACK_LIMIT).count()
    }

    /// Applies what an enemy's hit carries, and the hero's thorns.
    fn apply_hit_effects(&mut self, slot: Slot, damage_dealt: i32) {
        let (behaviour_set, enemy) = (&self.kind(slot).behaviour_set, Actor::Enemy(slot));
        if let Some(Poisons { damage, turns }) = behaviour_set.poisons
            && damage_dealt > 0
        {
            let poison = StatusKind::Poison(damage, self.enemy(slot).kind).lasting(turns);
            self.apply(Effect::Status(poison), enemy, Actor::Hero);
        }
        if let Some(Chills { penalty, turns }) = behaviour_set.chills {
            let chill = StatusKind::Chill(penalty).lasting(turns);
            self.apply(Effect::Status(chill), enemy, Actor::Hero);
        }
        if self.enemy(slot).position.distance(self.world.position) > 1 {
            return;
        }
        if behaviour_set.drains {
            self.apply(Effect::Heal(damage_dealt), enemy, enemy);
        }
        if behaviour_set.steals {
            self.apply(Effect::Steal, enemy, Actor::Hero);
        }
        if let thorns @ 1.. = self.world.hero.powers().thorns {
            self.apply(Effect::Harm(thorns.into(), HarmSource::Thorns), Actor::Hero, enemy);
        }
    }
}
