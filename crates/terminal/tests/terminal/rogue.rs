//! The rogue's screens deep in the dungeon, where random keys never get.

use std::collections::BTreeSet;

use undercroft_engine::{Language, Setup};
use undercroft_store::Settings;
use undercroft_terminal::Colours;
use undercroft_ui::rogue::commands::{
    BESTIARY, CHARACTER, DESCEND, DRINK, EXAMINE, EXPLORE, FIGHT, GO_TO, PICK, TRAIN, WAIT,
};
use undercroft_ui::{App, Command, Intent, MenuAction, Origin, Relevance};

use super::{app_with, frame, text};

/// Opens a command's dialog or cursor, shows each of its first choices, and closes it.
fn browse(app: &mut App, command: Command, check: &mut impl FnMut(&App)) {
    app.handle(Intent::Command(command));
    let choices = app.screen().dialog.map(|dialog| dialog.choices.len());
    for choice in 0..choices.unwrap_or(0).clamp(1, 8) {
        app.handle(Intent::Highlight(choice));
        check(app);
    }
    if choices.is_some() || command == EXAMINE {
        app.handle(Intent::Command(Command::BACK));
    }
}

/// Fights and explores until the hero falls, or for so many commands.
fn fight_and_explore(app: &mut App, steps: usize, mut check: impl FnMut(&App)) {
    for step in 0..steps {
        let screen = app.screen();
        if screen.dialog.is_some() {
            return;
        }
        let buttons = screen.game.unwrap().buttons;
        let is_offered = |command: &Command| {
            buttons
                .iter()
                .any(|it| it.command == *command && it.relevance != Relevance::Unavailable)
        };
        let next = [FIGHT, PICK, EXPLORE, DESCEND].into_iter().find(is_offered).unwrap_or(WAIT);
        let pages = [GO_TO, EXAMINE, DRINK, BESTIARY, EXAMINE, TRAIN, CHARACTER];
        browse(app, pages[step % pages.len()], &mut check);
        app.handle(Intent::Command(next));
        check(app);
    }
}

#[test]
fn every_floor_fits_80_by_24_in_one_language_or_another() {
    let (mut cut_off, mut example) = (BTreeSet::new(), String::new());
    for (language, floor) in Language::ALL.into_iter().cycle().zip(1..=10_u32) {
        let mut app = app_with(&Settings { language: Some(language), ..Settings::default() });
        let setup = Setup { seed: floor.into(), floor: Some(floor), ..Setup::default() };
        app.handle(Intent::Begin(Origin::built_in("rogue"), setup));
        fight_and_explore(&mut app, 40, |app| {
            let (buffer, drawn) = frame(app, Colours::True, 80, 24);
            if !drawn.cut_off.is_empty() {
                example = text(&buffer);
                cut_off.extend(drawn.cut_off);
            }
        });
        app.handle(MenuAction::Leave.into());
    }
    assert!(cut_off.is_empty(), "{cut_off:#?}\nfor example:\n{example}");
}
