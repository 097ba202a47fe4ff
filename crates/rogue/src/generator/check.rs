//! From a draft to a [`Generator`].

use std::collections::BTreeMap;

use undercroft_engine::content::{ContentIssues, KeyPath};
use undercroft_engine::{Position, phrase};

use super::area::Area;
use super::room::{End, Room};
use super::settings::FloorSettings;
use super::spawn_table::SpawnEntry;
use super::stairs::Staircase;
use super::{Generator, ItemPool};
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
        generator.check_spawns(draft, catalogue, issues);
        generator.floors = (0..draft.floors.len())
            .map(|floor| FloorSettings::check(draft, floor, catalogue, &generator.rooms, issues))
            .collect();
        generator.check_staircases(drawn, issues);
        generator.check_glyphs(draft, catalogue, issues);
        generator
    }

    fn check_glyphs(&self, draft: &Draft, catalogue: &Catalogue, issues: &mut ContentIssues) {
        let mut clashes = BTreeMap::new();
        for settings in self.floors.iter().flatten() {
            // Many rooms can name the same kinds, and repeats would slow the search for clashes.
            let mut is_present = vec![false; catalogue.enemies.len()];
            let random = settings.allowed(&self.enemies).map(|entry| entry.value);
            let in_rooms = self.rooms_of(settings).flat_map(|room| room.enemies.iter().copied());
            let always = settings.always.iter().filter_map(|placement| placement.enemy());
            for kind in random.chain(in_rooms).chain(always) {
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

    fn check_spawns(&mut self, draft: &Draft, catalogue: &Catalogue, issues: &mut ContentIssues) {
        for (index, (id, enemy)) in (0..).zip(&draft.enemies) {
            let Some(spawn) = &enemy.spawn else { continue };
            let path = KeyPath::top("enemies").key(id);
            self.enemies.push(SpawnEntry::check(EnemyIndex(index), spawn, &path, issues));
        }
        for (index, (id, item)) in (0..).zip(&draft.items) {
            let Some(spawn) = item.spawn() else { continue };
            let pool = match catalogue[ItemIndex(index)].category() {
                _ if spawn.locked => ItemPool::Treasures,
                Category::Weapon => ItemPool::Weapons,
                Category::Gear => ItemPool::Gear,
                Category::Potion => ItemPool::Potions,
                Category::Lockpicks => ItemPool::Lockpicks,
            };
            let entry =
                SpawnEntry::check(ItemIndex(index), spawn, &KeyPath::top("items").key(id), issues);
            self.item_pools[pool as usize].push(entry);
        }
        for (index, (id, room)) in draft.rooms.iter().enumerate() {
            let place = KeyPath::top("rooms").key(id);
            self.rooms.push(Room::check(room, &place, catalogue, issues));
            let Some(spawn) = &room.spawn else { continue };
            self.room_spawns.push(SpawnEntry::check(index, spawn, &place, issues));
        }
    }

    /// Every room that is allowed on a floor.
    pub(super) fn rooms_of(&self, settings: &FloorSettings) -> impl Iterator<Item = &Room> {
        let by_chance = settings.allowed(&self.room_spawns).map(|entry| entry.value);
        let indices = by_chance.chain(settings.always_rooms.iter().copied());
        indices.flat_map(|index| &self.rooms[index])
    }

    fn check_staircases(&mut self, drawn: &[Option<Drawn>], issues: &mut ContentIssues) {
        let stairs = |floor: Option<usize>, tile| drawn.get(floor?)?.as_ref()?.plan.find(tile);
        let fixed = |index: usize| {
            stairs(index.checked_sub(1), Tile::StairsDown).or(stairs(Some(index), Tile::StairsUp))
        };
        for (floor, settings) in self.floors.iter().enumerate() {
            let Some(settings) = settings else { continue };
            let ends = [fixed(floor), fixed(floor + 1).filter(|_| floor + 1 < drawn.len())];
            let at = |id, cell: Position| phrase!(id, row = cell.row + 1, column = cell.column + 1);
            let whole = settings.inside().with_ring();
            for cell in ends.into_iter().flatten().filter(|&cell| !whole.contains(cell)) {
                issues.add(settings.path.clone(), at("generate-stairs-outside", cell));
            }
            if let Some(cell) = ends[0].filter(|_| ends[0] == ends[1]) {
                issues.add(settings.path.clone(), at("generate-stairs-coincide", cell));
            }
        }
        let staircase = |index: usize| {
            let rooms = self.floors[index].iter().flat_map(|it| it.always_rooms(&self.rooms));
            let range = fixed(index).map_or_else(|| self.free_range(index), Area::cell);
            Staircase { range, room_steps: rooms.map(Room::reach).sum() }
        };
        self.staircases = (0..drawn.len()).map(staircase).collect();
    }

    /// Where a staircase that no drawn floor has fixed may be. It always has a choice of cells, so
    /// that it can keep off its neighbours.
    fn free_range(&self, index: usize) -> Area {
        let above = index.checked_sub(1).map(|floor| (floor, End::Exit));
        let sides = above.into_iter().chain([(index, End::Arrival)]);
        let sides = sides.filter_map(|(floor, end)| Some((self.floors[floor].as_ref()?, end)));
        let narrow = |area: Area, wanted| {
            area.overlap(wanted).filter(|it| it.height() > 1 && it.width() > 1).unwrap_or(area)
        };
        let inside = sides.clone().map(|(settings, _)| settings.inside()).reduce(narrow);
        let inside = inside.unwrap_or(Area::cell(Position::default()));
        sides.map(|(settings, end)| settings.range_of(end, &self.rooms)).fold(inside, narrow)
    }
}
