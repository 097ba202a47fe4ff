//! Makes floors from a seed.
//!
//! The stairs are placed first, then drawn rooms, then a style digs round them, and last the
//! floor is populated. Every step takes time in line with the floor's area, and none is ever retried:
//! a floor is in one piece by construction.

mod analysis;
mod area;
mod builder;
mod check;
mod export;
mod free_cells;
mod limits;
mod populate;
mod room;
mod settings;
mod spawn_table;
mod stairs;
mod style;

pub use export::generate;
use undercroft_engine::{Chance, Paths};

use self::area::Area;
use self::builder::MapBuilder;
use self::free_cells::FreeCells;
use self::populate::Populator;
use self::room::{PlacedRoom, Room};
use self::settings::FloorSettings;
use self::spawn_table::{SpawnEntry, SpawnTable};
use self::stairs::Staircase;
use crate::plan::Plan;
use crate::{Catalogue, EnemyIndex, ItemIndex, Tile};

/// All that content says about generated floors, checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Generator {
    /// One for each floor; `None` for a drawn one.
    floors: Vec<Option<FloorSettings>>,
    /// The hero's start, and then the stairs down from each floor.
    staircases: Vec<Staircase>,
    /// In the draft's order; `None` for a faulty one.
    rooms: Vec<Option<Room>>,
    room_spawns: Vec<SpawnEntry<usize>>,
    enemies: Vec<SpawnEntry<EnemyIndex>>,
    item_pools: [Vec<SpawnEntry<ItemIndex>>; ItemPool::COUNT],
}

/// The sets from which items are drawn.
#[derive(Clone, Copy, Debug)]
enum ItemPool {
    Weapons,
    Gear,
    Potions,
    Lockpicks,
    Treasures,
}

impl ItemPool {
    const COUNT: usize = 5;
    const LOOSE: [Self; 4] = [Self::Weapons, Self::Gear, Self::Potions, Self::Lockpicks];
}

impl Generator {
    /// The plan of a generated floor, counted from 0, with `enemy_percent` of its random enemies.
    pub(crate) fn plan(
        &self,
        catalogue: &Catalogue,
        seed: u64,
        floor: usize,
        enemy_percent: usize,
    ) -> Plan {
        let settings = self.floors[floor].as_ref().expect("only generated floors are asked for");
        let mut chance = Chance::new(seed, stairs::STREAM + u64::from(settings.number));
        let (arrival, exit) = stairs::ends(&self.staircases, seed, floor);
        let ends = [Some(arrival), exit];
        let mut builder = MapBuilder::new(settings.inside());
        let (mut placed_rooms, mut unplaced) = (Vec::new(), Vec::new());
        for room in settings.always_rooms(&self.rooms) {
            match room.place(&mut builder, ends, &mut chance) {
                Some(placed) => placed_rooms.push(placed),
                None => unplaced.extend(&room.spawns),
            }
        }
        let mut table = SpawnTable::new(settings.allowed(&self.room_spawns));
        for _ in 0..settings.roll(&settings.rooms, &mut chance) {
            let Some(entry) = table.take(&mut chance) else { break };
            let room = self.rooms[entry.value].as_ref();
            placed_rooms.extend(room.and_then(|room| room.place(&mut builder, ends, &mut chance)));
        }
        ends.into_iter().flatten().for_each(|end| builder.reserve_landing(end));
        let mut paths = Paths::default();
        settings.style.dig(&mut builder, &mut paths, &mut chance);

        let mut tiles = builder.tiles();
        placed_rooms.iter().for_each(|placed| placed.paint(&mut tiles));
        // Stairs in the outer wall get an alcove that opens inwards.
        for end in ends.into_iter().flatten() {
            let alcove = Area::cell(end).stretched_to(builder.inside.nearest(end));
            alcove.cells().for_each(|cell| tiles[cell] = Tile::Floor);
        }
        tiles[arrival] = if floor == 0 { Tile::Floor } else { Tile::StairsUp };
        if let Some(exit) = exit {
            tiles[exit] = Tile::StairsDown;
        }

        let cells = FreeCells::new(&builder, &tiles, arrival, paths);
        let mut populator = Populator::new(self, catalogue, settings, cells, chance);
        for (cell, spawn) in placed_rooms.iter().flat_map(PlacedRoom::spawns) {
            populator.put(cell, spawn);
        }
        unplaced.into_iter().for_each(|(_, spawn)| populator.put_anywhere(spawn));
        let placements = populator.finish(enemy_percent);
        Plan { tiles, placements, start: (floor == 0).then_some(arrival) }
    }
}
