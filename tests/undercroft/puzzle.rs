//! The puzzle, through the real binary.

use serde_json::{Value, json};

use crate::support::{Sandbox, Screen, Script, example, keys};

/// Two fights, of which the second is lost unless the potion waits until after the first.
const TWO_FIGHTS: &str = r#"
game = "puzzle"
map = """
TS.EEG
#T####
"""
hero = { health = 100 }
enemies = [{ health = 40, weapon = { damage = 60 } }, { health = 40, weapon = { damage = 60 } }]
treasures = [{ kind = "weapon", damage = 20 }, { kind = "health_potion", points = 50 }]
"#;

fn sandbox_with(level: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("level.toml", level);
    sandbox
}

fn solve(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    sandbox.json(&[&["solve"], arguments].concat(), "").remove(0)
}

#[test]
fn each_move_has_exactly_its_message_from_the_rules() {
    let level = r#"
        game = "puzzle"
        map = "STTTTEG\nE######"
        hero = { health = 9, mana = 5 }
        enemies = [{ health = 1, weapon = { damage = 1 } }, { health = 1 }]
        treasures = [
            { kind = "weapon", damage = 4294967295 },
            { kind = "spell", damage = 1000, mana_cost = 5 },
            { kind = "health_potion", points = 1 },
            { kind = "mana_potion", points = 20 },
        ]"#;
    let play = [
        ("down", "Hero is dead! Game over!"),
        ("up", "The game is over."),
        ("undo", "The last move is taken back."),
        ("up", "Wrong move. There is an obstacle and you cannot bypass it."),
        ("dance", "Unknown command entered."),
        ("right", "Weapon found! Damage points: 4294967295"),
        ("left", "You moved successfully to the next position."),
        ("travel 0 2", "Spell found! Damage points: 1000, Mana cost: 5"),
        ("right", "Health potion found! 1 health points added to your hero!"),
        ("right", "Mana potion found! 20 mana points added to your hero!"),
        ("right", "Enemy died."),
        ("right", "You have successfully passed through the dungeon. Congrats!"),
    ];
    let sandbox = sandbox_with(level);
    let mut script = Script::start(&sandbox, &["play", "level.toml"]);
    for (line, message) in play {
        assert_eq!(script.send(line)["messages"], json!([message]));
    }
    assert_eq!(script.reply["status"], "won");
    let lines = play.map(|(line, _)| line).join("\n");
    let plain = sandbox.run(&["play", "level.toml", "--plain"], lines).success();
    assert!(play.iter().all(|(_, message)| plain.lines().any(|line| line == *message)), "{plain}");
}

#[test]
fn a_fight_that_cannot_end_is_refused_and_not_offered() {
    let level = "game = 'puzzle'\nmap = 'SEG'\nhero = { health = 9 }\nenemies = [{ health = 1 }]";
    let replies = sandbox_with(level).json(&["play", "level.toml"], "right");
    assert_eq!((&replies[1]["ok"], &replies[1]["actions"]), (&json!(false), &json!([])));
    assert_eq!(replies[1]["state"], replies[0]["state"]);
}

#[test]
fn the_solvers_moves_win_with_the_health_that_it_states() {
    let (sandbox, level) = (Sandbox::new(), example("puzzle.toml"));
    let verdict = solve(&sandbox, &[&level]);
    assert_eq!(
        [&verdict["verdict"], &verdict["health"], &verdict["optimal"]],
        [&json!("winnable"), &json!(35), &json!(true)]
    );
    let moves: Vec<String> = serde_json::from_value(verdict["moves"].clone()).unwrap();
    let end = sandbox.json(&["play", &level], moves.join("\n")).pop().unwrap();
    assert_eq!((&end["status"], &end["state"]["hero"]["health"]), (&json!("won"), &json!(35)));
    assert_eq!(solve(&sandbox, &[&level, "--budget", "1"]), json!({"verdict": "unknown"}));
    assert!(sandbox.run(&["solve", &level], "").success().contains("ends with 35 health"));
}

#[test]
fn an_unwinnable_level_is_a_verdict_for_solve_and_a_fault_for_check() {
    let sandbox = sandbox_with(&TWO_FIGHTS.replace("points = 50", "points = 20"));
    assert_eq!(solve(&sandbox, &["level.toml"]), json!({"verdict": "unwinnable"}));
    let report = sandbox.run(&["check", "level.toml"], "").failure(1);
    assert!(report.contains("level.toml:3:") && report.contains("cannot be won"), "{report}");
    let hint = sandbox.json(&["play", "level.toml"], "hint").pop().unwrap();
    assert!(hint["messages"][0].as_str().unwrap().contains("even from its start"));
}

#[test]
fn a_cell_with_no_entry_in_its_queue_is_named_by_line_and_column() {
    let sandbox = sandbox_with(&TWO_FIGHTS.replace("#T####", "#T##E#"));
    let report = sandbox.run(&["play", "level.toml"], "").failure(1);
    assert!(report.contains("level.toml:5:5") && report.contains("3 E cells"), "{report}");
}

#[test]
fn hints_mend_a_lost_level_and_then_win_it_across_a_save() {
    let sandbox = sandbox_with(TWO_FIGHTS);
    let lines = "left\ntravel 1 1\ntravel 0 3\nright\nhint";
    let lost = sandbox.json(&["play", "level.toml", "--save", "game"], lines).pop().unwrap();
    assert_eq!(
        lost["messages"],
        json!(["This level can no longer be won. 3 undos would mend it."])
    );
    let mut script = Script::start(&sandbox, &["resume", "game"]);
    for _ in 0..5 {
        let hint = script.send("hint")["hint"]["lines"].clone();
        for line in hint.as_array().unwrap() {
            assert_eq!(script.send(line.as_str().unwrap())["ok"], true);
        }
    }
    assert_eq!(
        (&script.reply["status"], &script.reply["state"]["undos"]),
        (&json!("won"), &json!(3))
    );
    script.send("quit");
    script.child.wait().unwrap();
    sandbox.run(&["replay", "game", "--verify"], "").success();
}

#[test]
fn a_generated_level_passes_check_and_only_the_solver_bot_reaches_its_best() {
    let sandbox = Sandbox::new();
    let generate = ["generate", "puzzle", "--seed", "5", "--difficulty", "hard"];
    sandbox.write("level.toml", sandbox.run(&generate, "").success());
    sandbox.run(&["check", "level.toml"], "").success();
    let best = solve(&sandbox, &["level.toml"])["health"].as_u64();
    let health_of = |bot| {
        let results = sandbox.json(&["sim", "level.toml", "--games", "1", "--bot", bot], "");
        results[0]["counts"]["health"].as_u64()
    };
    assert_eq!(health_of("solver"), best);
    assert!(health_of("straight") < best && health_of("greedy") < best);
}

#[test]
fn plain_says_where_things_are_and_what_they_would_cost() {
    let plain =
        Sandbox::new().run(&["play", &example("puzzle.toml"), "--plain"], "travel 1 1").success();
    for sentence in [
        "treasure, 1 south 1 east: travel 1 1",
        "2. Shaman: health 80, casts twice for 25, then hits for 5",
        "Next fight: costs 20 health. Next treasure: spell damage 0 → 45.",
    ] {
        assert!(plain.contains(sentence), "{plain}");
    }
}

#[test]
fn a_spell_that_he_cannot_pay_for_is_not_shown_as_a_gain() {
    for (mana, preview) in [(9, "a spell you cannot pay for"), (10, "spell damage 0 → 50")] {
        let sandbox = Sandbox::new();
        let spell = "{ kind = 'spell', name = 'Meteor', damage = 50, mana_cost = 10 }";
        let hero = format!("{{ health = 5, mana = {mana} }}");
        let level = format!("game = 'puzzle'\nmap = 'STG'\nhero = {hero}\ntreasures = [{spell}]");
        sandbox.write("level.toml", level);
        let told = sandbox.run(&["play", "level.toml"], "").success();
        assert!(told.contains(preview), "{told}");
    }
}

#[test]
fn the_screen_shows_both_queues_and_the_stakes_and_answers_the_mouse() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::start(&sandbox, &["play", &example("puzzle.toml")]);
    screen.see("Ogre").see("Fireball").see("Next fight: you would die");
    let (row, column) = screen.find("@");
    assert_eq!(screen.terminal().cursor_position(), (row, column));
    screen
        .click((row + 1, column + 2))
        .see(": weapon damage 0 → ")
        .see("Next fight: costs 20 health");
    screen.press("u").see("Next fight: you would die");
    screen.press(keys::RIGHT).press("r").see("cannot be undone");
    screen.press(keys::DOWN).press(keys::ENTER).see("The level begins again.");
    assert_eq!(screen.find("@"), (row, column));
}

#[test]
fn a_death_can_be_undone_from_the_ending() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::start(&sandbox, &["play", "puzzle", "--level", "1"]);
    screen.see("First steps");
    for _ in 0..4 {
        screen.press(keys::RIGHT);
    }
    screen.see("Defeat").choose("Undo the last move").see("30/30");
}

#[test]
fn the_book_remembers_which_levels_are_solved_and_which_at_their_best() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::start(&sandbox, &["play", "puzzle"]);
    screen.see("Solved: 0 of").press(keys::ENTER).see("Best possible: 25");
    for _ in 0..3 {
        screen.press("n").see("Go there").press(keys::ENTER);
    }
    screen.see("No play ends with more.").choose("Next level: The queue").see("Best possible: 44");
    let two_of_three = "travel 1 5\ntravel 3 5\ntravel 2 8\ntravel 2 12";
    sandbox.run(&["play", "puzzle", "--level", "2", "--plain"], two_of_three).success();
    let mut screen = Screen::start(&sandbox, &["play", "puzzle"]);
    screen.see("✓ best, 25").see("solved, 32 of 44");
    assert!(screen.cursor_row().contains("Spilt wine"));
}

#[test]
fn a_save_holds_a_travel_as_steps_and_undoes_it_whole_after_a_kill() {
    let sandbox = Sandbox::new();
    sandbox.write("level.toml", TWO_FIGHTS);
    let mut script = Script::start(&sandbox, &["play", "level.toml", "--save", "live.save"]);
    script.send("left");
    script.send("travel 0 3");
    // The file as a kill would leave it, with no snapshot of the state after the travel.
    sandbox.write("killed.save", std::fs::read(sandbox.path("live.save")).unwrap());
    assert!(!std::fs::read_to_string(sandbox.path("killed.save")).unwrap().contains("travel"));

    let undone = &sandbox.json(&["resume", "killed.save"], "undo")[1];
    assert_eq!(undone["events"], json!([{"type": "undone", "steps": 3}]));
    sandbox.run(&["replay", "killed.save", "--verify"], "").success();
}

#[test]
fn the_travels_in_a_save_of_format_1_take_the_ways_that_they_took() {
    let sandbox = Sandbox::new();
    sandbox.write("old.save", include_bytes!("samples/puzzle-travel.save"));
    sandbox.run(&["replay", "old.save", "--verify"], "").success();
}
