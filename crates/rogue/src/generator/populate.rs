//! Puts enemies, items, chests and landmarks on a floor that is dug.

use undercroft_engine::{Chance, Formula, Position};

use super::free_cells::FreeCells;
use super::room::Spawn;
use super::settings::FloorSettings;
use super::spawn_table::{SpawnEntry, SpawnTable};
use super::{Generator, ItemPool};
use crate::plan::Placement;
use crate::{Catalogue, EnemyIndex, ItemIndex};

/// How many of a hundred groups have the trait of the floor's theme, where any kind has it.
const THEMED_PER_HUNDRED: u32 = 70;

pub(super) struct Populator<'a> {
    settings: &'a FloorSettings,
    cells: FreeCells<'a>,
    chance: Chance,
    /// Enemies with the theme's trait, and those without.
    enemies: [SpawnTable<'a, EnemyIndex>; 2],
    items: [SpawnTable<'a, ItemIndex>; ItemPool::COUNT],
    placements: Vec<(Position, Placement)>,
}

impl<'a> Populator<'a> {
    pub fn new(
        generator: &'a Generator,
        catalogue: &Catalogue,
        settings: &'a FloorSettings,
        cells: FreeCells<'a>,
        chance: Chance,
    ) -> Self {
        let is_themed = |entry: &&SpawnEntry<EnemyIndex>| {
            settings.favours.iter().any(|favoured| catalogue[entry.value].traits.contains(favoured))
        };
        let (themed, others): (Vec<_>, _) =
            settings.allowed(&generator.enemies).partition(is_themed);
        let enemies = [themed, others].map(SpawnTable::new);
        let pools = generator.item_pools.each_ref();
        let items = pools.map(|pool| SpawnTable::new(settings.allowed(pool)));
        Self { settings, cells, chance, enemies, items, placements: Vec::new() }
    }

    /// Puts something on a given cell.
    pub fn put(&mut self, cell: Position, spawn: Spawn) {
        let placement = match spawn {
            Spawn::Fixed(placement) => Some(placement),
            Spawn::Item => self.any_item().map(Placement::Item),
            Spawn::Chest => self.chest(),
            Spawn::Enemy => self.enemy().map(|entry| Placement::Enemy(entry.value)),
        };
        self.placements.extend(placement.map(|placement| (cell, placement)));
    }

    /// Puts something wherever suits it.
    pub fn put_anywhere(&mut self, spawn: Spawn) {
        let chance = &mut self.chance;
        let cell = match spawn {
            Spawn::Item | Spawn::Fixed(Placement::Item(_)) => self.cells.for_item(chance),
            Spawn::Chest | Spawn::Fixed(Placement::Chest { .. }) => self.cells.for_chest(chance),
            Spawn::Enemy | Spawn::Fixed(Placement::Enemy(_)) => {
                self.cells.for_group(1, chance).pop()
            }
            Spawn::Fixed(Placement::Landmark(_)) => self.cells.for_landmark(chance),
        };
        if let Some(cell) = cell {
            self.put(cell, spawn);
        }
    }

    /// Adds all that the settings count, with `enemy_percent` of their enemies.
    pub fn finish(mut self, enemy_percent: usize) -> Vec<(Position, Placement)> {
        let settings = self.settings;
        settings.always.iter().for_each(|&placement| self.put_anywhere(Spawn::Fixed(placement)));
        for _ in 0..self.count(&settings.chests) {
            self.put_anywhere(Spawn::Chest);
        }
        for (pool, count) in ItemPool::LOOSE.into_iter().zip(&settings.loose) {
            for _ in 0..self.count(count) {
                let Some(item) = self.item(pool) else { break };
                self.put_anywhere(Spawn::Fixed(Placement::Item(item)));
            }
        }
        let mut wanted = self.count(&settings.enemies) * enemy_percent / 100;
        while let Some(entry) = self.enemy().filter(|_| wanted > 0) {
            let size = self.count(&entry.group).clamp(1, wanted);
            let cells = self.cells.for_group(size, &mut self.chance);
            wanted -= cells.len().max(1);
            let enemy = Placement::Enemy(entry.value);
            self.placements.extend(cells.into_iter().map(|cell| (cell, enemy)));
        }
        self.placements
    }

    fn count(&mut self, formula: &Formula) -> usize {
        (self.settings.roll(formula, &mut self.chance) as usize).min(self.cells.upper_bound())
    }

    fn enemy(&mut self) -> Option<&'a SpawnEntry<EnemyIndex>> {
        let first = usize::from(!self.chance.percent(THEMED_PER_HUNDRED));
        [first, 1 - first].into_iter().find_map(|table| self.enemies[table].draw(&mut self.chance))
    }

    /// A second weapon or piece of gear of one kind is of no use, so those repeat only once all are out.
    fn item(&mut self, pool: ItemPool) -> Option<ItemIndex> {
        let table = &mut self.items[pool as usize];
        let entry = match pool {
            ItemPool::Potions | ItemPool::Lockpicks => table.draw(&mut self.chance),
            _ => table.take_or_refill(&mut self.chance),
        };
        Some(entry?.value)
    }

    fn any_item(&mut self) -> Option<ItemIndex> {
        let mut pools = [ItemPool::Weapons, ItemPool::Gear, ItemPool::Potions];
        self.chance.shuffle(&mut pools);
        pools.into_iter().chain([ItemPool::Lockpicks]).find_map(|pool| self.item(pool))
    }

    fn chest(&mut self) -> Option<Placement> {
        let item = self.item(ItemPool::Treasures).or_else(|| self.any_item())?;
        let lock = self.settings.roll(&self.settings.lock, &mut self.chance);
        let coins = self.settings.roll(&self.settings.coins, &mut self.chance) as u32;
        Some(Placement::Chest { item, lock, coins })
    }
}
