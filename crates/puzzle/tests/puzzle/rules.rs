//! Actors, treasures and single moves.

use proptest::prelude::*;
use undercroft_engine::Status;
use undercroft_puzzle::actor::{Actor, Enemy, Hero, Position};
use undercroft_puzzle::treasure::{Gain, HealthPotion, ManaPotion, Spell, Treasure, Weapon};
use undercroft_puzzle::{Direction, GameEngine, Message, Outcome};

use crate::support::*;

fn messages(engine: &mut GameEngine, letters: &str) -> Vec<String> {
    moves(letters).map(|direction| engine.make_move(direction).to_string()).collect()
}

#[test]
fn a_spell_is_previewed_with_whether_the_hero_can_pay_for_it() {
    for (mana, affordable) in [(9, false), (10, true)] {
        let gain = Treasure::from(Spell::new("Spark", 25, 10)).gain(&Hero::new("Bron", 100, mana));
        assert_eq!(gain, Gain::Spell { from: 0, to: 25, affordable });
    }
}

#[test]
fn potions_stop_at_the_starting_values_and_do_not_raise_the_dead() {
    let mut hero = Hero::new("Bron", 100, 30);
    hero.take_damage(10);
    assert_eq!(potion(25).gain(&hero), Gain::Health { points: 10 });
    assert_eq!(
        HealthPotion::new(u32::MAX).collect(&mut hero).to_string(),
        "Health potion found! 4294967295 health points added to your hero!"
    );
    assert_eq!(
        ManaPotion::new(5).collect(&mut hero).to_string(),
        "Mana potion found! 5 mana points added to your hero!"
    );
    assert_eq!((hero.health(), hero.mana()), (100, 30));
    hero.take_damage(500);
    hero.take_healing(50);
    assert_eq!((hero.health(), hero.is_alive()), (0, false));
}

#[test]
fn equal_damage_replaces_only_through_equip() {
    let mut hero = Hero::new("Bron", 100, 30);
    hero.equip(Weapon::new("First", 10));
    hero.equip(Weapon::new("Second", 10));
    hero.equip(Weapon::new("Weaker", 9));
    Weapon::new("Third", 10).collect(&mut hero);
    assert_eq!(hero.weapon().unwrap().name().english(), "Second");
    hero.learn(Spell::new("First", 10, 5));
    let message = Spell::new("Cheaper", 10, 1).collect(&mut hero);
    assert_eq!(message.to_string(), "Spell found! Damage points: 10, Mana cost: 1");
    assert_eq!(hero.spell().unwrap().name().english(), "First");
}

#[test]
fn an_attack_casts_only_a_stronger_spell_that_can_be_paid_for() {
    let mut hero = Hero::new("Bron", 100, 30);
    assert_eq!(hero.attack(), 0);
    hero.equip(Weapon::new("Sword", 10));
    hero.learn(Spell::new("Tie", 10, 5));
    assert_eq!((hero.attack(), hero.mana()), (10, 30));
    hero.learn(Spell::new("Bolt", 25, 20));
    assert_eq!([hero.attack(), hero.attack(), hero.mana()], [25, 10, 10]);
}

#[test]
fn a_play_gives_the_messages_to_the_letter() {
    let mut engine = opening(&draft("S.T\n#GE", vec![brute(30, 7)], vec![sword(20)]));
    assert_eq!(engine.command("jump").to_string(), "Unknown command entered.");
    let wall = "Wrong move. There is an obstacle and you cannot bypass it.";
    assert_eq!(messages(&mut engine, "UD"), [wall, wall]);
    assert_eq!(engine.map_rows(), ["S.T", "#GE"]);
    let expected = [
        "You moved successfully to the next position.",
        "Weapon found! Damage points: 20",
        "Enemy died.",
        "You have successfully passed through the dungeon. Congrats!",
    ];
    assert_eq!(messages(&mut engine, "RRDL"), expected);
    assert_eq!(engine.make_move(Direction::Up), Message::GameOver);
    assert_eq!(engine.map_rows(), ["...", "#GH"]);
    assert_eq!((engine.hero().health(), engine.hero_position()), (93, Position::new(1, 2)));
}

#[test]
fn a_lost_fight_leaves_the_map_as_it_was() {
    let mut engine = opening(&draft("SEG", vec![brute(30, 7)], vec![]));
    assert_eq!(messages(&mut engine, "R"), ["Hero is dead! Game over!"]);
    assert_eq!((engine.status(), engine.map_rows()), (Status::Lost, vec!["SEG".to_owned()]));
}

#[test]
fn a_fight_that_stalls_once_the_mana_is_gone_is_refused() {
    let imp = Enemy::new("Imp", 500, 20, None, Some(Spell::new("Hex", 9, 10)));
    let mut engine = opening(&draft("STEG", vec![imp], vec![Spell::new("Bolt", 20, 10).into()]));
    engine.make_move(Direction::Right);
    let before = engine.clone();
    assert_eq!(engine.make_move(Direction::Right), Message::EndlessFight);
    assert_eq!(engine, before);
}

#[test]
fn a_fight_of_four_billion_blows_is_worked_out_at_once() {
    let hero = Hero::new("Bron", u32::MAX, 0);
    let mut engine =
        GameEngine::new("STEG", hero, vec![brute(u32::MAX, 1)], vec![sword(1)]).unwrap();
    assert_eq!(messages(&mut engine, "RR")[1], "Enemy died.");
    assert_eq!(engine.hero().health(), 1);
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn a_fight_equals_its_blows_struck_one_by_one(
        mut enemy in any_enemy(), spell in any_spell(), weapon in 0..9_u32, health in 1..90_u32,
    ) {
        let mut hero = Hero::new("Bron", health, 30);
        hero.equip(Weapon::new("Sword", weapon));
        hero.learn(spell);
        let mut engine = GameEngine::new("SEG", hero.clone(), vec![enemy.clone()], vec![]).unwrap();
        let preview = engine.next_fight().unwrap();
        engine.make_move(Direction::Right);
        let blows = (1..1_000).find(|_| {
            enemy.take_damage(hero.attack());
            if enemy.is_alive() {
                hero.take_damage(enemy.attack());
            }
            !enemy.is_alive() || !hero.is_alive()
        });
        prop_assert_eq!(blows, (preview.outcome != Outcome::Endless).then_some(preview.blows));
        if blows.is_some() {
            prop_assert_eq!(engine.hero(), &hero);
            prop_assert_eq!(preview.health_lost, health - hero.health());
            prop_assert_eq!(preview.mana_spent, 30 - hero.mana());
        }
    }
}
