//! Generated levels.

use undercroft_engine::{Difficulty, Search, check_value};
use undercroft_puzzle::{NaiveStrategy, Solver, exhaustive, generate};

use crate::support::*;

#[test]
fn each_level_has_its_stated_best_and_defeats_both_naive_plans() {
    for difficulty in Difficulty::ALL {
        for seed in (0..40).chain([u64::MAX]) {
            let draft = generate(seed, difficulty);
            let engine = opening(&draft);
            let solution = Solver::new(&engine).finish().solution().unwrap();
            assert!(solution.optimal);
            assert_eq!(Some(played_out(&engine, &solution)), draft.best_health);
            for naive in NaiveStrategy::ALL {
                assert!(naive.play(&engine) < draft.best_health, "{naive:?} on {seed}");
            }
            if difficulty == Difficulty::Easy {
                assert_eq!(exhaustive(&engine), draft.best_health);
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_level_everywhere() {
    let text = |difficulty| toml::to_string(&generate(1, difficulty)).unwrap();
    let sums =
        Difficulty::ALL.map(|difficulty| check_value(text(difficulty).bytes().map(u64::from)));
    assert_eq!(sums, [2_299_832_944, 1_548_541_559, 3_652_525_501]);
}
