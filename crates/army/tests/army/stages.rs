//! One monster at a time, with help from outside.

use undercroft_army::{Action, Army, Kind, Planner, Refusal};
use undercroft_engine::{Difficulty, Game, Search, Status};

use crate::support::{checked, drill, drill_draft, health, play, refusal, replay};

#[test]
fn a_stage_ends_with_its_monster_and_the_next_keeps_survivors_and_coins() {
    let rules = "monsters = [{ health = 16, damage = 2, bounty = 5 }, { health = 8, damage = 99 }]";
    let mut army = Army::in_stages(checked(&drill_draft(rules)), Difficulty::Normal);
    assert!(!army.next_stage());
    play(&mut army, "recruit a archer=1; attack; attack");
    assert_eq!((army.status(), health(&army), army.par()), (Status::Won, vec![10], None));
    assert!(army.next_stage());
    assert_eq!(
        (army.status(), army.round(), army.monster_health(), army.coins()),
        (Status::Playing, 1, 8, 995)
    );
    army.rest();
    play(&mut army, "attack");
    assert_eq!((army.status(), health(&army), army.next_stage()), (Status::Won, vec![12], false));
}

#[test]
fn volunteers_join_the_next_squad_for_nothing() {
    let mut army = drill("", "lightning");
    army.add_coins(25);
    assert_eq!(refusal(&mut army, "undo"), Refusal::NothingToUndo);
    assert_eq!(army.add_volunteers(Kind::Giant, 2), 2);
    play(&mut army, "recruit a archer=1; undo; recruit a");
    assert_eq!((health(&army), army.coins()), (vec![60, 60], 1000));
    assert_eq!(army.add_volunteers(Kind::Archer, u32::MAX), 99_998);
}

#[test]
fn the_forecast_and_the_planner_respect_an_advantage_which_ends_with_the_monster() {
    let rules = "coins = 0\nmonsters = [{ health = 48, damage = 0 }, { health = 8, damage = 0 }]";
    let mut army = drill(rules, "");
    army.add_volunteers(Kind::Archer, 1);
    assert_eq!(Planner::new(&army).finish().par.unwrap().rounds, 7);
    army.set_advantage(200);
    let plan = Planner::new(&army).finish();
    assert_eq!(army.preview(&plan.actions[0]).unwrap().forecast().unwrap().damage, 24);
    replay(&mut army, &plan.actions);
    assert_eq!((army.status(), army.round(), army.advantage()), (Status::Won, 3, 0));
}

#[test]
fn the_planner_sells_troops_for_a_last_bolt_only_in_the_last_stage() {
    let sells_against = |monsters: &str| {
        let draft = drill_draft(&format!("coins = 70\nmonsters = [{monsters}]"));
        let mut army = Army::in_stages(checked(&draft), Difficulty::Normal);
        play(&mut army, "recruit a archer=1; attack; recruit b giant=3");
        let plan = Planner::new(&army).finish();
        assert!(plan.par.is_some());
        plan.actions.contains(&Action::Disband { name: "b".into() })
    };
    assert!(sells_against("{ health = 76, damage = 0 }"));
    assert!(!sells_against("{ health = 76, damage = 0 }, { health = 1, damage = 0 }"));
}
