//! Finds the targets of a [`Shape`], applies an [`Effect`] to one, and counts statuses down.

use std::collections::BTreeMap;

use undercroft_engine::{Chance, Direction, Position};

use super::{Turn, World};
use crate::floor::Slot;
use crate::{Death, Dungeon, Effect, Event, HarmSource, ItemIndex, Shape, StatusKind, TimedStatus};

/// The user or the target of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Actor {
    Hero,
    Enemy(Slot),
}

impl World {
    /// The events of the hero's using these effects, found by applying them to a copy. The copy has
    /// its own chance and only the enemies in sight, so the events give nothing away.
    pub(crate) fn preview(&self, dungeon: &Dungeon, effects: &[(Shape, Effect)]) -> Vec<Event> {
        let mut copy = Self {
            chance: Chance::new(0, 0),
            hero: self.hero.clone(),
            floor: self.floor.with_only_enemies(&self.senses.enemies),
            other_floors: BTreeMap::new(),
            story: self.story.clone(),
            senses: self.senses.clone(),
            paths: Default::default(),
            scratch: Vec::new(),
            dying: Vec::new(),
            ..*self
        };
        let mut events = Vec::new();
        Turn { dungeon, world: &mut copy, events: &mut events }.apply_all(effects, Actor::Hero);
        events
    }
}

impl Turn<'_> {
    /// Applies effects in order. Of several in a row with one shape, each target takes all before
    /// the next takes any.
    pub(super) fn apply_all(&mut self, effects: &[(Shape, Effect)], user: Actor) {
        for group in effects.chunk_by(|one, next| one.0 == next.0) {
            for target in self.targets(group[0].0, user) {
                for &(_, effect) in group {
                    self.apply(effect, user, target);
                }
            }
        }
    }

    /// Whoever is within a shape now. An effect on one of them does not change the list.
    #[inline]
    pub(super) fn targets(&self, shape: Shape, user: Actor) -> impl Iterator<Item = Actor> + use<> {
        let (mut near, mut far) = ([None; 4], Vec::new());
        match shape {
            Shape::User => near[0] = Some(user),
            Shape::Cell(cell) => near[0] = self.actor_at(cell),
            Shape::Adjacent => {
                let centre = self.position_of(user);
                near = Direction::ALL.map(|direction| self.actor_at(centre.step(direction)));
            }
            Shape::EnemiesInSight => far.clone_from(&self.world.senses.enemies),
        }
        near.into_iter().flatten().chain(far.into_iter().map(Actor::Enemy))
    }

    /// Applies one effect to one target, and emits what came of it.
    pub(super) fn apply(&mut self, effect: Effect, user: Actor, target: Actor) {
        use Actor::{Enemy, Hero};
        match (effect, target) {
            (Effect::Harm(damage, source), Hero) => self.harm_hero(damage, source),
            (Effect::Harm(damage, source), Enemy(slot)) => self.harm_enemy(slot, damage, source),
            (Effect::Heal(amount), Hero) => self.heal_hero(amount),
            (Effect::Heal(amount), Enemy(slot)) => self.heal_enemy(slot, amount),
            (Effect::ChangeStats(potion), Hero) => self.change_stats(potion),
            (Effect::Status(status), _) => self.add_status(status, target),
            (Effect::Cure, Hero) => {
                if self.world.hero.cure() {
                    self.emit(Event::Cured);
                }
            }
            (Effect::Reveal, Hero) => {
                self.world.floor.remember_all(&self.dungeon.catalogue);
                self.emit(Event::Revealed);
            }
            (Effect::Push, Enemy(slot)) => self.push(user, slot),
            (Effect::Steal, Hero) => self.steal(user),
            // Enemies have no stats, map or belt, and nothing curable. Nothing pushes the hero.
            (Effect::ChangeStats(_) | Effect::Reveal | Effect::Steal | Effect::Cure, Enemy(_))
            | (Effect::Push, Hero) => {}
        }
    }

    fn actor_at(&self, cell: Position) -> Option<Actor> {
        if cell == self.world.position {
            return Some(Actor::Hero);
        }
        self.world.floor.slot_at(cell).map(Actor::Enemy)
    }

    fn position_of(&self, actor: Actor) -> Position {
        match actor {
            Actor::Hero => self.world.position,
            Actor::Enemy(slot) => self.enemy(slot).position,
        }
    }

    fn harm_hero(&mut self, damage: i32, source: HarmSource) {
        if !self.is_over() {
            let (harm, death) = source.names();
            self.world.hero.lose_health(damage);
            self.emit(Event::Hurt { harm, damage, at: self.world.position });
            self.check_hero_death(death);
        }
    }

    fn harm_enemy(&mut self, slot: Slot, damage: i32, source: HarmSource) {
        if self.enemy_mut(slot).take_damage(damage) == 0 {
            return;
        }
        let (harm, _) = source.names();
        self.emit_if_seen(slot, |enemy| Event::EnemyHurt { enemy, harm, damage });
        self.alert_enemy(slot);
        if !self.enemy(slot).is_alive() {
            self.kill(slot);
        }
    }

    fn heal_hero(&mut self, amount: i32) {
        let amount = if self.is_over() { 0 } else { self.world.hero.heal(amount) };
        if amount > 0 {
            self.emit(Event::Regained { amount, at: self.world.position });
        }
    }

    fn heal_enemy(&mut self, slot: Slot, amount: i32) {
        let amount = self.enemy_mut(slot).heal(amount);
        if amount > 0 {
            self.emit_if_seen(slot, |enemy| Event::EnemyHealed { enemy, amount });
        }
    }

    fn change_stats(&mut self, potion: ItemIndex) {
        let before = self.world.hero.health();
        self.world.hero.apply_potion_changes(self.dungeon, potion);
        let healed = self.world.hero.health() - before;
        self.emit(Event::Drank { potion: self.dungeon.catalogue.tag(potion), healed });
        self.check_hero_death(Some(Death::Potion(potion)));
    }

    fn add_status(&mut self, status: TimedStatus, target: Actor) {
        let (hero, turns) = (&mut self.world.hero, status.short_turns());
        match (status.kind, target) {
            (kind, Actor::Hero) if hero.is_immune_to(kind) => {}
            (StatusKind::Poison(damage, _), Actor::Hero) => {
                if hero.statuses.add(status) {
                    self.emit(Event::Poisoned { damage, turns });
                }
            }
            (StatusKind::Chill(penalty), Actor::Hero) => {
                // One turn is counted as this one ends, before the hero has acted under the chill.
                hero.statuses.add(status.kind.lasting(status.turns + 1));
                self.emit(Event::Chilled { penalty, turns });
            }
            (StatusKind::Stun, Actor::Enemy(slot)) => {
                if self.enemy(slot).is_alive() {
                    self.alert_enemy(slot);
                    self.enemy_mut(slot).ai.stun(turns);
                    self.emit_if_seen(slot, |enemy| Event::Stunned { enemy, turns });
                }
            }
            // Nothing inflicts these, and `status/stored.rs` has no field for the first two.
            (StatusKind::Poison(..) | StatusKind::Chill(_), Actor::Enemy(_))
            | (StatusKind::Stun, Actor::Hero)
            | (StatusKind::Potion(_), _) => {}
        }
    }

    /// The cell that a push would drive an enemy to, if it is vacant.
    pub(super) fn push_destination(&self, user: Actor, slot: Slot) -> Option<Position> {
        let from = self.enemy(slot).position;
        let to = from.step(self.position_of(user).direction_to(from)?);
        self.is_vacant(to).then_some(to)
    }

    fn push(&mut self, user: Actor, slot: Slot) {
        let Some(to) = self.push_destination(user, slot) else { return };
        self.emit(Event::KnockedBack { enemy: self.enemy_ref(slot), to: self.if_in_sight(to) });
        self.world.floor.move_enemy(slot, to);
        self.world.senses.enemies_dirty = true;
        self.enemy_mut(slot).ai.stun(1);
    }

    fn steal(&mut self, user: Actor) {
        let Actor::Enemy(thief) = user else { return };
        if self.enemy(thief).stolen.is_some() || self.world.hero.powers().theft_immunity {
            return;
        }
        let index = self.world.chance.below(self.world.hero.potions().len() as u32);
        if let Some(potion) = self.world.hero.remove_potion(index as usize) {
            self.enemy_mut(thief).stolen = Some(potion);
            let item = self.dungeon.catalogue.tag(potion);
            self.emit(Event::Stole { enemy: self.enemy_ref(thief), item });
        }
    }

    /// Lets each of the hero's statuses act, and counts a turn of all but a potion just drunk.
    #[inline]
    pub(super) fn tick_hero_statuses(&mut self, just_drunk: Option<ItemIndex>) {
        let (mut index, mut potion_wore_off) = (0, false);
        while let Some(&TimedStatus { kind, .. }) = self.world.hero.statuses.get(index) {
            let hero = &mut self.world.hero;
            let is_immune = hero.is_immune_to(kind);
            if is_immune {
                hero.statuses.remove(index);
            }
            let is_new = just_drunk.map(StatusKind::Potion) == Some(kind);
            let has_ended = is_immune || !is_new && hero.statuses.count_down(index);
            index += usize::from(!has_ended);
            match kind {
                StatusKind::Poison(damage, source) if !is_immune => {
                    self.harm_hero(damage, HarmSource::Poison(source));
                }
                StatusKind::Chill(_) if has_ended => self.emit(Event::Warmed),
                StatusKind::Potion(potion) if has_ended => {
                    potion_wore_off = true;
                    self.emit(Event::WoreOff { potion: self.dungeon.catalogue.tag(potion) });
                }
                StatusKind::Poison(..)
                | StatusKind::Chill(_)
                | StatusKind::Potion(_)
                | StatusKind::Stun => {}
            }
        }
        if potion_wore_off {
            self.world.hero.derive(self.dungeon);
            self.drop_excess_potions();
        }
    }
}
