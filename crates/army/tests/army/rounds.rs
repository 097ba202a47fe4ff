//! The attack and all that follows it.

use serde_json::json;
use undercroft_army::{Event, Refusal};
use undercroft_engine::{Game, Status};

use crate::support::{drill, health, play, refusal, shape, state};

fn striking(damage: u64) -> String {
    format!("monsters = [{{ health = 9000, damage = {damage} }}]\n")
}

#[test]
fn a_spread_blow_gives_its_remainder_to_the_first_and_loses_what_a_unit_cannot_take() {
    let army = drill(&striking(11), "recruit a archer=2 giant=1; attack");
    assert_eq!(health(&army), [56, 8, 9]);
    let army = drill(&striking(60), "recruit a archer=2 giant=1; attack");
    assert_eq!(health(&army), [40]);
}

#[test]
fn healers_heal_the_wounded_of_their_own_squad_before_the_blow() {
    let mut army = drill(&striking(12), "recruit a giant=1 healer=1 archer=1; attack");
    assert_eq!(health(&army), [56, 11, 8]);
    play(&mut army, "recruit b archer=1; attack");
    assert_eq!(health(&army), [56 + 3 - 3, 11 + 2 - 3, 8 + 2 - 3, 12 - 3]);
}

#[test]
fn a_healthy_units_share_of_a_potion_is_lost() {
    let mut army = drill(&striking(50), "recruit a giant=1; attack; recruit b archer=2");
    assert_eq!(play(&mut army, "potion"), [Event::Potion { healed: 14, cost: 15 }]);
    assert_eq!(health(&army), [24, 12, 12]);
}

#[test]
fn a_kill_order_passes_the_blow_from_kind_to_kind() {
    let rules = striking(70) + r#"kill_order = ["giant", "healer", "archer"]"#;
    let mut army = drill(&rules, "recruit a giant=1 archer=1 warlock=1 healer=1; attack");
    assert_eq!(health(&army), [5, 12, 10]);
    play(&mut army, "recruit b archer=1 giant=1; merge x a b; attack");
    assert_eq!(health(&army), [2, 12, 10, 12]);
    let army = drill(
        &(striking(15) + r#"kill_order = ["warlock"]"#),
        "recruit a giant=1 warlock=1; attack",
    );
    assert_eq!(health(&army), [55]);
}

#[test]
fn an_army_left_with_one_member_is_replaced_by_it() {
    let army =
        drill(&striking(24), "recruit a giant=1; attack; recruit b archer=1; merge x a b; attack");
    assert_eq!((shape(&army), army.damage()), ("a".into(), 3));
}

#[test]
fn the_next_monster_strikes_in_the_same_round_and_spare_damage_is_lost() {
    let rules = "monsters = [{ health = 1, damage = 50, bounty = 7 }, { health = 70, damage = 2 }]";
    let mut army = drill(rules, "recruit a archer=1; attack");
    assert_eq!((army.monster_number(), army.monster_health(), army.coins()), (2, 70, 997));
    assert_eq!(health(&army), [10]);
    let events = play(&mut army, "recruit b archer=1; lightning; attack");
    assert_eq!((events.last(), health(&army), army.round()), (Some(&Event::Won), vec![10, 12], 2));
    assert_eq!(refusal(&mut army, "undo"), Refusal::GameOver);
}

#[test]
fn lightning_kills_at_once() {
    let rules =
        "monsters = [{ health = 60, damage = 0, bounty = 30 }, { health = 60, damage = 0 }]";
    let mut army = drill(rules, "lightning");
    assert_eq!((army.monster_number(), army.coins()), (2, 1005));
    play(&mut army, "undo; lightning; lightning");
    assert_eq!(army.status(), Status::Won);
}

#[test]
fn a_super_strike_is_announced_and_ignores_the_kill_order() {
    let rules = r#"kill_order = ["giant"]
        monsters = [{ health = 900, damage = 4, super_strike = { every = 2, damage = 20 } }]"#;
    let mut army = drill(rules, "recruit a giant=1 archer=1");
    assert_eq!(
        play(&mut army, "attack").last(),
        Some(&Event::SuperStrikeAnnounced { monster: 1, damage: 20 })
    );
    play(&mut army, "attack");
    assert_eq!((health(&army), army.super_strike_in()), (vec![46, 2], Some(1)));
}

#[test]
fn doses_stack_run_out_separately_and_get_no_bonus() {
    let mut army =
        drill("", "recruit a warlock=1; attack; recruit b healer=1; merge x a b; attack");
    assert_eq!((army.monster_health(), army.poison()), (100_000 - 5 - 10, &[10, 5][..]));
    play(&mut army, "disband a; attack; attack; attack");
    assert_eq!((army.monster_health(), army.poison()), (100_000 - 30, &[][..]));
}

#[test]
fn poison_dies_with_the_monster() {
    let army = drill(
        "monsters = [{ health = 5, damage = 0 }, { health = 50, damage = 0 }]",
        "recruit a warlock=1; attack",
    );
    assert_eq!((army.monster_number(), army.monster_health(), army.poison()), (2, 50, &[][..]));
}

#[test]
fn the_game_is_lost_with_the_last_unit_or_the_last_round() {
    let mut army = drill(&striking(12), "recruit a archer=1");
    assert_eq!(
        (play(&mut army, "attack").last(), army.status()),
        (Some(&Event::WipedOut), Status::Lost)
    );
    let mut army = drill("round_limit = 2\nincome = 20", "recruit a archer=1; attack");
    assert_eq!((army.status(), army.coins()), (Status::Playing, 1010));
    assert_eq!(
        (play(&mut army, "attack").last(), army.status()),
        (Some(&Event::KingdomFell), Status::Lost)
    );
}

#[test]
fn the_json_of_events_and_state_and_a_save_is_pinned() {
    let rules = r#"monsters = [{ name = "Imp", health = 90, damage = 24 }]"#;
    let mut army = drill(rules, "");
    let events =
        play(&mut army, "recruit a giant=1 archer=1; attack; recruit b archer=1; merge x a b");
    let events_json = json!([
        {"type": "recruited", "squad": "a", "units": {"giant": 1, "archer": 1}, "volunteers": {}, "cost": 30},
        {"type": "attacked", "monster": 1, "damage": 11, "health": 79},
        {"type": "struck", "monster": 1, "damage": 24, "super_strike": false},
        {"type": "fell", "squad": "a", "units": {"archer": 1}},
        {"type": "round_began", "round": 2, "income": 0},
        {"type": "recruited", "squad": "b", "units": {"archer": 1}, "volunteers": {}, "cost": 10},
        {"type": "merged", "army": "x", "members": ["a", "b"], "damage": 13},
    ]);
    assert_eq!(json!(events), events_json);
    let state_json = json!({
        "round": 2, "coins": 960, "damage": 13,
        "monster": {
            "number": 1, "name": "Imp", "health": 79, "full_health": 90, "poison": [],
            "next_blow": {"damage": 24, "super": false}, "super_strike_in": null,
        },
        "troops": [{"name": "x", "members": [
            {"name": "a", "units": {"giant": [48]}}, {"name": "b", "units": {"archer": [12]}},
        ]}],
        "element": null, "round_limit": null, "volunteers": {}, "advantage": 0,
    });
    assert_eq!(state(&army), state_json);
    let saved_json = json!({
        "difficulty": "normal", "element": null, "turn": 4,
        "ledger": {
            "status": "playing", "round": 2, "coins": 970, "monster": 0, "in_stages": false,
            "monster_health": 79, "monster_age": 1, "poison": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
            "advantage": 0, "volunteers": {}, "muster": "not_begun",
        },
        "troops": [{"name": "a", "depth": 0, "units": {"giant": [48]}}],
        "orders": [
            {"type": "recruit", "name": "b", "units": {"archer": 1}},
            {"type": "merge", "name": "x", "members": ["a", "b"]},
        ],
    });
    assert_eq!(json!(army.state()), saved_json);
}
