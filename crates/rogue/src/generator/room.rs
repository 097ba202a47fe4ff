//! Drawn rooms, and how they are set into a floor.

use std::collections::BTreeSet;

use undercroft_engine::content::{ContentIssues, KeyPath};
use undercroft_engine::{Chance, Direction, Grid, Paths, Position, phrase};

use super::area::Area;
use super::builder::{MapBuilder, Terrain};
use crate::draft::RoomDraft;
use crate::drawn::Drawn;
use crate::plan::Placement;
use crate::{Catalogue, EnemyIndex, Tile};

/// Something on a floor: either what an author named, or a draw from the floor's spawn tables.
#[derive(Clone, Copy, Debug)]
pub(super) enum Spawn {
    Fixed(Placement),
    Item,
    Chest,
    Enemy,
}

/// Which of a floor's two ends is meant: where the hero arrives, or the stairs down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Arrival,
    Exit,
}

#[derive(Clone, Debug)]
pub(super) struct Room {
    /// With plain floor for its stairs, which are the floor's to place.
    tiles: Grid<Tile>,
    pub spawns: Vec<(Position, Spawn)>,
    /// The kinds of enemy that its legend puts in it.
    pub enemies: BTreeSet<EnemyIndex>,
    /// Whether it has a `*`.
    pub has_random_enemy: bool,
    /// How many `$` it has.
    pub random_chests: u64,
    /// Where it has one of the floor's ends.
    pub anchor: Option<(End, Position)>,
}

/// How far a room stays from the floor's edge, which leaves a way round it.
const MARGIN: u16 = 2;

impl Room {
    pub fn check(
        draft: &RoomDraft,
        place: &KeyPath,
        catalogue: &Catalogue,
        issues: &mut ContentIssues,
    ) -> Option<Self> {
        let wildcards = [('?', Spawn::Item), ('$', Spawn::Chest), ('*', Spawn::Enemy)];
        let is_free =
            |symbol: &char| !draft.legend.keys().any(|key| key.trim().starts_with(*symbol));
        let extra: String = wildcards.iter().map(|&(symbol, _)| symbol).filter(is_free).collect();
        let Drawn { plan, drawing } =
            Drawn::read(&draft.map, &draft.legend, place, catalogue, &extra, issues)?;
        let mut spawns: Vec<_> =
            plan.placements.iter().map(|&(at, placement)| (at, Spawn::Fixed(placement))).collect();
        for (at, &symbol) in drawing.cells.iter() {
            let wildcard = wildcards.iter().find(|wild| wild.0 == symbol && extra.contains(symbol));
            spawns.extend(wildcard.map(|&(_, spawn)| (at, spawn)));
        }
        let ends = || drawing.cells_with(&['<', '@', '>']);
        drawing.report(ends().skip(1), phrase!("generate-room-two-ends"), issues);
        let end_at = |cell| if drawing.cells[cell] == '>' { End::Exit } else { End::Arrival };
        let enemies = plan.placements.iter().filter_map(|(_, it)| it.enemy()).collect();
        let chests = spawns.iter().filter(|(_, spawn)| matches!(spawn, Spawn::Chest));
        let mut room = Self {
            tiles: plan.tiles,
            enemies,
            has_random_enemy: spawns.iter().any(|(_, spawn)| matches!(spawn, Spawn::Enemy)),
            random_chests: chests.count() as u64,
            spawns,
            anchor: ends().next().map(|cell| (end_at(cell), cell)),
        };
        for cell in ends() {
            room.tiles[cell] = Tile::Floor;
        }
        if let Some(cell) = room.first_sealed_cell() {
            issues.add(drawing.place_of(cell), phrase!("generate-room-sealed"));
        }
        Some(room)
    }

    /// A cell that cannot be reached from an entrance, chests being in the way.
    fn first_sealed_cell(&self) -> Option<Position> {
        let mut walkable = self.tiles.map(|&tile| tile != Tile::Wall);
        for &(at, spawn) in &self.spawns {
            walkable[at] &= !matches!(spawn, Spawn::Chest | Spawn::Fixed(Placement::Chest { .. }));
        }
        let mut paths = Paths::default();
        let entrances = self.whole().edge().filter(|&cell| walkable[cell]);
        paths.spread(&walkable, entrances, u32::MAX, |_, &walkable| walkable);
        let is_reached = |cell| paths.distance(cell).is_some();
        let occupied = self.spawns.iter().map(|&(at, _)| at).chain(self.anchor.map(|(_, at)| at));
        let mut cells = self.tiles.positions().filter(|&cell| walkable[cell]).chain(occupied);
        cells.find(|&cell| !is_reached(cell) && !self.tiles.neighbours(cell).any(is_reached))
    }

    fn whole(&self) -> Area {
        Area::new(Position::default(), self.tiles.height(), self.tiles.width())
    }

    /// The most steps from its anchor to one of its cells; 0 if it has none.
    pub fn reach(&self) -> u32 {
        let Some((_, anchor)) = self.anchor else { return 0 };
        self.whole().corners().map(|it| it.distance(anchor)).into_iter().max().unwrap_or(0)
    }

    /// The height and width of the smallest floor that can hold it.
    pub fn smallest_floor(&self) -> (u16, u16) {
        (self.tiles.height() + 2 * MARGIN, self.tiles.width() + 2 * MARGIN)
    }

    pub fn fits(&self, height: u16, width: u16) -> bool {
        self.range_of(Position::default(), height, width).is_some()
    }

    /// Where one of its cells can be on a floor of that size.
    pub fn range_of(&self, cell: Position, height: u16, width: u16) -> Option<Area> {
        let (least_height, least_width) = self.smallest_floor();
        let corner = Position::new(cell.row + MARGIN, cell.column + MARGIN);
        let spare_rows = height.checked_sub(least_height)?;
        Some(Area::new(corner, spare_rows + 1, width.checked_sub(least_width)? + 1))
    }

    /// Takes a place on the builder, clear of other rooms and of the floor's `ends`: with its anchor
    /// on its own end if it can, and else anywhere.
    pub fn place(
        &self,
        builder: &mut MapBuilder,
        ends: [Option<Position>; 2],
        chance: &mut Chance,
    ) -> Option<PlacedRoom<'_>> {
        const TRIES: u32 = 40;
        let (height, width) = (builder.terrain.height(), builder.terrain.width());
        let corners = self.range_of(Position::default(), height, width)?;
        let anchor = self.anchor.and_then(|(end, cell)| Some((cell, ends[end as usize]?)));
        let first_flips = chance.below(4);
        let placed = (0..TRIES).find_map(|attempt| {
            let flips = first_flips + attempt;
            let flips = [flips & 1 == 1, flips & 2 == 2];
            let mut placed = PlacedRoom { room: self, corner: Position::default(), flips };
            let anchor = anchor.filter(|_| attempt < 4);
            placed.corner = match anchor {
                Some((cell, end)) => {
                    let cell = placed.locate(cell);
                    let row = end.row.checked_sub(cell.row)?;
                    Position::new(row, end.column.checked_sub(cell.column)?)
                }
                None => corners.random_cell(chance),
            };
            let mut other_ends =
                ends.into_iter().flatten().filter(|&end| anchor.is_none_or(|own| own.1 != end));
            let ring = placed.area().with_ring();
            let is_clear = corners.contains(placed.corner)
                && !other_ends.any(|end| placed.area().contains(end))
                && builder.rooms.iter().all(|room| room.overlap(ring).is_none());
            is_clear.then_some(placed)
        })?;
        placed.reserve(builder);
        Some(placed)
    }
}

/// A room in its place on a floor.
pub(super) struct PlacedRoom<'a> {
    room: &'a Room,
    corner: Position,
    /// Whether it is upside down, and whether it is mirrored.
    flips: [bool; 2],
}

impl PlacedRoom<'_> {
    fn area(&self) -> Area {
        Area::new(self.corner, self.room.tiles.height(), self.room.tiles.width())
    }

    /// Where a cell of the room is on the floor.
    fn locate(&self, cell: Position) -> Position {
        let area = self.area();
        Position::new(
            if self.flips[0] { area.bottom - cell.row } else { area.top + cell.row },
            if self.flips[1] { area.right - cell.column } else { area.left + cell.column },
        )
    }

    fn reserve(&self, builder: &mut MapBuilder) {
        let area = self.area();
        area.cells().for_each(|cell| builder.terrain[cell] = Terrain::Bedrock);
        builder.rooms.push(area);
        for entrance in self.room.whole().edge().filter(|&cell| self.room.tiles[cell] != Tile::Wall)
        {
            let beside = Direction::ALL.map(|way| self.locate(entrance).step(way));
            for doorstep in beside.into_iter().filter(|&cell| !area.contains(cell)) {
                builder.terrain[doorstep] = Terrain::Reserved;
            }
        }
    }

    pub fn paint(&self, tiles: &mut Grid<Tile>) {
        self.room.tiles.iter().for_each(|(cell, &tile)| tiles[self.locate(cell)] = tile);
    }

    pub fn spawns(&self) -> impl Iterator<Item = (Position, Spawn)> {
        self.room.spawns.iter().map(|&(cell, spawn)| (self.locate(cell), spawn))
    }
}
