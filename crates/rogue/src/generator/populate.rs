//! Puts enemies, items, chests and landmarks on a floor that is dug.

use undercroft_engine::{Chance, Formula, Position};

use super::lots::{Lot, Urn};
use super::recipe::Recipe;
use super::room::Filling;
use super::spots::Spots;
use super::{Generator, Shelf};
use crate::plan::Placement;
use crate::{Catalogue, EnemyIndex, ItemIndex};

/// How many of a hundred groups have the trait of the floor's theme, where any kind has it.
const THEMED_PER_HUNDRED: u32 = 70;

pub(super) struct Populator<'a> {
    recipe: &'a Recipe,
    spots: Spots<'a>,
    chance: Chance,
    /// Enemies with the theme's trait, and those without.
    enemies: [Urn<'a, EnemyIndex>; 2],
    urns: [Urn<'a, ItemIndex>; Shelf::COUNT],
    placements: Vec<(Position, Placement)>,
}

impl<'a> Populator<'a> {
    pub fn new(
        generator: &'a Generator,
        catalogue: &Catalogue,
        recipe: &'a Recipe,
        spots: Spots<'a>,
        chance: Chance,
    ) -> Self {
        let is_themed = |lot: &Lot<EnemyIndex>| {
            recipe
                .favours
                .as_ref()
                .is_some_and(|favoured| catalogue[lot.thing].traits.contains(favoured))
        };
        let enemies = [true, false].map(|wanted| {
            let lots = generator.enemies.iter().filter(|lot| lot.is_on(recipe.number));
            Urn::new(lots.filter(|lot| is_themed(lot) == wanted), recipe.number)
        });
        let urns = generator.shelves.each_ref().map(|lots| Urn::new(lots, recipe.number));
        Self { recipe, spots, chance, enemies, urns, placements: Vec::new() }
    }

    /// Puts something on a given cell.
    pub fn put(&mut self, cell: Position, filling: Filling) {
        let placement = match filling {
            Filling::Given(placement) => Some(placement),
            Filling::Item => self.any_item().map(Placement::Item),
            Filling::Chest => self.chest(),
            Filling::Enemy => self.enemy().map(|lot| Placement::Enemy(lot.thing)),
        };
        self.placements.extend(placement.map(|placement| (cell, placement)));
    }

    /// Puts something wherever suits it.
    pub fn scatter(&mut self, filling: Filling) {
        let chance = &mut self.chance;
        let cell = match filling {
            Filling::Item | Filling::Given(Placement::Item(_)) => self.spots.for_item(chance),
            Filling::Chest | Filling::Given(Placement::Chest { .. }) => {
                self.spots.for_chest(chance)
            }
            Filling::Enemy | Filling::Given(Placement::Enemy(_)) => {
                self.spots.for_group(1, chance).pop()
            }
            Filling::Given(Placement::Landmark(_)) => self.spots.for_landmark(chance),
        };
        if let Some(cell) = cell {
            self.put(cell, filling);
        }
    }

    /// Adds all that the recipe counts, with `crowding` percent of its enemies.
    pub fn finish(mut self, crowding: usize) -> Vec<(Position, Placement)> {
        let recipe = self.recipe;
        recipe.always.iter().for_each(|&given| self.scatter(Filling::Given(given)));
        for _ in 0..self.count(&recipe.chests) {
            self.scatter(Filling::Chest);
        }
        for (shelf, count) in Shelf::LOOSE.into_iter().zip(&recipe.loose) {
            for _ in 0..self.count(count) {
                let Some(item) = self.item(shelf) else { break };
                self.scatter(Filling::Given(Placement::Item(item)));
            }
        }
        let mut wanted = self.count(&recipe.enemies) * crowding / 100;
        while let Some(lot) = self.enemy().filter(|_| wanted > 0) {
            let size = self.count(&lot.group).clamp(1, wanted);
            let cells = self.spots.for_group(size, &mut self.chance);
            wanted -= cells.len().max(1);
            self.placements
                .extend(cells.into_iter().map(|cell| (cell, Placement::Enemy(lot.thing))));
        }
        self.placements
    }

    fn roll(&mut self, formula: &Formula) -> i32 {
        self.recipe.roll(formula, &mut self.chance)
    }

    fn count(&mut self, formula: &Formula) -> usize {
        (self.roll(formula) as usize).min(self.spots.most())
    }

    fn enemy(&mut self) -> Option<&'a Lot<EnemyIndex>> {
        let first = usize::from(!self.chance.percent(THEMED_PER_HUNDRED));
        [first, 1 - first].into_iter().find_map(|urn| self.enemies[urn].draw(&mut self.chance))
    }

    /// A second weapon or piece of gear of one kind is of no use, so those repeat only once all are out.
    fn item(&mut self, shelf: Shelf) -> Option<ItemIndex> {
        let urn = &mut self.urns[shelf as usize];
        if matches!(shelf, Shelf::Potions | Shelf::Lockpicks) {
            return Some(urn.draw(&mut self.chance)?.thing);
        }
        let lot = urn.take(&mut self.chance).or_else(|| {
            urn.refill();
            urn.take(&mut self.chance)
        });
        Some(lot?.thing)
    }

    fn any_item(&mut self) -> Option<ItemIndex> {
        let mut shelves = [Shelf::Weapons, Shelf::Gear, Shelf::Potions];
        self.chance.shuffle(&mut shelves);
        shelves.into_iter().chain([Shelf::Lockpicks]).find_map(|shelf| self.item(shelf))
    }

    fn chest(&mut self) -> Option<Placement> {
        let item = self.item(Shelf::Treasures).or_else(|| self.any_item())?;
        let recipe = self.recipe;
        Some(Placement::Chest {
            item,
            lock: self.roll(&recipe.lock),
            coins: self.roll(&recipe.coins) as u32,
        })
    }
}
