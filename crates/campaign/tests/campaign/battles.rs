use serde_json::json;
use undercroft_army::Planner;
use undercroft_campaign::{Action, Campaign, Phase, Refusal};
use undercroft_engine::{Game, Search, Setup, Status};

use crate::support::{
    KILL_TROLL, TO_BATTLE, TO_BATTLE_WITH_LOOT, actions, load, play, refusal, solution, start,
    start_with, state,
};

fn after_first_victory() -> Campaign {
    let mut game = start();
    play(&mut game, &format!("{TO_BATTLE_WITH_LOOT}; {KILL_TROLL}"));
    game
}

#[test]
fn the_outlook_is_known_from_the_start_and_follows_what_the_hero_finds() {
    let mut game = start();
    let monster = json!({"name": "Troll", "health": 240, "damage": 3, "traits": ["humanoid"]});
    // Six archers deal exactly 240 in the four rounds.
    let outlook = json!({"monster": monster, "last_floor": 1, "coins": 30, "promised": 0, "troops": {},
        "captives": {}, "advantage": 0, "needed": 60, "lack": 30});
    assert_eq!(state(&game)["outlook"], outlook);

    let events = play(&mut game, "right; right; take");
    assert_eq!(events.last(), Some(&json!({"type": "advantage_changed", "percent": 50})));
    assert_eq!(game.view().outlook().lack, Some(10));
    play(&mut game, "pick up");
    assert_eq!((game.view().outlook().coins, game.view().outlook().lack), (70, Some(0)));
}

#[test]
fn the_outlook_in_slices_is_the_outlook_found_at_once() {
    for health in ["health = 1", "health = 240", "health = 2_000", "health = 1_000_000_000"] {
        let [sliced, whole] = [(); 2].map(|()| start_with(&[("health = 240", health)]));
        assert!(!sliced.is_outlook_known());
        while !sliced.is_outlook_known() {
            sliced.advance_outlook(50);
        }
        assert_eq!(sliced.view().outlook().needed, whole.view().outlook().needed, "{health}");
    }
}

#[test]
fn a_vault_changes_the_outlook_as_was_predicted() {
    let mut game = start();
    play(&mut game, "right");
    let prize = game.view().vault_here().unwrap().1.best_prize();
    let (before, predicted) = (game.view().outlook().lack, game.view().outlook_with(prize).lack);
    play(&mut game, "enter");
    let moves = solution(&game);
    play(&mut game, &moves);
    assert_eq!(game.view().outlook().lack, predicted);
    assert!(predicted < before);
}

#[test]
fn the_sum_that_the_outlook_asks_for_wins_and_a_hopeless_battle_is_called_so() {
    let mut game = start_with(&[("chest_coins = 40", "chest_coins = 30")]);
    play(&mut game, "right; right; pick up; right; descend");
    for order in Planner::new(game.army()).finish().actions {
        game.apply(&Action::Army(order), &mut Vec::new()).unwrap();
    }
    assert_eq!(game.view().phase(), Phase::Boon);
    let hopeless = start_with(&[("health = 240", "health = 1_000_000_000")]);
    assert_eq!(hopeless.view().outlook().needed, None);
}

#[test]
fn the_coins_of_a_boss_who_bars_the_stairs_is_counted_on_once() {
    let mut game = start_with(&[
        ("damage = 99", r#"damage = 1, behaviour = ["guards"]"#),
        (r#"a.item = "axe""#, r#"a.enemy = "ogre""#),
    ]);
    let figures = |game: &Campaign| {
        let outlook = game.view().outlook();
        (outlook.coins, outlook.promised, outlook.lack)
    };
    assert_eq!(figures(&game), (30, 15, Some(15)));
    play(&mut game, "wait; right");
    assert_eq!(figures(&game), (45, 0, Some(15)));
}

#[test]
fn the_heros_coins_and_weapon_cross_to_the_army() {
    let mut game = start();
    let began = json!({"type": "battle_began", "act": 1, "coins": 40, "advantage": 50});
    assert_eq!(play(&mut game, TO_BATTLE_WITH_LOOT), [began]);
    assert_eq!((&state(&game)["coins"], game.rogue().hero().coins), (&json!(70), 0));
    play(&mut game, "recruit Bows archer=6; attack");
    assert_eq!(state(&game)["monster"]["health"], 240 - 90);
}

#[test]
fn only_the_stairs_of_an_acts_last_floor_lead_to_the_battle() {
    let mut game = start();
    assert!(matches!(refusal(&mut game, "descend"), Refusal::Rogue(_)));
    assert!(matches!(refusal(&mut game, "attack"), Refusal::NotNow(Phase::Dungeon)));
    let mut game = after_first_victory();
    play(&mut game, "boon might; ascend; descend");
    assert_eq!((&state(&game)["phase"], &state(&game)["floor"]), (&json!("dungeon"), &json!(2)));
}

#[test]
fn a_victory_offers_its_boons_and_is_not_yet_the_end() {
    let mut game = start();
    let events = play(&mut game, &format!("{TO_BATTLE_WITH_LOOT}; {KILL_TROLL}"));
    assert_eq!(events.last(), Some(&json!({"type": "act_won", "act": 1})));
    assert!(!events.contains(&json!({"type": "won"})));
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(actions(&game), ["boon might", "boon pockets"]);
    assert_eq!(state(&game)["boons_offered"], json!(["might", "pockets"]));
    assert!(matches!(refusal(&mut game, "boon wings"), Refusal::NoSuchBoon));
    assert!(matches!(refusal(&mut game, "undo"), Refusal::NotNow(Phase::Boon)));
}

#[test]
fn hero_and_army_go_on_into_the_next_act_with_the_boon() {
    let mut game = after_first_victory();
    let events = play(&mut game, "BOON Might");
    assert_eq!(events[1], json!({"type": "act_began", "act": 2, "healed": 30}));
    let now = state(&game);
    assert_eq!(
        (&now["act"], &now["floor"], &now["hero"]["weapon"]),
        (&json!(2), &json!(2), &json!("axe"))
    );
    assert_eq!(now["hero"]["stats"], json!({"str": 3, "maxhp": 60, "hp": 46}));
    assert_eq!(now["outlook"]["coins"], 10 + 25);
    assert_eq!(now["outlook"]["advantage"], 0, "a weakness costs the troops nothing");
    play(&mut game, "up; descend");
    assert_eq!(state(&game)["troops"][0]["units"]["archer"], json!([10, 10, 10, 10, 10, 10]));

    let mut game = after_first_victory();
    play(&mut game, "boon pockets");
    assert_eq!((game.rogue().hero().lockpicks, game.rogue().hero().potion_room()), (4, 2));
}

#[test]
fn an_act_with_no_boons_leads_straight_to_the_next() {
    let mut game = start_with(&[(r#"boons = ["might", "pockets"]"#, "")]);
    play(&mut game, &format!("{TO_BATTLE_WITH_LOOT}; {KILL_TROLL}"));
    assert_eq!((game.view().phase(), game.view().act_number()), (Phase::Dungeon, 2));
}

#[test]
fn the_last_monsters_death_wins() {
    let mut game = after_first_victory();
    let events = play(&mut game, "boon might; up; descend; attack; attack");
    assert!(events.contains(&json!({"type": "won"})));
    assert_eq!((game.status(), game.acts_won()), (Status::Won, 2));
    assert!(actions(&game).is_empty());
    assert!(matches!(refusal(&mut game, "attack"), Refusal::GameOver));
}

#[test]
fn the_heros_death_or_the_armys_ends_the_campaign() {
    let mut game = after_first_victory();
    play(&mut game, "boon might; up; left");
    for _ in 0..5 {
        if game.status() == Status::Playing {
            play(&mut game, "wait");
        }
    }
    assert_eq!((game.status(), game.view().phase()), (Status::Lost, Phase::Dungeon));

    let mut game = start();
    play(&mut game, &format!("{TO_BATTLE}; recruit Few archer=1; attack; attack; attack; attack"));
    assert_eq!((game.status(), game.view().phase()), (Status::Lost, Phase::Battle));
}

#[test]
fn the_player_is_never_left_with_nothing_to_do() {
    let mut game = start();
    play(&mut game, &format!("{TO_BATTLE}; lightning"));
    assert!(matches!(refusal(&mut game, "lightning"), Refusal::WouldLeaveNoArmy));
    assert!(!actions(&game).contains(&"lightning".into()));

    let mut penniless = start_with(&[("coins = 30", "coins = 0")]);
    assert_eq!(play(&mut penniless, TO_BATTLE).last(), Some(&json!({"type": "no_army"})));
    assert_eq!(penniless.status(), Status::Lost);
}

#[test]
fn lightning_alone_may_win_a_battle() {
    let bolts = ("price = 15, damage = 10", "price = 2, damage = 120");
    let mut game = start_with(&[("coins = 30", "coins = 4"), bolts]);
    play(&mut game, &format!("{TO_BATTLE}; lightning; lightning"));
    assert_eq!((game.status(), game.view().phase()), (Status::Playing, Phase::Boon));
}

#[test]
fn an_author_may_begin_on_a_floor_of_the_first_act_only() {
    let setup = |floor| Setup { floor: Some(floor), gifts: vec!["axe".into()], ..Setup::default() };
    let start = |floor| Campaign::start(load(&[]).unwrap(), &setup(floor));
    assert_eq!(start(1).unwrap().view().advantage(), 50);
    assert_eq!(start(2).unwrap_err().id, "campaign-floor-past-first-act");
}
