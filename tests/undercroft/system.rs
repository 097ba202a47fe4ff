//! Systems that are set up in less usual ways.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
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

#[test]
fn the_folders_that_the_game_makes_are_private() {
    let sandbox = Sandbox::new();
    sandbox.run(&["play", "rogue"], "wait").success();
    for folder in ["data", "data/undercroft", "data/undercroft/saves", "data/undercroft/backups"] {
        assert_eq!(sandbox.path(folder).metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
}

/// The sandbox, with some functions of the C library replaced by ones that fail with an `errno`.
#[cfg(target_os = "linux")]
fn failing(sandbox: Sandbox, functions: &[&str], errno: i32) -> Sandbox {
    let mut source = String::from("extern \"C\" { fn __errno_location() -> *mut i32; }");
    for name in functions {
        source += &format!(
            "#[no_mangle] unsafe extern \"C\" fn {name}() -> i32 {{ *__errno_location() = {errno}; -1 }}"
        );
    }
    sandbox.write("failing.rs", source);
    let library = sandbox.path("failing.so");
    let mut rustc = Command::new("rustc");
    rustc.arg(sandbox.path("failing.rs")).args(["--crate-type", "cdylib", "-o"]).arg(&library);
    assert!(rustc.status().unwrap().success());
    sandbox.with("LD_PRELOAD", library.to_str().unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_goes_on_and_quits_without_locks_without_syncing_or_in_a_read_only_folder() {
    let (enolck, einval, eacces) = (37, 22, 13);
    for (functions, errno) in
        [(&["flock"][..], enolck), (&["fsync", "fdatasync"], einval), (&["rename"], eacces)]
    {
        let sandbox = failing(Sandbox::new(), functions, errno);
        sandbox.json(&["play", "rogue", "--save", "a.save"], "");
        for turn in 1..=2 {
            let replies = sandbox.json(&["resume", "a.save"], "wait\nquit\n");
            assert_eq!(replies[2]["messages"][0], "The game is saved. Goodbye.", "{functions:?}");
            assert_eq!(replies[2]["turn"], turn);
        }
        sandbox.run(&["replay", "a.save", "--verify"], "").success();
    }
}
