//! What the hero remembers of a floor.

use std::cell::Cell;
use std::collections::BTreeMap;

use undercroft_engine::{Bitboard, Grid, Position, Sight};

use super::Floor;
use crate::{Catalogue, Discovery, EnemyIndex, ItemIndex, Tile};

/// A floor as the hero last saw each cell of it. In play, chests and landmarks never appear or go
/// unseen, so the hero knows of one exactly if its cell is known.
#[derive(Clone, Debug)]
pub(crate) struct FloorMemory {
    /// Each cell's symbol, ready to be shown.
    pub map: Grid<u8>,
    pub items: BTreeMap<Position, ItemIndex>,
    /// The enemies that were staying put when last seen. Routes go round them.
    pub enemies: BTreeMap<Position, EnemyIndex>,
    /// While a guardian lives, the cells on which it has been seen not to be.
    pub searched: Option<Bitboard>,
    /// The turn by which a guardian that was seen on the move has given up the chase.
    pub chase_ends: Option<u64>,
    pub stairs_up: Option<Position>,
    pub stairs_down: Option<Position>,
    /// The cells that have not changed since the hero saw them, and so need no second look.
    pub current: Bitboard,
    /// What the last search for somewhere to explore found, while the hero has learnt nothing since.
    pub explore_cache: Cell<Option<ExploreCache>>,
}

/// Whether `explore` has anywhere to go, enemies aside. The hero's own steps cannot change that, and
/// to find it out again for each reply would be a search of the whole floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExploreCache {
    /// Whether the hero had room for a potion, which makes one worth going to.
    pub wants_potions: bool,
    pub has_goal: bool,
}

impl FloorMemory {
    pub const UNSEEN: u8 = b' ';

    /// A memory of that map, without items or stairs.
    pub fn new(map: Grid<u8>) -> Self {
        let current = Bitboard::new(map.height(), map.width());
        Self {
            map,
            items: BTreeMap::new(),
            enemies: BTreeMap::new(),
            searched: None,
            chase_ends: None,
            stairs_up: None,
            stairs_down: None,
            current,
            explore_cache: Cell::new(None),
        }
    }

    /// To be called when what the hero knows of the ways or the items has changed.
    #[inline]
    pub fn clear_explore_cache(&mut self) {
        self.explore_cache.set(None);
    }

    #[inline]
    pub fn knows(&self, position: Position) -> bool {
        self.map.get(position).is_some_and(|&symbol| symbol != Self::UNSEEN)
    }

    /// Notes where the stairs are, if this tile is one, and says which.
    pub fn note_stairs(&mut self, position: Position, tile: Tile) -> Option<Discovery> {
        let (stairs, discovery) = match tile {
            Tile::StairsUp => (&mut self.stairs_up, Discovery::StairsUp),
            Tile::StairsDown => (&mut self.stairs_down, Discovery::StairsDown),
            _ => return None,
        };
        *stairs = Some(position);
        Some(discovery)
    }

    /// Notes that a cell has been made into another kind of tile, as only a library user can do.
    fn note_rebuilt(&mut self, position: Position, tile: Tile) {
        self.stairs_up.take_if(|stairs| *stairs == position);
        self.stairs_down.take_if(|stairs| *stairs == position);
        self.note_stairs(position, tile);
        self.clear_explore_cache();
    }
}

fn is_door(symbol: u8) -> bool {
    Tile::from_symbol(symbol.into()).is_some_and(Tile::is_door)
}

impl Floor {
    /// Remembers all that is in sight, and reports each thing seen for the first time.
    #[inline]
    pub(crate) fn remember_sight(
        &mut self,
        catalogue: &Catalogue,
        sight: &Sight,
        mut found: impl FnMut(Position, Discovery),
    ) {
        let mut current = std::mem::take(&mut self.memory.current);
        sight.reveal(&mut current, |position| self.remember(catalogue, position, &mut found));
        self.memory.current = current;
        self.has_changed = false;
    }

    /// Remembers every cell that is no wall or is next to one that is not.
    pub(crate) fn remember_all(&mut self, catalogue: &Catalogue) {
        for position in self.cells.positions() {
            let around = |at: u16| at.saturating_sub(1)..=at + 1;
            let is_open = |at| self.tile(at).is_some_and(Tile::is_passable);
            let is_open_row =
                |row| around(position.column).any(|at| is_open(Position::new(row, at)));
            if around(position.row).any(is_open_row) {
                self.remember(catalogue, position, &mut |_, _| {});
            }
        }
    }

    #[inline]
    fn remember(
        &mut self,
        catalogue: &Catalogue,
        position: Position,
        found: &mut impl FnMut(Position, Discovery),
    ) {
        let cell = self.cells[position];
        let before = std::mem::replace(&mut self.memory.map[position], cell.tile.symbol());
        let is_new = before == FloorMemory::UNSEEN;
        if !is_new && before != cell.tile.symbol() && !(is_door(before) && cell.tile.is_door()) {
            self.memory.note_rebuilt(position, cell.tile);
        }
        let item = self.item(position);
        let known_item = match item {
            Some(item) => self.memory.items.insert(position, item),
            None if is_new => None,
            None => self.memory.items.remove(&position),
        };
        if is_new || item != known_item {
            self.memory.clear_explore_cache();
        }
        if !is_new {
            return;
        }
        if let Some(item) = item
            && known_item.is_none()
        {
            found(position, Discovery::Item(catalogue.tag(item)));
        }
        if let Some(stairs) = self.memory.note_stairs(position, cell.tile) {
            found(position, stairs);
        }
        if cell.has_chest {
            found(position, Discovery::Chest);
        }
        if cell.has_landmark {
            found(position, Discovery::Landmark(catalogue.tag(self.landmarks[&position])));
        }
    }
}
