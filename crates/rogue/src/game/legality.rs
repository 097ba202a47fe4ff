//! Which actions would be accepted.

use undercroft_engine::{Direction, Status};

use super::World;
use crate::{Action, Dungeon, Refusal, Tile, View};

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl World {
    /// Whether an action would be accepted now.
    #[inline]
    pub(crate) fn check_action(&self, dungeon: &Dungeon, action: Action) -> Result<(), Refusal> {
        require(self.status == Status::Playing, Refusal::GameOver)?;
        let (hero, floor, here) = (&self.hero, &self.floor, self.position);
        match action {
            Action::Go(direction) => match floor.cells.get(here.step(direction)) {
                Some(cell) if cell.has_chest => Err(Refusal::Chest),
                cell => require(cell.is_some_and(|cell| cell.is_passable()), Refusal::Wall),
            },
            Action::Wait => Ok(()),
            Action::Take => hero.can_take(dungeon, floor.item(here).ok_or(Refusal::NothingHere)?),
            Action::Drink(index) => require(index < hero.potions().len(), Refusal::NoSuchPotion),
            Action::Open(direction) => floor.opened_door(here.step(direction)).and(Ok(())),
            Action::Close(direction) => floor.closed_door(here.step(direction)).and(Ok(())),
            Action::Pick(direction) => {
                floor.chest(here.step(direction)).ok_or(Refusal::NoChest)?;
                require(hero.lockpicks > 0, Refusal::NoLockpicks)
            }
            Action::Descend => {
                let leads_down = self.depth + 1 < dungeon.floor_count();
                require(
                    floor.tile(here) == Some(Tile::StairsDown) && leads_down,
                    Refusal::NoStairsDown,
                )?;
                require(floor.guards == 0, Refusal::StairsBarred)
            }
            Action::Ascend => require(
                floor.tile(here) == Some(Tile::StairsUp) && self.depth > 0,
                Refusal::NoStairsUp,
            ),
            Action::Train(stat) => {
                dungeon.training(stat).ok_or(Refusal::Untrainable)?;
                require(hero.trainings() > 0, Refusal::NoTraining)
            }
            Action::Explore => View::new(dungeon, self).can_explore(),
            Action::Fight => View::new(dungeon, self).approach(None).and(Ok(())),
            Action::Travel(goal) => View::new(dungeon, self).route(goal).and(Ok(())),
        }
    }

    /// Appends the single actions that would be accepted. It asks [`World::check_action`] only about
    /// those that the cells around the hero make likely, since random play calls it every turn.
    #[inline]
    pub(crate) fn list_actions(&self, dungeon: &Dungeon, actions: &mut Vec<Action>) {
        if self.status != Status::Playing {
            return;
        }
        let offer = |actions: &mut Vec<Action>, action| {
            if self.check_action(dungeon, action).is_ok() {
                actions.push(action);
            }
        };
        for direction in Direction::ALL {
            let Some(cell) = self.floor.cells.get(self.position.step(direction)) else { continue };
            if cell.is_passable() {
                actions.push(Action::Go(direction));
            }
            if cell.has_chest {
                offer(actions, Action::Pick(direction));
            } else if cell.tile.opened().is_some() {
                actions.push(Action::Open(direction));
            } else if cell.tile.closed().is_some() {
                offer(actions, Action::Close(direction));
            }
        }
        actions.push(Action::Wait);
        let underfoot = self.floor.cells[self.position];
        if underfoot.has_item {
            offer(actions, Action::Take);
        }
        match underfoot.tile {
            Tile::StairsDown => offer(actions, Action::Descend),
            Tile::StairsUp => offer(actions, Action::Ascend),
            _ => {}
        }
        actions.extend((0..self.hero.potions().len()).map(Action::Drink));
        if self.hero.trainings() > 0 {
            actions.extend(dungeon.trainable().map(Action::Train));
        }
    }
}
