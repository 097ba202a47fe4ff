//! A floor as a save holds it.

use serde::{Deserialize, Serialize};
use undercroft_engine::{Bitboard, Grid, Position};

use super::{Floor, FloorMemory, check_size};
use crate::{Chest, Dungeon, Enemy, EnemyIndex, ItemIndex, LandmarkIndex, Tile};

/// A floor without its caches, and with its cells as rows of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredFloor {
    map: Vec<String>,
    items: Vec<(Position, ItemIndex)>,
    chests: Vec<(Position, Chest)>,
    landmarks: Vec<(Position, LandmarkIndex)>,
    enemies: Vec<Enemy>,
    seen_map: Vec<String>,
    seen_items: Vec<(Position, ItemIndex)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seen_enemies: Vec<(Position, EnemyIndex)>,
    /// Rows with `.` for each cell that has been searched for a guardian.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    searched: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chase_ends: Option<u64>,
}

impl StoredFloor {
    pub fn of(floor: &Floor) -> Self {
        fn pairs<T: Copy>(table: &std::collections::BTreeMap<Position, T>) -> Vec<(Position, T)> {
            table.iter().map(|(&position, &thing)| (position, thing)).collect()
        }
        Self {
            map: rows_of(&floor.cells.map(|cell| cell.tile.symbol())),
            items: floor.items().collect(),
            chests: pairs(&floor.chests),
            landmarks: pairs(&floor.landmarks),
            enemies: floor.enemies().cloned().collect(),
            seen_map: rows_of(&floor.memory.map),
            seen_items: pairs(&floor.memory.items),
            seen_enemies: pairs(&floor.memory.enemies),
            chase_ends: floor.memory.chase_ends,
            searched: floor.memory.searched.as_ref().map(|searched| {
                let (height, width) = floor.size();
                rows_of(&Grid::from_fn(
                    height,
                    width,
                    |at| if searched.get(at) { b'.' } else { b' ' },
                ))
            }),
        }
    }

    pub fn forget_enemies(&mut self) {
        self.seen_enemies.clear();
        (self.searched, self.chase_ends) = (None, None);
    }

    /// The floor, unless something in it is unknown, off the map, or in another's place.
    pub fn restore(self, dungeon: &Dungeon) -> Option<Floor> {
        let catalogue = &dungeon.catalogue;
        let mut floor =
            Floor::of_tiles(&grid_of(&self.map, |symbol| Tile::from_symbol(symbol.into()))?);
        for (at, item) in self.items {
            if !floor.is_vacant(at) || !catalogue.has(item) {
                return None;
            }
            floor.place_item(at, item);
        }
        for (at, kind) in self.landmarks {
            if !floor.is_vacant(at) || !catalogue.has(kind) {
                return None;
            }
            floor.place_landmark(at, kind);
        }
        for (at, chest) in self.chests {
            if !floor.is_vacant(at) || !catalogue.has(chest.item) {
                return None;
            }
            floor.place_chest(at, chest);
        }
        for enemy in self.enemies {
            floor.add_enemy(dungeon, enemy.position, enemy).ok()?;
        }
        floor.memory = restore_memory(&self.seen_map)?;
        if let Some(rows) = &self.searched {
            let searched = grid_of(rows, |symbol| Some(symbol == b'.'))
                .filter(|grid| (grid.height(), grid.width()) == floor.size())?;
            floor.memory.searched = Some(Bitboard::from_grid(&searched, |&it| it));
        }
        let memory = &mut floor.memory;
        memory.chase_ends = self.chase_ends;
        memory.items.extend(self.seen_items);
        memory.enemies.extend(self.seen_enemies);
        let fits = (memory.map.height(), memory.map.width())
            == (floor.cells.height(), floor.cells.width())
            && memory.items.iter().all(|(&at, &item)| memory.knows(at) && catalogue.has(item))
            && memory.enemies.iter().all(|(&at, &kind)| memory.knows(at) && catalogue.has(kind));
        fits.then_some(floor)
    }
}

fn restore_memory(rows: &[String]) -> Option<FloorMemory> {
    let is_symbol =
        |symbol: u8| symbol == FloorMemory::UNSEEN || Tile::from_symbol(symbol.into()).is_some();
    let mut memory = FloorMemory::new(grid_of(rows, |symbol| is_symbol(symbol).then_some(symbol))?);
    for position in memory.map.positions() {
        if let Some(tile) = Tile::from_symbol(memory.map[position].into()) {
            memory.note_stairs(position, tile);
        }
    }
    Some(memory)
}

fn rows_of(symbols: &Grid<u8>) -> Vec<String> {
    symbols.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}

fn grid_of<T>(rows: &[String], read: impl Fn(u8) -> Option<T>) -> Option<Grid<T>> {
    let (height, width) =
        (u16::try_from(rows.len()).ok()?, u16::try_from(rows.first()?.len()).ok()?);
    check_size(height, width).ok()?;
    let cells = rows.iter().flat_map(|row| row.bytes()).map(read).collect::<Option<_>>()?;
    Grid::from_cells(height, width, cells)
}
