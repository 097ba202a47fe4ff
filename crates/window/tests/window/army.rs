use eframe::egui::pos2;
use undercroft_ui::{Scene, army};

use crate::support::Player;

fn scene(player: &Player) -> army::Scene<'_> {
    let Scene::Army(scene) = player.scene() else { panic!("not an army") };
    scene
}

fn depths(player: &Player) -> Vec<usize> {
    scene(player).rows.iter().map(|row| row.depth).collect()
}

fn with_two_squads() -> Player {
    let mut player = Player::in_built_in("classic");
    player.play(&["recruit First giant=2", "attack", "recruit Second archer=1"]);
    assert_eq!(depths(&player), [0, 0]);
    player
}

#[test]
fn the_mouse_alone_chooses_an_element_recruits_and_attacks_as_forecast() {
    let mut player = Player::in_built_in("army");
    let element = scene(&player).elements[1].name.to_owned();
    player.click(&element).click("Recruit");
    let more = format!("{}: one more", scene(&player).form.unwrap().units[0].name);
    player.click(&more).click(&more).click("OK");
    assert_eq!(scene(&player).rows[0].platoons[0].count, 2);

    let army::MonsterCard { health, health_after, .. } = scene(&player).monster;
    assert!(player.shows(&format!("{health} → {health_after}")));
    assert_eq!(scene(player.click("Attack")).monster.health, health_after);
}

#[test]
fn dragging_one_banner_onto_another_merges_them() {
    let mut player = with_two_squads();
    player.drag(player.button("First"), player.button("Second")).write("Host").click("OK");
    assert_eq!(depths(&player), [0, 1, 1]);
    assert_eq!(depths(player.click("Fold: Host")), [0]);
}

#[test]
fn marked_banners_merge() {
    let mut player = with_two_squads();
    player.click("First").click("Second");
    assert!(scene(&player).rows.iter().all(|row| row.selected));
    assert_eq!(depths(player.click("Merge").click("OK")), [0, 1, 1]);
}

#[test]
fn a_drop_on_a_squad_inside_an_army_merges_with_that_army() {
    let mut player = with_two_squads();
    player.play(&["merge Host First Second", "attack", "recruit Third archer=1"]);
    player.drag(player.button("Third"), player.button("Second")).click("OK");
    assert_eq!(depths(&player), [0, 1, 2, 2, 1]);
}

#[test]
fn a_drag_scrolls_the_list_to_a_banner_that_was_out_of_sight() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let scenario = "game = 'army'
        units.archer = { price = 1, health = 9, damage = 1 }
        monsters = [{ health = 9000, damage = 0 }]";
    std::fs::write(&file, scenario).unwrap();
    let mut player = Player::in_file(file.path());
    for name in ["Top", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "Bottom"] {
        player.play(&[&format!("recruit {name} archer=1"), "attack"]);
    }
    assert!(!player.shows("Top"));

    let from = player.button("Bottom");
    player.hover(from).0.drag_at(from);
    player.hover(pos2(from.x, from.y - 60.0)).hover(pos2(from.x, 10.0));
    let to = player.button("Top");
    player.hover(to).0.drop_at(to);
    player.settle().click("OK");
    let rows = scene(&player).rows;
    let merged: Vec<_> = rows.iter().filter(|row| row.depth == 1).map(|row| row.name).collect();
    assert_eq!(merged, ["Top", "Bottom"]);
}
