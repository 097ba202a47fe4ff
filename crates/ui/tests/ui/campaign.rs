//! What the campaign's screen works out between frames.

use undercroft_ui::{Intent, Scene};

use crate::support::Player;

fn outlook(player: &Player) -> String {
    let Scene::Campaign(scene) = player.app.screen().game.unwrap().scene else { panic!() };
    scene.strip.verdict.text
}

fn log(player: &Player) -> Vec<String> {
    let log = player.app.screen().game.unwrap().log;
    log.newest_first().map(|(message, _)| message.to_string()).collect()
}

#[test]
fn the_outlook_is_found_in_slices_and_the_log_is_the_same_for_a_player_who_does_not_wait() {
    let (mut patient, mut hasty) = (Player::new(), Player::new());
    assert_eq!(outlook(patient.begin("campaign")), "Counting…");
    let slices = patient.finish_searches();
    assert!(slices > 1, "{slices}");
    assert!(outlook(&patient).starts_with("Army lacks"), "{}", outlook(&patient));
    assert!(log(&patient)[0].contains("lacks"), "{:?}", log(&patient));

    for player in [&mut patient, hasty.begin("campaign")] {
        player.app.handle(Intent::Play("wait".into()));
    }
    assert_eq!((outlook(&hasty), log(&hasty)), (outlook(&patient), log(&patient)));
}
