//! What the full-screen terminal does for every game.

use std::process::Command;

use crate::support::keys::{DOWN, ENTER, ESCAPE, RIGHT};
use crate::support::{Sandbox, Screen, example};

fn in_puzzle(sandbox: &Sandbox) -> Screen {
    let mut screen = Screen::start(sandbox, &["play", &example("puzzle.toml")]);
    screen.see("The first dungeon");
    screen
}

fn saved_turn(sandbox: &Sandbox) -> u64 {
    sandbox.json(&["resume"], "")[0]["turn"].as_u64().unwrap()
}

fn signal(process: u32, name: &str) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

#[track_caller]
fn assert_restored(screen: &mut Screen) {
    screen.wait_until("the shell's own screen", |screen| !screen.terminal().alternate_screen());
    assert!(!screen.terminal().hide_cursor());
    assert_eq!(screen.terminal().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    let modes = format!("{:?}", screen.pty.get_termios().unwrap().local_flags);
    assert!(modes.contains("ICANON") && modes.contains("ECHO"), "{modes}");
}

#[test]
fn two_keys_after_launch_the_cursor_is_on_the_hero_in_a_dungeon() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::start(&sandbox, &[]);
    screen.see("New game").press(ENTER).press(ENTER).see("@");
    let (row, column) = screen.terminal().cursor_position();
    assert_eq!(screen.terminal().cell(row, column).unwrap().contents(), "@");
    assert_eq!(sandbox.saves().len(), 1);
}

#[test]
fn quitting_and_ctrl_c_save_and_restore_the_terminal() {
    for by_menu in [true, false] {
        let sandbox = Sandbox::new();
        let mut screen = in_puzzle(&sandbox);
        match by_menu {
            true => screen.press(RIGHT).press(ESCAPE).choose("Save and quit"),
            false => screen.press(RIGHT).press("\x03"),
        };
        assert_eq!(screen.exit_code(), 0);
        assert_restored(&mut screen);
        assert_eq!(saved_turn(&sandbox), 1);
    }
}

#[test]
fn a_signal_inside_a_prompt_saves_and_exits() {
    for name in ["HUP", "TERM", "INT"] {
        let sandbox = Sandbox::new();
        let mut screen = in_puzzle(&sandbox);
        screen.press(RIGHT).press(ESCAPE).choose("Save a copy").press("x");
        signal(screen.child.process_id().unwrap(), name);
        assert_eq!(screen.exit_code(), 0);
        assert_restored(&mut screen);
        assert_eq!(saved_turn(&sandbox), 1);
    }
}

#[test]
fn a_kill_loses_no_turn_that_was_shown() {
    let sandbox = Sandbox::new();
    let mut screen = in_puzzle(&sandbox);
    screen.press(RIGHT).press(DOWN).see("Weapon found");
    signal(screen.child.process_id().unwrap(), "KILL");
    screen.exit_code();
    assert_eq!(saved_turn(&sandbox), 2);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_goes_on() {
    let sandbox = Sandbox::new();
    let mut screen = in_puzzle(&sandbox);
    let process = screen.press("\x1a").child.process_id().unwrap();
    assert_restored(&mut screen);
    signal(process, "CONT");
    screen.see("The first dungeon").press(RIGHT).press(DOWN).see("Weapon found");
}

/// Runs this very test again in a pseudo-terminal, where it takes the terminal over and panics.
#[test]
fn a_panic_restores_the_terminal_and_shows_its_message() {
    if std::env::var_os("IS_TO_PANIC").is_some() {
        let _guard = undercroft_terminal::Guard::take().unwrap();
        panic!("the roof fell in");
    }
    let this_test = std::thread::current().name().unwrap().to_owned();
    let (sandbox, program) =
        (Sandbox::new().with("IS_TO_PANIC", "1"), std::env::current_exe().unwrap());
    let mut screen = Screen::start_program(
        &sandbox,
        program.to_str().unwrap(),
        &["--exact", &this_test, "--nocapture"],
    );
    assert_ne!(screen.exit_code(), 0);
    assert_restored(screen.see("the roof fell in"));
}

#[test]
fn a_terminal_that_is_too_small_says_so_plays_nothing_and_recovers() {
    let sandbox = Sandbox::new();
    let mut screen = in_puzzle(&sandbox);
    screen.resize(1, 1).see("…").resize(10, 60).see("too small").type_ahead(RIGHT).see("80×24");
    screen.resize(40, 120).see("The first dungeon").press("\x03").exit_code();
    assert_eq!(saved_turn(&sandbox), 0);
}

#[test]
fn each_press_is_one_step_whatever_sends_it() {
    let press_and_release = "\x1b[100;1:1u\x1b[100;1:3u";
    let sandbox = Sandbox::new();
    let mut screen = in_puzzle(&sandbox);
    for key in ["6", "4", press_and_release, "ф", "L", "\x1bOD"] {
        screen.press(key);
    }
    screen.press("\x03").exit_code();
    assert_eq!(saved_turn(&sandbox), 6);
}

#[test]
fn the_mouse_works_the_menus() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::start(&sandbox, &[]);
    let settings = screen.see("Settings").find("Settings");
    let theme = screen.click(settings).see("Theme").find("Theme");
    screen.click(theme).see("light").click((0, 0)).see("New game");
}

#[test]
fn no_color_turns_every_colour_off() {
    let screen = in_puzzle(&Sandbox::new().with("NO_COLOR", "1"));
    let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    assert!(cells.all(|(row, column)| {
        let cell = screen.terminal().cell(row, column).unwrap();
        [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2]
    }));
}
