//! The cells of a level, and walks among them.

use std::collections::VecDeque;

use undercroft_engine::content::{Drawing, Faults, Place, Spacing};
use undercroft_engine::{Direction, Grid, Position, phrase};

/// What is at one place on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `S`: the hero, before his first step.
    Start,
    /// `H`: the hero.
    Hero,
    /// `#`
    Obstacle,
    /// `.`
    Path,
    /// `T`
    Treasure,
    /// `E`
    Enemy,
    /// `G`
    Exit,
}

impl Cell {
    /// The character that stands for it.
    pub fn symbol(self) -> char {
        match self {
            Self::Start => 'S',
            Self::Hero => 'H',
            Self::Obstacle => '#',
            Self::Path => '.',
            Self::Treasure => 'T',
            Self::Enemy => 'E',
            Self::Exit => 'G',
        }
    }

    /// Whether the hero can cross it with nothing happening.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Start | Self::Hero | Self::Path)
    }

    /// The cell that an author means. The Cyrillic `Т` and `Е` look like the Latin ones.
    fn drawn_as(symbol: char) -> Option<Self> {
        match symbol {
            'S' => Some(Self::Start),
            '#' => Some(Self::Obstacle),
            '.' => Some(Self::Path),
            'T' | 'Т' => Some(Self::Treasure),
            'E' | 'Е' => Some(Self::Enemy),
            'G' => Some(Self::Exit),
            _ => None,
        }
    }
}

/// The map as it is now.
pub type Map = Grid<Cell>;

/// The map's rows, as text.
pub(crate) fn rows(map: &Map) -> Vec<String> {
    map.rows().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}

/// Reads a map that is to be played with queues of these lengths, and finds its start.
pub(crate) fn read(
    text: &str,
    enemies: usize,
    treasures: usize,
) -> Result<(Map, Position), Faults> {
    let (place, mut faults) = (Place::top("map"), Faults::default());
    let Some(drawing) = Drawing::read(text, Spacing::Loose, &place, &mut faults) else {
        return Err(faults);
    };
    for (position, &symbol) in drawing.cells.iter() {
        if Cell::drawn_as(symbol).is_none() {
            faults.add(drawing.place_of(position), phrase!("puzzle-fault-cell", cell = symbol));
        }
    }
    let map = drawing.cells.map(|&symbol| Cell::drawn_as(symbol).unwrap_or(Cell::Obstacle));
    let all = |wanted: Cell| map.iter().filter(move |&(_, &cell)| cell == wanted).map(|at| at.0);
    let start = all(Cell::Start).next();
    if start.is_none() {
        faults.add(place.clone(), phrase!("puzzle-fault-no-start"));
    }
    for another in all(Cell::Start).skip(1) {
        faults.add(drawing.place_of(another), phrase!("puzzle-fault-second-start"));
    }
    if all(Cell::Exit).next().is_none() {
        faults.add(place, phrase!("puzzle-fault-no-exit"));
    }
    for (cell, entries, id) in [
        (Cell::Enemy, enemies, "puzzle-fault-few-enemies"),
        (Cell::Treasure, treasures, "puzzle-fault-few-treasures"),
    ] {
        if let Some(first_spare) = all(cell).nth(entries) {
            let problem = phrase!(id, cells = all(cell).count(), entries = entries);
            faults.add(drawing.place_of(first_spare), problem);
        }
    }
    faults.or((map, start.unwrap_or_default()))
}

/// The shortest walk to the nearest goal that crosses only the cells that `passable` allows.
/// The goal itself may be any cell but an obstacle.
pub(crate) fn walk(
    map: &Map,
    from: Position,
    passable: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Position) -> bool,
) -> Option<Vec<Direction>> {
    let mut entered_by = Grid::filled(map.height(), map.width(), None);
    let mut queue = VecDeque::from([from]);
    while let Some(here) = queue.pop_front() {
        for direction in Direction::ALL {
            let Some(next) = map.step(here, direction) else { continue };
            if next == from || map[next] == Cell::Obstacle || entered_by[next].is_some() {
                continue;
            }
            entered_by[next] = Some(direction);
            if is_goal(next) {
                return Some(retrace(&entered_by, next));
            }
            if passable(map[next]) {
                queue.push_back(next);
            }
        }
    }
    None
}

fn retrace(entered_by: &Grid<Option<Direction>>, mut here: Position) -> Vec<Direction> {
    let mut steps = Vec::new();
    while let Some(direction) = entered_by[here] {
        steps.push(direction);
        here = here.step(direction.opposite());
    }
    steps.reverse();
    steps
}
