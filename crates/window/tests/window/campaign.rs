use std::path::Path;

use undercroft_engine::Position;
use undercroft_ui::campaign::{Phase, Strip};
use undercroft_ui::{Intent, MenuAction, Scene};

use crate::support::Player;

fn strip(player: &Player) -> Strip {
    let Scene::Campaign(scene) = player.scene() else { panic!("not a campaign") };
    scene.strip
}

/// Two acts of one corridor each. From the start: a vault, a chest, and the stairs.
fn after(lines: &[&str]) -> Player {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut player = Player::in_file(&crates.join("campaign/tests/campaign/small.toml"));
    for line in lines {
        player.play(&[line]).handle(MenuAction::Dismiss);
    }
    player
}

#[test]
fn the_strip_stands_above_each_of_the_three_games() {
    let phases = [
        (&[][..], Phase::Dungeon, "Small map"),
        (&["right", "enter"], Phase::Vault, "Treasures"),
        (&["right", "right", "right", "descend"], Phase::Battle, "The coming round"),
    ];
    for (lines, phase, landmark) in phases {
        let player = after(lines);
        assert_eq!(strip(&player).phase, phase);
        assert!(player.shows(landmark) && player.shows(&strip(&player).verdict.text), "{phase:?}");
    }
}

#[test]
fn a_click_on_the_hero_offers_the_vault_underfoot() {
    let mut player = after(&["right"]);
    assert!(player.handle(Intent::Click(Position::new(1, 1))).shows("Enter"));
    assert_eq!((player.dialog_title().is_some(), player.turn()), (true, 1));
}
