//! `examples/rogue.toml`, by its numbers.

use std::path::Path;

use serde_json::json;
use undercroft_engine::{Game, Setup, Status};
use undercroft_rogue::{Refusal, Rogue};
use undercroft_store::Source;

use crate::fixture::Fixture;

fn crypt() -> Fixture {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/rogue.toml");
    Fixture::start(Source::open(&path).unwrap().audit::<Rogue>().unwrap(), &Setup::default())
}

#[test]
fn the_opening_shows_only_what_he_sees() {
    let expected = json!({
        "floor": 1,
        "floors": 2,
        "map": ["              ", "#####         ", "#...+         ", "#####         "],
        "enemies": [
            {
                "id": "skeleton", "position": [2, 3], "health": 26, "max_health": 26, "doing": "unaware",
                "odds": {"hit": 100, "damage": [2, 2], "its_hit": 100, "its_damage": [5, 5]},
            },
        ],
        "items": [{"id": "mace", "position": [2, 2]}],
        "chests": [],
        "landmarks": [],
        "hero": {
            "position": [2, 1], "level": 1, "experience": 0, "trainings": 0,
            "stats": {"str": 4, "agi": 4, "end": 4, "maxhp": 40, "hp": 40},
            "weapon": "stick", "gear": {}, "potions": [], "max_potions": 1, "lockpicks": 0,
            "coins": 0, "effects": {},
        },
    });
    assert_eq!(crypt().state(), expected);
}

#[test]
fn a_blow_carries_its_arithmetic() {
    let mut fixture = crypt();
    fixture.play("right, take").play("right");
    let skeleton = json!({"id": "skeleton", "position": [2, 3]});
    let expected = json!([
        {"type": "hit", "enemy": skeleton, "at": [2, 2], "weapon": "mace", "chance": 100,
         "blow": {"roll": 4, "bonus": 3, "multiplier": 2, "defence": 1, "damage": 13},
         "ambush": false, "health": 13},
        {"type": "enemy_hit", "enemy": skeleton, "at": [2, 2], "style": "melee", "chance": 100,
         "blow": {"roll": 6, "bonus": 0, "multiplier": 1, "defence": 1, "damage": 5}, "health": 25},
    ]);
    assert_eq!(json!(fixture.events), expected);
}

#[test]
fn the_crypt_can_be_played_to_its_end() {
    let mut fixture = crypt();
    assert_eq!(fixture.refusal("up"), Refusal::Wall);
    assert_eq!(fixture.refusal("train str"), Refusal::NoTraining);
    fixture.play("right, take, right, right");
    assert_eq!(
        (fixture.health(), fixture.game.hero().level(), fixture.game.hero().experience()),
        (25, 2, 12)
    );
    assert_eq!(fixture.items()[..2], [((2, 2), "stick"), ((2, 3), "picks")]);

    assert_eq!(fixture.refusal("train hp"), Refusal::Untrainable);
    fixture.play("train STR, right, take, right");
    assert_eq!((fixture.game.hero().stat("str"), fixture.game.hero().experience()), (Some(8), 2));
    assert_eq!(fixture.position(), (2, 3), "walking into a door only opens it");

    fixture.play("right, right, right");
    assert_eq!(fixture.refusal("up"), Refusal::Chest);
    fixture.play("pick up, up, take, down, right, right, take, pick up");
    assert_eq!(fixture.state()["hero"]["gear"], json!({"helmet": "helm"}));
    assert_eq!(fixture.game.hero().lockpicks, 2, "only breaking costs a pick");

    fixture.play("right, pick up");
    assert_eq!((fixture.game.hero().lockpicks, fixture.health()), (1, 17));
    assert_eq!(fixture.refusal("take"), Refusal::NoRoom { room: 1 });
    fixture.play("right");
    assert_eq!(fixture.enemy_healths(), [4], "(4 + 4) × 0.5");
    fixture.play("right, drink 1");
    assert_eq!(fixture.health(), 38);

    fixture.play("travel 2 12, descend");
    assert_eq!((fixture.game.status(), fixture.position()), (Status::Won, (2, 12)));
    assert_eq!(fixture.state()["story"]["kills"], json!({"skeleton": 1, "bandit": 1}));
    assert_eq!(fixture.refusal("wait"), Refusal::GameOver);
}
