use eframe::egui::{Event, Key, Pos2, Role, vec2};
use egui_kittest::kittest::Queryable;
use undercroft_engine::Position;
use undercroft_ui::{Intent, Scene, rogue};

use crate::support::Player;

fn scene(player: &Player) -> rogue::Scene<'_> {
    let Scene::Rogue(scene) = player.scene() else { panic!("not a rogue") };
    scene
}

/// Moves the pointer along the hero's row until the game says that it is on a cell.
fn point_at(player: &mut Player, cell: Position) -> Pos2 {
    let map = player.0.get_by_label("Map").rect();
    let points = (0..30u8).map(|step| map.left_center() + vec2(f32::from(step) * 24.0, 25.0));
    points.into_iter().find(|&point| scene(player.hover(point)).cursor == Some(cell)).unwrap()
}

#[test]
fn pointing_shows_the_path_and_the_item_and_a_click_walks_there() {
    let mut player = Player::in_example("rogue.toml");
    let mace = Position::new(2, 2);
    let point = point_at(&mut player, mace);
    assert_eq!(scene(&player).path, [mace]);
    assert!(player.shows(&scene(&player).inspection.unwrap().title));
    assert_eq!(scene(player.drag(point, point)).hero.position, mace);

    let before = scene(&player).hero.weapon.name.to_owned();
    assert_ne!(scene(player.click("Take")).hero.weapon.name, before);
}

#[test]
fn an_animation_delays_no_key_and_can_be_turned_off() {
    let mut player = Player::in_example("rogue.toml");
    player.0.input_mut().events.extend(["d", "a", "d"].map(|key| Event::Text(key.into())));
    player.0.step();
    assert_eq!(player.turn(), 3);

    let frames_after_a_blow = |player: &mut Player| {
        player.settle().0.state_mut().app.handle(Intent::Play("right".into()));
        player.0.state_mut().app.take_request();
        player.0.run()
    };
    assert!(frames_after_a_blow(&mut player) > 2);
    player.change_settings(|settings| settings.animations = false);
    assert_eq!(frames_after_a_blow(&mut player), 1);
}

#[test]
fn the_map_shifts_so_that_the_cards_hide_no_enemy() {
    let open = ".".repeat(30);
    let mut player = Player::in_corridor(&format!("{open}@.......b{open}>"));
    let bandit = scene(&player).enemies[0].position;
    assert!(point_at(&mut player, bandit).x < player.0.get_by_label("Small map").rect().left());
}

#[test]
fn an_enemy_in_sight_that_the_map_has_no_room_for_is_pointed_to() {
    let mut player = Player::in_corridor("b.......@.......b>");
    let pointers = |player: &Player| {
        player
            .0
            .query_all_by_role_and_label(Role::Image, "Bandit")
            .filter(|it| it.rect().width() < 40.0)
            .count()
    };
    assert_eq!(pointers(&player), 1);
    assert_eq!(pointers(player.click("Zoom out").click("Zoom out")), 0);
}

#[test]
fn a_double_click_walks_once_and_strikes_once() {
    let mut player = Player::in_corridor("@.........b>");
    let near = point_at(&mut player, Position::new(0, 1));
    assert_eq!(player.double_click(near).turn(), 1);

    let mut player = Player::in_corridor("@b>");
    let bandit = point_at(&mut player, Position::new(0, 1));
    assert_eq!(player.double_click(bandit).turn(), 1);
}

#[test]
fn a_double_click_on_resign_does_not_confirm_it() {
    let mut player = Player::in_example("rogue.toml");
    let resign = player.press(Key::Escape).button("Resign");
    assert_eq!(player.double_click(resign).dialog_title().unwrap(), "Resign");
}

#[test]
fn the_pointer_moves_the_look_cursor_but_not_the_map() {
    let open = ".".repeat(30);
    let mut player = Player::in_corridor(&format!("{open}@{open}>"));
    let cell = Position::new(0, 33);
    let point = point_at(player.write("x"), cell);
    assert_eq!(scene(player.hover(point + vec2(1.0, 0.0))).cursor, Some(cell));
    assert_eq!(scene(&player).looked_at, Some(Position::new(0, 30)));
}

#[test]
fn the_messages_cover_no_part_of_the_map() {
    let player = Player::in_built_in("rogue");
    let [map, messages] = ["Map", "Messages"].map(|name| player.0.get_by_label(name).rect());
    assert!(map.bottom() <= messages.top());
}

#[test]
fn a_click_on_the_messages_opens_them() {
    let mut player = Player::in_example("rogue.toml");
    assert_eq!(player.click("Messages").dialog_title().unwrap(), "Messages");
}
