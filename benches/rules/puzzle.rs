//! The solver beside the exhaustive search, as treasures and enemies grow in number.

use criterion::{BenchmarkId, Criterion};
use serde_json::json;
use undercroft_engine::content::Content;
use undercroft_engine::{Chance, Grid, Position, Search};
use undercroft_puzzle::{Level, Solver, exhaustive};

/// Past this many, the exhaustive search takes too long to repeat.
const MOST_FOR_EXHAUSTIVE: usize = 20;
const LEVELS_OF_EACH_SIZE: u64 = 5;

pub fn solver_against_exhaustive(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("puzzle, five levels");
    for count in [8, 12, 16, 20, 40, 60] {
        let levels: Vec<Level> = (0..LEVELS_OF_EACH_SIZE).map(|seed| level(count, seed)).collect();
        let openings = || levels.iter().map(Level::opening);
        group.bench_function(BenchmarkId::new("solver", count), |bencher| {
            bencher.iter(|| {
                openings().map(|opening| Solver::new(opening).finish()).collect::<Vec<_>>()
            });
        });
        if count <= MOST_FOR_EXHAUSTIVE {
            group.bench_function(BenchmarkId::new("exhaustive", count), |bencher| {
                bencher.iter(|| openings().map(exhaustive).collect::<Vec<_>>());
            });
        }
    }
}

/// A maze of 15×23 with `count` treasures and enemies in its passages, half of each.
fn level(count: usize, seed: u64) -> Level {
    let mut chance = Chance::new(seed, count as u64);
    let mut cells = maze(15, 23, &mut chance);
    (cells[Position::new(0, 0)], cells[Position::new(14, 22)]) = ('S', 'G');
    let mut passages: Vec<_> = cells.positions().filter(|&cell| cells[cell] == '.').collect();
    chance.shuffle(&mut passages);
    passages
        .into_iter()
        .zip("TE".chars().cycle().take(count))
        .for_each(|(cell, symbol)| cells[cell] = symbol);

    let (mut enemies, mut treasures) = (Vec::new(), Vec::new());
    for rank in 0..count as i32 / 2 {
        let weapon = json!({ "name": "Blade", "damage": chance.between(5, 15) });
        enemies.push(json!({ "name": "Orc", "health": chance.between(30, 90) + 12 * rank, "mana": 0, "weapon": weapon }));
        let strength = chance.between(10, 25) + 3 * rank;
        treasures.push(match if rank == 0 { 0 } else { chance.below(4) } {
            0 => json!({ "kind": "weapon", "name": "Sword", "damage": strength }),
            1 => {
                json!({ "kind": "spell", "name": "Bolt", "damage": 2 * strength, "mana_cost": 20 })
            }
            2 => json!({ "kind": "health_potion", "points": 2 * strength }),
            _ => json!({ "kind": "mana_potion", "points": 40 }),
        });
    }
    let map: String = cells.rows().flat_map(|row| row.iter().chain(&['\n'])).collect();
    let hero = json!({ "health": 100 * count, "mana": 60 });
    let draft = json!({ "map": map, "hero": hero, "enemies": enemies, "treasures": treasures });
    Level::check(&serde_json::from_value(draft).unwrap()).unwrap()
}

/// Joins the cells at even rows and columns by a depth-first walk.
fn maze(height: u16, width: u16, chance: &mut Chance) -> Grid<char> {
    let (mut cells, mut trail) = (Grid::filled(height, width, '#'), vec![Position::new(0, 0)]);
    while let Some(&here) = trail.last() {
        cells[here] = '.';
        let mut ways =
            undercroft_engine::Direction::ALL.map(|way| (here.step(way), here.step(way).step(way)));
        chance.shuffle(&mut ways);
        match ways.into_iter().find(|&(_, beyond)| cells.get(beyond) == Some(&'#')) {
            Some((between, beyond)) => {
                cells[between] = '.';
                trail.push(beyond);
            }
            None => _ = trail.pop(),
        }
    }
    cells
}
