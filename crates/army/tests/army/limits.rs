//! The largest troops, the deepest tree and the largest numbers.

use undercroft_army::{Army, Planner, Refusal};
use undercroft_engine::{Difficulty, Game, Search, Status};

use crate::support::{drill, play, refusal, replay, state};

#[test]
fn the_troops_may_have_a_hundred_thousand_units_and_no_more() {
    let rules = "coins = 9000000\nmonsters = [{ health = 9000000000, damage = 150000 }]";
    let mut army =
        drill(rules, "recruit a archer=99999; attack; recruit b healer=1; merge x a b; attack");
    assert_eq!((army.unit_count(), army.damage()), (100_000, 999_990));
    assert_eq!(refusal(&mut army, "recruit c archer=1"), Refusal::TooManyUnits { limit: 100_000 });
}

#[test]
fn armies_nest_sixty_four_deep_and_the_largest_numbers_saturate() {
    let rules = "merge_bonus = 10000
        units.archer = { price = 0, health = 1000000000, damage = 1000000000 }
        monsters = [{ health = 1000000000000000, damage = 0 }]";
    let mut army = drill(rules, "");
    for number in 0..66 {
        play(&mut army, &format!("recruit s{number} archer=1; attack"));
    }
    play(&mut army, "merge a1 s0 s1");
    for number in 2..=64 {
        play(&mut army, &format!("merge a{number} a{} s{number}", number - 1));
    }
    assert_eq!(refusal(&mut army, "merge more a64 s65"), Refusal::TooDeep { limit: 64 });
    assert_eq!(army.damage(), u64::MAX);
    play(&mut army, "attack");
    assert_eq!(army.status(), Status::Won);
}

#[test]
fn the_planner_ends_and_tells_the_truth_at_every_extreme() {
    const HUGE: u64 = 1_000_000_000_000_000;
    for bits in 0..32 {
        let [price, coins, blow, monster] =
            [1, 2, 4, 8].map(|bit| if bits & bit == 0 { 0 } else { HUGE });
        let power = if bits & 16 == 0 { 0 } else { 1_000_000_000 };
        let unit = format!(
            "{{ price = {price}, health = {}, damage = {power}, healing = {power}, poison = {{ damage = {power}, rounds = 12 }} }}",
            power.max(1)
        );
        let monster = format!(
            "{{ health = {}, damage = {blow}, bounty = {coins}, super_strike = {{ every = 2, damage = {blow} }} }}",
            monster.max(1)
        );
        let rules = format!(
            "coins = {coins}\nincome = {coins}\nmerge_bonus = 10000\nmonsters = [{monster}, {monster}]
            potion = {{ price = {price}, healing = {blow} }}\nlightning = {{ price = {price}, damage = {power} }}
            units = {{ giant = {unit}, healer = {unit}, archer = {unit}, warlock = {unit} }}"
        );
        let mut army = drill(&rules, "");
        let plan = Planner::with_width(&army, 1).finish();
        replay(&mut army, &plan.actions);
        assert_eq!(army.result(), plan.par, "{rules}");
    }
}

#[test]
fn the_planner_can_weigh_a_thousand_of_the_largest_monsters() {
    let monsters = "{ health = 1000000000000000, damage = 99 },".repeat(1_000);
    let rules = format!("difficulty.hard.monster_health = 10000\nmonsters = [{monsters}]");
    let army = Army::new(drill(&rules, "").scenario().clone().into(), Difficulty::Hard);
    assert_eq!(Planner::with_width(&army, 1).finish().status, Status::Lost);
}

/// The debug text holds every field, so its length stands for the memory that a game takes.
#[test]
fn no_order_keeps_a_copy_of_the_troops_for_its_undo() {
    let rules = "coins = 9000000\nmax_depth = 3\npotion = { price = 1, healing = 40000 }
        units.archer = { price = 1, health = 90000, damage = 1 }
        monsters = [{ health = 9000000000, damage = 3000 }]";
    let raised = (0..300).map(|number| format!("recruit s{number} archer=10; attack;"));
    let opening = drill(rules, &raised.collect::<String>());
    for orders in [
        "potion",
        "merge x s0 s150; disband x; merge x s150 s299; disband x; merge x s0 s299; disband x",
        "regroup; disband A1; disband A2; disband A3",
    ] {
        let mut army = opening.clone();
        play(&mut army, orders);
        let (size, turn) = (format!("{army:?}").len(), army.turn());
        play(&mut army, &format!("{orders};").repeat(20));
        let growth = (format!("{army:?}").len() - size) as u64 / (army.turn() - turn);
        assert!(growth < 2_000, "{orders}: {growth} for each order");

        let mut resumed = Army::restore(army.scenario().clone().into(), army.state()).unwrap();
        while resumed.can_undo() {
            play(&mut resumed, "undo");
        }
        assert_eq!(state(&resumed), state(&opening), "{orders}");
    }
}
