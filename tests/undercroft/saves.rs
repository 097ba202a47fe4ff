//! Saves, under kills, full disks and second copies.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::support::{Sandbox, Script, example};

const GAMES: [&str; 4] = ["rogue", "puzzle", "army", "campaign"];

/// Plays some of the listed actions, and gives the last reply.
fn play_on(script: &mut Script, turns: usize) -> Value {
    for turn in 0..turns {
        let actions = script.reply["actions"].as_array().unwrap().clone();
        if let Some(line) = actions.get(turn * 7 % actions.len().max(1)) {
            assert_eq!(script.send(line.as_str().unwrap())["ok"], true);
        }
    }
    script.reply.clone()
}

fn resumed(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    sandbox.json(&[&["resume"], arguments].concat(), "").remove(0)
}

/// A line of play that the example puzzle accepts for ever, and the arguments that start it.
fn pacing() -> (&'static str, [String; 4]) {
    ("right\nleft\n", ["play".into(), example("puzzle.toml"), "--save".into(), "a.save".into()])
}

#[test]
fn a_second_copy_is_refused_and_a_killed_first_leaves_its_turns_and_no_lock() {
    for game in GAMES {
        let sandbox = Sandbox::new();
        let mut first = Script::start(&sandbox, &["play", game, "--seed", "3", "--save", "a.save"]);
        let shown = play_on(&mut first, 12);
        assert!(sandbox.run(&["resume", "a.save"], "").failure(1).contains("in use"));
        assert!(sandbox.run(&["play", game, "--save", "a.save"], "").failure(1).contains("exists"));
        sandbox.run(&["replay", "a.save", "--verify"], "").success();
        drop(first);
        let reply = resumed(&sandbox, &[]);
        assert_eq!([&reply["turn"], &reply["state"]], [&shown["turn"], &shown["state"]]);
    }
}

#[test]
fn a_kill_in_full_flow_loses_no_turn_that_was_shown() {
    let (lines, play) = pacing();
    for replies in [1, 150, 201, 1_500, 4_000] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(&["--json"]).args(&play).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        std::thread::spawn(move || while input.write_all(lines.repeat(99).as_bytes()).is_ok() {});
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let first_part = output.by_ref().take(replies).count();
        child.kill().unwrap();
        child.wait().unwrap();
        let shown = first_part + output.count() - 1;
        assert!(resumed(&sandbox, &["a.save"])["turn"].as_u64().unwrap() >= shown as u64);
        sandbox.run(&["replay", "a.save", "--verify"], "").success();
    }
}

#[cfg(unix)]
#[test]
fn when_the_file_cannot_grow_the_player_is_told_and_quit_does_not_quit() {
    let (sandbox, (lines, play)) = (Sandbox::new(), pacing());
    sandbox.json(&play.each_ref().map(String::as_str), lines);
    sandbox.write("input", lines.repeat(500) + "quit\nlook\n");
    let binary = sandbox.command(&[]).get_program().to_owned();
    let output = std::process::Command::new("sh")
        .args(["-c", "ulimit -f 8; exec \"$0\" resume a.save --json < input"])
        .arg(binary)
        .current_dir(sandbox.path(""))
        .envs(sandbox.variables())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Cannot write a.save"));
    let replies: Vec<Value> =
        output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    let [.., quit, look] = &replies[..] else { panic!("{output:?}") };
    assert!(quit["ok"] == false && look["ok"] == true && look["turn"] == 1_002);

    let warned =
        replies.iter().find(|reply| reply["messages"].to_string().contains("Cannot write"));
    let saved = resumed(&sandbox, &["a.save"])["turn"].as_u64().unwrap();
    assert!(saved + 1 >= warned.unwrap()["turn"].as_u64().unwrap());
    let names = fs::read_dir(sandbox.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.as_encoded_bytes().starts_with(b".")).count(), 0);
}

#[test]
fn five_heroes_get_five_saves() {
    let sandbox = Sandbox::new();
    for name in ["Ann", "Ann", "ann", "Иван", "a/b"] {
        sandbox.run(&["play", "rogue", "--name", name], "wait\n").success();
    }
    let saves = sandbox.saves();
    let names: Vec<_> = saves.iter().map(|save| save.file_stem().unwrap()).collect();
    assert_eq!(names, ["rogue-a-b", "rogue-ann-2", "rogue-ann-3", "rogue-ann", "rogue-иван"]);
}

#[test]
fn a_save_goes_on_unchanged_after_its_content_is_edited_or_deleted() {
    let sandbox = Sandbox::new();
    for file in ["rogue.toml", "rogue-bottom.map"] {
        sandbox.write(file, fs::read(example(file)).unwrap());
    }
    let (before, after) = ("right\ntake\n", "right\nright\nright\n");
    let play = ["play", "rogue.toml", "--seed", "1"];
    let straight = sandbox.json(&play, [before, after].concat()).pop();
    sandbox.json(&[&play[..], &["--save", "a.save"]].concat(), before);
    sandbox.write("rogue.toml", "game = \"army\"");
    fs::remove_file(sandbox.path("rogue-bottom.map")).unwrap();
    assert_eq!(sandbox.json(&["resume", "a.save"], after).pop(), straight);
}

#[test]
fn a_damaged_save_is_named_and_left_alone_until_its_copy_is_asked_for() {
    let (sandbox, (lines, play)) = (Sandbox::new(), pacing());
    sandbox.json(&play.each_ref().map(String::as_str), lines.repeat(3));
    let whole = fs::read(sandbox.path("a.save")).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [&flipped[..], &whole[..whole.len() - 2], &[]] {
        sandbox.write("a.save", damaged);
        for command in ["resume", "replay"] {
            let report = sandbox.run(&[command, "a.save"], "").failure(1);
            assert!(report.contains("damaged") && report.contains("turn 6"), "{report}");
        }
        sandbox.run(&play.each_ref().map(String::as_str), "").failure(1);
        sandbox.run(&[], "").success();
        assert_eq!(fs::read(sandbox.path("a.save")).unwrap(), damaged);
        assert_eq!(resumed(&sandbox, &["a.save", "--recover"])["turn"], 6);
    }
}

#[test]
fn a_save_may_take_an_empty_file_but_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", "");
    sandbox.write("notes", "mine");
    let replies =
        sandbox.json(&["play", "army"], "save empty\nsave notes\nsave missing/a\nsave .\n");
    let accepted: Vec<_> = replies[1..].iter().map(|reply| reply["ok"] == true).collect();
    assert_eq!(accepted, [true, false, false, false]);
    assert_eq!(resumed(&sandbox, &["empty"])["status"], "playing");
    assert!(sandbox.run(&["resume", "notes"], "").failure(1).contains("not an Undercroft save"));
    assert_eq!(fs::read(sandbox.path("notes")).unwrap(), b"mine");
}

#[test]
fn a_save_in_the_folder_is_found_by_its_exact_name_or_a_loose_one() {
    let sandbox = Sandbox::new();
    sandbox.run(&["play", "rogue", "--name", "Ann"], "wait").success();
    let save = &sandbox.saves()[0];
    fs::copy(save, save.with_file_name("My_Game.save")).unwrap();
    for name in ["My_Game.save", "Rogue Ann"] {
        assert_eq!(resumed(&sandbox, &[name])["turn"], 1);
    }
}

#[test]
fn a_save_that_has_lost_its_place_is_not_said_to_be_there() {
    let sandbox = Sandbox::new();
    let mut script = Script::start(&sandbox, &["play", "rogue", "--save", "my.save"]);
    sandbox.write("my.save", "notes");
    let reply = script.send("save my.save").clone();
    assert_eq!(reply["ok"], false);
    assert!(reply["messages"][1].as_str().unwrap().contains("kept as rogue-the-undercroft.save"));
    assert_eq!(script.send("quit")["messages"].as_array().unwrap().len(), 1);
    assert_eq!(fs::read(sandbox.path("my.save")).unwrap(), b"notes");
}

#[test]
fn a_copy_that_went_another_way_is_not_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.json(&["play", "rogue", "--seed", "1", "--save", "a.save"], "save b.save");
    let way = resumed(&sandbox, &["b.save"])["actions"][0].as_str().unwrap().to_owned();
    sandbox.json(&["resume", "b.save"], way);
    let replies = sandbox.json(&["resume", "a.save"], "wait\nwait\nsave b.save\n");
    assert_eq!(replies[3]["ok"], false);
}
