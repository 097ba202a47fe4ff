//! The real window: with no display, and under Xvfb with real key presses.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Sandbox, example};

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

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL"]
fn keys_play_in_the_window_and_after_a_signal_the_game_goes_on_elsewhere() {
    let (_server, display) = start_display();
    let sandbox = Sandbox::new().with("DISPLAY", &display);
    let level = example("puzzle.toml");
    let window = sandbox.command(&["play", &level, "--window", "--save", "game.save"]).spawn();
    let mut window = Running(window.unwrap());
    let focus =
        ["search", "--sync", "--onlyvisible", "--name", "^Undercroft$", "windowfocus", "--sync"];
    xdotool(&display, &focus);

    // An arrow, a letter, the number pad and a capital each give one step.
    xdotool(&display, &["key", "Right", "a", "KP_6", "H", "d"]);
    let expected =
        sandbox.json(&["play", &level], "right\nleft\nright\nleft\nright").pop().unwrap();
    assert_eq!(expected["turn"], 5);
    let saved_so_far = || {
        sandbox.write("copy.save", std::fs::read(sandbox.path("game.save")).unwrap());
        sandbox.json(&["resume", "copy.save"], "").remove(0)
    };
    let arrived = (0..300).any(|_| {
        sleep(Duration::from_millis(200));
        saved_so_far()["turn"].as_u64() >= Some(5)
    });
    assert!(arrived, "{}", saved_so_far());

    assert!(Command::new("kill").arg(window.0.id().to_string()).status().unwrap().success());
    assert_eq!(window.0.wait().unwrap().code(), Some(0));
    let resumed = sandbox.json(&["resume", "game.save"], "").remove(0);
    assert_eq!((&resumed["turn"], &resumed["state"]), (&expected["turn"], &expected["state"]));
}
