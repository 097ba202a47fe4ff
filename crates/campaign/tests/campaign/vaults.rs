use serde_json::json;
use undercroft_campaign::{Campaign, Phase, Refusal};
use undercroft_engine::{Chance, Difficulty, Game, Line, Setup, Status};

use crate::support::{TO_BATTLE, actions, load, play, refusal, solution, start, state};

fn in_vault() -> Campaign {
    let mut game = start();
    play(&mut game, "right; enter");
    game
}

#[test]
fn a_vault_is_entered_from_its_door_and_only_once() {
    let mut game = start();
    assert!(matches!(refusal(&mut game, "enter"), Refusal::NoVaultHere));
    play(&mut game, "right");
    assert!(actions(&game).contains(&"enter".into()));
    assert_eq!(
        state(&game)["vault"],
        json!({"id": "cell", "captives": {"giant": 1}, "extra": {"giant": 1, "archer": 2}, "health_step": 10})
    );
    assert_eq!(play(&mut game, "enter"), [json!({"type": "vault_entered", "vault": "cell"})]);
    assert_eq!(state(&game)["phase"], "vault");
    assert!(state(&game)["hero"]["mana"].is_number());
    assert!(matches!(refusal(&mut game, "descend"), Refusal::NotNow(Phase::Vault)));
    let ended = json!({"type": "vault_ended", "end": "left", "captives": {}});
    assert_eq!(play(&mut game, "leave"), [ended]);
    assert!(matches!(refusal(&mut game, "enter"), Refusal::NoVaultHere));
    assert_eq!(game.turn(), 3);
}

#[test]
fn the_best_solution_frees_everyone_and_they_join_the_next_squad() {
    let mut game = in_vault();
    let moves = solution(&game);
    let everyone = json!({"giant": 2, "archer": 2});
    let ended = json!({"type": "vault_ended", "end": "solved", "captives": everyone});
    assert_eq!(play(&mut game, &moves).last(), Some(&ended));
    assert_eq!(state(&game)["outlook"]["captives"], everyone);
    play(&mut game, "right; right; descend; recruit Freed archer=1");
    let units = json!({"giant": [50, 50], "archer": [10, 10, 10]});
    assert_eq!(state(&game)["troops"], json!([{"name": "Freed", "units": units}]));
}

#[test]
fn each_step_below_the_best_health_frees_one_fewer() {
    let game = in_vault();
    let vault = game.view().vault().unwrap();
    let freed = |short| vault.prize(vault.best_health() - short).total();
    assert_eq!([0, 1, 10, 11, 20, 21].map(freed), [4, 3, 3, 2, 2, 1]);
    assert_eq!(vault.prize(1).total(), 1);
}

#[test]
fn an_undo_or_a_restart_forfeits_the_extra_alone() {
    for line in ["undo", "restart"] {
        let mut game = in_vault();
        let moves = solution(&game);
        play(&mut game, moves.split(';').next().unwrap());
        assert_eq!(play(&mut game, line).last(), Some(&json!({"type": "extra_forfeited"})));
        assert_eq!(state(&game)["vault"]["extra"], json!({}));
        assert_eq!(play(&mut game, &moves).last().unwrap()["captives"], json!({"giant": 1}));
    }
}

#[test]
fn a_restart_before_any_step_forfeits_nothing() {
    let mut game = in_vault();
    play(&mut game, "restart");
    assert!(game.view().vault().unwrap().has_extra());
}

#[test]
fn dying_in_a_vault_costs_only_its_prize() {
    let content = load(&[(r#"puzzle = "easy""#, r#"puzzle = "normal""#)]).unwrap();
    let fail_vault = |seed| {
        let mut game =
            Campaign::start(content.clone(), &Setup::new(seed, Difficulty::Normal)).unwrap();
        play(&mut game, "right");
        let (hero, mut chance) = (game.rogue().hero().clone(), Chance::new(seed, 0));
        let mut events = play(&mut game, "enter");
        while game.view().phase() == Phase::Vault {
            let steps: Vec<_> = actions(&game).into_iter().filter(|line| line != "leave").collect();
            let step = chance.pick(&steps).unwrap();
            let vault = game.view().vault().unwrap();
            let action = vault.puzzle.read(&Line::read(step).unwrap().unwrap()).unwrap();
            let was_foreseen = vault.would_fail(&action);
            events = play(&mut game, step);
            assert_eq!(events.last().unwrap()["end"] == "failed", was_foreseen);
        }
        (events.last().unwrap()["end"] == "failed").then_some((game, hero))
    };
    let (game, hero) = (0..50).find_map(fail_vault).unwrap();
    assert_eq!((game.status(), game.rogue().hero()), (Status::Playing, &hero));
    assert!(game.army().volunteers().is_empty());
}

#[test]
fn play_does_not_change_what_lies_behind_a_door() {
    let mut slow_player = start();
    play(&mut slow_player, "wait; right; right; pick up; left; enter");
    assert_eq!(state(&slow_player)["map"], state(&in_vault())["map"]);
}

#[test]
fn a_vault_may_be_left_alone() {
    let mut game = start();
    play(&mut game, TO_BATTLE);
    assert_eq!((game.view().phase(), game.view().totals().vaults_entered), (Phase::Battle, 0));
}
