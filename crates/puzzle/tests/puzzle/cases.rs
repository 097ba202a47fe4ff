//! Outside plays and solutions with known answers, from the folder named by `UNDERCROFT_CASES`.

use serde_json::{Value, json};
use undercroft_engine::content::Content;
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{GameEngine, Level};

use crate::support::moves;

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
