//! The checked settings of one generated floor.

use undercroft_engine::content::{ContentIssues, Id, KeyPath, find};
use undercroft_engine::{Chance, Formula, Position, phrase};

use super::area::Area;
use super::room::{End, Room};
use super::spawn_table::{SpawnEntry, compile};
use crate::draft::{MAX_AMOUNT, Style};
use crate::plan::Placement;
use crate::{Catalogue, Draft};

#[derive(Clone, Debug)]
pub(super) struct FloorSettings {
    /// The floor's number, from 1.
    pub number: u16,
    /// Where the content has these settings.
    pub path: KeyPath,
    pub style: Style,
    pub height: u16,
    pub width: u16,
    /// The trait of its theme.
    pub favours: Option<Id>,
    pub enemies: Formula,
    /// In the order of [`super::ItemPool::LOOSE`].
    pub loose: [Formula; 4],
    pub chests: Formula,
    pub lock: Formula,
    pub coins: Formula,
    pub rooms: Formula,
    /// Those with an anchor first, since they have no choice of place.
    pub always_rooms: Vec<usize>,
    pub always: Vec<Placement>,
}

impl FloorSettings {
    /// The settings of a floor, if it is generated.
    pub fn check(
        draft: &Draft,
        floor: usize,
        catalogue: &Catalogue,
        rooms: &[Option<Room>],
        issues: &mut ContentIssues,
    ) -> Option<Self> {
        let written = draft.floors[floor].generate.as_ref()?;
        let path = KeyPath::top("floors").index(floor).key("generate");
        let theme = draft.floors[floor].theme.as_ref().and_then(|id| catalogue.themes.get(id));
        let mut formula = |key, written| compile(written, &path.key(key), issues);
        let mut settings = Self {
            number: floor as u16 + 1,
            style: written.style,
            height: written.height,
            width: written.width,
            favours: theme.and_then(|theme| theme.favours.clone()),
            enemies: formula("enemies", &written.enemies),
            loose: [
                formula("weapons", &written.weapons),
                formula("gear", &written.gear),
                formula("potions", &written.potions),
                formula("lockpicks", &written.lockpicks),
            ],
            chests: formula("chests", &written.chests),
            lock: formula("lock", &written.lock),
            coins: formula("coins", &written.coins),
            rooms: formula("rooms", &written.rooms),
            always_rooms: Vec::new(),
            always: Vec::new(),
            path: path.clone(),
        };
        let always = &written.always;
        let at = |key, index| path.key("always").key(key).index(index);
        for (position, id) in always.rooms.iter().enumerate() {
            let place = at("rooms", position);
            let Some(index) = find(&draft.rooms, "room", id, &place, issues) else { continue };
            let Some(room) = &rooms[index] else { continue };
            if !room.fits(written.height, written.width) {
                let (height, width) = room.smallest_floor();
                issues
                    .add(place, phrase!("generate-room-too-large", width = width, height = height));
            }
            let position = if room.anchor.is_some() { 0 } else { settings.always_rooms.len() };
            settings.always_rooms.insert(position, index);
        }
        for (index, id) in always.enemies.iter().enumerate() {
            let kind = catalogue.find_enemy(id, &at("enemies", index), issues);
            settings.always.extend(kind.map(Placement::Enemy));
        }
        for (index, id) in always.items.iter().enumerate() {
            let item = catalogue.find_item(id, &at("items", index), issues);
            settings.always.extend(item.map(Placement::Item));
        }
        for (index, id) in always.landmarks.iter().enumerate() {
            let kind = catalogue.find_landmark(id, &at("landmarks", index), issues);
            settings.always.extend(kind.map(Placement::Landmark));
        }
        Some(settings)
    }

    /// Rolls one of the floor's formulas, held to what content could state outright.
    pub fn roll(&self, formula: &Formula, chance: &mut Chance) -> i32 {
        formula.roll(&[self.number.into()], chance).clamp(0, MAX_AMOUNT)
    }

    /// The most that [`FloorSettings::roll`] can give.
    pub fn max_roll(&self, formula: &Formula) -> u64 {
        formula.bounds(&[self.number.into()]).high.clamp(0, MAX_AMOUNT) as u64
    }

    /// The entries that can turn up on this floor.
    pub fn allowed<'a, T>(
        &self,
        entries: &'a [SpawnEntry<T>],
    ) -> impl Iterator<Item = &'a SpawnEntry<T>> {
        entries.iter().filter(|entry| entry.is_on(self.number))
    }

    /// Those of all the rooms that it always has.
    pub fn always_rooms<'a>(&self, rooms: &'a [Option<Room>]) -> impl Iterator<Item = &'a Room> {
        self.always_rooms.iter().flat_map(|&index| &rooms[index])
    }

    /// Where one of its ends is best put: so that the room drawn round it fits, or else off the edge.
    pub fn range_of(&self, end: End, rooms: &[Option<Room>]) -> Area {
        let anchored = self.always_rooms(rooms).find_map(|room| {
            let (_, cell) = room.anchor.filter(|anchor| anchor.0 == end)?;
            room.range_of(cell, self.height, self.width)
        });
        anchored.unwrap_or(self.inside())
    }

    pub fn inside(&self) -> Area {
        Area::new(Position::new(1, 1), self.height - 2, self.width - 2)
    }
}
