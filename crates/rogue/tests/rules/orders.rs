//! `explore`, `fight` and `travel`.

use undercroft_engine::{Game, Position};
use undercroft_rogue::{Refusal, Stop, Tile};

use crate::table::Table;

const SENTRY: &str = "enemies.e.behaviour = 'sentry'";

#[test]
fn explore_gathers_but_never_swaps_gear_or_spends_a_pick() {
    let sword = "items.w = { kind = 'weapon', name = 'Sword', damage = 9 }";
    let mut table = Table::new("@%!!!.+.w.=", sword);
    assert_eq!(table.play("explore").stop(), Stop::Discovered);
    while table.game.allows(undercroft_rogue::Action::Explore).is_ok() {
        table.play("explore");
    }
    assert_eq!(table.refusal("explore"), Refusal::Explored);
    assert_eq!(table.items(), [((0, 4), "salve"), ((0, 8), "w")]);
    assert_eq!((table.game.hero().lockpicks, table.game.view().chests().count()), (3, 1));
}

#[test]
fn explore_stops_at_a_new_enemy_and_never_strikes_it() {
    let mut table = Table::new("@...........e.............", SENTRY);
    assert_eq!((table.play("explore").stop(), table.position()), (Stop::EnemyAppeared, (0, 4)));
    assert_eq!(table.game.turn(), 4);
    assert_eq!(table.refusal("explore"), Refusal::EnemyInTheWay);
}

#[test]
fn travel_follows_the_route_shown_and_stops_at_damage() {
    let mut table = Table::new("@...... ###e###", SENTRY);
    assert_eq!(table.game.view().route(Position::new(0, 6)).unwrap().len(), 6);
    table.play("right, right");
    assert_eq!((table.play("travel 0 6").stop(), table.position()), (Stop::Hurt, (0, 3)));
    assert_eq!((table.play("travel 0 6").stop(), table.position()), (Stop::Arrived, (0, 6)));
}

#[test]
fn travel_uses_only_what_he_has_seen() {
    let mut table = Table::new("@.+.=#", "");
    assert_eq!(table.refusal("travel 0 3"), Refusal::Unseen);
    assert_eq!(table.refusal("travel 9999 9999"), Refusal::Unseen);
    assert_eq!(table.refusal("travel 0 0"), Refusal::AlreadyThere);
    assert_eq!(table.refusal("travel 1 0"), Refusal::Wall);
    assert_eq!(table.play("travel 0 2, travel 0 4").position(), (0, 3), "he stops beside a chest");
}

#[test]
fn he_remembers_a_door_as_he_last_saw_it() {
    let mut table = Table::new("e......./@ #########. #######...", "senses.sight = 9");
    let door = Position::new(0, 8);
    table.play("wait, close left, down, down, left, left, wait, wait");
    assert_eq!(table.game.floor().tile(door), Some(Tile::OpenDoor));
    assert_eq!(
        (table.game.view().tile(door), table.count("door_opened")),
        (Some(Tile::ClosedDoor), 0)
    );
}

#[test]
fn fight_walks_up_and_strikes_once() {
    let mut table = Table::new("@...e", &format!("{SENTRY}\nenemies.e.health = 10"));
    assert_eq!((table.play("fight").stop(), table.position()), (Stop::Hurt, (0, 3)));
    assert_eq!((table.play("fight").stop(), table.enemy_healths()), (Stop::Struck, vec![5]));
    assert_eq!(table.play("fight").refusal("fight"), Refusal::NoEnemy);
}

#[test]
fn explore_finds_a_landmark_and_travel_reaches_it() {
    let changes = r#"
        landmarks.well = { name = "Well" }
        floors = [{ map = "@+W+>", legend.W.landmark = "well" }, { map = "....<" }]"#;
    let mut table = Table::start(crate::table::check(changes).unwrap().into(), &Default::default());
    assert_eq!(table.play("explore").state()["landmarks"][0]["id"], "well");
    assert_eq!(table.play("travel 0 2").count("reached"), 1);
    assert!(table.game.use_up_landmark().is_some() && table.game.view().landmarks().count() == 0);
}

#[test]
fn explore_is_offered_again_once_he_has_room_for_a_potion() {
    let mut table = Table::new("@.!", "hero.potions = ['salve', 'salve']");
    assert_eq!(table.refusal("explore"), Refusal::Explored);
    assert_eq!(table.play("drink 1, explore").items(), []);
}
