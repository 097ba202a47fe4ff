//! `samples/` has every kind of file that the first release stored, and `samples/version-2/` those
//! whose format has changed since. They must never be rewritten.

use std::fs;

use serde_json::{Map, Value};
use undercroft_store::{Home, Location, MemoryStorage, Theme};

use crate::support::{Sandbox, Script};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/undercroft/samples");

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{SAMPLES}/{name}")).unwrap()
}

/// A later release may show more fields than were expected, but no fewer.
#[track_caller]
fn assert_includes(found: &Value, expected: &Value, place: &str) {
    match (found, expected) {
        (_, Value::Object(fields)) if !fields.is_empty() => {
            for (key, field) in fields {
                assert_includes(&found[key], field, &format!("{place}.{key}"));
            }
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            found.iter().zip(expected).for_each(|(one, other)| assert_includes(one, other, place));
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

#[test]
fn each_save_opens_as_it_was_left_and_plays_on() {
    for (folder, count) in [(".", 8), ("version-2", 4)] {
        let sandbox = Sandbox::new();
        let opened = sample(&format!("{folder}/opened.json"));
        let opened: Map<String, Value> = serde_json::from_slice(&opened).unwrap();
        assert_eq!(opened.len(), count);
        for (name, expected) in opened {
            sandbox.write(&name, sample(&format!("{folder}/{name}")));
            let mut script = Script::start(&sandbox, &["resume", &name]);
            assert_includes(&script.reply, &expected, &name);
            let line = script.reply["actions"][0].as_str().unwrap().to_owned();
            assert_eq!(script.send(&line)["ok"], true, "{folder}/{name}");
        }
    }
}

#[test]
fn each_save_replays_as_it_was_played() {
    let files = [".", "version-2"].map(|it| fs::read_dir(format!("{SAMPLES}/{it}")).unwrap());
    let mut saves: Vec<_> = files.into_iter().flatten().map(|it| it.unwrap().path()).collect();
    saves.retain(|path| path.extension().is_some_and(|extension| extension == "save"));
    assert!(saves.len() >= 13);
    for save in saves {
        Sandbox::new().run(&["replay", save.to_str().unwrap(), "--verify"], "").success();
    }
}

#[test]
fn the_settings_the_records_and_the_recent_saves_open() {
    let memory = MemoryStorage::default();
    memory.put(&Home::settings_location(), &sample("settings.toml"));
    for name in ["records.jsonl", "recent.json"] {
        memory.put(&Location::Data(name.into()), &sample(name));
    }
    memory.put(&Location::path("/games/rogue.save"), &sample("rogue.save"));
    let home = Home::new(memory);
    assert_eq!(home.settings().unwrap().theme, Theme::ColourBlind);
    assert_eq!(home.latest().unwrap().summary.unwrap().kind, "rogue");
    let records = home.records().unwrap();
    assert_eq!(
        (records.runs.len(), records.marks.is_empty(), records.damaged_lines),
        (1, false, 0)
    );
}

#[test]
fn the_records_and_the_recent_saves_of_version_2_open() {
    let memory = MemoryStorage::default();
    for name in ["records.jsonl", "recent.json"] {
        memory.put(&Location::Data(name.into()), &sample(&format!("version-2/{name}")));
    }
    for name in ["rogue.save", "army.save"] {
        memory
            .put(&Location::path(format!("/games/{name}")), &sample(&format!("version-2/{name}")));
    }
    let home = Home::new(memory);
    assert_eq!(home.latest().unwrap().summary.unwrap().kind, "army");
    let records = home.records().unwrap();
    assert_eq!((records.runs.len(), records.damaged_lines), (1, 0));
    assert!(records.runs[0].content.is_some());
}

#[test]
fn a_save_opens_although_its_content_is_past_a_limit_that_came_later() {
    let sandbox = Sandbox::new();
    sandbox.write("game.toml", sample("many-chests.toml"));
    sandbox.write("game.save", sample("many-chests.save"));
    assert!(sandbox.run(&["play", "game.toml"], "").failure(1).contains("chests"));
    assert_eq!(sandbox.json(&["resume", "game.save"], "wait")[1]["turn"], 2);
}
