//! `explore`, `fight` and `travel`.

use undercroft_engine::{Game, Position};
use undercroft_rogue::{Refusal, Stop, Tile};

use crate::fixture::Fixture;

const SENTRY: &str = "enemies.e.behaviour = 'sentry'";

#[test]
fn explore_gathers_but_never_swaps_gear_or_spends_a_pick() {
    let sword = "items.w = { kind = 'weapon', name = 'Sword', damage = 9 }";
    let mut fixture = Fixture::new("@%!!!.+.w.=", sword);
    assert_eq!(fixture.play("explore").stop(), Stop::Discovered);
    while fixture.game.allows(undercroft_rogue::Action::Explore).is_ok() {
        fixture.play("explore");
    }
    assert_eq!(fixture.refusal("explore"), Refusal::Explored);
    assert_eq!(fixture.items(), [((0, 4), "salve"), ((0, 8), "w")]);
    assert_eq!((fixture.game.hero().lockpicks, fixture.game.view().chests().count()), (3, 1));
}

#[test]
fn explore_stops_at_a_new_enemy_and_never_strikes_it() {
    let mut fixture = Fixture::new("@...........e.............", SENTRY);
    assert_eq!((fixture.play("explore").stop(), fixture.position()), (Stop::EnemyAppeared, (0, 4)));
    assert_eq!(fixture.game.turn(), 4);
    assert_eq!(fixture.refusal("explore"), Refusal::EnemyInTheWay);
}

#[test]
fn travel_follows_the_route_shown_and_stops_at_damage() {
    let mut fixture = Fixture::new("@...... ###e###", SENTRY);
    assert_eq!(fixture.game.view().route(Position::new(0, 6)).unwrap().len(), 6);
    fixture.play("right, right");
    assert_eq!((fixture.play("travel 0 6").stop(), fixture.position()), (Stop::Hurt, (0, 3)));
    assert_eq!((fixture.play("travel 0 6").stop(), fixture.position()), (Stop::Arrived, (0, 6)));
}

#[test]
fn travel_uses_only_what_he_has_seen() {
    let mut fixture = Fixture::new("@.+.=#", "");
    assert_eq!(fixture.refusal("travel 0 3"), Refusal::Unseen);
    assert_eq!(fixture.refusal("travel 9999 9999"), Refusal::Unseen);
    assert_eq!(fixture.refusal("travel 0 0"), Refusal::AlreadyThere);
    assert_eq!(fixture.refusal("travel 1 0"), Refusal::Wall);
    assert_eq!(
        fixture.play("travel 0 2, travel 0 4").position(),
        (0, 3),
        "he stops beside a chest"
    );
}

#[test]
fn he_remembers_a_door_as_he_last_saw_it() {
    let mut fixture = Fixture::new("e......./@ #########. #######...", "senses.sight = 9");
    let door = Position::new(0, 8);
    fixture.play("wait, close left, down, down, left, left, wait, wait");
    assert_eq!(fixture.game.floor().tile(door), Some(Tile::OpenDoor));
    assert_eq!(
        (fixture.game.view().tile(door), fixture.count("door_opened")),
        (Some(Tile::ClosedDoor), 0)
    );
}

#[test]
fn fight_walks_up_and_strikes_once() {
    let mut fixture = Fixture::new("@...e", &format!("{SENTRY}\nenemies.e.health = 10"));
    assert_eq!((fixture.play("fight").stop(), fixture.position()), (Stop::Hurt, (0, 3)));
    assert_eq!((fixture.play("fight").stop(), fixture.enemy_healths()), (Stop::Struck, vec![5]));
    assert_eq!(fixture.play("fight").refusal("fight"), Refusal::NoEnemy);
}

#[test]
fn explore_finds_a_landmark_and_travel_reaches_it() {
    let changes = r#"
        landmarks.well = { name = "Well" }
        floors = [{ map = "@+W+>", legend.W.landmark = "well" }, { map = "....<" }]"#;
    let mut fixture =
        Fixture::start(crate::fixture::check(changes).unwrap().into(), &Default::default());
    assert_eq!(fixture.play("explore").state()["landmarks"][0]["id"], "well");
    assert_eq!(fixture.play("travel 0 2").count("reached"), 1);
    assert!(
        fixture.game.use_up_landmark().is_some() && fixture.game.view().landmarks().count() == 0
    );
}

#[test]
fn explore_is_offered_again_once_he_has_room_for_a_potion() {
    let mut fixture = Fixture::new("@.!", "hero.potions = ['salve', 'salve']");
    assert_eq!(fixture.refusal("explore"), Refusal::Explored);
    assert_eq!(fixture.play("drink 1, explore").items(), []);
}
