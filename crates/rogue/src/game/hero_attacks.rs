//! The hero's blows, and what comes of them.

use undercroft_engine::Position;

use super::effects::Actor;
use super::{Turn, World};
use crate::blow::scaled;
use crate::enemy::AiState;
use crate::floor::Slot;
use crate::{
    Blow, Dice, Dungeon, Effect, Enemy, Event, Hero, Multiplier, Shape, StatusKind, StatusList,
};

/// For how many turns a blow stuns.
const STUN_TURNS: u8 = 2;

impl Hero {
    /// The hero's blow on an enemy as it is now, if it lands. It changes nothing.
    pub fn blow_on(&self, dungeon: &Dungeon, enemy: &Enemy, dice: &mut Dice) -> Blow {
        let mut attack = self.roll_damage(dungeon, Some(&dungeon.catalogue[enemy.kind]), dice);
        if self.ambushes(dungeon, enemy) {
            let ambush = Multiplier::percent(100 + u32::from(self.powers().ambush));
            attack.multiplier = attack.multiplier.times(ambush);
        }
        attack.against(enemy.roll_defence(dungeon, self, dice))
    }

    /// Whether the hero's blow on an enemy as it is now would gain from his power of ambush.
    pub fn ambushes(&self, dungeon: &Dungeon, enemy: &Enemy) -> bool {
        self.powers().ambush > 0 && enemy.doing(dungeon).is_off_guard()
    }
}

impl Turn<'_> {
    /// Strikes the enemy on a cell and then, if the hero cleaves, every other that is adjacent.
    pub(super) fn attack(&mut self, cell: Position) {
        let shape =
            if self.world.hero.powers().cleave { Shape::Adjacent } else { Shape::Cell(cell) };
        let Some(first) = self.world.floor.slot_at(cell) else { return };
        let targets = self.targets(shape, Actor::Hero);
        self.strike(first);
        for target in targets {
            if let Actor::Enemy(slot) = target
                && slot != first
                && self.enemy(slot).is_alive()
                && !self.is_over()
            {
                self.strike(slot);
            }
        }
    }

    fn strike(&mut self, slot: Slot) {
        let (dungeon, enemy, at) = (self.dungeon, self.enemy_ref(slot), self.world.position);
        let World { hero, floor, chance: rng, .. } = self.world;
        let (chance, target) = (hero.hit_chance(dungeon), &mut floor.enemies[slot]);
        if !rng.percent(chance.into()) {
            self.emit(Event::Missed { enemy, at, chance });
            return self.alert_enemy(slot);
        }
        let ambush = hero.ambushes(dungeon, target);
        let blow = hero.blow_on(dungeon, target, &mut Dice::Rolled(rng));
        let lost = target.take_damage(blow.damage);
        let (weapon, health) = (dungeon.catalogue.tag(hero.weapon()), target.health);
        // One that regenerates would be an endless well of health.
        let is_endless = dungeon.catalogue[target.kind].behaviour_set.regenerates.is_some();
        let share = if is_endless { 0 } else { hero.powers().life_steal };
        let stolen_life = scaled(lost.into(), share) as i32;
        self.emit(Event::Hit { enemy, at, weapon, chance, blow, ambush, health });
        self.apply(Effect::Heal(stolen_life), Actor::Hero, Actor::Hero);
        if health == 0 {
            return self.kill(slot);
        }
        self.alert_enemy(slot);
        self.apply_hit_powers(slot);
        if lost > 0 {
            self.split(slot);
        }
    }

    /// Lets the hero's powers stun an enemy that he has hit, or drive it back.
    fn apply_hit_powers(&mut self, slot: Slot) {
        let (powers, kind) = (*self.world.hero.powers(), self.kind(slot));
        if kind.boss {
            return;
        }
        if powers.stun > 0 && self.world.chance.percent(powers.stun.into()) {
            let stun = Effect::Status(StatusKind::Stun.lasting(STUN_TURNS));
            self.apply(stun, Actor::Hero, Actor::Enemy(slot));
        }
        if powers.knock_back > 0
            && !kind.behaviour_set.sentry
            && self.push_destination(Actor::Hero, slot).is_some()
            && self.world.chance.percent(powers.knock_back.into())
        {
            self.apply(Effect::Push, Actor::Hero, Actor::Enemy(slot));
        }
    }

    fn split(&mut self, slot: Slot) {
        let Some(splits) = self.kind(slot).behaviour_set.splits else { return };
        let enemy = self.enemy(slot);
        if enemy.ai.splits >= splits.times || enemy.health <= 1 {
            return;
        }
        let Some(position) = self.vacant_cell_beside(slot) else { return };
        let parent = self.enemy_mut(slot);
        let health = parent.health / 2;
        parent.health -= health;
        parent.ai.splits += 1;
        let mut ai = AiState { statuses: StatusList::default(), ..parent.ai };
        ai.stun(1);
        let half = Enemy { health, ai, carries: None, stolen: None, conjured: true, ..*parent };
        self.world.floor.insert_enemy(self.dungeon, position, half);
        self.world.senses.enemies_dirty = true;
        let position = self.if_in_sight(position);
        self.emit_if_seen(slot, |enemy| Event::Split { enemy, position });
    }
}
