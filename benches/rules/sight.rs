//! Sight at radius 8, beside the two fastest crates, from every open cell of a real floor.

use std::hint::black_box;

use criterion::Criterion;
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, FovRestrictive, MapData};
use undercroft_engine::{Bitboard, Grid, Position, Sight};
use undercroft_rogue::Rogue;

use crate::built_in;

const RADIUS: u16 = 8;

pub fn against_peers(criterion: &mut Criterion) {
    for floor in [1, 2] {
        let clear = built_in::<Rogue>().plan(1, floor).tiles.map(|tile| !tile.blocks_sight());
        on_floor(criterion, &format!("sight, floor {}", floor + 1), &clear);
    }
}

/// The peers are not charged for clearing their last result, which favours them.
fn on_floor(criterion: &mut Criterion, name: &str, clear: &Grid<bool>) {
    let open: Vec<Position> = clear.positions().filter(|&cell| clear[cell]).collect();
    let mut places = open.iter().copied().cycle();
    let mut next_place = || places.next().unwrap();
    let (width, height) = (usize::from(clear.width()), usize::from(clear.height()));
    let mut group = criterion.benchmark_group(name);

    let (board, mut sight) = (Bitboard::from_grid(clear, |&is_clear| is_clear), Sight::new(RADIUS));
    group.bench_function("undercroft", |bencher| {
        bencher.iter(|| black_box(&mut sight).look(&board, next_place()))
    });

    let mut map = MapData { transparent: clear.cells().to_vec(), ..MapData::new(width, height) };
    // Its third algorithm, `FovDummy`, copies the map and computes no sight.
    let algorithms: [(&str, &mut dyn FovAlgorithm); 2] = [
        ("doryen-fov, shadowcasting", &mut FovRecursiveShadowCasting::new()),
        ("doryen-fov, restrictive", &mut FovRestrictive::new()),
    ];
    for (name, algorithm) in algorithms {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let Position { row, column } = next_place();
                algorithm.compute_fov(
                    black_box(&mut map),
                    column.into(),
                    row.into(),
                    RADIUS.into(),
                    true,
                );
            });
        });
    }

    let mut seen = clear.map(|_| false);
    let cell = |point: adam_fov_rs::IVec2| Position::new(point.y as u16, point.x as u16);
    group.bench_function("adam_fov_rs", |bencher| {
        bencher.iter(|| {
            let (from, seen) = (next_place(), black_box(&mut seen));
            adam_fov_rs::compute_fov(
                [i32::from(from.column), i32::from(from.row)],
                RADIUS.into(),
                [width as u32, height as u32],
                |point| clear.get(cell(point)) != Some(&true),
                |point| seen.get_mut(cell(point)).into_iter().for_each(|is_seen| *is_seen = true),
            );
        });
    });
}
