//! The hero's blows, and what comes of them.

use undercroft_engine::Direction;

use super::{Run, Turn};
use crate::blow::scaled;
use crate::enemy::Mind;
use crate::floor::Slot;
use crate::{Blow, Dice, Dungeon, Enemy, Event, Hero, Multiplier};

/// For how many turns a blow stuns.
const STUN_TURNS: u8 = 2;

impl Hero {
    /// His blow on an enemy as it is now, if it lands. It changes nothing.
    pub fn blow_on(&self, dungeon: &Dungeon, enemy: &Enemy, dice: &mut Dice) -> Blow {
        let mut attack = self.roll_damage(dungeon, Some(&dungeon.catalogue[enemy.kind]), dice);
        if self.ambushes(dungeon, enemy) {
            let ambush = Multiplier::percent(100 + u32::from(self.powers().ambush));
            attack.multiplier = attack.multiplier.times(ambush);
        }
        attack.against(enemy.roll_defence(dungeon, self, dice))
    }

    /// Whether his blow on an enemy as it is now would gain from his power of ambush.
    pub fn ambushes(&self, dungeon: &Dungeon, enemy: &Enemy) -> bool {
        self.powers().ambush > 0 && enemy.doing(dungeon).is_off_guard()
    }
}

impl Turn<'_> {
    /// The hero strikes an enemy, and if he cleaves, every other beside him.
    pub(super) fn attack(&mut self, target: Slot) {
        let Run { floor, position, hero, .. } = &*self.run;
        let mut others = [None; 4];
        if hero.powers().cleave {
            others = Direction::ALL.map(|way| floor.slot_at(position.step(way)));
        }
        self.strike(target);
        for slot in others.into_iter().flatten().filter(|&slot| slot != target) {
            if self.enemy(slot).is_alive() && !self.is_over() {
                self.strike(slot);
            }
        }
    }

    fn strike(&mut self, slot: Slot) {
        let (dungeon, enemy, at) = (self.dungeon, self.who(slot), self.run.position);
        let Run { hero, floor, chance: luck, .. } = self.run;
        let (chance, target) = (hero.hit_chance(dungeon), &mut floor.enemies[slot]);
        if !luck.percent(chance.into()) {
            self.tell(Event::Missed { enemy, at, chance });
            return self.rouse(slot);
        }
        let ambush = hero.ambushes(dungeon, target);
        let blow = hero.blow_on(dungeon, target, &mut Dice::Rolled(luck));
        let lost = target.take_damage(blow.damage);
        let (weapon, health) = (dungeon.catalogue.tag(hero.weapon()), target.health);
        // One that regenerates would be an endless well of health.
        let is_endless = dungeon.catalogue[target.kind].conduct.regenerates.is_some();
        let share = if is_endless { 0 } else { hero.powers().life_steal };
        let stolen_life = scaled(lost.into(), share) as i32;
        self.tell(Event::Hit { enemy, at, weapon, chance, blow, ambush, health });
        self.regain(stolen_life);
        if health == 0 {
            return self.slay(slot);
        }
        self.rouse(slot);
        self.stagger(slot);
        if lost > 0 {
            self.split(slot);
        }
    }

    /// Lets his powers stun an enemy that he has hit, or drive it back.
    fn stagger(&mut self, slot: Slot) {
        let (powers, kind) = (*self.run.hero.powers(), self.kind(slot));
        if kind.boss {
            return;
        }
        if powers.stun > 0 && self.run.chance.percent(powers.stun.into()) {
            self.stun(slot, STUN_TURNS);
        }
        if powers.knock_back == 0 || kind.conduct.sentry {
            return;
        }
        let from = self.enemy(slot).position;
        let behind = self.run.position.direction_to(from).map(|way| from.step(way));
        if let Some(to) = behind.filter(|&to| self.is_vacant(to))
            && self.run.chance.percent(powers.knock_back.into())
        {
            self.tell(Event::KnockedBack { enemy: self.who(slot), to: self.if_in_sight(to) });
            self.run.floor.move_enemy(slot, to);
            self.run.senses.stirred = true;
            self.interrupt(slot, 1);
        }
    }

    pub(super) fn stun(&mut self, slot: Slot, turns: u8) {
        if self.enemy(slot).is_alive() {
            self.rouse(slot);
            self.interrupt(slot, turns);
            self.tell_of(slot, |enemy| Event::Stunned { enemy, turns });
        }
    }

    fn interrupt(&mut self, slot: Slot, turns: u8) {
        let mind = &mut self.enemy_mut(slot).mind;
        (mind.stunned, mind.aim) = (mind.stunned.max(turns), None);
    }

    fn split(&mut self, slot: Slot) {
        let Some(splits) = self.kind(slot).conduct.splits else { return };
        let enemy = self.enemy(slot);
        let can_split = enemy.mind.splits < splits.times && enemy.health > 1;
        let Some(position) = self.room_beside(slot).filter(|_| can_split) else { return };
        let parent = self.enemy_mut(slot);
        let health = parent.health / 2;
        parent.health -= health;
        parent.mind.splits += 1;
        let mind = Mind { aim: None, stunned: 1, ..parent.mind };
        let half = Enemy { health, mind, carries: None, stolen: None, conjured: true, ..*parent };
        self.run.floor.insert_enemy(self.dungeon, position, half);
        self.run.senses.stirred = true;
        let position = self.if_in_sight(position);
        self.tell_of(slot, |enemy| Event::Split { enemy, position });
    }
}
