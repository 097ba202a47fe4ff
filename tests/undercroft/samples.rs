//! `samples/` has every kind of file that the first release stored. They must never be rewritten.

use std::fs;

use serde_json::{Map, Value};
use undercroft_store::{Home, Location, MemoryStorage, Theme};

use crate::support::{Sandbox, Script};

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/undercroft/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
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
    let sandbox = Sandbox::new();
    let opened: Map<String, Value> = serde_json::from_slice(&sample("opened.json")).unwrap();
    assert_eq!(opened.len(), 8);
    for (name, expected) in opened {
        sandbox.write(&name, sample(&name));
        let mut script = Script::start(&sandbox, &["resume", &name]);
        assert_includes(&script.reply, &expected, &name);
        let line = script.reply["actions"][0].as_str().unwrap().to_owned();
        assert_eq!(script.send(&line)["ok"], true, "{name}");
    }
}

#[test]
fn each_save_replays_as_it_was_played() {
    let samples = fs::read_dir(format!("{}/tests/undercroft/samples", env!("CARGO_MANIFEST_DIR")));
    let mut saves: Vec<_> = samples.unwrap().map(|entry| entry.unwrap().path()).collect();
    saves.retain(|path| path.extension().is_some_and(|extension| extension == "save"));
    assert!(saves.len() >= 8);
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
fn a_save_opens_although_its_content_is_past_a_limit_that_came_later() {
    let sandbox = Sandbox::new();
    sandbox.write("game.toml", sample("many-chests.toml"));
    sandbox.write("game.save", sample("many-chests.save"));
    assert!(sandbox.run(&["play", "game.toml"], "").failure(1).contains("chests"));
    assert_eq!(sandbox.json(&["resume", "game.save"], "wait")[1]["turn"], 2);
}
