//! Makes floors from a seed.
//!
//! The stairs are placed first, then drawn rooms, then a style digs round them, and last the
//! floor is peopled. Every step takes time in line with the floor's area, and none is ever retried:
//! a floor is in one piece by construction.

mod area;
mod audit;
mod canvas;
mod check;
mod export;
mod limits;
mod lots;
mod populate;
mod recipe;
mod room;
mod spots;
mod stairs;
mod style;

pub use export::generate;
use undercroft_engine::{Chance, Grid, Paths, Position};

use self::area::Area;
use self::canvas::Canvas;
use self::lots::{Lot, Urn};
use self::populate::Populator;
use self::recipe::Recipe;
use self::room::Room;
use self::spots::Spots;
use self::stairs::Flights;
use crate::plan::Plan;
use crate::{Catalogue, EnemyIndex, ItemIndex, Tile};

/// All that content says about generated floors, checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Generator {
    /// One for each floor; `None` for a drawn one.
    recipes: Vec<Option<Recipe>>,
    flights: Flights,
    /// In the draft's order; `None` for a faulty one.
    rooms: Vec<Option<Room>>,
    room_lots: Vec<Lot<usize>>,
    enemies: Vec<Lot<EnemyIndex>>,
    shelves: [Vec<Lot<ItemIndex>>; Shelf::COUNT],
}

/// The sets from which items are drawn.
#[derive(Clone, Copy, Debug)]
enum Shelf {
    Weapons,
    Gear,
    Potions,
    Lockpicks,
    Treasures,
}

impl Shelf {
    const COUNT: usize = 5;
    const LOOSE: [Self; 4] = [Self::Weapons, Self::Gear, Self::Potions, Self::Lockpicks];
}

impl Generator {
    /// The plan of a generated floor, counted from 0.
    pub(crate) fn plan(&self, catalogue: &Catalogue, seed: u64, floor: usize) -> Plan {
        self.crowded_plan(catalogue, seed, floor, 100)
    }

    /// The same, with `crowding` percent of the enemies that wander it.
    fn crowded_plan(
        &self,
        catalogue: &Catalogue,
        seed: u64,
        floor: usize,
        crowding: usize,
    ) -> Plan {
        let recipe = self.recipes[floor].as_ref().expect("only generated floors are asked for");
        let mut chance = Chance::new(seed, stairs::STREAM + u64::from(recipe.number));
        let (arrival, exit) = self.flights.ends(seed, floor);
        let ends = [Some(arrival), exit];
        let mut canvas = Canvas::new(recipe.height, recipe.width);
        let (mut sites, mut homeless) = (Vec::new(), Vec::new());
        for room in recipe.always_rooms(&self.rooms) {
            match room.set_into(&mut canvas, ends, &mut chance) {
                Some(site) => sites.push(site),
                None => homeless.extend(&room.fillings),
            }
        }
        let mut urn = Urn::new(&self.room_lots, recipe.number);
        for _ in 0..recipe.roll(&recipe.rooms, &mut chance) {
            let Some(lot) = urn.take(&mut chance) else { break };
            let room = self.rooms[lot.thing].as_ref();
            sites.extend(room.and_then(|room| room.set_into(&mut canvas, ends, &mut chance)));
        }
        ends.into_iter().flatten().for_each(|end| canvas.keep_landing(end));
        let mut paths = Paths::default();
        recipe.style.dig(&mut canvas, &mut paths, &mut chance);

        let mut tiles = canvas.tiles();
        sites.iter().for_each(|site| site.paint(&mut tiles));
        let first_tile = if floor == 0 { Tile::Floor } else { Tile::StairsUp };
        set_stairs(
            &mut tiles,
            canvas.inside,
            [(Some(arrival), first_tile), (exit, Tile::StairsDown)],
        );

        let spots = Spots::new(&canvas, &tiles, arrival, paths);
        let mut populator = Populator::new(self, catalogue, recipe, spots, chance);
        sites
            .iter()
            .flat_map(|site| site.fillings())
            .for_each(|(at, filling)| populator.put(at, filling));
        homeless.into_iter().for_each(|(_, filling)| populator.scatter(filling));
        let placements = populator.finish(crowding);
        Plan { tiles, placements, start: (floor == 0).then_some(arrival) }
    }
}

/// Stairs in the outer wall get an alcove that opens inwards.
fn set_stairs(tiles: &mut Grid<Tile>, inside: Area, stairs: [(Option<Position>, Tile); 2]) {
    let stairs = || stairs.into_iter().filter_map(|(cell, tile)| Some((cell?, tile)));
    for (cell, _) in stairs() {
        let alcove = Area::cell(cell).stretched_to(inside.nearest(cell));
        alcove.cells().for_each(|cell| tiles[cell] = Tile::Floor);
    }
    stairs().for_each(|(cell, tile)| tiles[cell] = tile);
}
