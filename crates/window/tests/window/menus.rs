use eframe::egui::Key;
use undercroft_store::{Home, MemoryStorage, Theme};
use undercroft_ui::{App, Languages, Platform, Request, Scene};

use crate::support::{GAMES, Player, begin};

#[test]
fn the_mouse_alone_changes_a_setting_starts_a_game_and_quits() {
    let mut player = Player::of(App::in_memory());
    player.click("Settings").click("Theme: next");
    assert_eq!(player.app().screen().settings.theme, Theme::Light);
    player.click("Close").click("New game").click("Rogue");
    assert!(matches!(player.scene(), Scene::Rogue(_)));
    player.click("Menu").click("Save and quit");
    assert_eq!(player.0.state().requests, [Request::Quit]);
}

#[test]
fn enter_acts_once_although_its_choice_has_the_focus() {
    let mut player = Player::of(App::in_memory());
    player.press(Key::Enter);
    assert_eq!(player.dialog_title().as_deref(), Some("New game"));
    assert!(player.app().screen().game.is_none());
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_stays_open() {
    for game in GAMES {
        let memory = MemoryStorage::default();
        let app = App::new(Home::new(memory.clone()), Platform::Window, Languages::default(), None);
        let mut player = Player::of(app);
        player.handle(begin(game));
        memory.set_full(true);
        assert!(player.take_a_turn().shows("The game is not being saved"), "{game}");
        player.click("Menu").click("Save and quit");
        assert_eq!(player.dialog_title().as_deref(), Some("The game could not be saved"));
        assert!(player.0.state().requests.is_empty());
    }
}
