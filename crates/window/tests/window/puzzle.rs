use eframe::egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use undercroft_engine::Position;
use undercroft_ui::{Scene, puzzle};

use crate::support::Player;

fn scene(player: &Player) -> puzzle::Scene<'_> {
    let Scene::Puzzle(scene) = player.scene() else { panic!("not a puzzle") };
    scene
}

#[test]
fn both_queues_are_dealt_with_the_next_cost() {
    let player = Player::in_example("puzzle.toml");
    let scene = scene(&player);
    for queue in [&scene.enemies, &scene.treasures] {
        assert!(player.shows(&queue.preview.text));
        assert!(queue.cards.iter().all(|card| player.shows(&card.name)));
    }
}

#[test]
fn a_click_lands_on_the_cell_under_it_and_undo_takes_it_back() {
    let mut player = Player::in_example("puzzle.toml");
    // The level is 5 by 10 inside its wall, and as big as the map's room allows.
    let map = player.0.get_by_label("Map").rect();
    let side = (map.size() / vec2(12.0, 7.0)).min_elem();
    let treasure = map.center() + vec2(-3.5, -1.0) * side;
    assert_eq!(scene(player.drag(treasure, treasure)).hero, Position::new(1, 1));
    assert_eq!(scene(player.click("Undo")).hero, Position::new(0, 0));
    assert_eq!(scene(player.press(Key::ArrowRight)).hero, Position::new(0, 1));
}
