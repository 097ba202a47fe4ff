use std::collections::BTreeSet;

use undercroft_engine::{Bitboard, Grid, Position, Sight};

use crate::random_map;

fn oracle(map: &Grid<bool>, from: Position, radius: u16) -> BTreeSet<Position> {
    let on_map = |(row, column): (isize, isize)| {
        let cell = Position::new(row.try_into().ok()?, column.try_into().ok()?);
        map.contains(cell).then_some(cell)
    };
    let mut seen = BTreeSet::new();
    symmetric_shadowcasting::compute_fov(
        (from.row as isize, from.column as isize),
        &mut |cell| !on_map(cell).is_some_and(|cell| map[cell]),
        &mut |cell| seen.extend(on_map(cell)),
    );
    seen.retain(|cell| {
        let squared = cell.row.abs_diff(from.row).pow(2) + cell.column.abs_diff(from.column).pow(2);
        squared <= radius * radius + radius
    });
    seen
}

fn look(map: &Grid<bool>, from: Position, radius: u16) -> Sight {
    let mut sight = Sight::new(radius);
    sight.look(&Bitboard::from_grid(map, |&open| open), from);
    sight
}

#[test]
fn sight_agrees_with_the_reference_implementation_at_every_radius() {
    for seed in 0..640 {
        let (map, from) = random_map(seed);
        let radius = seed as u16 % (Sight::MAX_RADIUS + 1);
        let seen: BTreeSet<_> = look(&map, from, radius).cells().collect();
        assert_eq!(seen, oracle(&map, from, radius), "seed {seed}");
    }
}

#[test]
fn whoever_is_seen_sees_back() {
    for seed in 0..100 {
        let (mut map, from) = random_map(seed);
        map[from] = true;
        let clear = Bitboard::from_grid(&map, |&open| open);
        let mut back = Sight::new(9);
        for cell in look(&map, from, 9).cells().filter(|&cell| map[cell]) {
            back.look(&clear, cell);
            assert!(back.contains(from), "seed {seed}, {cell:?}");
        }
    }
}

#[test]
fn revealing_reports_each_new_cell_once() {
    for seed in 0..200 {
        let (map, from) = random_map(seed);
        let mut memory = Bitboard::new(map.height(), map.width());
        let mut revealed = Vec::new();
        for radius in [3, 12] {
            look(&map, from, radius).reveal(&mut memory, |cell| revealed.push(cell));
        }
        revealed.sort();
        assert_eq!(revealed, look(&map, from, 12).cells().collect::<Vec<_>>(), "seed {seed}");
        assert_eq!(revealed, map.positions().filter(|&cell| memory.get(cell)).collect::<Vec<_>>());
    }
}

#[test]
fn a_second_look_forgets_the_first() {
    let mut clear = Bitboard::from_grid(&Grid::filled(1, 9, true), |&open| open);
    let mut sight = Sight::new(8);
    sight.look(&clear, Position::new(0, 0));
    assert_eq!(sight.cells().count(), 9);
    clear.set(Position::new(0, 2), false);
    sight.look(&clear, Position::new(0, 0));
    assert_eq!(sight.cells().count(), 3);
    sight.look(&clear, Position::new(5, 5));
    assert_eq!(sight.cells().count(), 0);
}
