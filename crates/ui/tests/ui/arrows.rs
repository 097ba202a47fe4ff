//! The arrows, Enter and Esc alone win each game, in every interface that draws the app.

use std::path::Path;

use undercroft_engine::Setup;
use undercroft_store::{SaveTarget, Source};
use undercroft_ui::{App, GameKind, Key, Languages, Platform};

use crate::support::Player;

/// Plays a file by a script, over and over. A step is a key, or a choice to move to and take.
fn assert_wins(file: &str, script: &str) {
    let mut player = Player::new();
    let source = Source::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
    let game =
        GameKind::start(&player.home, source, Setup::default(), SaveTarget::Nowhere).unwrap();
    player.app =
        App::new(player.home.clone(), Platform::Terminal, Languages::default(), Some(game));
    for step in script.split(',').map(str::trim).cycle().take(500) {
        if let Some(key) = Key::from_name(step) {
            player.press(key);
        } else {
            let dialog = player.dialog();
            let choice = dialog.choices.iter().position(|choice| choice.label.starts_with(step));
            let choice = choice.unwrap_or_else(|| panic!("no “{step}” in:\n{}", player.text()));
            while player.dialog().selected != choice {
                player.press(Key::Down);
            }
            player.press(Key::Enter);
        }
        player.finish_searches();
        if player.app.screen().dialog.is_some_and(|dialog| dialog.title == "Victory") {
            return;
        }
    }
    panic!("{file} was not won");
}

#[test]
fn the_rogue() {
    let script = format!(
        "Right, Enter, Take, Right, Right, Enter, Train, Strength, {} Enter, Descend",
        "Right,".repeat(13)
    );
    assert_wins("../../examples/rogue.toml", &script);
}

#[test]
fn the_puzzle() {
    assert_wins("../../examples/puzzle.toml", "Enter, Hint, Enter");
}

#[test]
fn the_army() {
    assert_wins("../../examples/army.toml", "Enter, Hint, Enter, Follow");
}

#[test]
fn the_campaign() {
    let script = "Right, Enter, Enter the vault, Enter, Enter, Leave, Leave the vault, \
                  Right, Up, Pick, Enter, Take, Right, Enter, Lead, Lead, Continue, \
                  Enter, Recruit, Down, Left, Enter, Enter, Attack, Enter, Attack, Enter, Attack, \
                  Might, Esc, Up, Enter, Lead, Lead, Continue, Enter, Attack, Enter, Attack";
    assert_wins("../campaign/tests/campaign/small.toml", script);
}
