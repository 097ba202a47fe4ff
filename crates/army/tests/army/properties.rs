//! What holds at every step of seeded random games.

use serde_json::{Value, json};
use undercroft_army::{Action, Army, Kind};
use undercroft_engine::{Chance, Difficulty, Game, Status};

use crate::model;
use crate::support::{action, checked, drill, drill_draft, replay, state};

const WAR: &str = r#"
    coins = 200
    income = 60
    max_depth = 4
    round_limit = 30
    monsters = [
        { health = 200, damage = 9, bounty = 50, super_strike = { every = 3, damage = 40 } },
        { health = 900, damage = 25, bounty = 50 },
        { health = 3000, damage = 40, super_strike = { every = 4, damage = 130 } },
    ]
"#;

/// An order that is often possible, and often not.
fn any_order(army: &Army, chance: &mut Chance) -> Action {
    let nodes: Vec<_> = army.formations().collect();
    let mut some_name = || chance.pick(&nodes).map_or("nobody", |node| node.name()).to_owned();
    let (name, mut members) = (some_name(), vec![some_name(), some_name(), some_name()]);
    members.truncate(2 + chance.below(2) as usize);
    match chance.below(20) {
        0..4 => {
            let units = Kind::ALL.into_iter().map(|kind| (kind, chance.below(2))).collect();
            Action::Recruit { name: army.offered_squad_name(), units }
        }
        4..13 => Action::Merge { name: army.offered_army_name(), members },
        13 => Action::Disband { name },
        14 => Action::Potion,
        15 => Action::Lightning,
        16 => Action::Regroup,
        _ => Action::Attack,
    }
}

/// Shows `visit` each position of some games, and an order to try in it, which it may replace.
fn each_step(mut visit: impl FnMut(&Army, &mut Action)) {
    for seed in 0..24 {
        let kill_order = if seed % 2 == 0 { r#"kill_order = ["giant"]"# } else { "" };
        let (mut army, mut chance) =
            (drill(&format!("{WAR}{kill_order}"), ""), Chance::new(seed, 0));
        while army.status() == Status::Playing {
            let mut order = any_order(&army, &mut chance);
            visit(&army, &mut order);
            army.apply(&order, &mut Vec::new()).ok();
        }
    }
}

#[test]
fn the_flat_tree_agrees_with_a_plain_one() {
    let (mut root, mut deepest) = (Vec::new(), 0);
    each_step(|army, order| {
        if army.turn() == 0 {
            root.clear();
        }
        if *order == Action::Regroup {
            *order = Action::Potion;
        }
        let Ok(after) = army.preview(order) else { return };
        let blow = army.forecast().and_then(|forecast| forecast.blow);
        root = model::follow(std::mem::take(&mut root), army, order, blow);
        assert_eq!(
            state(&after)["troops"],
            root.iter().map(model::Node::json).collect::<Value>(),
            "{order:?}"
        );
        assert_eq!(after.damage(), root.iter().map(|node| node.damage(army)).sum::<u64>());
        deepest = after.formations().map(|node| node.depth()).fold(deepest, usize::max);
    });
    assert_eq!(deepest, 4);
}

#[test]
fn the_forecast_is_what_happens() {
    each_step(|army, _| {
        let Some(forecast) = army.forecast() else { return assert_eq!(army.unit_count(), 0) };
        let mut played = army.clone();
        assert_eq!(replay(&mut played, &[Action::Attack]), forecast.events);
        assert_eq!(state(&played), state(&forecast.after));
        assert_eq!(played.counts().plus(forecast.fallen), army.counts());
    });
}

#[test]
fn an_order_is_refused_without_a_trace_or_can_be_undone() {
    each_step(|army, order| {
        let (mut tried, mut events) = (army.clone(), Vec::new());
        match tried.apply(order, &mut events) {
            Err(_) => assert_eq!((tried.state(), events), (army.state(), Vec::new())),
            Ok(()) if *order == Action::Attack || tried.status() == Status::Won => {
                assert!(!tried.can_undo())
            }
            Ok(()) => {
                replay(&mut tried, &[Action::Undo]);
                assert_eq!(
                    (state(&tried), tried.open_squad()),
                    (state(army), army.open_squad()),
                    "{order:?}"
                );
            }
        }
    });
}

#[test]
fn undoing_a_whole_round_passes_back_through_each_of_its_positions() {
    let mut earlier = Vec::new();
    each_step(|army, order| {
        if !army.can_undo() {
            earlier.clear();
        }
        let mut undone = army.clone();
        for position in earlier.iter().rev() {
            replay(&mut undone, &[Action::Undo]);
            assert_eq!(state(&undone), *position);
        }
        if army.preview(order).is_ok() {
            earlier.push(state(army));
        }
    });
}

#[test]
fn listed_actions_are_accepted_and_survive_being_written() {
    each_step(|army, _| {
        let mut listed = Vec::new();
        army.actions(&mut listed);
        for order in listed {
            assert!(army.preview(&order).is_ok(), "{order:?}");
            assert_eq!(action(army, &army.write(&order)), order);
        }
    });
}

#[test]
fn a_restored_game_goes_on_as_the_first_does_undo_included() {
    each_step(|army, order| {
        let saved = serde_json::from_str(&serde_json::to_string(&army.state()).unwrap()).unwrap();
        let restored = Army::restore(checked(army.scenario().draft()), saved).unwrap();
        let go_on = |mut game: Army| {
            let mut events = Vec::new();
            let answers =
                [&*order, &Action::Undo, &Action::Undo].map(|next| game.apply(next, &mut events));
            (answers, events, game.state(), game.check_value())
        };
        assert_eq!(go_on(restored), go_on(army.clone()));
    });
}

#[test]
fn a_state_that_play_could_not_reach_is_not_restored() {
    let scenario = checked(&drill_draft(WAR));
    let mut army = Army::new(scenario.clone(), Difficulty::Normal);
    crate::support::play(
        &mut army,
        "recruit a giant=1; attack; recruit b giant=1; merge x a b; attack; potion",
    );
    for (pointer, value) in [
        ("/ledger/monster", json!(3)),
        ("/ledger/round", json!(0)),
        ("/ledger/monster_health", json!(0)),
        ("/ledger/muster", json!("open")),
        ("/element", json!("fire")),
        ("/troops/0/depth", json!(255)),
        ("/troops/2/depth", json!(0)),
        ("/troops/1/name", json!("B")),
        ("/troops/1/name", json!("\u{1b}")),
        ("/troops/1/units/giant", json!([61])),
        ("/troops/1/units/giant", json!([0])),
        ("/troops/1/units/giant", json!([])),
        ("/orders/0", json!({"type": "disband", "name": "z"})),
    ] {
        let mut saved = json!(army.state());
        *saved.pointer_mut(pointer).unwrap() = value;
        assert!(
            Army::restore(scenario.clone(), serde_json::from_value(saved).unwrap()).is_none(),
            "{pointer}"
        );
    }
}
