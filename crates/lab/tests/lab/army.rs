//! The army's bots.

use undercroft_army::Army;
use undercroft_engine::Difficulty;
use undercroft_lab::{SimConfig, Simulation, bots};
use undercroft_store::Source;

fn simulation(game: &str, bot: &str) -> Option<Simulation<Army>> {
    let source = Source::built_in(game).unwrap();
    let config = SimConfig {
        bot: Some(bot.into()),
        games: 3,
        difficulty: Difficulty::Hard,
        ..SimConfig::default()
    };
    Simulation::new(source.playable::<Army>().unwrap(), config).ok()
}

#[test]
fn on_hard_the_planners_win_and_every_other_bot_loses() {
    for bot in bots::<Army>() {
        let results = simulation("army", bot).unwrap().run(1, &|| ()).unwrap();
        let expected = if bot.starts_with("planner") { (3, 0) } else { (0, 3) };
        assert_eq!((results.won, results.lost), expected, "{bot}");
    }
}

#[test]
fn the_classic_has_a_planner_but_none_for_an_element() {
    assert_eq!(simulation("classic", "planner").unwrap().run(1, &|| ()).unwrap().won, 3);
    assert!(simulation("classic", "planner-fire").is_none());
}
