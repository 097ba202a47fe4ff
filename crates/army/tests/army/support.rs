//! Scenarios from text, and play by lines.

use std::sync::Arc;

use serde_json::Value;
use undercroft_army::{Action, Army, Draft, Event, Refusal, Scenario};
use undercroft_engine::content::Content;
use undercroft_engine::{Difficulty, Game, Line};

/// Round numbers, and a first monster that neither dies nor strikes.
const DRILL: &str = r#"
    coins = 1000
    disbanding = true
    potion = { price = 15, healing = 40 }
    lightning = { price = 25, damage = 60 }
    monsters = [{ health = 100000, damage = 0 }]
    [units]
    archer = { price = 10, health = 12, damage = 8 }
    giant = { price = 20, health = 60, damage = 3 }
    healer = { price = 15, health = 15, healing = 7 }
    warlock = { price = 18, health = 10, poison = { damage = 5, rounds = 3 } }
"#;

pub fn draft(texts: &[&str]) -> Draft {
    let mut table: toml::Table =
        texts.iter().flat_map(|text| text.parse::<toml::Table>().unwrap()).collect();
    table.remove("game");
    table.try_into().unwrap()
}

pub fn checked(draft: &Draft) -> Arc<Scenario> {
    Arc::new(Scenario::check(draft).unwrap())
}

pub fn built_in(game: &str) -> Arc<Scenario> {
    checked(&draft(&[undercroft_content::file(&format!("{game}/{game}.toml")).unwrap()]))
}

/// The drill, with some of its top keys replaced.
pub fn drill_draft(changes: &str) -> Draft {
    draft(&[DRILL, changes])
}

/// A game of the drill after some lines.
#[track_caller]
pub fn drill(changes: &str, lines: &str) -> Army {
    let mut army = Army::new(checked(&drill_draft(changes)), Difficulty::Normal);
    play(&mut army, lines);
    army
}

/// A game for each element, or the one game of a scenario without elements.
pub fn each_element(scenario: &Arc<Scenario>, difficulty: Difficulty) -> Vec<Army> {
    Army::new(scenario.clone(), difficulty).after_each_element().collect()
}

#[track_caller]
pub fn action(army: &Army, line: &str) -> Action {
    army.read(&Line::read(line).unwrap().unwrap()).unwrap()
}

/// Plays lines with `;` between them, all of which must be accepted.
#[track_caller]
pub fn play(army: &mut Army, lines: &str) -> Vec<Event> {
    let actions: Vec<_> = lines.split_terminator(';').map(|line| action(army, line)).collect();
    replay(army, &actions)
}

#[track_caller]
pub fn replay(army: &mut Army, actions: &[Action]) -> Vec<Event> {
    let mut events = Vec::new();
    for action in actions {
        assert_eq!(army.apply(action, &mut events), Ok(()), "{action:?}");
    }
    events
}

/// Why a line is refused, which must change nothing.
#[track_caller]
pub fn refusal(army: &mut Army, line: &str) -> Refusal {
    let (before, mut events) = (army.state(), Vec::new());
    let refusal = army.apply(&action(army, line), &mut events).unwrap_err();
    assert_eq!((army.state(), events), (before, Vec::new()));
    refusal
}

pub fn state(army: &Army) -> Value {
    serde_json::to_value(army.view()).unwrap()
}

/// The tree, such as `x(a b) c`.
pub fn shape(army: &Army) -> String {
    fn of(nodes: &Value) -> String {
        let one = |node: &Value| match (node["name"].as_str().unwrap(), node.get("members")) {
            (name, Some(members)) => format!("{name}({})", of(members)),
            (name, None) => name.to_owned(),
        };
        nodes.as_array().unwrap().iter().map(one).collect::<Vec<_>>().join(" ")
    }
    of(&state(army)["troops"])
}

/// Every unit's health, in tree order.
pub fn health(army: &Army) -> Vec<u32> {
    army.formations()
        .flat_map(|node| node.platoons())
        .flat_map(|(_, units)| units.to_vec())
        .collect()
}

/// Lines that raise a squad of one archer for each letter, a round apart.
pub fn squads(names: &str) -> String {
    names.chars().map(|name| format!("recruit {name} archer=1;attack;")).collect()
}
