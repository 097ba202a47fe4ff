//! Outside plays and solutions with known answers, from the folder named by `UNDERCROFT_CASES`.

use serde_json::{Value, json};
use undercroft_engine::Search;
use undercroft_engine::content::Content;
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{GameEngine, Level, Solver, Verdict};

use crate::support::{moves, played_out};

fn cases(file: &str) -> Vec<(GameEngine, Value)> {
    let folder = std::env::var("UNDERCROFT_CASES").expect("UNDERCROFT_CASES names a folder");
    let text = std::fs::read_to_string(format!("{folder}/{file}")).unwrap();
    let read = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut level = case["level"].clone();
        let rows: Vec<String> = serde_json::from_value(level["map"].take()).unwrap();
        level["map"] = rows.join("\n").into();
        (Level::check(&serde_json::from_value(level).unwrap()).unwrap().opening().clone(), case)
    };
    let cases: Vec<_> = text.lines().map(read).collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
#[ignore = "needs UNDERCROFT_CASES"]
fn every_outside_play_goes_the_same_way() {
    for (mut engine, case) in cases("puzzle-plays.jsonl") {
        let trace = moves(case["moves"].as_str().unwrap()).map(|direction| {
            let message = engine.make_move(direction).to_string();
            let (hero, at) = (engine.hero(), engine.hero_position());
            json!([message, hero.health(), hero.mana(), at.row, at.column])
        });
        assert_eq!(trace.collect::<Value>(), case["trace"]);
        assert_eq!(json!(engine.map_rows()), case["final_map"]);
    }
}

fn proved_best(engine: &GameEngine) -> Option<u64> {
    // A million nodes take about a tenth of a second.
    let verdict = Solver::new(engine).with_budget(1_000_000).finish();
    assert_ne!(verdict, Verdict::Unknown);
    let solution = verdict.solution()?;
    assert!(solution.optimal);
    assert_eq!(played_out(engine, &solution), solution.health);
    Some(solution.health.into())
}

#[test]
#[ignore = "needs UNDERCROFT_CASES"]
fn every_outside_solution_is_matched() {
    for (engine, case) in cases("puzzle-solutions.jsonl") {
        assert_eq!(proved_best(&engine), case["best_health"].as_u64());
    }
}

#[test]
#[ignore = "needs UNDERCROFT_CASES"]
fn every_large_level_is_proved() {
    for (engine, case) in cases("puzzle-large.jsonl") {
        let best = proved_best(&engine).unwrap();
        assert!(case["best_health"].as_u64().is_none_or(|known| known == best));
    }
}
