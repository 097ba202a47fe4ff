//! Treasures that a program adds.

use serde_json::json;
use undercroft_engine::{Game, Search, Status};
use undercroft_puzzle::actor::{Actor, Hero};
use undercroft_puzzle::treasure::{Collectible, HealthPotion, Treasure, Weapon};
use undercroft_puzzle::{Direction, Message, Solver, Verdict, exhaustive};

use crate::support::*;

#[derive(Debug)]
struct Trap(u32);

impl Collectible for Trap {
    fn collect(&self, hero: &mut Hero) -> Message {
        hero.take_damage(self.0);
        Message::Custom(format!("A trap deals {}.", self.0))
    }
}

#[derive(Debug)]
struct Chest(Vec<Box<dyn Collectible>>);

impl Collectible for Chest {
    fn collect(&self, hero: &mut Hero) -> Message {
        let found: Vec<_> = self.0.iter().map(|it| it.collect(hero).to_string()).collect();
        Message::Custom(found.join(" "))
    }
}

#[test]
fn a_custom_treasure_is_dealt_in_its_turn_and_can_hold_built_in_ones() {
    let chest = Chest(vec![Box::new(Trap(30)), Box::new(Weapon::new("Axe", 9))]);
    let treasures = vec![Treasure::custom(chest), HealthPotion::new(10).into()];
    let mut engine = opening(&draft("STTG", vec![], treasures));
    let said = engine.make_move(Direction::Right).to_string();
    assert_eq!(said, "A trap deals 30. Weapon found! Damage points: 9");
    engine.make_move(Direction::Right);
    assert_eq!((engine.hero().health(), engine.hero().weapon().map(Weapon::damage)), (80, Some(9)));
}

#[test]
fn a_treasure_that_kills_loses_the_game_until_it_is_undone() {
    let mut puzzle = start(&draft("STG", vec![], vec![Treasure::custom(Trap(100))]));
    assert_eq!(json!(puzzle.view())["next_gain"], json!({"kind": "unknown"}));
    act(&mut puzzle, "right").unwrap();
    assert_eq!((puzzle.status(), puzzle.killer()), (Status::Lost, None));
    act(&mut puzzle, "undo").unwrap();
    assert_eq!(puzzle.engine(), puzzle.level().opening());
}

#[test]
fn the_solver_claims_nothing_of_a_custom_treasure_and_the_exhaustive_search_plays_it() {
    let mut engine = opening(&draft("STG", vec![], vec![Treasure::custom(Trap(30))]));
    assert_eq!((Solver::new(&engine).finish(), exhaustive(&engine)), (Verdict::Unknown, Some(70)));
    engine.make_move(Direction::Right);
    assert_eq!(Solver::new(&engine).finish().solution().unwrap().health, 70);
}
