//! Keys, as desktops and browsers report them.

use eframe::egui::{Event, Key, Modifiers};
use undercroft_ui::MenuId;

use crate::support::Player;

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

/// A press and a release of a physical key, with what the layout types there.
fn stroke(physical_key: Key, text: &str) -> impl Iterator<Item = Event> {
    let text = (!text.is_empty()).then(|| Event::Text(text.to_owned()));
    [Some(key(physical_key, true)), text, Some(key(physical_key, false))].into_iter().flatten()
}

fn in_long_corridor() -> Player {
    Player::in_corridor("@....................b.>")
}

#[test]
fn a_press_is_one_step_in_every_layout_and_on_the_number_pad() {
    let mut player = in_long_corridor();
    let in_layouts = ["d", "D", "в", "а", "Д", "δ"].map(|letter| (Key::D, letter));
    let on_the_pad = [(Key::Num6, "6"), (Key::ArrowRight, ""), (Key::Num5, "5"), (Key::Num5, "")];
    for (turn, (physical_key, text)) in (1..).zip(in_layouts.into_iter().chain(on_the_pad)) {
        assert_eq!(player.send(stroke(physical_key, text)).turn(), turn, "{physical_key:?} {text}");
    }
}

#[test]
fn latin_letters_and_symbols_match_by_character_and_the_name_of_a_key_is_no_text() {
    let mut player = in_long_corridor();
    assert_eq!(player.send(stroke(Key::H, "d")).turn(), 1);
    player.send(stroke(Key::Num5, "%")).send(stroke(Key::Comma, "р"));
    assert_eq!(player.send(["AltGraph", "Dead"].map(|name| Event::Text(name.into()))).turn(), 1);
    for (physical_key, text) in [(Key::Num7, "?"), (Key::F1, "")] {
        assert_eq!(player.send(stroke(physical_key, text)).dialog_title().as_deref(), Some("Help"));
        player.press(Key::Escape);
    }
}

#[test]
fn a_field_gets_the_letters_of_the_layout() {
    let mut player = in_long_corridor();
    player.handle(MenuId::SaveAs).send(stroke(Key::Z, "Я").chain(stroke(Key::Period, "ю")));
    assert_eq!(player.app().screen().dialog.unwrap().field.as_deref(), Some("Яю"));
}

#[test]
fn enter_held_down_acts_once() {
    let mut player = in_long_corridor();
    for _ in 0..3 {
        player.send([key(Key::Enter, true)]);
    }
    assert_eq!((player.dialog_title().as_deref(), player.turn()), (Some("Commands"), 0));
}

#[test]
fn keys_typed_ahead_and_a_held_key_stop_when_an_enemy_appears() {
    let (mut typing_ahead, mut holding) = (in_long_corridor(), in_long_corridor());
    typing_ahead.write(&"d".repeat(20));
    for _ in 0..20 {
        holding.send([key(Key::D, true), Event::Text("d".into())]);
    }
    holding.send([key(Key::D, false)]);
    for player in [&mut typing_ahead, &mut holding] {
        assert!(player.turn() == 13 && player.shows("Bandit"), "turn {}", player.turn());
        assert_eq!(player.send(stroke(Key::D, "d")).turn(), 14);
    }
}
