use eframe::egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable;
use undercroft_ui::{App, MenuId};

use crate::support::Player;

fn in_menu(menu: MenuId) -> Player {
    let mut player = Player::of(App::in_memory());
    player.handle(menu);
    player
}

fn dialog_labels(player: &Player) -> Vec<String> {
    let choices = &player.app().screen().dialog.unwrap().choices;
    choices.iter().map(|choice| choice.label.clone()).collect()
}

fn has_button(player: &Player, label: &str) -> bool {
    let mut nodes = player.0.query_all_by(|node| {
        node.role() == Role::Button && node.label().is_some_and(|name| name.starts_with(label))
    });
    nodes.next().is_some()
}

#[test]
fn the_chosen_row_stays_in_view() {
    let mut player = in_menu(MenuId::Book);
    let labels = dialog_labels(&player);
    let (first, last) = (&labels[0], labels.last().unwrap());
    assert!(has_button(player.press(Key::End), last) && !has_button(&player, first));
    assert!(has_button(player.press(Key::ArrowDown), first) && !has_button(&player, last));
}

#[test]
fn dragging_a_list_scrolls_it_and_chooses_nothing() {
    let mut player = in_menu(MenuId::Book);
    let labels = dialog_labels(&player);
    let from = player.button(&labels[8]);
    player.drag(from, from - vec2(0.0, 200.0));
    assert!(!has_button(&player, &labels[0]));
    assert_eq!(dialog_labels(&player), labels);
}

#[test]
fn keys_scroll_a_page_on_from_where_it_was_dragged_to() {
    let mut player = in_menu(MenuId::HelpOn("rogue"));
    let line = |player: &Player| player.app().screen().dialog.unwrap().scroll_within(usize::MAX);
    let from = player.0.get_by_role(Role::Dialog).rect().center();
    let dragged_to = line(player.drag(from, from - vec2(0.0, 100.0)));
    assert!(dragged_to > 1);
    assert_eq!(line(player.press(Key::ArrowUp)), dragged_to - 1);
    assert_eq!(line(player.press(Key::Home)), 0);
}
