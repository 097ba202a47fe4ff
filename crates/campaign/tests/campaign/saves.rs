use std::collections::BTreeSet;

use serde_json::{Value, json};
use undercroft_campaign::Campaign;
use undercroft_engine::{Chance, Difficulty, Game, Line, Setup, Status, Step};

use crate::support::{TO_BATTLE, actions, load, play, start, state};

#[test]
fn random_play_is_never_stuck_and_goes_on_from_a_save_at_any_moment() {
    let content = load(&[("health = 240", "health = 40")]).unwrap();
    let mut phases = BTreeSet::new();
    for seed in 0..25 {
        let mut game =
            Campaign::start(content.clone(), &Setup::new(seed, Difficulty::Normal)).unwrap();
        let mut chance = Chance::new(seed, 9);
        while game.status() == Status::Playing {
            let stored = serde_json::to_string(&game.state()).unwrap();
            let stored = serde_json::from_str(&stored).unwrap();
            let mut resumed = Campaign::restore(content.clone(), stored).unwrap();
            let line = chance.pick(&actions(&game)).expect("a way on").clone();
            let turn = game.turn();
            assert_eq!(play(&mut resumed, &line), play(&mut game, &line));
            assert_eq!(
                (state(&resumed), resumed.check_value()),
                (state(&game), game.check_value())
            );
            assert_eq!(game.turn(), turn + 1);
            phases.insert(game.view().phase().word());
        }
        assert!(Campaign::restore(content.clone(), game.state()).is_some());
    }
    assert_eq!(phases.len(), 4);
}

/// A line that would be accepted, which is often an order of many steps.
fn any_line(game: &Campaign, chance: &mut Chance) -> String {
    let mut orders = Vec::new();
    game.shortcuts(&mut orders);
    let mut lines = actions(game);
    lines.extend(orders.iter().map(|order| game.write(order)));
    if let Some(vault) = game.view().vault() {
        let goals = vault.puzzle.engine().goals().into_iter();
        lines = goals.map(|at| format!("travel {} {}", at.row, at.column)).collect();
        lines.push(if vault.puzzle.view().steps > 0 { "undo" } else { "leave" }.into());
    }
    chance.pick(&lines).unwrap().clone()
}

#[test]
fn the_steps_of_an_order_replay_with_the_campaigns_own_turns_and_check_values() {
    let content = load(&[("health = 240", "health = 40")]).unwrap();
    let read =
        |game: &Campaign, line: &str| game.read(&Line::read(line).unwrap().unwrap()).unwrap();
    let mut phases_with_orders = BTreeSet::new();
    for seed in 0..15 {
        let mut game =
            Campaign::start(content.clone(), &Setup::new(seed, Difficulty::Normal)).unwrap();
        let (mut replayed, mut chance) = (game.clone(), Chance::new(seed, 9));
        while game.status() == Status::Playing {
            let (line, phase) = (any_line(&game, &mut chance), game.view().phase());
            let mut steps = Vec::new();
            if game.apply_in_steps(&read(&game, &line), &mut Vec::new(), &mut steps).is_err() {
                continue;
            }
            for step in &steps {
                let turn = replayed.turn();
                replayed.apply_recorded(&read(&replayed, &step.line), &mut Vec::new()).unwrap();
                assert_eq!(*step, Step::after(&replayed, step.line.clone()), "{line}");
                assert!(step.turn == turn + 1 && !step.line.starts_with("travel"), "{line}");
            }
            assert_eq!(replayed.verified_state(), game.verified_state());
            if steps.len() > 1 {
                phases_with_orders.insert(phase.word());
            }
        }
    }
    assert_eq!(phases_with_orders, ["dungeon", "vault"].into());
}

#[test]
fn a_save_whose_parts_disagree_is_refused() {
    let restores = |lines: &str, key: &str, value: Value| {
        let mut game = start();
        play(&mut game, lines);
        let mut stored = serde_json::to_value(game.state()).unwrap();
        stored[key] = value;
        Campaign::restore(load(&[]).unwrap(), serde_json::from_value(stored).unwrap()).is_some()
    };
    assert!(restores("wait", "seed", json!(5)));
    assert!(!restores("wait", "act", json!(1)));
    assert!(!restores("wait", "act", json!(99)));
    assert!(!restores("wait", "phase", json!("vault")));
    assert!(!restores("wait", "phase", json!("battle")));
    assert!(!restores(TO_BATTLE, "phase", json!("boon")));
    assert!(!restores("right; enter", "vault", Value::Null));
}

#[test]
fn the_stored_shape_is_pinned() {
    let mut game = start();
    play(&mut game, "right; enter");
    let stored = serde_json::to_value(game.state()).unwrap();
    let keys = |table: &Value| table.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(&stored), ["seed", "turn", "act", "phase", "deeds", "rogue", "army", "vault"]);
    assert_eq!(keys(&stored["vault"]), ["id", "level", "puzzle"]);
    let totals = json!({"vaults_entered": 1, "vaults_solved": 0, "captives_freed": 0,
        "coins_brought": 0, "boons": []});
    assert_eq!(stored["deeds"], totals);
}
