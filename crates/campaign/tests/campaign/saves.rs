use std::collections::BTreeSet;

use serde_json::{Value, json};
use undercroft_campaign::Campaign;
use undercroft_engine::{Chance, Difficulty, Game, Setup, Status};

use crate::support::{TO_BATTLE, actions, load, play, start, state};

#[test]
fn random_play_is_never_stuck_and_goes_on_from_a_save_at_any_moment() {
    let saga = load(&[("health = 240", "health = 40")]).unwrap();
    let mut phases = BTreeSet::new();
    for seed in 0..25 {
        let mut game =
            Campaign::start(saga.clone(), &Setup::new(seed, Difficulty::Normal)).unwrap();
        let mut chance = Chance::new(seed, 9);
        while game.status() == Status::Playing {
            let stored = serde_json::to_string(&game.state()).unwrap();
            let stored = serde_json::from_str(&stored).unwrap();
            let mut resumed = Campaign::restore(saga.clone(), stored).unwrap();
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
        assert!(Campaign::restore(saga.clone(), game.state()).is_some());
    }
    assert_eq!(phases.len(), 4);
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
    let deeds = json!({"vaults_entered": 1, "vaults_solved": 0, "captives_freed": 0,
        "coins_brought": 0, "boons": []});
    assert_eq!(stored["deeds"], deeds);
}
