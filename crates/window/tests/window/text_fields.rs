use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use undercroft_ui::{Dialog, MenuId, Scene, army};

use crate::keys::key;
use crate::support::Player;

fn in_prompt() -> Player {
    let mut player = Player::in_example("rogue.toml");
    player.handle(MenuId::SaveAs);
    player
}

fn field(player: &Player) -> &str {
    player.app().screen().dialog.unwrap().field.as_deref().unwrap()
}

fn battle(player: &Player) -> army::Scene<'_> {
    let Scene::Army(scene) = player.scene() else { panic!("not an army") };
    scene
}

#[test]
fn text_is_typed_and_pasted_at_the_caret_and_over_a_selection() {
    let mut player = in_prompt();
    player.write("ad").press(Key::ArrowLeft).write("b").send([Event::Paste(" c\n".into())]);
    assert_eq!(field(&player), "abcd");
    player.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    assert_eq!(field(player.settle().write("z")), "z");
    assert_eq!(player.press(Key::Escape).dialog_title(), None);
    assert_eq!(player.turn(), 0);
}

#[test]
fn typing_into_a_full_field_loses_none_of_its_text() {
    let (mut player, full) = (in_prompt(), "a".repeat(Dialog::MAX_FIELD_LENGTH));
    assert_eq!(field(player.write(&full).press(Key::Home).write("b")), full);
}

#[test]
fn keys_and_text_that_come_in_one_frame_keep_their_order() {
    let mut player = Player::in_built_in("classic");
    let text = |text: &str| text.chars().map(|letter| Event::Text(letter.into())).collect();
    let press = |pressed| vec![key(pressed, true), key(pressed, false)];
    let events: [Vec<Event>; 6] =
        [text("r2"), press(Key::ArrowUp), text("Fr 3"), press(Key::Enter), text("f"), text("r")];
    let scene = battle(player.send(events.concat()));
    assert_eq!((scene.rows[0].name, scene.rows[0].platoons[0].count), ("Fr 3", 2));
    assert_eq!(player.turn(), 2);
}

#[test]
fn a_click_moves_typing_from_a_count_to_the_name_and_tab_moves_it_back() {
    let mut player = Player::in_built_in("classic");
    let name = player.write("r").0.get_by_role(Role::TextInput).rect().center();
    let form =
        battle(player.drag(name, name).write("7th").press(Key::Tab).write("2")).form.unwrap();
    assert_eq!((form.name.as_str(), form.units[0].count), ("7th", 2));
}
