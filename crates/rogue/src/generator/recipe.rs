//! The checked settings of one generated floor.

use undercroft_engine::content::{ContentIssues, Id, KeyPath, find};
use undercroft_engine::{Chance, Formula, Position, phrase};

use super::area::Area;
use super::lots::count;
use super::room::{End, Room};
use crate::draft::{AlwaysDraft, GenerateDraft, MAX_AMOUNT, Style};
use crate::plan::Placement;
use crate::{Catalogue, Draft};

#[derive(Clone, Debug)]
pub(super) struct Recipe {
    /// The floor's number, from 1.
    pub number: u16,
    pub style: Style,
    pub height: u16,
    pub width: u16,
    /// The trait of its theme.
    pub favours: Option<Id>,
    pub enemies: Formula,
    /// In the order of [`super::Shelf::LOOSE`].
    pub loose: [Formula; 4],
    pub chests: Formula,
    pub lock: Formula,
    pub coins: Formula,
    pub rooms: Formula,
    /// Those with an anchor first, since they have no choice of place.
    pub always_rooms: Vec<usize>,
    pub always: Vec<Placement>,
}

/// The place of a floor's settings.
pub(super) fn place_of(floor: usize) -> KeyPath {
    KeyPath::top("floors").index(floor).key("generate")
}

impl Recipe {
    /// The recipe of a floor, if it is generated.
    pub fn check(
        draft: &Draft,
        floor: usize,
        catalogue: &Catalogue,
        rooms: &[Option<Room>],
        issues: &mut ContentIssues,
    ) -> Option<Self> {
        let settings = draft.floors[floor].generate.as_ref()?;
        let place = place_of(floor);
        let theme = draft.floors[floor].theme.as_ref().and_then(|id| catalogue.themes.get(id));
        let mut formula = |key, written| count(written, &place.key(key), issues);
        Some(Self {
            number: floor as u16 + 1,
            style: settings.style,
            height: settings.height,
            width: settings.width,
            favours: theme.and_then(|theme| theme.favours.clone()),
            enemies: formula("enemies", &settings.enemies),
            loose: [
                formula("weapons", &settings.weapons),
                formula("gear", &settings.gear),
                formula("potions", &settings.potions),
                formula("lockpicks", &settings.lockpicks),
            ],
            chests: formula("chests", &settings.chests),
            lock: formula("lock", &settings.lock),
            coins: formula("coins", &settings.coins),
            rooms: formula("rooms", &settings.rooms),
            always_rooms: check_rooms(draft, settings, &place, rooms, issues),
            always: check_always(&settings.always, &place.key("always"), catalogue, issues),
        })
    }

    /// Rolls one of the floor's formulas, held to what content could state outright.
    pub fn roll(&self, formula: &Formula, chance: &mut Chance) -> i32 {
        formula.roll(&[self.number.into()], chance).clamp(0, MAX_AMOUNT)
    }

    /// The most that [`Recipe::roll`] can give.
    pub fn most(&self, formula: &Formula) -> u64 {
        formula.bounds(&[self.number.into()]).high.clamp(0, MAX_AMOUNT) as u64
    }

    /// Those of all the rooms that it always has.
    pub fn always_rooms<'a>(&'a self, rooms: &'a [Option<Room>]) -> impl Iterator<Item = &'a Room> {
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

fn check_rooms(
    draft: &Draft,
    settings: &GenerateDraft,
    place: &KeyPath,
    rooms: &[Option<Room>],
    issues: &mut ContentIssues,
) -> Vec<usize> {
    let mut found = Vec::new();
    for (position, id) in settings.always.rooms.iter().enumerate() {
        let place = place.key("always").key("rooms").index(position);
        let Some(index) = find(&draft.rooms, "room", id, &place, issues) else { continue };
        let Some(room) = &rooms[index] else { continue };
        if !room.fits(settings.height, settings.width) {
            let (height, width) = room.smallest_floor();
            issues.add(place, phrase!("generate-room-too-large", width = width, height = height));
        }
        found.insert(if room.anchor.is_some() { 0 } else { found.len() }, index);
    }
    found
}

fn check_always(
    always: &AlwaysDraft,
    place: &KeyPath,
    catalogue: &Catalogue,
    issues: &mut ContentIssues,
) -> Vec<Placement> {
    let mut found = Vec::new();
    let mut add =
        |key, ids: &[Id], find: &dyn Fn(&Id, &KeyPath, &mut ContentIssues) -> Option<Placement>| {
            found.extend(
                (0..).zip(ids).filter_map(|(at, id)| find(id, &place.key(key).index(at), issues)),
            );
        };
    add("enemies", &always.enemies, &|id, at, issues| {
        catalogue.find_enemy(id, at, issues).map(Placement::Enemy)
    });
    add("items", &always.items, &|id, at, issues| {
        catalogue.find_item(id, at, issues).map(Placement::Item)
    });
    add("landmarks", &always.landmarks, &|id, at, issues| {
        catalogue.find_landmark(id, at, issues).map(Placement::Landmark)
    });
    found
}
