//! What an enemy does with its turn.

use undercroft_engine::{Direction, Position};

use super::Turn;
use crate::behaviour::Shoots;
use crate::enemy::Awareness;
use crate::floor::Slot;
use crate::{Enemy, Event, Style};

/// How many steps away a healer reaches.
const HEALING_REACH: u16 = 6;

/// The percentage of turns on which a fleeing enemy stumbles, without which no chase would end.
const STUMBLES: u32 = 25;

impl Turn<'_> {
    /// Lets each enemy that knows of the hero act. One that wakes now acts only from the next turn.
    #[inline]
    pub(super) fn enemies_act(&mut self) {
        self.let_notice(Awareness::Unaware);
        if !self.run.floor.alert.is_empty() {
            let mut acting = std::mem::take(&mut self.run.roll_call);
            acting.clone_from(&self.run.floor.alert);
            for &slot in &acting {
                if self.enemy(slot).is_alive() && !self.is_over() {
                    self.enemy_turn(slot);
                }
            }
            self.run.roll_call = acting;
            self.run.floor.prune_alert();
        }
        self.let_notice(Awareness::Asleep);
    }

    fn enemy_turn(&mut self, slot: Slot) {
        let conduct = &self.kind(slot).conduct;
        let sees_hero = self.run.senses.sees(self.enemy(slot).position);
        if sees_hero {
            self.run.floor.rouse(slot);
        }
        let enemy = self.enemy_mut(slot);
        enemy.heal(conduct.regenerates.map_or(0, |regrowth| regrowth.amount));
        let mind = &mut enemy.mind;
        if mind.stunned > 0 {
            mind.stunned -= 1;
        } else if mind.patience == 0 {
            (mind.awareness, mind.aim) = (Awareness::Unaware, None);
        } else if !std::mem::take(&mut mind.resting) {
            mind.patience -= 1;
            mind.resting = conduct.slow;
            self.use_turn(slot, sees_hero);
            self.enemy_mut(slot).mind.tick_knacks();
        }
    }

    fn use_turn(&mut self, slot: Slot, sees_hero: bool) {
        let conduct = &self.kind(slot).conduct;
        if let Some(target) = self.enemy_mut(slot).mind.aim.take() {
            return self.land_heavy_blow(slot, target);
        }
        if self.enrage(slot) || self.heal_ally(slot) || sees_hero && self.summon(slot) {
            return;
        }
        if self.enemy(slot).wants_to_flee(conduct) {
            if sees_hero && !self.run.chance.percent(STUMBLES) && !self.back_away(slot) {
                self.attack_hero(slot);
            }
        } else if self.engage(slot) && conduct.swift {
            self.engage(slot);
        }
    }

    /// Attacks the hero or moves to where it can, and says whether it moved.
    fn engage(&mut self, slot: Slot) -> bool {
        let (conduct, enemy) = (&self.kind(slot).conduct, self.enemy(slot));
        let (position, is_reloading) = (enemy.position, enemy.mind.shot.wait > 0);
        if conduct.sentry {
            self.attack_hero(slot);
            return false;
        }
        if conduct.erratic.is_some_and(|erratic| self.run.chance.percent(erratic.chance.into())) {
            let to = position.step(Direction::ALL[self.run.chance.below(4) as usize]);
            return self.is_vacant(to) && self.step(slot, to);
        }
        if is_reloading && position.distance(self.run.position) <= 2 && self.back_away(slot) {
            return false;
        }
        if self.attack_hero(slot) {
            return false;
        }
        match conduct.shoots {
            Some(shoots) if self.has_shot(position, shoots) => false,
            Some(shoots) => {
                let around = Direction::ALL.map(|way| position.step(way));
                match around.into_iter().find(|&to| self.is_vacant(to) && self.has_shot(to, shoots))
                {
                    Some(to) => self.step(slot, to),
                    None => self.pursue(slot),
                }
            }
            None => self.pursue(slot),
        }
    }

    /// Shoots, winds up or strikes, if it can from where it stands.
    fn attack_hero(&mut self, slot: Slot) -> bool {
        let (conduct, target) = (&self.kind(slot).conduct, self.run.position);
        let Enemy { position, mind, .. } = *self.enemy(slot);
        let is_beside = position.distance(target) == 1;
        if is_beside && conduct.winds_up.is_some() && mind.heavy_blow.wait == 0 {
            self.enemy_mut(slot).mind.aim = Some(target);
            self.tell_of(slot, |enemy| Event::WoundUp { enemy, target });
        } else if let Some(shoots) = conduct.shoots.filter(|_| mind.shot.wait == 0)
            && self.has_shot(position, shoots)
        {
            self.enemy_mut(slot).mind.shot.spend(shoots.reload);
            self.assail(slot, Style::Shot);
        } else if is_beside {
            self.assail(slot, Style::Melee);
        } else {
            return false;
        }
        true
    }

    fn land_heavy_blow(&mut self, slot: Slot, target: Position) {
        let every = self.kind(slot).conduct.winds_up.map_or(0, |heavy| heavy.every);
        self.enemy_mut(slot).mind.heavy_blow.spend(every);
        if target == self.run.position {
            self.assail(slot, Style::Heavy);
        } else {
            self.tell_of(slot, |enemy| Event::Whiffed { enemy, target });
        }
    }

    /// Whether the hero is in range of a cell, in its row or column, with nothing between. He is
    /// never shot from where he cannot see.
    fn has_shot(&self, from: Position, shoots: Shoots) -> bool {
        let (target, distance) = (self.run.position, from.distance(self.run.position));
        let is_in_line = from.row == target.row || from.column == target.column;
        if !is_in_line || distance > shoots.range.into() || !self.run.senses.sees(from) {
            return false;
        }
        let nearer = |&way: &Direction| from.step(way).distance(target) < distance;
        let Some(way) = Direction::ALL.into_iter().find(nearer) else { return false };
        let line = std::iter::successors(Some(from.step(way)), |cell| Some(cell.step(way)));
        line.take_while(|&cell| cell != target).all(|cell| self.is_vacant(cell))
    }

    fn enrage(&mut self, slot: Slot) -> bool {
        let Some(rage) = self.kind(slot).conduct.enrages else { return false };
        let enemy = self.enemy_mut(slot);
        let snaps = !enemy.mind.raging && enemy.is_below(rage.below);
        if snaps {
            enemy.mind.raging = true;
            self.tell_of(slot, |enemy| Event::Enraged { enemy });
        }
        snaps
    }

    /// Heals the ally nearby that has lost the most, if it has a healing to give.
    fn heal_ally(&mut self, slot: Slot) -> bool {
        let Some(heals) = self.kind(slot).conduct.heals else { return false };
        let Enemy { position, mind, .. } = *self.enemy(slot);
        if mind.healing.wait > 0 || mind.healing.uses >= heals.times {
            return false;
        }
        let wounds = |other: Slot| self.enemy(other).max_health - self.enemy(other).health;
        let allies = self.run.floor.alert_near(position, HEALING_REACH);
        let hurt = allies.filter(|&other| other != slot && wounds(other) > 0);
        let patient = hurt.max_by_key(|&other| (wounds(other), other));
        let Some(patient) = patient else { return false };
        self.enemy_mut(slot).mind.healing.spend(heals.every);
        self.heal_enemy(patient, heals.amount);
        true
    }

    fn summon(&mut self, slot: Slot) -> bool {
        let Some(call) = self.kind(slot).conduct.summons else { return false };
        let Enemy { conjured, mind, .. } = *self.enemy(slot);
        if conjured || mind.summoning.wait > 0 || mind.summoning.uses >= call.times {
            return false;
        }
        let Some(position) = self.room_beside(slot) else { return false };
        self.enemy_mut(slot).mind.summoning.spend(call.every);
        let fresh = Enemy::new(self.dungeon, call.enemy, self.dungeon.scaling(self.run.difficulty));
        let servant = Enemy { conjured: true, carries: None, ..fresh };
        let servant = self.run.floor.insert_enemy(self.dungeon, position, servant);
        self.run.floor.rouse(servant);
        self.run.senses.stirred = true;
        let enemy = self.who(slot);
        self.tell_of(servant, |summoned| Event::Summoned { enemy, summoned });
        true
    }
}
