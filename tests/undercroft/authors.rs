//! What `check` and `sim` tell an author besides plain faults.

use serde_json::{Value, json};

use crate::support::{Sandbox, example};

const LAST_FLOOR: &str = "[[floors]]\ngenerate = { enemies = 0 }\n";

fn sandbox_with(content: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", content);
    sandbox
}

fn headlines(report: &str) -> Vec<&str> {
    report.lines().filter(|line| !line.starts_with(' ')).collect()
}

/// The one warning of a file that has no fault.
#[track_caller]
fn only_warning(sandbox: &Sandbox, file: &str) -> String {
    let outcome = sandbox.run(&["check", file], "");
    let warning = outcome.stderr.lines().next().unwrap_or_default().to_owned();
    assert_eq!(outcome.success(), format!("{file}: 1 warning.\n"));
    warning
}

#[test]
fn built_in_and_generated_content_and_the_examples_have_no_warnings() {
    let sandbox = Sandbox::new();
    sandbox.write("made.toml", sandbox.run(&["generate", "rogue", "--seed", "1"], "").success());
    let examples = ["rogue.toml", "puzzle.toml", "army.toml"].map(example);
    let files = examples.iter().map(String::as_str).chain(["made.toml"]);
    for game in undercroft_content::games().map(|game| game as &str).chain(files) {
        let outcome = sandbox.run(&["check", game], "");
        assert_eq!(outcome.stderr, "");
        assert!(outcome.success().ends_with(": no faults.\n"));
    }
}

#[test]
fn stairs_that_drawn_neighbours_put_side_by_side_get_a_warning() {
    let floors = "floors = [{ map = '@.>' }, { generate = {} }, { map = '.<.' }]";
    let warning = only_warning(&sandbox_with(&format!("extends = 'rogue'\n{floors}")), "a.toml");
    assert!(warning.starts_with("a.toml:2:41: warning: "), "{warning}");
    assert!(warning.contains("1 step apart (row 1, column 3, and row 1, column 2)"), "{warning}");
}

#[test]
fn only_an_authors_own_enemy_is_missed() {
    let newt = "\n[enemies.newt]\nname = 'Newt'\nhealth = 3\ndamage = 1\n";
    let sandbox = sandbox_with(&format!("extends = 'rogue'{newt}{}", LAST_FLOOR.repeat(2)));
    let warning = only_warning(&sandbox, "a.toml");
    assert!(warning.starts_with("a.toml:2:10: warning: The enemy “newt” never"), "{warning}");

    // The parts of a game are its own, but a game that it extends is not.
    sandbox.run(&["new", "rogue", "copy"], "").success();
    let enemies = std::fs::read_to_string(sandbox.path("copy/enemies.toml")).unwrap();
    sandbox.write("copy/enemies.toml", enemies + newt);
    assert!(only_warning(&sandbox, "copy/rogue.toml").starts_with("copy/enemies.toml:"));
    sandbox.write("copy/mod.toml", format!("extends = 'rogue.toml'\n{}", LAST_FLOOR.repeat(2)));
    assert_eq!(
        sandbox.run(&["check", "copy/mod.toml"], "").success(),
        "copy/mod.toml: no faults.\n"
    );
}

#[test]
fn a_fault_that_repeats_over_a_map_is_reported_once_with_a_count() {
    let floor = format!("extends = 'rogue'\n[[floors]]\nfile = 'a.map'\n{LAST_FLOOR}");
    let room = "extends = 'rogue'\nrooms.r.file = 'a.map'";
    let level = "game = 'puzzle'\nhero.health = 1\nfile = 'a.map'";
    for (content, map, place, repeats) in [
        (&*floor, format!(">{}", "@".repeat(600)), "1:3", 598),
        (&floor, "@>>>>".into(), "1:3", 2),
        (&floor, "@>xxx".into(), "1:3", 2),
        (&floor, "@>\n..\n..\n.\n...".into(), "4:1", 1),
        (room, "@@<>".into(), "1:2", 2),
        (level, "GSSSS".into(), "1:3", 2),
        (level, "GS\nxx".into(), "2:1", 1),
    ] {
        let sandbox = sandbox_with(content);
        sandbox.write("a.map", map);
        let report = sandbox.run(&["check", "a.toml"], "").failure(1);
        let [issue] = headlines(&report)[..] else { panic!("{report}") };
        assert!(issue.starts_with(&format!("a.map:{place}: ")), "{issue}");
        assert!(issue.contains(&format!("has {repeats} more fault")), "{issue}");
    }
}

#[test]
fn rows_and_columns_in_a_message_count_as_its_place_does() {
    let sandbox = sandbox_with("extends = 'rogue'\nfloors = [{ map = '@>' }, { file = 'a.map' }]");
    sandbox.write("a.map", "...\n..<");
    let report = sandbox.run(&["check", "a.toml"], "").failure(1);
    assert!(report.starts_with("a.map:2:3: "), "{report}");
    assert!(report.contains("row 2, column 3") && report.contains("row 1, column 2"), "{report}");

    sandbox.write(
        "a.toml",
        "extends = 'rogue'\nfloors = [{ map = '@.....>' }, { generate.width = 5 }]",
    );
    assert!(sandbox.run(&["check", "a.toml"], "").failure(1).contains("row 1, column 7"));
}

#[test]
fn a_decimal_is_explained_in_a_formula_and_in_place_of_one() {
    for formula in ["'str * 1.5'", "1.5"] {
        let sandbox =
            sandbox_with(&format!("extends = 'rogue'\nformulas.damage_bonus = {formula}"));
        let report = sandbox.run(&["check", "a.toml"], "").failure(1);
        assert!(report.contains("whole numbers") && report.contains("* 3 / 2"), "{report}");
    }
}

#[test]
fn an_item_like_another_is_played_saved_and_checked_key_by_key() {
    let dirk = "extends = 'rogue'\nhero.weapon = 'dirk'\n[items.dirk]\nlike = 'knife'\n";
    let sandbox = sandbox_with(&format!("{dirk}name = 'Dirk'\ndamage = 9"));
    let opening = sandbox.json(&["play", "a.toml", "--save", "a.save"], "").remove(0);
    assert_eq!(opening["state"]["hero"]["weapon"], "dirk");
    assert_eq!(sandbox.json(&["resume", "a.save"], "")[0]["state"], opening["state"]);

    sandbox.write("a.toml", format!("{dirk}damge = 9"));
    let report = sandbox.run(&["check", "a.toml"], "").failure(1);
    assert_eq!(headlines(&report), ["a.toml:5:1: Unknown key “damge”. Did you mean “damage”?"]);
}

#[test]
fn a_picture_that_cannot_be_drawn_fails_check_but_does_not_stop_play() {
    let sandbox = sandbox_with("extends = 'puzzle'\npictures.moth = 'moth.svg'");
    sandbox.write("moth.svg", "<svg viewBox='0 0 9 9'><text>M</text></svg>");
    let report = sandbox.run(&["check", "a.toml"], "").failure(1);
    assert!(report.starts_with("a.toml:2:17: ") && report.contains("<text>"), "{report}");
    sandbox.json(&["play", "a.toml"], "");
}

#[test]
fn careful_takes_a_lasting_gain_that_is_rounded_away_and_the_rest_is_named() {
    let sandbox = sandbox_with(&format!(
        "extends = 'rogue'
        formulas.damage_bonus = 'str / 2'
        stats.str.start = 4
        items.brawn = {{ kind = 'potion', name = 'Brawn', changes.str = 1 }}
        items.wither = {{ kind = 'potion', name = 'Wither', changes.str = -1 }}
        [[floors]]
        map = '@bbbbwr>'
        legend = {{ b.item = 'brawn', w.item = 'wither', r.enemy = 'rat' }}
        {LAST_FLOOR}"
    ));
    let sim = ["sim", "a.toml", "--games", "3"];
    let results: Value = sandbox.json(&sim, "").remove(0);
    assert_eq!(
        [&results["items"][0]["id"], &results["items"][0]["games"]],
        [&json!("brawn"), &json!(3)]
    );
    assert_eq!(results["never_taken"], json!([{ "id": "wither", "name": "Wither", "games": 3 }]));
    let summary = sandbox.run(&[&sim[..], &["--report", "a.html"]].concat(), "").success();
    let page = std::fs::read_to_string(sandbox.path("a.html")).unwrap();
    assert!(summary.contains("Wither (3)") && page.contains("Wither (3)"));
}

#[test]
fn sim_gives_the_reason_that_check_knows() {
    for content in [
        &format!("extends = 'rogue'\n[[floors]]\nmap = '@.#>'\n{LAST_FLOOR}"),
        "game = 'puzzle'\nhero.health = 1\nmap = 'S#G'",
    ] {
        let sandbox = sandbox_with(content);
        let reason = sandbox.run(&["check", "a.toml"], "").failure(1);
        let outcome = sandbox.run(&["sim", "a.toml", "--games", "1"], "");
        assert!(outcome.stderr.contains(&reason), "{outcome:?}");
        outcome.success();
    }
}

#[test]
fn a_bot_is_refused_if_its_stat_cannot_be_trained() {
    for content in [
        "extends = 'rogue'\nstats.agi.training = 0",
        "game = 'rogue'
        hero = { weapon = 'stick', max_potions = 1 }
        items.stick = { kind = 'weapon', name = 'Stick', damage = 1 }
        stats = { hp = { name = 'H', start = 9 }, maxhp = { name = 'M', start = 9 } }
        formulas = { hit_chance = 9, dodge = 0, damage_bonus = 0, defence_bonus = 0, pick_chance = 0, break_chance = 0, level_price = 9 }
        floors = [{ map = '@>' }, { map = '.<' }]",
    ] {
        let outcome = sandbox_with(content).run(&["sim", "a.toml", "--bot", "careful-agi"], "");
        assert!(outcome.failure(2).contains("the stat “agi”"));
    }
}

#[test]
fn a_difficulty_that_changes_nothing_is_pointed_out() {
    let sandbox = sandbox_with(
        "extends = 'campaign'
        rogue.difficulty.hard = { enemy_health = 100, enemy_damage = 100 }
        army.difficulty.hard = { monster_health = 100, monster_damage = 100 }",
    );
    let [rogue, puzzle, army] = ["rogue.toml", "puzzle.toml", "army.toml"].map(example);
    let without = [&*rogue, &puzzle, &army, "a.toml"].map(|game| (game, true));
    for (game, is_noted) in
        without.into_iter().chain(["rogue", "army", "campaign"].map(|game| (game, false)))
    {
        let sim = ["sim", game, "--bot", "random", "--games", "1", "--turn-limit", "1"];
        for command in [&sim[..], &["play", game, "--json"]] {
            let outcome = sandbox.run(&[command, &["--difficulty", "hard"]].concat(), "");
            assert_eq!(outcome.stderr.contains("--difficulty hard"), is_noted, "{outcome:?}");
            outcome.success();
        }
    }
}
