//! Faults that hit games like these, tried on all four in both line modes.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::support::{BINARY, GAMES, Game, saved_turn, signal};

const MODES: [&str; 2] = ["--plain", "--json"];

#[test]
fn with_no_room_to_save_the_player_is_told_and_the_old_save_stays_whole() {
    for (game, mode) in GAMES.iter().flat_map(|game| MODES.map(|mode| (game, mode))) {
        let sandbox = game.sandbox();
        sandbox.json(&Game::PLAY, "");
        let before = fs::read(sandbox.path("game.save")).unwrap();
        sandbox.write("input", format!("{}\nquit\nresign\n", game.line));
        let output = std::process::Command::new("sh")
            .args(["-c", "ulimit -f 0; exec \"$0\" resume $1 < input", BINARY, mode])
            .current_dir(sandbox.path(""))
            .envs(sandbox.variables())
            .output()
            .unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(said.contains("not being saved") && said.contains("You have resigned"), "{said}");
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(fs::read(sandbox.path("game.save")).unwrap(), before);
    }
}

#[test]
fn a_signal_saves_and_exits_while_a_line_is_awaited() {
    for game in &GAMES {
        for (mode, name) in MODES.into_iter().zip(["HUP", "TERM"]) {
            let sandbox = game.sandbox();
            let mut child = sandbox.command(&Game::PLAY).arg(mode).spawn().unwrap();
            let mut open_input = child.stdin.take().unwrap();
            writeln!(open_input, "{}\ndance", game.line).unwrap();
            let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
            assert!(replies.any(|reply| reply.unwrap().contains("Unknown command")));
            signal(child.id(), name);
            assert_eq!((child.wait().unwrap().code(), saved_turn(&sandbox)), (Some(0), 1));
        }
    }
}

#[test]
fn a_save_needs_no_content_file_and_if_damaged_is_named_and_has_a_good_copy() {
    for game in &GAMES {
        let sandbox = game.sandbox();
        let played = sandbox.json(&Game::PLAY, game.line).remove(1);
        sandbox.write("game.toml", "game = 'other'");
        fs::remove_file(sandbox.path("rogue-bottom.map")).unwrap();
        assert_eq!(sandbox.json(&["resume"], "")[0]["state"], played["state"]);

        let whole = fs::read(sandbox.path("game.save")).unwrap();
        sandbox.write("game.save", &whole[..whole.len() / 2]);
        assert!(sandbox.run(&["resume"], "").failure(1).contains("damaged"));
        assert!(sandbox.run(&[], "1\n").success().contains("last good copy"));
        assert_eq!(sandbox.json(&["resume", "--recover"], "")[0]["state"], played["state"]);
    }
}

#[test]
fn a_new_game_never_takes_the_save_of_an_old_one() {
    for game in &GAMES {
        let sandbox = game.sandbox();
        for _ in 0..2 {
            sandbox.run(&["play", "game.toml"], game.line).success();
        }
        assert_eq!(sandbox.saves().len(), 2, "{}", game.kind);
    }
}

#[test]
fn a_name_in_content_stays_text() {
    for (game, mode) in GAMES.iter().flat_map(|game| MODES.map(|mode| (game, mode))) {
        let sandbox = game.sandbox();
        sandbox.write("game.toml", game.renamed(r"\u001b[2J\u009b\u202e<b>{$x}"));
        let input = format!("look\n{}\nresign\n", game.line);
        let said = sandbox.run(&["play", "game.toml", mode], input).success();
        assert!(said.contains("<b>{$x}") || mode == "--json", "{said}");
        assert!(!said.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{said:?}");
    }
}
