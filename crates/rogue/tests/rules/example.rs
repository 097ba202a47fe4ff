//! `examples/rogue.toml`, by its numbers.

use std::path::Path;

use serde_json::json;
use undercroft_engine::{Game, Setup, Status};
use undercroft_rogue::{Refusal, Rogue};
use undercroft_store::Source;

use crate::table::Table;

fn crypt() -> Table {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/rogue.toml");
    Table::start(Source::open(&path).unwrap().audit::<Rogue>().unwrap(), &Setup::default())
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
    let mut table = crypt();
    table.play("right, take").play("right");
    let skeleton = json!({"id": "skeleton", "position": [2, 3]});
    let expected = json!([
        {"type": "hit", "enemy": skeleton, "at": [2, 2], "weapon": "mace", "chance": 100,
         "blow": {"roll": 4, "bonus": 3, "multiplier": 2, "defence": 1, "damage": 13},
         "ambush": false, "health": 13},
        {"type": "enemy_hit", "enemy": skeleton, "at": [2, 2], "style": "melee", "chance": 100,
         "blow": {"roll": 6, "bonus": 0, "multiplier": 1, "defence": 1, "damage": 5}, "health": 25},
    ]);
    assert_eq!(json!(table.events), expected);
}

#[test]
fn the_crypt_can_be_played_to_its_end() {
    let mut table = crypt();
    assert_eq!(table.refusal("up"), Refusal::Wall);
    assert_eq!(table.refusal("train str"), Refusal::NoTraining);
    table.play("right, take, right, right");
    assert_eq!(
        (table.health(), table.game.hero().level(), table.game.hero().experience()),
        (25, 2, 12)
    );
    assert_eq!(table.items()[..2], [((2, 2), "stick"), ((2, 3), "picks")]);

    assert_eq!(table.refusal("train hp"), Refusal::Untrainable);
    table.play("train STR, right, take, right");
    assert_eq!((table.game.hero().stat("str"), table.game.hero().experience()), (Some(8), 2));
    assert_eq!(table.position(), (2, 3), "walking into a door only opens it");

    table.play("right, right, right");
    assert_eq!(table.refusal("up"), Refusal::Chest);
    table.play("pick up, up, take, down, right, right, take, pick up");
    assert_eq!(table.state()["hero"]["gear"], json!({"helmet": "helm"}));
    assert_eq!(table.game.hero().lockpicks, 2, "only breaking costs a pick");

    table.play("right, pick up");
    assert_eq!((table.game.hero().lockpicks, table.health()), (1, 17));
    assert_eq!(table.refusal("take"), Refusal::NoRoom { room: 1 });
    table.play("right");
    assert_eq!(table.enemy_healths(), [4], "(4 + 4) × 0.5");
    table.play("right, drink 1");
    assert_eq!(table.health(), 38);

    table.play("travel 2 12, descend");
    assert_eq!((table.game.status(), table.position()), (Status::Won, (2, 12)));
    assert_eq!(table.state()["story"]["kills"], json!({"skeleton": 1, "bandit": 1}));
    assert_eq!(table.refusal("wait"), Refusal::GameOver);
}
