//! What an enemy does with its turn.

use undercroft_engine::{Direction, Position};

use super::Turn;
use super::effects::Actor;
use crate::enemy::Awareness;
use crate::floor::Slot;
use crate::{Effect, Enemy, Event, Reach, StatusKind, Style};

/// How many steps away a healer reaches.
const HEALING_REACH: u16 = 6;

/// The percentage of turns on which a fleeing enemy stumbles, without which no chase would end.
const STUMBLE_PERCENT: u32 = 25;

impl Turn<'_> {
    /// Lets each enemy that knows of the hero act. One that wakes now acts only from the next turn.
    #[inline]
    pub(super) fn enemies_act(&mut self) {
        self.roll_to_notice(Awareness::Unaware);
        if !self.world.floor.alert.is_empty() {
            let mut acting = std::mem::take(&mut self.world.scratch);
            acting.clone_from(&self.world.floor.alert);
            for &slot in &acting {
                if self.enemy(slot).is_alive() && !self.is_over() {
                    self.enemy_turn(slot);
                }
            }
            self.world.scratch = acting;
            self.world.floor.prune_alert();
        }
        self.roll_to_notice(Awareness::Asleep);
    }

    fn enemy_turn(&mut self, slot: Slot) {
        let behaviour_set = &self.kind(slot).behaviour_set;
        let sees_hero = self.world.senses.sees(self.enemy(slot).position);
        if sees_hero {
            self.world.floor.alert_enemy(slot);
        }
        let enemy = self.enemy_mut(slot);
        enemy.heal(behaviour_set.regenerates.map_or(0, |regeneration| regeneration.amount));
        let ai = &mut enemy.ai;
        if let Some(stun) = ai.statuses.iter().position(|it| it.kind == StatusKind::Stun) {
            ai.statuses.count_down(stun);
        } else if ai.chase_turns == 0 {
            (ai.awareness, ai.aim) = (Awareness::Unaware, None);
        } else if !std::mem::take(&mut ai.resting) {
            ai.chase_turns -= 1;
            ai.resting = behaviour_set.slow;
            self.use_turn(slot, sees_hero);
            self.enemy_mut(slot).ai.tick_cooldowns();
        }
    }

    fn use_turn(&mut self, slot: Slot, sees_hero: bool) {
        let behaviour_set = &self.kind(slot).behaviour_set;
        if let Some(target) = self.enemy_mut(slot).ai.aim.take() {
            return self.land_heavy_blow(slot, target);
        }
        if self.enrage(slot) || self.heal_ally(slot) || sees_hero && self.summon(slot) {
            return;
        }
        if self.enemy(slot).wants_to_flee(behaviour_set) {
            if sees_hero && !self.world.chance.percent(STUMBLE_PERCENT) && !self.back_away(slot) {
                self.attack_hero(slot);
            }
        } else if self.engage(slot) && behaviour_set.swift {
            self.engage(slot);
        }
    }

    /// Attacks the hero or moves to where it can, and says whether it moved.
    fn engage(&mut self, slot: Slot) -> bool {
        let (behaviour_set, enemy) = (&self.kind(slot).behaviour_set, self.enemy(slot));
        let (position, is_reloading) = (enemy.position, enemy.ai.shot.wait > 0);
        if behaviour_set.sentry {
            self.attack_hero(slot);
            return false;
        }
        if behaviour_set
            .erratic
            .is_some_and(|erratic| self.world.chance.percent(erratic.chance.into()))
        {
            let to = position.step(Direction::ALL[self.world.chance.below(4) as usize]);
            return self.is_vacant(to) && self.step(slot, to);
        }
        if is_reloading && position.distance(self.world.position) <= 2 && self.back_away(slot) {
            return false;
        }
        if self.attack_hero(slot) {
            return false;
        }
        if behaviour_set.shoots.is_some() {
            if self.has_shot(slot, position) {
                return false;
            }
            let mut around = Direction::ALL.into_iter().map(|direction| position.step(direction));
            if let Some(to) = around.find(|&to| self.is_vacant(to) && self.has_shot(slot, to)) {
                return self.step(slot, to);
            }
        }
        self.pursue(slot)
    }

    /// Shoots, winds up or strikes, if it can from where it stands.
    fn attack_hero(&mut self, slot: Slot) -> bool {
        let (behaviour_set, target) = (&self.kind(slot).behaviour_set, self.world.position);
        let Enemy { position, ref ai, .. } = *self.enemy(slot);
        let is_beside = position.distance(target) == 1;
        if is_beside && behaviour_set.winds_up.is_some() && ai.heavy_blow.wait == 0 {
            self.enemy_mut(slot).ai.aim = Some(target);
            self.emit_if_seen(slot, |enemy| Event::WoundUp { enemy, target });
        } else if let Some(shoots) = behaviour_set.shoots
            && ai.shot.wait == 0
            && self.has_shot(slot, position)
        {
            self.enemy_mut(slot).ai.shot.spend(shoots.reload);
            self.hit_hero(slot, Style::Shot);
        } else if is_beside {
            self.hit_hero(slot, Style::Melee);
        } else {
            return false;
        }
        true
    }

    fn land_heavy_blow(&mut self, slot: Slot, target: Position) {
        let every = self.kind(slot).behaviour_set.winds_up.map_or(0, |heavy| heavy.every);
        self.enemy_mut(slot).ai.heavy_blow.spend(every);
        if target == self.world.position {
            self.hit_hero(slot, Style::Heavy);
        } else {
            self.emit_if_seen(slot, |enemy| Event::Whiffed { enemy, target });
        }
    }

    /// Whether the hero is in range of a cell, in its row or column, with nothing between. No shot
    /// comes from a cell that the hero cannot see.
    fn has_shot(&self, slot: Slot, from: Position) -> bool {
        let (target, distance) = (self.world.position, from.distance(self.world.position));
        let reach = Reach::of(&self.kind(slot).behaviour_set).standing();
        if !reach.covers(from, target) || !self.world.senses.sees(from) {
            return false;
        }
        let nearer = |&direction: &Direction| from.step(direction).distance(target) < distance;
        let Some(direction) = Direction::ALL.into_iter().find(nearer) else { return false };
        let line =
            std::iter::successors(Some(from.step(direction)), |cell| Some(cell.step(direction)));
        line.take_while(|&cell| cell != target).all(|cell| self.is_vacant(cell))
    }

    fn enrage(&mut self, slot: Slot) -> bool {
        let Some(rage) = self.kind(slot).behaviour_set.enrages else { return false };
        let enemy = self.enemy_mut(slot);
        let starts_raging = !enemy.ai.raging && enemy.is_below(rage.below);
        if starts_raging {
            enemy.ai.raging = true;
            self.emit_if_seen(slot, |enemy| Event::Enraged { enemy });
        }
        starts_raging
    }

    /// Heals the ally nearby that has lost the most, if it has a healing to give.
    fn heal_ally(&mut self, slot: Slot) -> bool {
        let Some(heals) = self.kind(slot).behaviour_set.heals else { return false };
        let Enemy { position, ref ai, .. } = *self.enemy(slot);
        if ai.healing.wait > 0 || ai.healing.uses >= heals.times {
            return false;
        }
        let wounds = |other: Slot| self.enemy(other).max_health - self.enemy(other).health;
        let allies = self.world.floor.alert_near(position, HEALING_REACH);
        let hurt = allies.filter(|&other| other != slot && wounds(other) > 0);
        let ally = hurt.max_by_key(|&other| (wounds(other), other));
        let Some(ally) = ally else { return false };
        self.enemy_mut(slot).ai.healing.spend(heals.every);
        self.apply(Effect::Heal(heals.amount), Actor::Enemy(slot), Actor::Enemy(ally));
        true
    }

    fn summon(&mut self, slot: Slot) -> bool {
        let Some(call) = self.kind(slot).behaviour_set.summons else { return false };
        let Enemy { conjured, ref ai, .. } = *self.enemy(slot);
        if conjured || ai.summoning.wait > 0 || ai.summoning.uses >= call.times {
            return false;
        }
        let Some(position) = self.vacant_cell_beside(slot) else { return false };
        self.enemy_mut(slot).ai.summoning.spend(call.every);
        let fresh =
            Enemy::new(self.dungeon, call.enemy, self.dungeon.scaling(self.world.difficulty));
        let summoned = Enemy { conjured: true, carries: None, ..fresh };
        let summoned_slot = self.world.floor.insert_enemy(self.dungeon, position, summoned);
        self.world.floor.alert_enemy(summoned_slot);
        self.world.senses.enemies_dirty = true;
        let enemy = self.enemy_ref(slot);
        self.emit_if_seen(summoned_slot, |summoned| Event::Summoned { enemy, summoned });
        true
    }
}
