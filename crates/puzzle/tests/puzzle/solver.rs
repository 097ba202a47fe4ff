//! The solver, against the exhaustive search and at its limits.

use proptest::prelude::*;
use undercroft_engine::{Difficulty, Search};
use undercroft_puzzle::treasure::{ManaPotion, Spell};
use undercroft_puzzle::{GameEngine, Solver, Verdict, exhaustive, generate};

use crate::support::*;

fn proved_best(engine: &GameEngine) -> u32 {
    let solution = Solver::new(engine).finish().solution().unwrap();
    assert!(solution.optimal);
    assert_eq!(played_out(engine, &solution), solution.health);
    solution.health
}

#[test]
fn more_mana_can_be_worse() {
    // With the potion the hero casts the weak spell twice, and has nothing left for the strong one.
    let (weak, strong) = (Spell::new("Weak", 11, 20), Spell::new("Strong", 99, 10));
    let treasures = vec![sword(10), weak.into(), ManaPotion::new(10).into(), strong.into()];
    let enemies = vec![brute(11, 1), brute(20, 1), brute(99, 10)];
    let engine = opening(&draft("STTEETEG\n###T####", enemies, treasures));
    assert_eq!(proved_best(&engine), 99);
}

#[test]
fn a_short_budget_gives_no_verdict_that_it_has_not_proved() {
    let draft = generate(1, Difficulty::Hard);
    let engine = opening(&draft);
    let mut seen = [false; 3];
    for budget in (0..40).map(|step| step * step * step) {
        match Solver::new(&engine).with_budget(budget).finish() {
            Verdict::Unwinnable => panic!("it can be won"),
            Verdict::Unknown => seen[0] = true,
            Verdict::Winnable(solution) => {
                assert_eq!(played_out(&engine, &solution), solution.health);
                assert!(!solution.optimal || Some(solution.health) == draft.best_health);
                seen[1 + usize::from(solution.optimal)] = true;
            }
        }
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
fn the_largest_map_is_solved() {
    let mut rows = vec![".".repeat(1_024); 1_024];
    rows[0].replace_range(..1, "S");
    rows[500] = "#E".repeat(512);
    rows[300].replace_range(700..703, "TTT");
    rows[1_023].replace_range(1_023.., "G");
    let treasures = vec![sword(10), sword(20), potion(3)];
    let level = draft(&rows.join("\n"), vec![brute(40, 9); 512], treasures);
    assert_eq!(proved_best(&opening(&level)), 94);
}

#[test]
fn queues_of_twenty_thousand_are_solved() {
    let mut rows: Vec<String> = Vec::new();
    for row in 0..40 {
        let (pairs, wall) = (["TE", "ET"][row % 2].repeat(500), "#".repeat(1_001));
        rows.push(format!("{}{pairs}.", if row == 0 { 'S' } else { '.' }));
        let turn = if row == 39 { 'G' } else { '.' };
        rows.push(if row % 2 == 0 { format!("{wall}{turn}") } else { format!("{turn}{wall}") });
    }
    let mut treasures = vec![potion(5); 20_000];
    treasures[0] = sword(10);
    let level = draft(&rows.join("\n"), vec![brute(20, 5); 20_000], treasures);
    assert_eq!(proved_best(&opening(&level)), 95);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn it_agrees_with_the_exhaustive_search_however_it_is_sliced(level in any_level()) {
        let engine = opening(&level);
        let verdict = Solver::new(&engine).finish();
        let mut sliced = Solver::new(&engine);
        prop_assert_eq!(&std::iter::repeat_with(|| sliced.advance(3)).flatten().next().unwrap(), &verdict);
        match exhaustive(&engine) {
            Some(best) => prop_assert_eq!(proved_best(&engine), best),
            None => prop_assert_eq!(verdict, Verdict::Unwinnable),
        }
    }
}
