//! Levels as people write them, good and bad.

use undercroft_engine::Search;
use undercroft_engine::content::{Content, ContentIssues, Part};
use undercroft_puzzle::{Level, LevelDraft, Solver};

use crate::support::*;

fn found(issues: ContentIssues) -> Vec<(&'static str, Part)> {
    issues.into_iter().map(|issue| (issue.problem.id, issue.place.part)).collect()
}

fn at(line: usize, column: usize) -> Part {
    Part::Character { line, column }
}

#[test]
fn spaces_line_ends_and_cyrillic_letters_give_the_same_game() {
    let level = |map| opening(&draft(map, vec![brute(1, 1)], vec![sword(1)]));
    assert_eq!(level("\r\n  S . Т \r\n  # Е G\r\n\r\n"), level("S.T\n#EG"));
}

#[test]
fn every_issue_is_reported_at_once_on_its_cell() {
    let issues = Level::check(&draft("S?EE\nTS.H", vec![brute(1, 1)], vec![])).unwrap_err();
    let expected = [
        ("puzzle-fault-cell", at(0, 1)),
        ("puzzle-fault-cell", at(1, 3)),
        ("puzzle-fault-second-start", at(1, 1)),
        ("puzzle-fault-no-exit", Part::Value),
        ("puzzle-fault-few-enemies", at(0, 3)),
        ("puzzle-fault-few-treasures", at(1, 0)),
    ];
    assert_eq!(found(issues), expected);
    let issues = Level::check(&draft("..G", vec![], vec![])).unwrap_err();
    assert_eq!(found(issues), [("puzzle-fault-no-start", Part::Value)]);
}

#[test]
fn a_level_that_cannot_be_won_loads_but_fails_its_audit() {
    for map in ["S#G", "SEG"] {
        let level = Level::check(&draft(map, vec![brute(1, 1)], vec![])).unwrap();
        assert_eq!(found(level.audit()), [("puzzle-fault-unwinnable", Part::Value)]);
    }
}

#[test]
fn a_stated_best_health_is_verified() {
    let mut draft = draft("STEG", vec![brute(30, 7)], vec![sword(20)]);
    for (stated, issues) in [(92, 1), (93, 0), (94, 1)] {
        draft.best_health = Some(stated);
        assert_eq!(Level::check(&draft).unwrap().audit().len(), issues);
    }
}

#[test]
fn play_shows_a_best_health_only_if_it_is_right() {
    let mut draft = draft("STEG", vec![brute(30, 7)], vec![sword(20)]);
    for (stated, shown) in [(92, None), (93, Some(93)), (999, None)] {
        draft.best_health = Some(stated);
        assert_eq!(Level::check(&draft).unwrap().best_health(), shown);
    }
}

/// A level with too many orders of play to search: 32 side passages, and guards before the exit.
fn comb(guards: usize, best_health: u32) -> Level {
    let passage = |number: u32| {
        let cells: String =
            (0..4).map(|bit| if number >> bit & 1 == 0 { 'T' } else { 'E' }).collect();
        format!(".{cells}T\n.#####\n")
    };
    let passages: String = (0..32).map(passage).collect();
    let map = format!("S#####\n{passages}{}G#####", "E#####\n".repeat(guards));
    let enemies = (0..64 + guards as u32).map(|place| brute(2, 5 + place * 7 % 11));
    let treasures = (1..96).map(|place| potion(3 + place * 5 % 7));
    let draft = draft(&map, enemies.collect(), [sword(1)].into_iter().chain(treasures).collect());
    Level::check(&LevelDraft { best_health: Some(best_health), ..draft }).unwrap()
}

#[test]
fn play_does_not_show_a_best_health_that_is_reached_but_not_proved() {
    let solver = Solver::new(comb(8, 1).opening()).with_budget(2_000_000).finish();
    assert_eq!(comb(8, solver.solution().unwrap().health).best_health(), None);
}

#[test]
#[ignore = "uses up the solver's whole budget"]
fn a_level_that_cannot_be_settled_does_not_pass_in_silence() {
    let level = comb(20, 90);
    let warnings = ["level-warning-unsettled", "level-warning-best-unproved"];
    assert_eq!(found(level.warnings()), warnings.map(|id| (id, Part::Value)));
    assert_eq!(found(level.audit()), []);
    assert_eq!(found(comb(20, 999).audit()), [("level-fault-best-above-most", Part::Value)]);
}
