//! Levels as people write them, good and bad.

use undercroft_engine::content::{Content, Faults, Part};
use undercroft_puzzle::Level;

use crate::support::*;

fn found(faults: Faults) -> Vec<(&'static str, Part)> {
    faults.into_iter().map(|fault| (fault.problem.id, fault.place.part)).collect()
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
fn every_fault_is_reported_at_once_on_its_cell() {
    let faults = Level::check(&draft("S?EE\nTS.H", vec![brute(1, 1)], vec![])).unwrap_err();
    let expected = [
        ("puzzle-fault-cell", at(0, 1)),
        ("puzzle-fault-cell", at(1, 3)),
        ("puzzle-fault-second-start", at(1, 1)),
        ("puzzle-fault-no-exit", Part::Value),
        ("puzzle-fault-few-enemies", at(0, 3)),
        ("puzzle-fault-few-treasures", at(1, 0)),
    ];
    assert_eq!(found(faults), expected);
    let faults = Level::check(&draft("..G", vec![], vec![])).unwrap_err();
    assert_eq!(found(faults), [("puzzle-fault-no-start", Part::Value)]);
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
    for (stated, faults) in [(92, 1), (93, 0), (94, 1)] {
        draft.best_health = Some(stated);
        assert_eq!(Level::check(&draft).unwrap().audit().len(), faults);
    }
}
