//! The campaign, through the line modes and the terminal.

use serde_json::{Value, json};
use undercroft_engine::Chance;

use crate::support::{Sandbox, Screen, Script, keys};

/// Two acts of one corridor each. From the start: a vault, a chest above an axe, and the stairs.
const SMALL: &str = include_str!("../../crates/campaign/tests/campaign/small.toml");
const PLAY_SMALL: [&str; 4] = ["play", "small.toml", "--seed", "1"];
const FIRST_ACT: &str = "right\nright\npick up\ntake\nright\ndescend\n\
                         recruit Bows archer=6\nattack\nattack\nattack\n";
const SECOND_ACT: &str = "boon might\nup\ndescend\nattack\nattack\n";

fn with_small() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("small.toml", SMALL);
    sandbox
}

#[test]
fn two_keys_after_launch_he_stands_in_the_dungeon_and_can_move() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::start(&sandbox, &[]);
    screen.see("New game").press(keys::ENTER).see("Campaign").press(keys::ENTER);
    screen.see("Act 1/3").see("Troll after floor 4").see("Army lacks").see("The Usurper has fled");
    let start = screen.find("@");
    assert_eq!(screen.terminal().cursor_position(), start);
    let before = screen.text();
    screen.press("e").wait_until("he has explored", |screen| screen.text() != before);
}

#[test]
fn the_opening_position_has_the_rogues_fields_and_the_campaigns() {
    let opening = &Sandbox::new().json(&["play", "campaign", "--seed", "3"], "")[0];
    let state = &opening["state"];
    assert_eq!([&state["act"], &state["acts"], &state["floor"]], [1, 3, 1]);
    assert_eq!([&state["phase"], &state["outlook"]["monster"]["name"]], ["dungeon", "Troll"]);
    assert!(state["hero"]["position"].is_array() && state["map"].is_array());
    assert!(state["outlook"]["lack"].as_u64() > Some(0));
}

#[test]
fn a_script_that_only_picks_from_actions_finishes_in_every_language() {
    let (sandbox, mut phases) = (with_small(), Vec::new());
    sandbox.write("small.toml", SMALL.replace("health = 240", "health = 40"));
    for (seed, language) in (0..9).zip(["en", "ru", "bg"].into_iter().cycle()) {
        let arguments = [&PLAY_SMALL[..], &["--lang", language]].concat();
        let (mut script, mut chance) = (Script::start(&sandbox, &arguments), Chance::new(seed, 0));
        while script.reply["status"] == "playing" {
            phases.push(script.reply["state"]["phase"].clone());
            let actions = script.reply["actions"].as_array().unwrap();
            let line = chance.pick(actions).expect("a way on").as_str().unwrap().to_owned();
            assert_eq!(script.send("look")["ok"], true);
            assert_eq!(script.send(&line)["ok"], true, "{line}");
        }
    }
    for phase in ["dungeon", "vault", "battle", "boon"] {
        assert!(phases.contains(&json!(phase)), "{phase}");
    }
}

#[test]
fn a_game_saved_in_any_phase_resumes_and_its_replay_verifies() {
    let lines = format!("right\nenter\nrestart\nleave\nleft\n{FIRST_ACT}{SECOND_ACT}");
    let sandbox = with_small();
    let straight = sandbox.json(&PLAY_SMALL, &lines);
    assert_eq!(straight.last().unwrap()["status"], "won");
    sandbox.json(&[&PLAY_SMALL[..], &["--save", "game"]].concat(), "");
    for (line, expected) in lines.lines().zip(&straight[1..]) {
        assert_eq!(&sandbox.json(&["resume", "game"], line)[1], expected, "{line}");
    }
    sandbox.run(&["replay", "game", "--verify"], "").success();
}

#[test]
fn only_a_battle_gives_hints_and_a_line_of_another_phase_says_so() {
    let lines = "hint\nright\nenter\nhint\nattack\nleave\nright\nright\ndescend\nhint\nexplore\n";
    let replies = with_small().json(&PLAY_SMALL, lines);
    let refusals = replies.iter().filter(|reply| reply["ok"] == false);
    let reasons: Vec<&Value> = refusals.map(|reply| &reply["messages"][0]).collect();
    let no_hints = "In the campaign, only battles give hints.";
    let (vault, battle) = ("You cannot do that in a vault.", "You cannot do that in a battle.");
    assert_eq!(reasons, [no_hints, no_hints, vault, battle]);
}

#[test]
fn plain_tells_the_story_and_every_way_on() {
    let output = with_small().run(&PLAY_SMALL, format!("{FIRST_ACT}{SECOND_ACT}")).success();
    let mut rest = output.as_str();
    for expected in [
        "The troll is coming.",
        "The army lacks about 30 coins",
        "Type enter to go into the vault",
        "has enough to win",
        "Your weapon adds 50%",
        "descend leads to the battle",
        "The horns sound.",
        "The troll is dead.",
        "boon might: Might. Strength 1 → 3",
        "The hydra is coming.",
        "The land is free.",
        "2 of 2 slain",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("{expected}\n{output}")).1;
    }
}

#[test]
fn the_terminal_asks_before_each_step_that_cannot_be_taken_back() {
    let sandbox = with_small();
    let mut screen = Screen::start(&sandbox, &PLAY_SMALL);
    screen.see("Army lacks 30¢").press(keys::RIGHT).see("You can enter").press("v");
    screen.see("30¢ → ").choose("Enter").see("The exit frees 1");
    for step in [keys::RIGHT, keys::DOWN, keys::UP] {
        screen.press(step);
    }
    screen.press("u").see("forfeits the extra").choose("Take it back").see("are forfeit");
    screen.press("v").choose("Leave the vault").see("shuts for good");
    screen.press(keys::RIGHT).see("+0% → +50%").press("g").press("o").see("Army ready");
    screen.press(keys::RIGHT).press(">").see("These stairs lead to the battle");
    screen.choose("Lead the army").see("The horns sound.").press(keys::ENTER).see("Round 1");
}

#[test]
fn a_boon_can_be_chosen_after_resuming_with_enter_alone() {
    let sandbox = with_small();
    sandbox.json(&[&PLAY_SMALL[..], &["--save", "game"]].concat(), FIRST_ACT);
    let mut screen = Screen::start(&sandbox, &["resume", "game"]);
    screen.see("Enter Choose").press(keys::ENTER).see("Strength 1 → 3").choose("Pockets");
    screen.see("The hydra is coming.").press(keys::ENTER).see("Act 2/2");
}

#[test]
fn a_new_copy_passes_check_and_a_fault_in_it_has_its_line() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "campaign", "mine"], "").success();
    sandbox.run(&["check", "mine/campaign.toml"], "").success();
    let text = std::fs::read_to_string(sandbox.path("mine/campaign.toml")).unwrap();
    let line = text.lines().position(|line| line == "last_floor = 10").unwrap() + 1;
    sandbox.write("mine/campaign.toml", text.replace("last_floor = 10", "last_floor = 11"));
    let issues = sandbox.run(&["check", "mine/campaign.toml"], "").failure(1);
    assert!(issues.contains(&format!("campaign.toml:{line}:14")), "{issues}");
}
