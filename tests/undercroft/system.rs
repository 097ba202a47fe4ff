//! Systems that are set up in less usual ways.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::{BINARY, Sandbox, signal};

#[test]
fn the_first_preferred_language_that_the_game_speaks_is_used() {
    let menu = Sandbox::new().with("LANGUAGE", "uk:ru:bg").run(&[], "").success();
    assert!(menu.contains("Новая игра"), "{menu}");
}

#[test]
fn under_nohup_a_hang_up_does_not_end_the_game() {
    let sandbox = Sandbox::new();
    let mut child = Command::new("nohup")
        .args([BINARY, "play", "rogue", "--json"])
        .envs(sandbox.variables())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    input.write_all(b"look\n").unwrap();
    assert!(replies.nth(1).is_some());
    signal(child.id(), "HUP");
    // A game that heard the signal would be gone by now.
    std::thread::sleep(std::time::Duration::from_secs(1));
    input.write_all(b"look\nquit\n").unwrap();
    assert_eq!((replies.count(), child.wait().unwrap().code()), (2, Some(0)));
}
