//! The death of an enemy, and of the hero.

use undercroft_engine::Status;

use super::Turn;
use super::effects::Actor;
use crate::floor::Slot;
use crate::{Death, Effect, Enemy, Event, HarmSource, Shape};

impl Turn<'_> {
    /// Processes an enemy's death. One that a burst kills waits until that burst has reached
    /// everyone, so a chain of any length is a loop and not a recursion.
    pub(super) fn kill(&mut self, slot: Slot) {
        self.world.dying.push(slot);
        if self.world.dying.len() > 1 {
            return;
        }
        while let Some(&slot) = self.world.dying.last() {
            let index = self.world.dying.len() - 1;
            self.process_death(slot);
            if let Some(burst) = self.kind(slot).behaviour_set.bursts {
                self.emit_if_seen(slot, |enemy| Event::Burst { enemy });
                let harm = Effect::Harm(burst.damage, HarmSource::Burst(self.enemy(slot).kind));
                self.apply_all(&[(Shape::Adjacent, harm)], Actor::Enemy(slot));
            }
            self.world.dying.remove(index);
        }
    }

    fn process_death(&mut self, slot: Slot) {
        let kind = self.kind(slot);
        let Enemy { position, carries, stolen, conjured, kind: index, .. } = *self.enemy(slot);
        let (experience, coins) = if conjured { (0, 0) } else { (kind.experience, kind.coins) };
        self.world.floor.vacate(self.dungeon, slot);
        self.world.senses.enemies_dirty = true;
        let kills = self.world.story.met.entry(index).or_default();
        *kills = kills.saturating_add(1);
        self.emit_if_seen(slot, |enemy| Event::Killed { enemy, experience });
        for item in carries.into_iter().chain(stolen) {
            self.drop_item(position, item);
        }
        self.gain_coins(coins, position);
        if experience > 0 {
            let feast = Effect::Heal(self.world.hero.powers().feast.into());
            self.apply(feast, Actor::Hero, Actor::Hero);
        }
        let before = self.world.hero.level();
        self.world.hero.gain_experience(self.dungeon, experience);
        for level in before + 1..=self.world.hero.level() {
            self.emit(Event::LevelGained { level });
            let healing = Effect::Heal(self.world.hero.level_healing(self.dungeon));
            self.apply(healing, Actor::Hero, Actor::Hero);
        }
        if kind.behaviour_set.guards && self.world.floor.guards == 0 {
            self.emit(Event::StairsUnbarred);
        }
    }

    pub(super) fn check_hero_death(&mut self, death: Option<Death>) {
        if self.world.hero.health() == 0 {
            (self.world.status, self.world.story.death) = (Status::Lost, death);
            self.emit(Event::Died { at: self.world.position });
        }
    }
}
