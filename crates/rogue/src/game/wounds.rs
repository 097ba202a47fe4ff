//! Healing, harm that is no blow, and death.

use undercroft_engine::{Direction, Status};

use super::Turn;
use crate::floor::Slot;
use crate::{Death, Enemy, Event, Harm};

impl Turn<'_> {
    pub(super) fn heal_enemy(&mut self, slot: Slot, amount: i32) {
        let amount = self.enemy_mut(slot).heal(amount);
        if amount > 0 {
            self.tell_of(slot, |enemy| Event::EnemyHealed { enemy, amount });
        }
    }

    pub(super) fn harm_enemy(&mut self, slot: Slot, harm: Harm, damage: i32) {
        if self.wound(slot, harm, damage) {
            self.slay(slot);
        }
    }

    /// Deals damage that no defence stops, and says whether it was mortal.
    fn wound(&mut self, slot: Slot, harm: Harm, damage: i32) -> bool {
        if self.enemy_mut(slot).take_damage(damage) == 0 {
            return false;
        }
        self.tell_of(slot, |enemy| Event::EnemyHurt { enemy, harm, damage });
        self.rouse(slot);
        !self.enemy(slot).is_alive()
    }

    /// Settles a death, and those of any enemies that burst one after another.
    pub(super) fn slay(&mut self, first: Slot) {
        let (mut next, mut waiting) = (Some(first), Vec::new());
        while let Some(slot) = next {
            self.settle_death(slot);
            if let Some(burst) = self.kind(slot).conduct.bursts {
                self.tell_of(slot, |enemy| Event::Burst { enemy });
                let Enemy { position, kind, .. } = *self.enemy(slot);
                for cell in Direction::ALL.map(|way| position.step(way)) {
                    if cell == self.run.position {
                        self.harm_hero(Harm::Burst, burst.damage, Death::Burst(kind));
                    }
                    let beside = self.run.floor.slot_at(cell);
                    waiting.extend(beside.filter(|&it| self.wound(it, Harm::Burst, burst.damage)));
                }
            }
            next = waiting.pop();
        }
    }

    fn settle_death(&mut self, slot: Slot) {
        let kind = self.kind(slot);
        let Enemy { position, carries, stolen, conjured, kind: index, .. } = *self.enemy(slot);
        let (experience, coins) = if conjured { (0, 0) } else { (kind.experience, kind.coins) };
        self.run.floor.bury(self.dungeon, slot);
        self.run.senses.stirred = true;
        let kills = self.run.story.met.entry(index).or_default();
        *kills = kills.saturating_add(1);
        self.tell_of(slot, |enemy| Event::Killed { enemy, experience });
        carries.into_iter().chain(stolen).for_each(|item| self.drop_item(position, item));
        self.gain_coins(coins, position);
        if experience > 0 {
            self.regain(self.run.hero.powers().feast.into());
        }
        let before = self.run.hero.level();
        self.run.hero.gain_experience(self.dungeon, experience);
        for level in before + 1..=self.run.hero.level() {
            self.tell(Event::LevelGained { level });
            self.regain(self.run.hero.level_healing(self.dungeon));
        }
        if kind.conduct.guards && self.run.floor.guards == 0 {
            self.tell(Event::StairsUnbarred);
        }
    }

    pub(super) fn regain(&mut self, amount: i32) {
        let amount = if self.is_over() { 0 } else { self.run.hero.heal(amount) };
        if amount > 0 {
            self.tell(Event::Regained { amount, at: self.run.position });
        }
    }

    pub(super) fn harm_hero(&mut self, harm: Harm, damage: i32, death: Death) {
        if !self.is_over() {
            self.run.hero.lose_health(damage);
            self.tell(Event::Hurt { harm, damage, at: self.run.position });
            self.die_if_spent(death);
        }
    }

    pub(super) fn die_if_spent(&mut self, death: Death) {
        if self.run.hero.health() == 0 {
            (self.run.status, self.run.story.death) = (Status::Lost, Some(death));
            self.tell(Event::Died { at: self.run.position });
        }
    }
}
