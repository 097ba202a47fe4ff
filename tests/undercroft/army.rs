//! The army, through the line modes and the terminal.

use serde_json::{Value, json};

use crate::support::{Sandbox, Script, example};

/// Follows the hints to the end of the game, and gives the lines that were played.
fn follow_hints(script: &mut Script) -> Vec<String> {
    let mut played = Vec::new();
    while script.reply["status"] == "playing" {
        let lines: Vec<String> =
            serde_json::from_value(script.send("hint")["hint"]["lines"].clone()).unwrap();
        assert!(!lines.is_empty(), "{}", script.reply);
        for line in lines {
            assert_eq!(script.send(&line)["ok"], true, "{line}");
            played.push(line);
        }
    }
    played
}

#[test]
fn the_example_plays_by_its_numbers() {
    let lines = "recruit a giant=2 archer=1\nattack\nrecruit \"B b\" archer=2\nmerge x A \"b B\"\nlightning\nattack\n";
    let replies = Sandbox::new().json(&["play", &example("army.toml")], lines);
    let last = &replies[6];
    let state = &last["state"];
    assert_eq!([&last["turn"], &state["round"], &state["coins"], &state["damage"]], [6, 3, 85, 37]);
    assert_eq!([&state["monster"]["number"], &state["monster"]["health"]], [1, 200 - 14 - 60 - 37]);
    let members = json!([
        {"name": "a", "units": {"giant": [49, 49], "archer": [2]}},
        {"name": "B b", "units": {"archer": [8, 8]}},
    ]);
    assert_eq!(state["troops"], json!([{"name": "x", "members": members}]));
}

#[test]
fn an_impossible_order_says_why_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut script = Script::start(&sandbox, &["play", "classic"]);
    let before = script.send("recruit a giant=1").clone();
    for (line, reason) in [
        ("recruit a giant=9", "costs 180, and you have 160"),
        ("recruit b giant=1", "one new squad a round"),
        ("recruit a", "cannot be empty"),
        ("recruit a archer=100000", "the limit is 100000"),
        ("recruit a archer=99999999999999999999", "99999999999999999999"),
        ("recruit a warlock=1", "no warlock"),
        ("merge A a a", "name A is in use"),
        ("merge x a b", "is called b"),
        ("disband a", "does not allow disbanding"),
        ("element fire", "no elements"),
    ] {
        let reply = script.send(line);
        assert_eq!(
            (&reply["ok"], &reply["turn"], &reply["state"]),
            (&json!(false), &before["turn"], &before["state"])
        );
        assert!(reply["messages"][0].as_str().unwrap().contains(reason), "{}", reply["messages"]);
    }
}

#[test]
fn hints_win_at_par_and_the_same_lines_win_in_plain_words_in_every_language() {
    let sandbox = Sandbox::new();
    let mut script = Script::start(&sandbox, &["play", "army"]);
    script.send("element earth");
    let lines = format!(
        "look\nelement earth\nlook\nhelp\n{}\nlook\n",
        follow_hints(&mut script).join("\n")
    );
    for (language, ending) in
        [("en", "matched the planner"), ("ru", "сравнялись"), ("bg", "Изравнихте")]
    {
        let told = sandbox.run(&["play", "army", "--plain", "--lang", language], &lines).success();
        assert!(told.contains(ending), "{told}");
    }
}

#[test]
fn a_save_made_in_the_middle_of_a_round_can_still_undo() {
    let sandbox = Sandbox::new();
    let played = sandbox.json(
        &["play", "army", "--save", "war"],
        "element air\nrecruit a giant=3\nattack\nlightning\n",
    );
    let resumed = sandbox.json(&["resume", "war"], "undo\n");
    assert_eq!(
        [&resumed[0]["state"], &resumed[1]["state"]],
        [&played[4]["state"], &played[3]["state"]]
    );
    sandbox.run(&["replay", "war", "--verify"], "").success();
}

#[test]
fn copied_extended_and_generated_scenarios_pass_the_check_and_are_won() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "army", "mine"], "").success();
    sandbox.write("rich.toml", "game = \"army\"\nextends = \"classic\"\ncoins = 400\n");
    sandbox.write("fresh.toml", sandbox.run(&["generate", "army", "--seed", "5"], "").success());
    for file in ["mine/army.toml", "rich.toml", "fresh.toml"] {
        sandbox.run(&["check", file], "").success();
        let results: Value = serde_json::from_str(
            &sandbox.run(&["sim", file, "--games", "1", "--json"], "").success(),
        )
        .unwrap();
        assert_eq!(results["won"], 1, "{file}");
    }
}

#[test]
fn a_fault_is_shown_at_its_place() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "bad.toml",
        "game = \"army\"\nextends = \"classic\"\nkill_order = [\"giant\", \" Giant\"]\n",
    );
    let errors = sandbox.run(&["check", "bad.toml"], "").failure(1);
    assert!(errors.contains("bad.toml:3:24") && errors.contains("names giant twice"), "{errors}");
}

#[cfg(unix)]
mod terminal {
    use crate::support::keys::{DOWN, ENTER, ESCAPE, LEFT, RIGHT};
    use crate::support::{Sandbox, Screen};

    #[test]
    fn the_form_shows_the_cost_and_the_forecast_as_it_is_filled_in() {
        let sandbox = Sandbox::new();
        let mut screen = Screen::start(&sandbox, &["play", "army"]);
        screen.see("Par: victory in round").press(ENTER).press("r").press("2");
        screen.see("Cost 40, coins left 140").see("You deal 6.");
        screen.press("0").see("Too few coins: that costs 400");
        screen.press(ESCAPE).see("You have no troops").see("Coins 180");
    }

    #[test]
    fn arrows_and_enter_alone_recruit_merge_fold_and_win() {
        let sandbox = Sandbox::new();
        let scenario = "game = \"army\"\nunits.archer = { price = 60, health = 9, damage = 8 }\n\
            monsters = [{ name = \"Imp\", health = 28, damage = 1 }]\n";
        sandbox.write("imp.toml", scenario);
        let mut screen = Screen::start(&sandbox, &["play", "imp.toml"]);
        screen.see("Imp 1/1");
        for command in ["Attack", "Merge"] {
            screen
                .press(ENTER)
                .choose("Recruit")
                .press(RIGHT)
                .press(ENTER)
                .press(ENTER)
                .choose(command);
        }
        screen.see("Damage 16 → 20").press(ENTER).see("▾ Host").see("Imp dies.");
        screen.press(LEFT).see("▸ Host").press(RIGHT).press(DOWN);
        assert!(screen.cursor_row().contains("Foxes"), "{}", screen.text());
        screen.press(ENTER).choose("Attack").see("You freed the kingdom in round 2");
    }

    #[test]
    fn the_mouse_alone_chooses_recruits_marks_and_merges() {
        let sandbox = Sandbox::new();
        let mut screen = Screen::start(&sandbox, &["play", "army"]);
        screen.see("Water");
        let round = ["r Recruit", "› Ice giant", "Enter Recruit", "f Attack"];
        for label in [
            &["Water", "Water"][..],
            &round,
            &round,
            &["Foxes ", "Owls ", "g Merge", "Enter Merge"],
        ]
        .concat()
        {
            let place = screen.see(label).find(label);
            screen.click(place);
        }
        screen.see("Army Host is formed of Foxes, Owls");
    }

    #[test]
    fn an_attack_that_would_lose_is_asked_about_first() {
        let sandbox = Sandbox::new();
        let mut screen = Screen::start(&sandbox, &["play", "classic"]);
        screen.see("Troll").press("r").press(DOWN).press("1").press(ENTER).press("f");
        screen.see("This attack loses the war").press(ENTER).see("Round 1 ");
        screen.press("f").choose("Attack all the same").see("Defeat");
    }
}

#[test]
fn the_regroupings_in_a_save_of_format_1_build_the_trees_that_they_built() {
    let sandbox = Sandbox::new();
    sandbox.write("old.save", include_bytes!("samples/army-regroup.save"));
    sandbox.run(&["replay", "old.save", "--verify"], "").success();
    let replies = sandbox.json(&["resume", "old.save"], "undo\nundo");
    assert_eq!(replies[2]["events"], json!([{"type": "undone", "order": {"type": "regroup"}}]));
}
