//! What the line modes do for every game.

use serde_json::{Value, json};
use undercroft_engine::Chance;

use crate::support::{Sandbox, Script};

const GAMES: [&str; 5] = ["rogue", "puzzle", "army", "classic", "campaign"];

fn position(reply: &Value) -> [&Value; 4] {
    ["state", "turn", "status", "actions"].map(|field| &reply[field])
}

/// Plays listed actions at random, and gives their lines with the last reply.
fn random_play(sandbox: &Sandbox, game: &str, length: usize) -> (Vec<String>, Value) {
    let mut script = Script::start(sandbox, &["play", game, "--seed", "5"]);
    let (mut chance, mut lines) = (Chance::new(5, 0), Vec::new());
    while lines.len() < length && script.reply["status"] == "playing" {
        let line = chance
            .pick(script.reply["actions"].as_array().unwrap())
            .unwrap()
            .as_str()
            .unwrap()
            .to_owned();
        assert_eq!(script.send(&line)["ok"], true, "{game} listed and refused `{line}`");
        lines.push(line);
    }
    (lines, script.reply.clone())
}

#[test]
fn straight_play_resumed_play_and_replay_end_in_one_state() {
    for game in GAMES {
        let sandbox = Sandbox::new();
        let (lines, straight) = random_play(&sandbox, game, 120);
        sandbox.json(&["play", game, "--seed", "5", "--save", "game.save"], "");
        for sitting in lines.chunks(lines.len().div_ceil(4)) {
            sandbox.json(&["resume", "game.save"], sitting.join("\nlook\n"));
        }
        let resumed = sandbox.json(&["resume"], "").remove(0);
        let replayed = sandbox.json(&["replay", "game.save"], "");
        assert_eq!(position(&resumed), position(&straight), "{game}");
        assert_eq!(position(replayed.last().unwrap()), position(&straight), "{game}");
        assert_eq!(replayed[1]["line"], lines[0]);
        sandbox.run(&["replay", "game.save", "--verify"], "").success();
    }
}

#[test]
fn a_bad_line_is_refused_with_a_reason_and_changes_nothing() {
    let too_long = "x".repeat(2 << 20);
    let bad: [&[u8]; 7] = [
        b"dance",
        b"look twice",
        b"save \"unclosed",
        b"travel 99999999999999999999 1",
        b"\xff\xfe",
        b"\x1b[2J",
        too_long.as_bytes(),
    ];
    for game in GAMES {
        let replies = Sandbox::new().json(&["play", game], bad.join(&b'\n'));
        assert_eq!(replies.len(), 1 + bad.len(), "{game}");
        for reply in &replies[1..] {
            assert_eq!((&reply["ok"], &reply["events"]), (&json!(false), &json!([])));
            assert_eq!(reply["messages"].as_array().unwrap().len(), 1);
            assert_eq!(position(reply), position(&replies[0]));
        }
    }
}

#[test]
fn comments_get_no_reply_and_quit_is_the_last_line_read() {
    let input = "\u{feff}# a note\r\n\r\n  LOOK \r\nresign\nwait\nQuit\nlook\n";
    let sandbox = Sandbox::new();
    let replies = sandbox.json(&["play", "rogue"], input);
    let summary: Vec<_> =
        replies.iter().map(|reply| json!([reply["ok"], reply["status"]])).collect();
    let expected = json!([
        [true, "playing"],
        [true, "playing"],
        [true, "lost"],
        [false, "lost"],
        [true, "lost"]
    ]);
    assert_eq!(json!(summary), expected);
    assert_eq!(replies[2]["actions"], json!([]));
    assert!(!sandbox.path("data").exists(), "--json keeps nothing unless asked");
}

#[test]
fn a_pipe_gets_plain_sentences_in_every_language_and_keeps_a_save() {
    for (game, language) in
        GAMES.into_iter().flat_map(|game| ["en", "ru", "bg"].map(|language| (game, language)))
    {
        let sandbox = Sandbox::new();
        let input =
            format!("help\n{}\nlook\nresign\n", random_play(&sandbox, game, 40).0.join("\n"));
        let output =
            sandbox.run(&["play", game, "--seed", "5", "--lang", language], input).success();
        assert!(!output.contains(['\x1b', '{', '\u{2068}']), "{output}");
        assert_eq!(output.contains('ъ') || output.contains('ы'), language != "en", "{output}");
        assert_eq!(sandbox.saves().len(), 1);
    }
}

#[test]
fn the_system_chooses_the_language_except_for_json() {
    let sandbox = Sandbox::new().with("LANG", "ru_RU.UTF-8");
    assert!(sandbox.run(&["play", "rogue"], "dance").success().contains("Неизвестная команда."));
    let reason = |arguments: &[&str]| sandbox.json(arguments, "dance")[1]["messages"][0].clone();
    assert_eq!(reason(&["play", "rogue"]), "Unknown command entered.");
    assert_eq!(reason(&["play", "rogue", "--lang", "bg"]), "Въведена е непозната команда.");
}

#[test]
fn the_menu_is_a_numbered_list() {
    let sandbox = Sandbox::new();
    let output = sandbox.run(&[], "99\n1\nseed\n42\nrogue\nresign\nquit\n").success();
    for expected in
        ["1. New game", "not one of the choices", "Seed (42)", "Seed 42, difficulty: normal."]
    {
        assert!(output.contains(expected), "no “{expected}” in:\n{output}");
    }
    let replies = sandbox.json(&[], "new game\n2\n");
    assert_eq!(
        (&replies[1]["state"]["menu"], &replies[2]["state"]["floor"]),
        (&json!("New game"), &json!(1))
    );
}

#[test]
fn a_prompt_takes_quotes_and_can_be_emptied_or_answered_again() {
    let lines = "1\nseed\nx\n42\nhero's name\n\"Old Tom\"\nseed\n\"\"\n";
    let replies = Sandbox::new().json(&[], lines);
    let told = |line: usize, text: &str| replies[line]["messages"].to_string().contains(text);
    assert!(replies[3]["ok"] == false && told(3, "A seed is a whole number"));
    assert!(told(4, "Seed (42)") && told(6, "(Old Tom)") && told(8, "Seed (random)"));
}

#[test]
fn the_menus_help_gives_lines_and_not_keys() {
    let help = Sandbox::new().run(&[], "help\nrogue\n").success();
    assert!(help.contains("travel ROW COLUMN") && !help.contains("mouse"), "{help}");
}

#[test]
fn a_replay_chosen_in_the_menu_plays_to_its_end() {
    let sandbox = Sandbox::new();
    sandbox.run(&["play", "rogue", "--seed", "1"], "wait\nwait\n").success();
    let replies = sandbox.json(&[], "saved games\n1\nwatch the replay\n");
    assert_eq!(replies.last().unwrap()["turn"], 2);
}

#[test]
fn a_name_in_place_of_an_id_is_answered_with_the_ids() {
    let reply = &Sandbox::new().json(&["play", "rogue"], "train Strength")[1];
    assert!(reply["messages"][0].as_str().unwrap().contains("The choices are: str, agi, end"));
}

#[test]
fn a_save_in_place_of_content_is_pointed_to_resume() {
    let sandbox = Sandbox::new();
    sandbox.json(&["play", "army", "--save", "my war"], "");
    for command in ["play", "check"] {
        let error = sandbox.run(&[command, "my war"], "").failure(1);
        assert!(error.contains("undercroft resume \"my war\""), "{error}");
    }
}

#[test]
fn wrong_usage_and_missing_things_have_their_own_exit_status() {
    let sandbox = Sandbox::new();
    for (arguments, status, reason) in [
        (&["play", "rogue", "--json", "--plain"][..], 2, "cannot be used with"),
        (&["play", "rogue", "--difficulty", "brutal"], 2, "easy, normal, hard"),
        (&["play", "puzzle", "--level", "0"], 2, "numbered from 1"),
        (&["play", "rouge"], 1, "Did you mean “rogue”?"),
        (&["play", "nowhere.toml"], 1, "nowhere.toml"),
        (&["resume"], 1, "no saved games"),
    ] {
        let error = sandbox.run(arguments, "").failure(status);
        assert!(error.contains(reason), "{arguments:?}: {error}");
    }
}

#[test]
fn the_manual_page_and_completions_know_every_command() {
    let sandbox = Sandbox::new();
    let page = sandbox.run(&["manpage"], "").success();
    assert!(
        page.contains(".TH undercroft 1")
            && page.contains("UNDERCROFT SOLVE")
            && page.contains("verify"),
        "{page}"
    );
    assert!(sandbox.run(&["completions", "fish"], "").success().contains("difficulty"));
}
