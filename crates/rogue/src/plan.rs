//! A floor before the hero comes.

use undercroft_engine::{Grid, Paths, Position};

use crate::{EnemyIndex, ItemIndex, LandmarkIndex, Tile};

/// Something that a floor begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placement {
    /// An enemy of this kind.
    Enemy(EnemyIndex),
    /// An item on the ground.
    Item(ItemIndex),
    /// A locked chest.
    Chest {
        /// What it holds.
        item: ItemIndex,
        /// How hard it is to open.
        lock: i32,
        /// The coins under the item.
        coins: u32,
    },
    /// A landmark of this kind.
    Landmark(LandmarkIndex),
}

impl Placement {
    /// The kind of enemy, if it is one.
    pub fn enemy(self) -> Option<EnemyIndex> {
        if let Self::Enemy(kind) = self { Some(kind) } else { None }
    }
}

/// A floor before the hero comes, whether drawn or generated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// What each cell is made of.
    pub tiles: Grid<Tile>,
    /// What stands or lies where.
    pub placements: Vec<(Position, Placement)>,
    /// Where the hero begins, on the first floor.
    pub start: Option<Position>,
}

impl Plan {
    /// The first cell of that tile.
    pub fn find(&self, tile: Tile) -> Option<Position> {
        let offset = self.tiles.cells().iter().position(|&found| found == tile)?;
        let width = usize::from(self.tiles.width());
        Some(Position::new((offset / width) as u16, (offset % width) as u16))
    }

    /// The stairs, items, chests and landmarks that cannot be reached from a cell, with chests as
    /// obstacles. A chest is reached from beside it.
    pub fn unreachable(&self, from: Position) -> Vec<Position> {
        let things = self.placements.iter().filter(|(_, what)| what.enemy().is_none());
        let stairs = [Tile::StairsUp, Tile::StairsDown].into_iter().filter_map(|it| self.find(it));
        self.cut_off(from, stairs.chain(things.map(|&(position, _)| position)))
    }

    /// Those of the given cells that cannot be reached from a cell, with chests as obstacles.
    pub(crate) fn cut_off(
        &self,
        from: Position,
        wanted: impl Iterator<Item = Position>,
    ) -> Vec<Position> {
        let mut open = self.tiles.map(|&tile| tile != Tile::Wall);
        for &(position, placement) in &self.placements {
            open[position] &= !matches!(placement, Placement::Chest { .. });
        }
        let mut paths = Paths::default();
        paths.spread(&open, [from], u32::MAX, |_, &is_open| is_open);
        let reached = |cell| paths.distance(cell).is_some();
        let within_reach =
            |cell| reached(cell) || !open[cell] && open.neighbours(cell).any(reached);
        wanted.filter(|&cell| !within_reach(cell)).collect()
    }
}
