//! What the full-screen terminal does for every game.

use crate::support::keys::{ENTER, ESCAPE};
use crate::support::{BINARY, GAMES, Game, Sandbox, Screen, saved_turn, signal};

const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";
const PUZZLE: &Game = &GAMES[1];

fn started(game: &Game, sandbox: &Sandbox) -> Screen {
    let mut screen = Screen::start(sandbox, &Game::PLAY);
    screen.see(game.name);
    screen
}

/// Each game with its first turn on the screen.
fn after_a_turn() -> impl Iterator<Item = (Sandbox, Screen)> {
    GAMES.iter().map(|game| {
        let sandbox = game.sandbox();
        let mut screen = started(game, &sandbox);
        screen.type_ahead(game.keys).see(game.outcome);
        (sandbox, screen)
    })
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
}

#[test]
fn quitting_and_ctrl_c_save_and_restore_the_terminal() {
    for ((sandbox, mut screen), by_menu) in after_a_turn().zip([false, true, false, false]) {
        match by_menu {
            true => screen.press(ESCAPE).choose("Save and quit"),
            false => screen.press(CTRL_C),
        };
        assert_eq!(screen.exit_code(), 0);
        assert_restored(&mut screen);
        assert_eq!(saved_turn(&sandbox), 1);
    }
}

#[test]
fn a_signal_inside_a_prompt_saves_and_exits() {
    for ((sandbox, mut screen), name) in after_a_turn().zip(["HUP", "TERM", "INT", "QUIT"]) {
        screen.press(ESCAPE).choose("Save a copy").press("x");
        signal(screen.child.process_id().unwrap(), name);
        assert_eq!(screen.exit_code(), 0);
        assert_restored(&mut screen);
        assert_eq!(saved_turn(&sandbox), 1);
    }
}

#[test]
fn a_second_copy_is_refused_and_a_kill_loses_no_turn_that_was_shown() {
    for (sandbox, mut screen) in after_a_turn() {
        let mut second = Screen::start(&sandbox, &["resume"]);
        assert_eq!(second.see("in use").exit_code(), 1);
        signal(screen.child.process_id().unwrap(), "KILL");
        screen.exit_code();
        assert_eq!(saved_turn(&sandbox), 1);
    }
}

#[test]
fn with_no_room_to_save_the_screen_says_so_and_ctrl_c_does_not_quit() {
    for game in &GAMES {
        let sandbox = game.sandbox();
        sandbox.json(&Game::PLAY, "");
        let limited = ["-c", "ulimit -f 0; exec \"$0\" resume", BINARY];
        let mut screen = Screen::start_program(&sandbox, "/bin/sh", &limited);
        screen.see(game.name).type_ahead(game.keys).see("not being saved");
        screen.press(CTRL_C).see("could not be saved");
        signal(screen.child.process_id().unwrap(), "TERM");
        assert_eq!((screen.exit_code(), saved_turn(&sandbox)), (1, 0));
        assert_restored(screen.see("Cannot write"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_a_shell_until_the_game_is_brought_back() {
    let sandbox = PUZZLE.sandbox();
    let job = "set -m; \"$0\" \"$@\"; echo shell; read line; fg";
    let arguments = [&["-c", job, BINARY], &Game::PLAY[..]].concat();
    let mut screen = Screen::start_program(&sandbox, "/bin/sh", &arguments);
    assert_restored(screen.see(PUZZLE.name).press(CTRL_Z).see("shell"));
    screen.press(ENTER).see(PUZZLE.name).press(PUZZLE.keys).see(PUZZLE.outcome);
}

#[test]
fn ctrl_z_does_not_freeze_a_game_that_no_shell_could_bring_back() {
    let sandbox = PUZZLE.sandbox();
    let mut screen = started(PUZZLE, &sandbox);
    screen.press(CTRL_Z).see(PUZZLE.name).press(PUZZLE.keys).see(PUZZLE.outcome);
}

#[test]
fn pasted_text_goes_into_a_field_and_is_never_played() {
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    for game in &GAMES {
        let sandbox = game.sandbox();
        let mut screen = started(game, &sandbox);
        assert!(screen.terminal().bracketed_paste());
        screen.press(&paste(&game.keys.repeat(3)));
        screen.press(ESCAPE).choose("Save a copy").press(&paste(" pasted\r")).see("pasted");
        screen.press(ENTER).see("pasted.save").press(CTRL_C).exit_code();
        assert_eq!(saved_turn(&sandbox), 0, "{}", game.kind);
        assert!(!screen.terminal().bracketed_paste());
    }
}

#[test]
fn colorterm_does_not_hide_the_colours_that_term_offers() {
    let screen = started(PUZZLE, &PUZZLE.sandbox().with("COLORTERM", "1"));
    assert!(matches!(screen.terminal().cell(0, 0).unwrap().bgcolor(), vt100::Color::Idx(16..)));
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
    for game in &GAMES {
        let sandbox = game.sandbox();
        let mut screen = started(game, &sandbox);
        screen.resize(1, 1).see("…").resize(10, 60).see("too small").type_ahead(game.keys);
        screen.see("80×24").resize(40, 120).see(game.name).press(CTRL_C).exit_code();
        assert_eq!(saved_turn(&sandbox), 0, "{}", game.kind);
    }
}

#[test]
fn each_press_is_one_step_whatever_sends_it() {
    let press_and_release = "\x1b[100;1:1u\x1b[100;1:3u";
    let sandbox = PUZZLE.sandbox();
    let mut screen = started(PUZZLE, &sandbox);
    for key in ["6", "4", press_and_release, "ф", "L", "\x1bOD"] {
        screen.press(key);
    }
    screen.press(CTRL_C).exit_code();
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
    for game in &GAMES {
        let screen = started(game, &game.sandbox().with("NO_COLOR", "1"));
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        assert!(cells.all(|(row, column)| {
            let cell = screen.terminal().cell(row, column).unwrap();
            [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2]
        }));
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    for game in &GAMES {
        let sandbox = game.sandbox();
        sandbox.write("game.toml", game.renamed(r"\u001b[2J"));
        Screen::start(&sandbox, &Game::PLAY).see("[2J");
    }
}
