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

#[test]
fn a_save_is_listed_by_the_round_that_its_screen_shows() {
    let mut player = Player::new();
    player.begin("classic");
    for line in ["recruit A giant=1", "undo", "recruit A giant=5", "attack"] {
        player.app.handle(Intent::Play(line.into()));
    }
    let Scene::Army(scene) = player.app.screen().game.unwrap().scene else { panic!("no army") };
    assert_eq!((scene.facts[0].text.as_str(), player.turn()), ("Round 2", 4));
    let list = player.again().choose("Saved games").dialog().choices;
    assert!(list[0].label.ends_with(", round 2"), "{}", list[0].label);
}

#[test]
fn a_fresh_war_is_introduced_in_words() {
    let mut player = Player::new();
    let log = player.choose("New game").choose("Fresh war").type_in("m").text();
    assert!(log.contains("\nFresh war. Raise troops"), "{log}");
}
