//! The campaign's bots. The manual's figures come from far more games than these.

use undercroft_campaign::{Action, Campaign};
use undercroft_lab::{Ending, SimConfig, Simulation};
use undercroft_store::Source;

fn simulation(bot: &str, games: u64) -> Simulation<Campaign> {
    let content = Source::built_in("campaign").unwrap().playable::<Campaign>().unwrap();
    Simulation::new(content, SimConfig { bot: Some(bot.into()), games, ..SimConfig::default() })
        .unwrap()
}

#[test]
fn careful_wins_a_game_with_every_vault_on_its_way() {
    let simulation = simulation("careful", 12);
    let mut games = (0..12).map(|number| {
        let mut vaults = 0;
        let ending =
            simulation.repeat(number, |action| vaults += u32::from(*action == Action::Enter));
        (ending.unwrap(), vaults)
    });
    assert_eq!(games.find(|&(ending, _)| ending != Ending::Lost), Some((Ending::Won, 6)));
}

#[test]
fn skipper_touches_no_vault_and_no_chest() {
    let simulation = simulation("skipper", 3);
    for number in 0..3 {
        let ending = simulation.repeat(number, |action| {
            assert!(!matches!(
                action,
                Action::Enter | Action::Rogue(undercroft_rogue::Action::Pick(_))
            ));
        });
        assert!(matches!(ending, Ok(Ending::Won | Ending::Lost)), "{ending:?}");
    }
}

#[test]
fn random_never_wins() {
    assert_eq!(simulation("random", 20).run(1, &|| ()).unwrap().won, 0);
}
