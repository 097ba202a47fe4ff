//! The puzzle's levels, played to their ends by hints and drawn at every goal.

use undercroft_engine::{Language, Setup};
use undercroft_store::Settings;
use undercroft_terminal::Colours;
use undercroft_ui::{App, Command, Intent, MenuId, Scene};

use crate::{app_with, frame, text};

fn assert_all_fits(app: &App) {
    let (buffer, drawn) = frame(app, Colours::None, 80, 24);
    let (shown, screen) = (text(&buffer), app.screen());
    assert!(drawn.cut_off.is_empty(), "{:?} in\n{shown}", drawn.cut_off);
    if let (Some(Scene::Puzzle(scene)), None) = (screen.game.map(|game| game.scene), screen.dialog)
    {
        assert!(scene.idea.split(' ').all(|word| shown.contains(word)), "no idea in\n{shown}");
        assert!(scene.map.height() <= 13 && scene.map.width() <= 21, "too large a map in\n{shown}");
    }
}

#[test]
fn every_level_of_the_book_and_a_generated_one_fit_80_by_24_in_every_language() {
    for language in Language::ALL {
        let mut app = app_with(&Settings { language: Some(language), ..Settings::default() });
        app.handle(MenuId::Book.into());
        for choice in app.screen().dialog.unwrap().choices.clone() {
            app.handle(match choice.intent {
                Intent::Begin(origin, setup) => {
                    Intent::Begin(origin, Setup::new(1, setup.difficulty))
                }
                open_level => open_level,
            });
            while app.screen().dialog.is_none() {
                app.handle(Intent::Command(Command::HINT));
                while app.wake_in().is_some() {
                    app.tick();
                }
                assert_all_fits(&app);
                app.handle(Intent::Command(Command::CONFIRM));
            }
            assert_all_fits(&app);
            assert_eq!(app.screen().dialog.unwrap().picture.as_deref(), Some("laurel-crown"));
        }
    }
}
