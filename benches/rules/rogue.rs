//! A turn of the built-in dungeon, and the making of its floors.

use criterion::Criterion;
use undercroft_engine::{Chance, Difficulty, Game, Setup, Status};
use undercroft_rogue::Rogue;

use crate::built_in;

/// Listing the actions and playing one at random, with a new game whenever the hero dies.
pub fn turn(criterion: &mut Criterion) {
    let dungeon = built_in::<Rogue>();
    let mut chance = Chance::new(1, 0);
    let new_game = |chance: &mut Chance| {
        let setup = Setup::new(chance.below(u32::MAX).into(), Difficulty::Normal);
        Rogue::start(dungeon.clone(), &setup).unwrap()
    };
    let (mut game, mut actions, mut events) = (new_game(&mut chance), Vec::new(), Vec::new());
    criterion.bench_function("rogue/turn", |bencher| {
        bencher.iter(|| {
            if game.status() != Status::Playing {
                game = new_game(&mut chance);
            }
            actions.clear();
            events.clear();
            game.actions(&mut actions);
            game.apply(chance.pick(&actions).unwrap(), &mut events).unwrap();
        });
    });
}

/// Each of the ten floors in turn, on ever new seeds.
pub fn floor_generation(criterion: &mut Criterion) {
    let dungeon = built_in::<Rogue>();
    let mut seed = 0;
    criterion.bench_function("rogue/floor", |bencher| {
        bencher.iter(|| {
            seed += 1;
            dungeon.plan(seed, seed as usize % (dungeon.floor_count() - 1)).placements.len()
        });
    });
}
