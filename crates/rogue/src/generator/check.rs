//! From a draft to a [`Generator`].

use std::collections::BTreeMap;

use undercroft_engine::content::{ContentIssues, KeyPath};
use undercroft_engine::{Position, phrase};

use super::area::Area;
use super::lots::Lot;
use super::recipe::{Recipe, place_of};
use super::room::{End, Room};
use super::stairs::{Flight, Flights};
use super::{Generator, Shelf};
use crate::drawn::Drawn;
use crate::{Catalogue, Category, Draft, EnemyIndex, ItemIndex, Tile};

impl Generator {
    /// `drawn` has an entry for each floor, which is `None` for one that is generated or faulty.
    pub(crate) fn check(
        draft: &Draft,
        catalogue: &Catalogue,
        drawn: &[Option<Drawn>],
        issues: &mut ContentIssues,
    ) -> Self {
        let mut generator = Self::default();
        generator.check_lots(draft, catalogue, issues);
        generator.recipes = (0..draft.floors.len())
            .map(|floor| Recipe::check(draft, floor, catalogue, &generator.rooms, issues))
            .collect();
        generator.flights = generator.check_flights(drawn, issues);
        generator.check_glyphs(draft, catalogue, issues);
        generator
    }

    fn check_glyphs(&self, draft: &Draft, catalogue: &Catalogue, issues: &mut ContentIssues) {
        let mut clashes = BTreeMap::new();
        for recipe in self.recipes.iter().flatten() {
            // Many rooms can name the same kinds, and repeats would slow the search for clashes.
            let mut is_present = vec![false; catalogue.enemies.len()];
            for kind in self.inhabitants(recipe) {
                is_present[usize::from(kind.0)] = true;
            }
            let kinds = (0..).zip(is_present).filter(|&(_, is_present)| is_present);
            clashes.extend(catalogue.glyph_clashes(kinds.map(|(index, _)| EnemyIndex(index))));
        }
        for (kind, other) in clashes {
            let (id, problem) = (catalogue.id(kind), catalogue.same_glyph((kind, other)));
            let (place, has_glyph) =
                (KeyPath::top("enemies").key(id), draft.enemies[id].glyph.is_some());
            issues.add(if has_glyph { place.key("glyph") } else { place.on_key() }, problem);
        }
    }

    fn check_lots(&mut self, draft: &Draft, catalogue: &Catalogue, issues: &mut ContentIssues) {
        for (index, (id, enemy)) in (0..).zip(&draft.enemies) {
            let Some(spawn) = &enemy.spawn else { continue };
            self.enemies.push(Lot::check(
                EnemyIndex(index),
                spawn,
                &KeyPath::top("enemies").key(id),
                issues,
            ));
        }
        for (index, (id, item)) in (0..).zip(&draft.items) {
            let Some(spawn) = item.spawn() else { continue };
            let shelf = match catalogue[ItemIndex(index)].category() {
                _ if spawn.locked => Shelf::Treasures,
                Category::Weapon => Shelf::Weapons,
                Category::Gear => Shelf::Gear,
                Category::Potion => Shelf::Potions,
                Category::Lockpicks => Shelf::Lockpicks,
            };
            let lot = Lot::check(ItemIndex(index), spawn, &KeyPath::top("items").key(id), issues);
            self.shelves[shelf as usize].push(lot);
        }
        for (index, (id, room)) in draft.rooms.iter().enumerate() {
            let place = KeyPath::top("rooms").key(id);
            self.rooms.push(Room::check(room, &place, catalogue, issues));
            self.room_lots
                .extend(room.spawn.as_ref().map(|spawn| Lot::check(index, spawn, &place, issues)));
        }
    }

    /// Every room that is allowed on a floor.
    pub(super) fn rooms_of<'a>(&'a self, recipe: &'a Recipe) -> impl Iterator<Item = &'a Room> {
        let by_chance =
            self.room_lots.iter().filter(|lot| lot.is_on(recipe.number)).map(|lot| &lot.thing);
        by_chance.chain(&recipe.always_rooms).flat_map(|&index| &self.rooms[index])
    }

    /// Every kind of enemy that a floor can begin with.
    fn inhabitants<'a>(&'a self, recipe: &'a Recipe) -> impl Iterator<Item = EnemyIndex> {
        let in_rooms = self.rooms_of(recipe).flat_map(|room| room.enemies.iter().copied());
        let drawn = self.enemies.iter().filter(|lot| lot.is_on(recipe.number)).map(|lot| lot.thing);
        drawn.chain(in_rooms).chain(recipe.always.iter().filter_map(|placement| placement.enemy()))
    }

    fn check_flights(&self, drawn: &[Option<Drawn>], issues: &mut ContentIssues) -> Flights {
        let stairs = |floor: Option<usize>, tile| drawn.get(floor?)?.as_ref()?.plan.find(tile);
        let fixed = |flight: usize| {
            stairs(flight.checked_sub(1), Tile::StairsDown).or(stairs(Some(flight), Tile::StairsUp))
        };
        for (floor, recipe) in self.recipes.iter().enumerate() {
            let Some(recipe) = recipe else { continue };
            let ends = [fixed(floor), fixed(floor + 1).filter(|_| floor + 1 < drawn.len())];
            let at = |id, cell: Position| phrase!(id, row = cell.row + 1, column = cell.column + 1);
            for cell in ends
                .into_iter()
                .flatten()
                .filter(|&cell| !recipe.inside().with_ring().contains(cell))
            {
                issues.add(place_of(floor), at("generate-stairs-outside", cell));
            }
            if let Some(cell) = ends[0].filter(|_| ends[0] == ends[1]) {
                issues.add(place_of(floor), at("generate-stairs-coincide", cell));
            }
        }
        let flight = |flight: usize| Flight {
            range: fixed(flight).map_or_else(|| self.free_range(flight), Area::cell),
            rooms: self.recipes[flight]
                .iter()
                .flat_map(|it| it.always_rooms(&self.rooms))
                .map(Room::reach)
                .sum(),
        };
        Flights((0..drawn.len()).map(flight).collect())
    }

    /// Where a flight that no drawn floor has fixed may be. It always has a choice of cells, so
    /// that it can keep off its neighbours.
    fn free_range(&self, flight: usize) -> Area {
        let recipe = |floor: Option<usize>| self.recipes[floor?].as_ref();
        let sides =
            [(recipe(flight.checked_sub(1)), End::Exit), (recipe(Some(flight)), End::Arrival)];
        let sides = || sides.iter().filter_map(|&(recipe, end)| Some((recipe?, end)));
        let narrow = |area: Area, wanted| {
            area.overlap(wanted)
                .filter(|both| both.height() > 1 && both.width() > 1)
                .unwrap_or(area)
        };
        let inside = sides().map(|(recipe, _)| recipe.inside()).reduce(narrow);
        let inside = inside.unwrap_or(Area::cell(Position::default()));
        sides().map(|(recipe, end)| recipe.range_of(end, &self.rooms)).fold(inside, narrow)
    }
}
