//! What the army's screen works out between frames.

use undercroft_army::Kind;
use undercroft_ui::army::Gesture;
use undercroft_ui::{Intent, Key, Scene};

use crate::support::Player;

fn shows_par(player: &Player) -> bool {
    let Scene::Army(scene) = player.app.screen().game.unwrap().scene else { panic!("no army") };
    let notes = scene.elements.iter().flat_map(|card| &card.notes).map(ToString::to_string);
    notes.chain(scene.facts.iter().map(|fact| fact.text.clone())).any(|text| text.contains("Par"))
}

#[test]
fn the_par_is_worked_out_in_slices_and_once_for_each_element() {
    for game in ["classic", "army"] {
        let mut player = Player::new();
        assert!(!shows_par(player.begin(game)));
        assert!(player.finish_searches() > 1 && shows_par(&player), "{game}");
    }
    let mut player = Player::new();
    player.begin("army").app.tick();
    assert!(player.press(Key::Right).finish_searches() > 1 && shows_par(&player));
    assert!(player.press(Key::Enter).finish_searches() == 0 && shows_par(&player));
}

#[test]
fn in_the_form_help_opens_and_a_minus_stops_at_none() {
    let mut player = Player::new();
    player.begin("classic").type_in("r").app.handle(Intent::Army(Gesture::Fewer(Kind::Archer)));
    assert_eq!(player.press(Key::Enter).turn(), 0);
    assert_eq!(player.press(Key::F1).app.screen().dialog.unwrap().title, "Help");
}
