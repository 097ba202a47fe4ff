//! The hero's single actions, and the passing of a turn.

use undercroft_engine::{Position, Status};

use super::effects::Actor;
use super::{Turn, World};
use crate::{Action, Entry, Event, Floor, ItemIndex, Picking, Refusal, Tile};

impl Turn<'_> {
    /// Carries out a single action, and then lets the floor's enemies act.
    #[inline]
    pub(super) fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        self.world.check_action(self.dungeon, action)?;
        self.world.turn = self.world.turn.saturating_add(1);
        let (here, mut drunk) = (self.world.position, None);
        match action {
            Action::Go(direction) => self.go(here.step(direction))?,
            Action::Wait => self.emit(Event::Waited),
            Action::Take => self.take()?,
            Action::Drink(index) => drunk = Some(self.drink(index)?),
            Action::Open(direction) => self.open(here.step(direction))?,
            Action::Close(direction) => {
                self.world.floor.close_door(here.step(direction))?;
                self.emit(Event::DoorClosed { position: here.step(direction) });
            }
            Action::Pick(direction) => self.pick(here.step(direction))?,
            Action::Descend => self.change_floor(self.world.depth + 1),
            Action::Ascend => self.change_floor(self.world.depth - 1),
            Action::Train(stat) => return self.train(stat),
            Action::Explore | Action::Fight | Action::Travel(_) => unreachable!("no single action"),
        }
        self.observe();
        if !self.is_over() {
            self.enemies_act();
            if !self.is_over() {
                self.tick_hero_statuses(drunk);
            }
            self.observe();
        }
        self.remember_enemies();
        Ok(())
    }

    #[inline]
    fn go(&mut self, to: Position) -> Result<(), Refusal> {
        let cell = self.world.floor.cells[to];
        if cell.enemy().is_some() {
            self.attack(to);
            return Ok(());
        }
        match cell.tile.entry() {
            Entry::Blocked => return Err(Refusal::Wall),
            Entry::Opens(_) => self.open(to)?,
            Entry::Walk => {
                let from = std::mem::replace(&mut self.world.position, to);
                self.emit(Event::Stepped { from, to });
                if cell.has_landmark {
                    let landmark = self.dungeon.catalogue.tag(self.world.floor.landmarks[&to]);
                    self.emit(Event::Reached { landmark, position: to });
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, position: Position) -> Result<(), Refusal> {
        self.world.floor.open_door(position)?;
        self.emit(Event::DoorOpened { position, by_hero: true });
        Ok(())
    }

    fn take(&mut self) -> Result<(), Refusal> {
        let (catalogue, position) = (&self.dungeon.catalogue, self.world.position);
        let item = self.world.floor.lift_item(position).ok_or(Refusal::NothingHere)?;
        let replaced = self.world.hero.take(self.dungeon, item)?;
        self.emit(Event::Took { item: catalogue.tag(item), position });
        if catalogue[item].is_precious() && !self.world.story.finds.contains(&item) {
            self.world.story.finds.push(item);
        }
        if let Some(replaced) = replaced {
            self.drop_item(position, replaced);
        }
        self.drop_excess_potions();
        Ok(())
    }

    pub(super) fn drop_item(&mut self, near: Position, item: ItemIndex) {
        let position = self.world.floor.drop_item(near, item, self.world.paths.get_mut());
        if self.world.senses.sees(position) {
            self.emit(Event::Dropped { item: self.dungeon.catalogue.tag(item), position });
        }
    }

    /// Drops the potions that the hero no longer has room for.
    pub(super) fn drop_excess_potions(&mut self) {
        while let Some(potion) = self.world.hero.remove_potion(self.world.hero.potion_room()) {
            self.drop_item(self.world.position, potion);
        }
    }

    fn drink(&mut self, index: usize) -> Result<ItemIndex, Refusal> {
        let potion = self.world.hero.remove_potion(index).ok_or(Refusal::NoSuchPotion)?;
        self.world.story.potions_drunk = self.world.story.potions_drunk.saturating_add(1);
        let effects: Vec<_> = self.dungeon.catalogue.potion_effects(potion).collect();
        self.apply_all(&effects, Actor::Hero);
        Ok(potion)
    }

    fn pick(&mut self, position: Position) -> Result<(), Refusal> {
        let World { hero, floor, chance, story, .. } = self.world;
        let chest = *floor.chest(position).ok_or(Refusal::NoChest)?;
        let odds = hero.lock_odds(self.dungeon, chest.lock);
        let outcome = chest.try_open(self.dungeon, hero, chance)?;
        story.picks_broken = story.picks_broken.saturating_add((outcome == Picking::Broke).into());
        self.emit(Event::Picked { position, outcome, odds });
        if outcome == Picking::Opened {
            self.world.floor.lift_chest(position);
            self.world.story.chests_opened = self.world.story.chests_opened.saturating_add(1);
            self.drop_item(position, chest.item);
            self.gain_coins(chest.coins, position);
        }
        let reach = self.dungeon.senses.pick_noise;
        if reach > 0 && !self.world.hero.powers().silent_picking {
            self.emit(Event::Noise { position, reach });
            self.alert_within(self.world.position, reach, |_| true);
        }
        Ok(())
    }

    pub(super) fn gain_coins(&mut self, amount: u32, position: Position) {
        if amount > 0 {
            self.world.hero.coins = self.world.hero.coins.saturating_add(amount.into());
            let position = self.if_in_sight(position).unwrap_or(self.world.position);
            self.emit(Event::Coins { amount, position });
        }
    }

    fn train(&mut self, stat: usize) -> Result<(), Refusal> {
        let from = self.world.hero.values()[stat];
        let price = self.world.hero.train(self.dungeon, stat)?;
        let to = self.world.hero.values()[stat];
        self.emit(Event::Trained { stat: self.dungeon.stat_tag(stat), from, to, price });
        Ok(())
    }

    fn change_floor(&mut self, depth: usize) {
        let (dungeon, world) = (self.dungeon, &mut *self.world);
        let known = world.other_floors.remove(&depth);
        let first = known.is_none();
        let floor = known.unwrap_or_else(|| {
            Floor::from_plan(
                dungeon,
                &dungeon.plan(world.seed, depth),
                dungeon.scaling(world.difficulty),
            )
        });
        let landing = if depth > world.depth { Tile::StairsUp } else { Tile::StairsDown };
        world.position = floor.landing(landing, world.position);
        world.other_floors.insert(world.depth, std::mem::replace(&mut world.floor, floor));
        world.depth = depth;
        world.story.deepest = world.story.deepest.max(depth + 1);
        world.floor.has_changed = true;
        world.senses.enemies.clear();
        let position = world.position;
        self.emit(Event::Arrived { floor: depth + 1, position, first });
        self.clear_landing();
        if depth + 1 == dungeon.floor_count() {
            self.world.status = Status::Won;
            self.emit(Event::Won);
        }
    }

    /// Moves aside an enemy that stands where the hero arrives. If others crowd round it, it goes to
    /// the nearest cell beyond them.
    fn clear_landing(&mut self) {
        let World { floor, position, paths, .. } = self.world;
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
}
