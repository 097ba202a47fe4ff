//! The rogue as people and scripts play it.

use serde_json::json;

use crate::support::{Sandbox, example};

/// The lines that win `examples/rogue.toml`.
const WINNING_LINES: &str = "right\ntake\nfight\nfight\ntrain str\nright\nright\ntravel 2 9\n\
                             fight\nfight\ntravel 2 12\ndescend\n";

/// The example's hero in a long corridor, at whose end something lies or waits.
fn corridor(sandbox: &Sandbox, end: &str) -> &'static str {
    sandbox.write("crypt.toml", std::fs::read(example("rogue.toml")).unwrap());
    sandbox.write("rogue-bottom.map", std::fs::read(example("rogue-bottom.map")).unwrap());
    let floors = format!(
        r#"game = "rogue"
        extends = "crypt.toml"
        hero.lockpicks = 1
        floors = [{{ map = "@...........X>", legend.X = {{ {end} }} }}, {{ map = ".............<" }}]"#
    );
    sandbox.write("corridor.toml", floors);
    "corridor.toml"
}

#[test]
fn a_script_wins_the_example_by_its_numbers() {
    let replies = Sandbox::new().json(&["play", &example("rogue.toml")], WINNING_LINES);
    assert!(replies.iter().all(|reply| reply["ok"] == true), "{replies:#?}");
    let actions = json!(["right", "wait", "fight"]);
    assert_eq!(
        replies[0]["actions"], actions,
        "a new action that is allowed here belongs in the list"
    );
    let blow = "You hit Skeleton for 13 (roll 4+3, Holy mace ×2 against undead, defence -1).";
    assert_eq!(replies[3]["messages"][0], blow);
    let last = replies.last().unwrap();
    assert_eq!((&last["status"], &last["actions"]), (&json!("won"), &json!([])));
    assert_eq!(
        last["state"]["hero"]["stats"],
        json!({"str": 8, "agi": 4, "end": 4, "maxhp": 40, "hp": 13})
    );
}

#[test]
fn a_refused_line_says_why_and_changes_nothing() {
    let lines =
        "up\ntake\ndrink 1\ndrink 0\ntrain str\ntrain stl\nopen left\npick\ndescend\ntravel 0 0";
    let replies = Sandbox::new().json(&["play", &example("rogue.toml")], lines);
    for reply in &replies[1..] {
        assert_eq!((&reply["ok"], &reply["turn"]), (&json!(false), &json!(0)), "{reply}");
        assert_eq!(
            (&reply["state"], reply["messages"].as_array().unwrap().len()),
            (&replies[0]["state"], 1)
        );
    }
    assert!(replies[6]["messages"][0].as_str().unwrap().contains("“str”"));
}

#[test]
fn plain_text_gives_bearings_and_stakes_and_finishes_the_game_in_every_language() {
    for (language, phrases) in [
        ("en", ["Skeleton, 2 east", "could kill you in 7 turns", "damage 3 → 7", "Victory"]),
        ("ru", ["Skeleton, 2 на восток", "может убить за 7 ходов", "урон 3 → 7", "Победа"]),
        ("bg", ["Skeleton, 2 на изток", "може да убие за 7 хода", "щети 3 → 7", "Победа"]),
    ] {
        let arguments = ["play", &example("rogue.toml"), "--plain", "--lang", language];
        let said = Sandbox::new().run(&arguments, format!("help\n{WINNING_LINES}")).success();
        assert!(
            phrases.iter().all(|phrase| said.contains(phrase)) && !said.contains('\x1b'),
            "{said}"
        );
    }
}

#[test]
fn the_line_modes_drop_nothing_when_an_enemy_appears() {
    let sandbox = Sandbox::new();
    let replies =
        sandbox.json(&["play", corridor(&sandbox, "enemy = 'bandit'")], "right\n".repeat(9));
    assert_eq!(replies[9]["state"]["hero"]["position"], json!([0, 9]));
}

#[test]
fn an_author_begins_on_a_floor_with_gifts() {
    let sandbox = Sandbox::new();
    let replies = sandbox.json(&["play", "rogue", "--floor", "3", "--give", "salve"], "");
    assert_eq!(replies[0]["state"]["floor"], 3);
    assert!(replies[0]["state"]["hero"]["potions"].as_array().unwrap().contains(&json!("salve")));
    for (option, value, words) in [("--floor", "99", "floors 1 to"), ("--give", "salv", "“salve”?")]
    {
        let report = sandbox.run(&["play", "rogue", option, value], "").failure(2);
        assert!(report.contains(words), "{report}");
    }
    assert!(sandbox.saves().is_empty());
}

#[test]
fn a_find_is_judged_against_what_he_holds_and_named_again_when_the_floor_is_explored() {
    let sandbox = Sandbox::new();
    for (item, verdict) in [
        ("helm", "You stop. You find: Iron helm (better)."),
        ("mace", "You stop. You find: Holy mace (trade-off)."),
        ("stick", "You stop. You find: Stick (no better)."),
    ] {
        let file = corridor(&sandbox, &format!("item = '{item}'"));
        let said = sandbox.run(&["play", file, "--plain"], "explore\n".repeat(4)).success();
        assert!(said.contains(verdict), "{said}");
        assert_eq!(said.contains("Still on this floor: "), item == "helm", "{said}");
    }
}

#[test]
fn a_weakness_of_the_weapon_left_behind_is_no_loss() {
    let sandbox = Sandbox::new();
    let arguments = ["play", corridor(&sandbox, "item = 'stick'"), "--give", "mace", "--plain"];
    let said = sandbox.run(&arguments, "explore\nlook").success();
    let both = "You give up: ×2 against undead; You are rid of: ×0.5 against humanoid";
    assert!(said.contains(both), "{said}");
}

#[test]
fn look_lists_an_enemy_that_was_left_standing_out_of_sight() {
    let sandbox = Sandbox::new();
    let arguments = ["play", corridor(&sandbox, "enemy = 'bandit'"), "--plain"];
    let said = sandbox.run(&arguments, "explore\nleft\nlook").success();
    assert!(said.contains("Bandit, 9 east (travel 0 12): Last seen here."), "{said}");
}

#[test]
fn a_potion_says_what_it_changed() {
    let arguments = ["play", "rogue", "--seed", "1", "--give", "fury", "--plain"];
    let said = Sandbox::new().run(&arguments, "drink 1").success();
    assert!(said.contains("You drink Fury. Effect: Strength +"), "{said}");
}

#[test]
fn a_death_by_what_resists_his_weapon_says_so() {
    let sandbox = Sandbox::new();
    let arguments = ["play", corridor(&sandbox, "enemy = 'bandit'"), "--give", "mace", "--plain"];
    let said = sandbox.run(&arguments, "right\n".repeat(11) + &"wait\n".repeat(9)).success();
    assert!(said.contains("A poor choice of weapon: Holy mace, ×0.5 against humanoid."), "{said}");
}

#[cfg(unix)]
mod terminal {
    use super::corridor;
    use crate::support::keys::{DOWN, ENTER, ESCAPE, RIGHT};
    use crate::support::{Sandbox, Screen, example};

    fn crypt(sandbox: &Sandbox) -> Screen {
        let mut screen = Screen::start(sandbox, &["play", &example("rogue.toml")]);
        screen.see("turn 0");
        screen
    }

    #[test]
    fn arrows_and_enter_win_without_colour_and_the_stakes_come_first() {
        let sandbox = Sandbox::new().with("NO_COLOR", "1");
        let mut screen = crypt(&sandbox);
        screen.press(RIGHT).see("could kill you in 7 turns").see("damage 3 → 7");
        assert_eq!(screen.terminal().cursor_position(), screen.find("@"));
        screen.press(ENTER).choose("Take").see("you hit 100% for 13 (×2)");
        screen.press(RIGHT).see("×2 against undead, defence -1").press(RIGHT);
        screen.press(ENTER).choose("Train").see("damage 7 → 8").choose("Strength");
        for _ in 0..13 {
            screen.press(RIGHT);
        }
        screen.press(ENTER).choose("Descend").see("Victory").see("Skeleton ×1");
        screen.choose("same seed").see("turn 0");
    }

    #[test]
    fn letters_work_in_cyrillic_and_capitals_and_the_number_pad_steps_once() {
        let sandbox = Sandbox::new();
        let mut screen = Screen::start(&sandbox, &["play", corridor(&sandbox, "item = 'helm'")]);
        screen.see("turn 0");
        for (turn, key) in (1..).zip(["в", "D", "Д", "6", "я"]) {
            screen.press(key).see(&format!("turn {turn}"));
        }
        screen.see("····@");
    }

    #[test]
    fn keys_typed_ahead_are_dropped_when_an_enemy_appears() {
        let sandbox = Sandbox::new();
        let mut screen = Screen::start(&sandbox, &["play", corridor(&sandbox, "enemy = 'bandit'")]);
        screen.see("turn 0").type_ahead(&RIGHT.repeat(12)).see("In sight: Bandit");
        screen.press("i").see("Lockpicks: 1").press(ESCAPE).see("turn 4");
    }

    #[test]
    fn an_arrow_points_to_an_enemy_in_sight_beyond_the_map_and_the_difficulty_is_shown() {
        let sandbox = Sandbox::new();
        let (file, rows) = (corridor(&sandbox, "item = 'helm'"), r".\n".repeat(22));
        let shaft = format!(
            r#"game = "rogue"
            extends = "{file}"
            senses.sight = 24
            floors = [{{ map = "@\n{rows}b\n>", legend.b.enemy = "bandit" }}, {{ map = ".\n{rows}.\n<" }}]"#
        );
        sandbox.write("shaft.toml", shaft);
        let mut screen = Screen::start(&sandbox, &["play", "shaft.toml", "--difficulty", "normal"]);
        screen.see("In sight: Bandit").see("difficulty: normal, turn 0");
        assert_eq!(screen.find("↓").1, screen.find("@").1);
    }

    #[test]
    fn the_keys_that_take_and_pick_first_walk_to_the_find() {
        let sandbox = Sandbox::new();
        let mut screen = Screen::start(&sandbox, &["play", corridor(&sandbox, "item = 'helm'")]);
        screen.see("turn 0").press("e").see("defence 1 → 3");
        screen.press("g").see("turn 12").press("g").see("You take Iron helm");
        let chest = corridor(&sandbox, "chest = 'helm', lock = 1");
        let mut screen = Screen::start(&sandbox, &["play", chest]);
        screen.see("turn 0").press("e").see("You find: Chest").press("o").see("You have arrived");
    }

    #[test]
    fn the_key_to_fight_declines_to_set_off_a_deadly_burst() {
        let sandbox = Sandbox::new();
        let file = corridor(&sandbox, "enemy = 'bandit'");
        let bomb = "enemies.bandit = { health = 1, behaviour = { kind = 'bursts', damage = 50 } }";
        sandbox.write("bomb.toml", format!("game = 'rogue'\nextends = '{file}'\n{bomb}"));
        let mut screen = Screen::start(&sandbox, &["play", "bomb.toml"]);
        screen.see("turn 0").press("e").see("bursts for 50").see("could kill you in 1 turn");
        screen.press("f").see("The next blow could kill you").see("turn 4");
    }

    #[test]
    fn a_chest_shows_its_odds_and_a_step_into_it_spends_no_pick() {
        let sandbox = Sandbox::new();
        let chest = corridor(&sandbox, "chest = 'helm', lock = 3");
        let mut screen = Screen::start(&sandbox, &["play", chest]);
        screen.see("turn 0").press("e").see("You find: Chest").press("r").choose("Chest");
        screen.see("You have arrived").see("100% the pick breaks").see("Gear shifts inside");
        screen.press(RIGHT).see("Leave it").press(RIGHT).press(DOWN).press(ENTER).see("picks 1");
        screen.press("o").see("The pick breaks (100%)").see("picks 0");
    }

    #[test]
    fn the_mouse_walks_takes_and_strikes_and_the_cursor_and_bestiary_take_no_turn() {
        let sandbox = Sandbox::new();
        let mut screen = crypt(&sandbox);
        screen.press("x").see("Never moves").press("x").see("In place of Stick").press(ESCAPE);
        screen.press("n").choose("Skeleton").see("If you met it now").press(ESCAPE).see("turn 0");
        let (row, column) = screen.find("@");
        screen.click((row, column + 1));
        std::thread::sleep(2 * undercroft_ui::DOUBLE_CLICK);
        screen.click((row, column + 1)).see("You take Holy mace");
        screen.click((row, column + 2)).see("You hit Skeleton for 13");
    }

    #[test]
    fn a_death_is_told_and_its_killer_is_remembered_in_the_next_game() {
        let sandbox = Sandbox::new();
        let mut screen = crypt(&sandbox);
        screen.press(RIGHT);
        for _ in 0..6 {
            screen.press("z");
        }
        screen.press("f").see("The next blow could kill you").see("turn 7").press(RIGHT);
        screen.see("Killed by Skeleton");
        let mut next = Screen::start(&sandbox, &["play", corridor(&sandbox, "item = 'helm'")]);
        next.see("turn 0").press("n").see("You have met 1 of 2");
    }
}
