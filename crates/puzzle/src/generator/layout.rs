//! Maps of small chambers on a lattice, with encounters in their doorways and corners.

use undercroft_engine::{Chance, Direction, Grid, Paths, Position};

use crate::{Cell, Map};

/// From one chamber's centre to the next: three cells of floor and one of wall.
const PITCH: u16 = 4;

pub(super) fn draw((rows, columns): (u16, u16), loops: usize, chance: &mut Chance) -> Map {
    let mut map = Grid::filled(rows * PITCH + 1, columns * PITCH + 1, Cell::Obstacle);
    let lattice = Grid::filled(rows, columns, ());
    let start = Position::new(chance.below(rows.into()) as u16, 0);
    let doorways = join(&lattice, start, loops, chance);
    for &(chamber, direction) in &doorways {
        let passage = std::iter::successors(Some(centre(chamber)), |at| Some(at.step(direction)));
        for at in passage.take(usize::from(PITCH) + 1) {
            map[at] = Cell::Path;
        }
    }
    let exit = farthest(&map, &lattice, start);
    for chamber in lattice.positions() {
        let treasures = match chamber {
            _ if chamber == start => 2 + chance.below(2),
            _ if chamber == exit => 0,
            _ if count_doorways(&map, chamber) == 1 => 1 + chance.below(2),
            _ => u32::from(chance.percent(25)),
        };
        add_room(&mut map, centre(chamber), treasures, chamber == exit, chance);
    }
    for (chamber, direction) in doorways {
        let odds = [(Cell::Enemy, 13), (Cell::Treasure, 2), (Cell::Path, 5)];
        let guard = chance.pick_weighted(&odds, |odds| odds.1).map_or(Cell::Path, |odds| odds.0);
        map[centre(chamber).step(direction).step(direction)] = guard;
    }
    (map[centre(start)], map[centre(exit)]) = (Cell::Start, Cell::Exit);
    map
}

fn centre(chamber: Position) -> Position {
    Position::new(chamber.row * PITCH + PITCH / 2, chamber.column * PITCH + PITCH / 2)
}

fn count_doorways(map: &Map, chamber: Position) -> usize {
    map.neighbours(centre(chamber)).filter(|&at| map[at] == Cell::Path).count()
}

/// Doorways that join every chamber to the start, and some more that make loops.
fn join(
    lattice: &Grid<()>,
    start: Position,
    loops: usize,
    chance: &mut Chance,
) -> Vec<(Position, Direction)> {
    let mut walls: Vec<_> = lattice
        .positions()
        .flat_map(|chamber| [(chamber, Direction::Right), (chamber, Direction::Down)])
        .filter(|&(chamber, direction)| lattice.step(chamber, direction).is_some())
        .collect();
    chance.shuffle(&mut walls);
    let (mut joined, mut doorways) = (lattice.map(|()| false), Vec::new());
    joined[start] = true;
    while let Some(index) = walls.iter().position(|&(at, to)| joined[at] != joined[at.step(to)]) {
        let (chamber, direction) = walls.remove(index);
        (joined[chamber], joined[chamber.step(direction)]) = (true, true);
        doorways.push((chamber, direction));
    }
    doorways.extend(walls.into_iter().take(loops));
    doorways
}

fn farthest(map: &Map, lattice: &Grid<()>, start: Position) -> Position {
    let mut paths = Paths::default();
    paths.spread(map, [centre(start)], u32::MAX, |_, cell| cell.is_open());
    lattice.positions().max_by_key(|&chamber| paths.distance(centre(chamber))).unwrap_or(start)
}

/// Widens a junction into a room with treasures in its corners. An empty one may stay a junction.
fn add_room(map: &mut Map, centre: Position, treasures: u32, is_room: bool, chance: &mut Chance) {
    if treasures == 0 && !is_room && chance.percent(55) {
        return;
    }
    let mut corners = Vec::new();
    for side in [Direction::Left, Direction::Right] {
        for end in [Direction::Up, Direction::Down] {
            (map[centre.step(side)], map[centre.step(end)]) = (Cell::Path, Cell::Path);
            corners.push(centre.step(side).step(end));
        }
    }
    chance.shuffle(&mut corners);
    for (index, corner) in (0..).zip(corners) {
        map[corner] = if index < treasures { Cell::Treasure } else { Cell::Path };
    }
}
