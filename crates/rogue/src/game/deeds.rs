//! The hero's single actions, and the passing of a turn.

use undercroft_engine::{Position, Status};

use super::{Run, Turn};
use crate::{Action, Death, Event, Floor, Harm, ItemIndex, Picking, Refusal, Tile};

impl Turn<'_> {
    /// Carries out a single action, and then lets the floor's enemies act.
    #[inline]
    pub(super) fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        self.run.judge(self.dungeon, action)?;
        self.run.turn = self.run.turn.saturating_add(1);
        let (here, mut drunk) = (self.run.position, None);
        match action {
            Action::Go(way) => self.go(here.step(way))?,
            Action::Wait => self.tell(Event::Waited),
            Action::Take => self.take()?,
            Action::Drink(place) => drunk = Some(self.drink(place)?),
            Action::Open(way) => self.open(here.step(way))?,
            Action::Close(way) => {
                self.run.floor.close_door(here.step(way))?;
                self.tell(Event::DoorClosed { position: here.step(way) });
            }
            Action::Pick(way) => self.pick(here.step(way))?,
            Action::Descend => self.change_floor(self.run.depth + 1),
            Action::Ascend => self.change_floor(self.run.depth - 1),
            Action::Train(stat) => return self.train(stat),
            Action::Explore | Action::Fight | Action::Travel(_) => unreachable!("no single action"),
        }
        self.observe();
        if !self.is_over() {
            self.enemies_act();
            self.pass_time(drunk);
            self.observe();
        }
        self.remember_enemies();
        Ok(())
    }

    #[inline]
    fn go(&mut self, to: Position) -> Result<(), Refusal> {
        let cell = self.run.floor.cells[to];
        if let Some(slot) = cell.enemy() {
            self.attack(slot);
        } else if cell.tile == Tile::ClosedDoor {
            self.open(to)?;
        } else {
            let from = std::mem::replace(&mut self.run.position, to);
            self.tell(Event::Stepped { from, to });
            if cell.has_landmark {
                let landmark = self.dungeon.catalogue.tag(self.run.floor.landmarks[&to]);
                self.tell(Event::Reached { landmark, position: to });
            }
        }
        Ok(())
    }

    fn open(&mut self, position: Position) -> Result<(), Refusal> {
        self.run.floor.open_door(position)?;
        self.tell(Event::DoorOpened { position, by_hero: true });
        Ok(())
    }

    fn take(&mut self) -> Result<(), Refusal> {
        let (catalogue, position) = (&self.dungeon.catalogue, self.run.position);
        let item = self.run.floor.lift_item(position).ok_or(Refusal::NothingHere)?;
        let replaced = self.run.hero.take(self.dungeon, item)?;
        self.tell(Event::Took { item: catalogue.tag(item), position });
        if catalogue[item].is_precious() && !self.run.story.finds.contains(&item) {
            self.run.story.finds.push(item);
        }
        if let Some(replaced) = replaced {
            self.drop_item(position, replaced);
        }
        self.spill_potions();
        Ok(())
    }

    pub(super) fn drop_item(&mut self, near: Position, item: ItemIndex) {
        let position = self.run.floor.drop_item(near, item, self.run.paths.get_mut());
        if self.run.senses.sees(position) {
            self.tell(Event::Dropped { item: self.dungeon.catalogue.tag(item), position });
        }
    }

    /// Drops the potions that he no longer has room for.
    pub(super) fn spill_potions(&mut self) {
        while let Some(potion) = self.run.hero.lose_potion(self.run.hero.potion_room()) {
            self.drop_item(self.run.position, potion);
        }
    }

    fn drink(&mut self, place: usize) -> Result<ItemIndex, Refusal> {
        let (catalogue, before) = (&self.dungeon.catalogue, self.run.hero.health());
        let item = self.run.hero.drink(self.dungeon, place)?;
        let potion = catalogue[item].potion().copied().unwrap_or_default();
        self.run.story.potions_drunk = self.run.story.potions_drunk.saturating_add(1);
        self.tell(Event::Drank {
            potion: catalogue.tag(item),
            healed: self.run.hero.health() - before,
        });
        self.die_if_spent(Death::Potion(item));
        if potion.cures && self.run.hero.cure() {
            self.tell(Event::Cured);
        }
        if potion.reveals {
            self.run.floor.remember_all(catalogue);
            self.tell(Event::Revealed);
        }
        if potion.dazzles.is_some() || potion.burns.is_some() {
            for slot in self.run.senses.enemies.clone() {
                potion
                    .burns
                    .into_iter()
                    .for_each(|damage| self.harm_enemy(slot, Harm::Potion, damage));
                potion.dazzles.into_iter().for_each(|turns| self.stun(slot, turns));
            }
        }
        Ok(item)
    }

    fn pick(&mut self, position: Position) -> Result<(), Refusal> {
        let Run { hero, floor, chance, story, .. } = self.run;
        let chest = *floor.chest(position).ok_or(Refusal::NoChest)?;
        let odds = hero.lock_odds(self.dungeon, chest.lock);
        let outcome = chest.try_open(self.dungeon, hero, chance)?;
        story.picks_broken = story.picks_broken.saturating_add((outcome == Picking::Broke).into());
        self.tell(Event::Picked { position, outcome, odds });
        if outcome == Picking::Opened {
            self.run.floor.lift_chest(position);
            self.run.story.chests_opened = self.run.story.chests_opened.saturating_add(1);
            self.drop_item(position, chest.item);
            self.gain_coins(chest.coins, position);
        }
        let reach = self.dungeon.senses.pick_noise;
        if reach > 0 && !self.run.hero.powers().silent_picking {
            self.tell(Event::Noise { position, reach });
            self.rouse_within(self.run.position, reach, |_| true);
        }
        Ok(())
    }

    pub(super) fn gain_coins(&mut self, amount: u32, position: Position) {
        if amount > 0 {
            self.run.hero.coins = self.run.hero.coins.saturating_add(amount.into());
            let position = self.if_in_sight(position).unwrap_or(self.run.position);
            self.tell(Event::Coins { amount, position });
        }
    }

    fn train(&mut self, stat: usize) -> Result<(), Refusal> {
        let from = self.run.hero.values()[stat];
        let price = self.run.hero.train(self.dungeon, stat)?;
        let to = self.run.hero.values()[stat];
        self.tell(Event::Trained { stat: self.dungeon.stat_tag(stat), from, to, price });
        Ok(())
    }

    fn change_floor(&mut self, depth: usize) {
        let (dungeon, run) = (self.dungeon, &mut *self.run);
        let known = run.left.remove(&depth);
        let first = known.is_none();
        let floor = known.unwrap_or_else(|| {
            Floor::from_plan(
                dungeon,
                &dungeon.plan(run.seed, depth),
                dungeon.scaling(run.difficulty),
            )
        });
        let landing = if depth > run.depth { Tile::StairsUp } else { Tile::StairsDown };
        run.position = floor.landing(landing, run.position);
        run.left.insert(run.depth, std::mem::replace(&mut run.floor, floor));
        run.depth = depth;
        run.story.deepest = run.story.deepest.max(depth + 1);
        run.floor.has_changed = true;
        run.senses.enemies.clear();
        let position = run.position;
        self.tell(Event::Arrived { floor: depth + 1, position, first });
        self.clear_landing();
        if depth + 1 == dungeon.floor_count() {
            self.run.status = Status::Won;
            self.tell(Event::Won);
        }
    }

    /// Moves aside an enemy that stands where he arrives. If others crowd round it, it goes to
    /// the nearest cell beyond them.
    fn clear_landing(&mut self) {
        let Run { floor, position, paths, .. } = self.run;
        let Some(slot) = floor.slot_at(*position) else { return };
        let is_vacant = |at: Position| floor.cells[at].is_vacant();
        let passable = |_, cell: &crate::floor::Cell| cell.is_passable();
        // It came to the stairs from a cell that it left free, or that another left behind it.
        if let Some(aside) =
            paths.get_mut().find(&floor.cells, [*position], u32::MAX, passable, is_vacant)
        {
            floor.move_enemy(slot, aside);
        }
    }

    #[inline]
    fn pass_time(&mut self, just_drunk: Option<ItemIndex>) {
        if self.is_over() {
            return;
        }
        if let Some(dose) = self.run.hero.tick_poison() {
            self.harm_hero(Harm::Poison, dose.damage, Death::Poison(dose.source));
        }
        if self.run.hero.tick_chill() {
            self.tell(Event::Warmed);
        }
        if !self.run.hero.effects().is_empty() {
            let (catalogue, events) = (&self.dungeon.catalogue, &mut *self.events);
            self.run.hero.tick_effects(self.dungeon, just_drunk, |potion| {
                events.push(Event::WoreOff { potion: catalogue.tag(potion) });
            });
            self.spill_potions();
        }
    }
}
