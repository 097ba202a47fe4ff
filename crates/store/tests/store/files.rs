//! Files as people save them, the files that they name, and the limits.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use undercroft_store::{MAX_FILE_BYTES, Source};

use crate::toy::{Dice, HEAD, folder, load, load_from};

const CLEAN: &str = r#"game = "dice"
name = "Dice"
goal = 5
mood = "very_angry"

[things]
sword = { kind = "weapon", damage = "2", factor = 0.5 }
salve = { kind = "potion", healing = 3 }

[[rooms]]
map = """
ab
AB
"""

[rooms.legend]
a = { thing = "sword" }
A = { chest = "salve", lock = 2 }
"#;

#[test]
fn the_way_that_a_file_was_saved_does_not_matter() {
    let clean = load(&[("main.toml", CLEAN)]).unwrap();
    assert_eq!(clean["rooms"][0]["legend"].as_object().unwrap().len(), 2);
    for variant in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{}", CLEAN.trim_end()),
        CLEAN.replace("game = \"dice\"", "GAME = \" Dice \""),
        CLEAN.replace("kind = \"weapon\"", "\" Kind\" = \"WEAPON \""),
        CLEAN.replace("very_angry", " Very_Angry").replace("sword =", "\" SWORD \" ="),
    ] {
        assert_eq!(load(&[("main.toml", &variant)]).as_ref(), Ok(&clean), "{variant}");
    }
}

#[test]
fn tables_merge_and_all_else_is_replaced() {
    let changes = "extends = 'base.toml'\ngoal = 9\nrooms = []
        things.SWORD.damage = 4
        things.salve = { kind = 'weapon', damage = 1 }
        things.tea = { kind = 'potion', healing = 1 }";
    let draft = load(&[("main.toml", changes), ("base.toml", CLEAN)]).unwrap();
    assert_eq!(
        (&draft["name"], &draft["goal"], &draft["rooms"]),
        (&json!("Dice"), &json!(9), &json!([]))
    );
    assert_eq!(
        draft["things"],
        json!({
            "sword": { "kind": "weapon", "damage": 4, "factor": 0.5 },
            "salve": { "kind": "weapon", "damage": 1, "factor": null },
            "tea": { "kind": "potion", "healing": 1 },
        })
    );
}

#[test]
fn a_table_named_after_a_game_may_extend() {
    let main = format!("{HEAD}goal = 5\n[army]\nextends = 'war.toml'");
    let draft = load(&[("main.toml", &main), ("war.toml", "game = 'army'\nname = 'War'")]);
    assert_eq!(draft.unwrap()["army"], json!({ "name": "War" }));
    let other = load(&[("main.toml", &main), ("war.toml", "game = 'rogue'\nname = 'War'")]);
    assert_eq!(other.unwrap_err(), ["main.toml:5:11 fault-other-game"]);
}

#[test]
fn a_cycle_is_shown_where_it_closes() {
    let files = [("main.toml", "extends = 'b.toml'"), ("b.toml", "\nextends = './main.toml'")];
    assert_eq!(load(&files).unwrap_err(), ["b.toml:2:11 fault-extends-cycle"]);
}

#[test]
fn a_chain_may_have_64_links() {
    let chain = |links: usize| {
        let folder = folder(&[("main.toml", "extends = '1'"), (&links.to_string(), CLEAN)]);
        for link in 1..links {
            let path = folder.path().join(link.to_string());
            std::fs::write(path, format!("extends = '{}'", link + 1)).unwrap();
        }
        load_from(&folder).map(drop)
    };
    assert_eq!(chain(64), Ok(()));
    assert_eq!(chain(65).unwrap_err(), ["64:1:11 fault-extends-too-deep"]);
}

#[test]
fn nesting_has_a_limit() {
    let deep = format!("{HEAD}goal = {}1{}", "{ a.b.c.d = ".repeat(30), " }".repeat(30));
    assert!(load(&[("main.toml", &deep)]).unwrap_err()[0].ends_with("fault-nested-too-deep"));
}

#[test]
fn content_reads_nothing_outside_its_folder() {
    let outside = folder(&[("secret.map", "..")]);
    let secret = outside.path().join("secret.map");
    let name = outside.path().file_name().unwrap().display();
    let issue = |path: &str| {
        let main = format!("{HEAD}goal = 5\n[[rooms]]\nfile = '{path}'");
        let folder = folder(&[("main.toml", &main), ("maps/a.map", "..")]);
        #[cfg(unix)]
        std::os::unix::fs::symlink(&secret, folder.path().join("link.map")).unwrap();
        load_from(&folder).err().unwrap_or_default().join("\n")
    };
    assert_eq!(issue("maps\\a.map") + &issue("maps/../maps/a.map"), "");
    assert_eq!(issue("maps"), "main.toml:5:8 fault-file-irregular");
    for path in [secret.to_str().unwrap(), &format!("../{name}/secret.map"), "../missing.map"] {
        assert_eq!(issue(path), "main.toml:5:8 fault-file-outside");
    }
    #[cfg(unix)]
    assert_eq!(issue("link.map"), "main.toml:5:8 fault-file-outside");
}

#[cfg(unix)]
#[test]
fn a_linked_file_reads_beside_the_real_one_and_not_beside_the_link() {
    let main = format!("{HEAD}goal = 5\n[[rooms]]\nfile = 'a.map'");
    let folder = folder(&[("real/game.toml", &main), ("real/a.map", ".."), ("a.map", "....")]);
    let path = |name| folder.path().join(name);
    std::os::unix::fs::symlink("real/game.toml", path("main.toml")).unwrap();
    assert_eq!(load_from(&folder).unwrap()["rooms"][0]["map"], "..");

    std::fs::remove_file(path("real/a.map")).unwrap();
    std::os::unix::fs::symlink("../a.map", path("real/a.map")).unwrap();
    assert_eq!(load_from(&folder).unwrap_err(), ["main.toml:5:8 fault-file-outside"]);
}

#[test]
fn tables_are_counted_before_they_are_built() {
    let keys = |count| format!("{} = 1\n", "a.".repeat(50) + "a").repeat(count);
    let issue = load(&[("main.toml", &keys(20_001))]).unwrap_err();
    assert_eq!(issue, ["main.toml:20001:2 fault-too-many-tables"]);
    let in_text = format!("{CLEAN}# {}", ".".repeat(1_000_001));
    assert!(load(&[("main.toml", &in_text)]).is_ok());
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let huge = "#".repeat(MAX_FILE_BYTES + 1);
    assert_eq!(load(&[("main.toml", &huge)]).unwrap_err(), ["main.toml fault-file-too-large"]);
}

#[test]
fn pictures_come_with_the_content() {
    let main = format!("{CLEAN}[pictures]\nWolf = 'art/wolf.svg'");
    let folder = folder(&[("main.toml", &main), ("art/wolf.svg", "<svg/>")]);
    let source = Source::open(&folder.path().join("main.toml")).unwrap();
    assert_eq!(source.pictures()["wolf"], "<svg/>");
    let other = load(&[("main.toml", &main), ("art/wolf.svg", "GIF89a")]);
    assert_eq!(other.unwrap_err(), ["main.toml:20:8 fault-not-svg"]);
    std::fs::write(folder.path().join("art/wolf.svg"), b"\x89PNG").unwrap();
    assert_eq!(load_from(&folder).unwrap_err(), ["main.toml:20:8 fault-not-svg"]);
}

fn written(draft: &Value) -> String {
    Source::from_draft::<Dice>(&serde_json::from_value(draft.clone()).unwrap()).to_toml()
}

#[test]
fn a_draft_is_written_as_an_author_would() {
    let text = written(&load(&[("main.toml", CLEAN)]).unwrap());
    let legend = "legend = { a = { thing = \"sword\" }, A = { chest = \"salve\", lock = 2 } }\n";
    assert_eq!(text, format!("{}{legend}", CLEAN.split_once("\n[rooms.legend]").unwrap().0));
}

#[test]
fn the_schema_for_editors_has_the_shared_keys() {
    let schema: Value = serde_json::from_str(&undercroft_store::schema::<Dice>()).unwrap();
    assert_eq!(schema["properties"]["game"]["const"], "dice");
    assert_eq!(schema["properties"]["goal"]["description"], "The score that wins.");
    for pointer in [
        "/properties/extends",
        "/properties/pictures",
        "/definitions/Room/properties/file",
        "/definitions/Inner/properties/extends",
    ] {
        assert!(schema.pointer(pointer).is_some(), "{pointer}");
    }
    assert!(!schema.to_string().contains("\"required\""));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_survives_being_written(key in "(?s).{0,6}", text in "[\"'\\\\\n\r\t\u{7f}aж ]{0,12}") {
        let things = json!({ key: { "kind": "weapon", "damage": text } });
        let draft = json!({ "name": "Dice", "goal": 1, "things": things });
        let read = load(&[("main.toml", &written(&draft))]).unwrap();
        let thing = read["things"].as_object().unwrap().values().next().unwrap();
        prop_assert_eq!(&thing["damage"], &json!(text));
    }

    #[test]
    fn a_mangled_file_gives_content_or_a_place(
        start in 0..CLEAN.len(),
        length in 0..12_usize,
        insert in "[\\[\\]{}\"'=.,\n?\\\\a1ж]{0,3}",
    ) {
        let mut text = CLEAN.to_owned();
        text.replace_range(start..CLEAN.len().min(start + length), &insert);
        for issue in load(&[("main.toml", &text)]).err().unwrap_or_default() {
            prop_assert!(issue.starts_with("main.toml:"), "{}", issue);
        }
    }
}
