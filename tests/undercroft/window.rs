//! The real window: with no display, and under Xvfb with real key presses.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{GAMES, Game, Sandbox, signal};

#[test]
fn with_no_display_the_window_points_to_the_terminal_and_makes_no_save() {
    let sandbox = Sandbox::new();
    let complaint = sandbox.run(&["play", "rogue", "--window"], "").failure(1);
    assert!(complaint.contains("no display") && complaint.contains("terminal"), "{complaint}");
    assert!(sandbox.saves().is_empty());
}

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// An X server of the test's own, and its name.
fn start_display() -> (Running, String) {
    let mut command = Command::new("Xvfb");
    command.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]);
    let mut server = Running(command.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    (server, format!(":{}", number.trim()))
}

fn xdotool(display: &str, arguments: &[&str]) {
    let mut command = Command::new("timeout");
    command.args(["120", "xdotool"]).args(arguments).env("DISPLAY", display);
    assert!(command.stdout(Stdio::null()).status().unwrap().success(), "xdotool {arguments:?}");
}

fn focus_window(display: &str) {
    let search = ["search", "--sync", "--onlyvisible", "--name", "^Undercroft$"];
    xdotool(display, &[&search[..], &["windowfocus", "--sync"]].concat());
}

/// Real keys, and the lines that they should come to. An arrow, a letter, the number pad and a
/// capital each act once.
fn keys_and_lines(game: &Game) -> (&'static [&'static str], &'static str) {
    match game.kind {
        "army" => (&["R", "Right", "KP_Enter", "f"], "recruit Foxes giant=1\nattack"),
        _ => (&["Right", "a", "KP_6", "H", "d"], "right\nleft\nright\nleft\nright"),
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL"]
fn keys_play_in_the_window_and_after_a_signal_the_game_goes_on_elsewhere() {
    let endings = [("HUP", Some(0)), ("TERM", Some(0)), ("INT", Some(0)), ("KILL", None)];
    for (game, (name, code)) in GAMES.iter().zip(endings) {
        let (_server, display) = start_display();
        let sandbox = game.sandbox().with("DISPLAY", &display);
        let mut window = Running(sandbox.command(&Game::PLAY).arg("--window").spawn().unwrap());
        focus_window(&display);
        assert!(sandbox.run(&["resume", "--window"], "").failure(1).contains("in use"));

        let (keys, lines) = keys_and_lines(game);
        xdotool(&display, &[&["key"], keys].concat());
        let expected = sandbox.json(&Game::PLAY[..4], lines).pop().unwrap();
        assert_eq!(expected["turn"], lines.lines().count());
        let saved_so_far = || sandbox.json(&["replay", "game.save"], "").pop().unwrap();
        let arrived = (0..300).any(|_| {
            sleep(Duration::from_millis(200));
            saved_so_far()["turn"].as_u64() >= expected["turn"].as_u64()
        });
        assert!(arrived, "{}", saved_so_far());

        signal(window.0.id(), name);
        assert_eq!(window.0.wait().unwrap().code(), code);
        let resumed = sandbox.json(&["resume"], "").remove(0);
        assert_eq!((&resumed["turn"], &resumed["state"]), (&expected["turn"], &expected["state"]));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and OpenGL"]
fn a_text_field_pastes_from_other_programs_and_copies_to_them() {
    let (_server, display) = start_display();
    let xclip = |direction: &str| {
        let mut command = Command::new("xclip");
        command.args(["-selection", "clipboard", direction]).env("DISPLAY", &display);
        command
    };
    let army = GAMES.iter().find(|game| game.kind == "army").unwrap();
    let sandbox = army.sandbox().with("DISPLAY", &display);
    let _window = Running(sandbox.command(&Game::PLAY).arg("--window").spawn().unwrap());
    focus_window(&display);
    let mut owner = Running(xclip("-in").stdin(Stdio::piped()).spawn().unwrap());
    owner.0.stdin.take().unwrap().write_all("Лис".as_bytes()).unwrap();
    let comes_to_hold = |text: &str| {
        (0..300).any(|_| {
            sleep(Duration::from_millis(200));
            xclip("-out").output().unwrap().stdout == text.as_bytes()
        })
    };
    assert!(comes_to_hold("Лис"));

    xdotool(&display, &["key", "r", "Up", "ctrl+v", "2", "shift+Insert", "ctrl+a", "ctrl+c"]);
    assert!(comes_to_hold("Лис2Лис"));
}
