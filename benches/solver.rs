//! Times the solver against the exhaustive search, on new mazes with ever more encounters.
//!
//! `cargo bench -p undercroft-benches --bench solver`

use std::time::{Duration, Instant};

use undercroft_engine::{Chance, Direction, Grid, Position, Search};
use undercroft_puzzle::actor::{Enemy, Hero};
use undercroft_puzzle::treasure::{HealthPotion, ManaPotion, Spell, Treasure, Weapon};
use undercroft_puzzle::{GameEngine, Solver, Verdict, exhaustive};

const LEVELS: usize = 100;
/// The exhaustive search is so slow that it gets only the first few levels of the smaller sizes.
const LEVELS_FOR_EXHAUSTIVE: usize = 10;
const MOST_FOR_EXHAUSTIVE: u32 = 16;

fn main() {
    println!(
        "| encounters | proved | median | nine in ten | slowest | exhaustive, median | slowest |"
    );
    println!("|---|---|---|---|---|---|---|");
    for encounters in [8, 12, 16, 40, 60, 80] {
        let mut chance = Chance::new(1, encounters.into());
        let (mut times, mut plain_times, mut proved) = (Vec::new(), Vec::new(), 0);
        while times.len() < LEVELS {
            let level = level(encounters / 2, &mut chance);
            let (verdict, time) = timed(|| Solver::new(&level).finish());
            // An enemy before the first weapon is refuted at once, and would flatter the figures.
            if verdict == Verdict::Unwinnable {
                continue;
            }
            times.push(time);
            let best = verdict.solution().filter(|best| best.optimal).map(|best| best.health);
            proved += usize::from(best.is_some());
            if encounters <= MOST_FOR_EXHAUSTIVE && times.len() <= LEVELS_FOR_EXHAUSTIVE {
                let (plain_best, time) = timed(|| exhaustive(&level));
                assert_eq!(best, plain_best);
                plain_times.push(time);
            }
        }
        let solver = [50, 90, 100].map(|percent| percentile(&mut times, percent)).join(" | ");
        let plain = [50, 100].map(|percent| percentile(&mut plain_times, percent)).join(" | ");
        println!("| {encounters} | {proved} of {LEVELS} | {solver} | {plain} |");
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn percentile(times: &mut [Duration], percent: usize) -> String {
    times.sort_unstable();
    let time = times.get((times.len() * percent / 100).saturating_sub(1));
    time.map_or_else(String::new, |time| format!("{:.2} ms", time.as_secs_f64() * 1e3))
}

/// A level with so many treasures and as many enemies, both growing stronger along their queues.
fn level(count: u32, chance: &mut Chance) -> GameEngine {
    let mut map = maze(chance);
    let mut paths: Vec<_> = map.positions().filter(|&at| map[at] == '.').collect();
    chance.shuffle(&mut paths);
    for (&at, cell) in paths.iter().zip("TE".repeat(count as usize).chars()) {
        map[at] = cell;
    }
    let rows: Vec<String> = map.rows().map(String::from_iter).collect();
    let enemy = |place| {
        let health = 40 + 8 * place + chance.below(5 * place + 40);
        Enemy::new("Orc", health, 0, Some(Weapon::new("Blade", 5 + chance.below(11))), None)
    };
    let enemies = (0..count).map(enemy).collect();
    let treasures = (0..count).map(|place| treasure(place, chance)).collect();
    let hero = Hero::new("Hero", 200 * count, 60);
    GameEngine::new(&rows.join("\n"), hero, enemies, treasures).expect("the level is well formed")
}

fn treasure(place: u32, chance: &mut Chance) -> Treasure {
    match if place == 0 { 0 } else { chance.below(5) } {
        0 => Weapon::new("Blade", 10 + 2 * place + chance.below(6)).into(),
        1 => Spell::new("Bolt", 20 + 3 * place, 10 + chance.below(21)).into(),
        2 => ManaPotion::new(5 + chance.below(11)).into(),
        _ => HealthPotion::new(5 + chance.below(11)).into(),
    }
}

/// A maze of 15×23 cells with a few loops.
fn maze(chance: &mut Chance) -> Grid<char> {
    let mut map = Grid::filled(15, 23, '#');
    let mut trail = vec![Position::new(0, 0)];
    map[trail[0]] = 'S';
    while let Some(&here) = trail.last() {
        let is_new = |&way: &Direction| map.get(here.step(way).step(way)) == Some(&'#');
        let ways: Vec<_> = Direction::ALL.into_iter().filter(is_new).collect();
        if let Some(&way) = chance.pick(&ways) {
            (map[here.step(way)], map[here.step(way).step(way)]) = ('.', '.');
            trail.push(here.step(way).step(way));
        } else {
            trail.pop();
        }
    }
    let is_partition = |&at: &Position| map[at] == '#' && (at.row + at.column) % 2 == 1;
    let mut partitions: Vec<_> = map.positions().filter(is_partition).collect();
    chance.shuffle(&mut partitions);
    partitions[..6].iter().for_each(|&at| map[at] = '.');
    map[Position::new(14, 22)] = 'G';
    map
}
