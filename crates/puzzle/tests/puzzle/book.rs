//! The levels that ship with the game.

use undercroft_engine::content::Content;
use undercroft_engine::{Language, Search, Text};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Level, LevelDraft, NaiveStrategy, Solver, exhaustive};

use crate::support::*;

/// The first levels teach one rule each, and a naive plan may do for them.
const LESSONS: usize = 7;

fn book() -> Vec<(&'static str, LevelDraft)> {
    let paths = undercroft_content::files_in("puzzle/book");
    assert!(paths.len() >= 30);
    paths.into_iter().map(|path| (path, built_in(path))).collect()
}

#[test]
fn every_level_is_proved_to_have_its_stated_best() {
    for (path, draft) in book() {
        let engine = opening(&draft);
        let solution = Solver::new(&engine).finish().solution().expect(path);
        assert!(solution.optimal, "{path}");
        assert_eq!(start(&draft).level().best_health(), draft.best_health, "{path}");
        assert_eq!(Some(played_out(&engine, &solution)), draft.best_health, "{path}");
        if draft.enemies.len() + draft.treasures.len() <= 12 {
            assert_eq!(exhaustive(&engine), draft.best_health, "{path}");
        }
    }
}

#[test]
fn past_the_lessons_both_naive_plans_fall_short() {
    for (path, draft) in &book()[LESSONS..] {
        for naive in NaiveStrategy::ALL {
            assert!(naive.play(&opening(draft)) < draft.best_health, "{naive:?} on {path}");
        }
    }
}

#[test]
fn the_naive_plans_do_what_their_names_say() {
    let engine = opening(&built_in("puzzle/book/02-the-queue.toml"));
    assert_eq!(NaiveStrategy::ALL.map(|naive| naive.play(&engine)), [None, Some(44)]);
    let engine = opening(&draft("STEG\nT###", vec![brute(20, 7)], vec![sword(10), sword(20)]));
    assert_eq!(NaiveStrategy::ALL.map(|naive| naive.play(&engine)), [Some(93), Some(100)]);
}

#[test]
fn the_naive_plans_cross_a_winding_level_of_ten_thousand_fights() {
    let (passage, wall) = ("T.E.".repeat(250), "#".repeat(999));
    let bends = format!("{passage}\n{wall}.\n{passage}\n.{wall}\n").repeat(20);
    let map = format!("S{wall}\n{bends}G{wall}");
    let engine = opening(&draft(&map, vec![brute(1, 0); 10_000], vec![sword(1); 10_000]));
    assert_eq!(NaiveStrategy::ALL.map(|naive| naive.play(&engine)), [Some(100); 2]);
}

#[test]
fn every_level_is_its_own_and_is_named_in_three_languages() {
    let is_translated = |text: &Text| {
        [Language::Russian, Language::Bulgarian].iter().all(|&to| !text.get(to).is_ascii())
    };
    let mut fingerprints = Vec::new();
    for (path, draft) in book() {
        assert!(is_translated(&draft.name) && is_translated(&draft.idea), "{path}");
        assert!(draft.enemies.iter().all(|it| is_translated(it.name()) && it.picture().is_some()));
        let fingerprint = Level::check(&draft).unwrap().fingerprint();
        assert!(!fingerprints.contains(&fingerprint), "{path}");
        fingerprints.push(fingerprint);
    }
    // Records know levels by these numbers, so a change to how they are made would lose progress.
    assert_eq!(fingerprints[0], 1_034_354_732);
    assert!(
        fingerprints
            .contains(&Level::check(&built_in("puzzle/puzzle.toml")).unwrap().fingerprint())
    );
}
