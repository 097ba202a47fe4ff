//! Content files: `check`, `new`, `generate` and `schema`.

use std::fs;

use serde_json::Value;

use crate::support::{Sandbox, example};

/// Stands in a text just before the character at which a fault is expected.
const HERE: char = '‸';

fn text_of(game: &str) -> String {
    fs::read_to_string(example(&format!("{game}.toml"))).unwrap()
}

/// A sandbox that has the map which the rogue's example names.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("rogue-bottom.map", fs::read(example("rogue-bottom.map")).unwrap());
    sandbox
}

/// Checks a text, and expects just the faults that it marks, with these words among their messages.
#[track_caller]
fn assert_faults(marked: &str, words: &str) {
    let sandbox = sandbox();
    sandbox.write("a.toml", marked.replace(HERE, ""));
    let place = |(at, _)| {
        let before = marked[..at].replace(HERE, "");
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        format!("a.toml:{}:{column}", before.matches('\n').count() + 1)
    };
    let expected: Vec<_> = marked.match_indices(HERE).map(place).collect();
    let report = sandbox.run(&["check", "a.toml"], "").failure(1);
    let headlines = report.lines().filter(|line| !line.starts_with(' '));
    let found: Vec<_> = headlines.map(|line| line.split(": ").next().unwrap()).collect();
    assert_eq!(found, expected, "{report}");
    assert!(report.contains(words), "{report}");
}

#[track_caller]
fn edited(game: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(text_of(game), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    })
}

#[test]
fn each_kind_of_fault_is_reported_once_at_its_place() {
    for (game, from, to, words) in [
        ("rogue", "health = 26", "health = ‸twenty six", "TOML"),
        ("rogue", "health = 26", "‸helth = 26", "“health”?"),
        ("rogue", "carries = \"picks\"", "carries = ‸\"pick\"", "“picks”?"),
        ("rogue", "health = 26", "health = 26\npicture = ‸\"wolf-haed\"", "“wolf-head”?"),
        ("rogue", "kind = \"gear\"", "kind = ‸\"gaer\"", "“gear”?"),
        ("rogue", "damage = \"6\"", "damage = \"‸6-2\"", "backwards"),
        ("rogue", "str / 2", "‸srt / 2", "“str”?"),
        ("rogue", "#####.A#BC####", "#####.A#BC####‸#", "ragged"),
        ("rogue", "file = \"rogue-bottom.map\"", "map = \"\"\"\n####\n#‸<.#\n####\"\"\"", "stairs"),
        ("rogue", "\"rogue-bottom.map\"", "‸\"missing.map\"", "no such file"),
        ("rogue", "\"rogue-bottom.map\"", "‸\"../rogue-bottom.map\"", "outside"),
        ("rogue", "health = 26", "health = ‸99999999999999999999", "must be from"),
        ("rogue", "\"rogue-bottom.map\"", "‸\"maps\\tomb.map\"", "single quotes"),
        ("rogue", "#####.A#BC####", "#####‸ A#BC####", "a space"),
        ("rogue", "{ enemy = \"bandit\" }", "‸\"bandit\"", "item, enemy, chest"),
        ("rogue", "{ kind = \"lockpicks\",", "‸{", "weapon, gear, potion, lockpicks"),
        (
            "rogue",
            "{ kind = \"weapon\", name = \"Holy",
            "{ ‸liek = \"stick\", name = \"Holy",
            "“like”?",
        ),
        ("puzzle", "health = 50", "health = ‸fifty", "TOML"),
        ("puzzle", "mana_cost = 20", "‸mana_cots = 20", "“mana_cost”?"),
        ("puzzle", "kind = \"spell\"", "kind = ‸\"spel\"", "“spell”?"),
        ("puzzle", "#T##..###.", "#T##..##‸#", "ragged"),
        ("puzzle", "#T##..###.", "#T##.‸x###.", "x"),
        ("puzzle", "health = 50", "health = ‸-50", "must be from"),
        ("army", "coins = 180", "coins = ‸", "TOML"),
        ("army", "bounty = 90", "‸bounti = 90", "“bounty”?"),
        ("army", "giant = {", "‸gaint = {", "“giant”?"),
        ("army", "coins = 180", "kill_order = [‸\"gaint\", \"healer\", \"archer\"]", "“giant”?"),
        ("army", "health = 200", "health = ‸0", "must be from"),
        ("army", "game = \"army\"", "game = ‸\"amry\"", "“army”?"),
    ] {
        assert_faults(&edited(game, &[(from, to)]), words);
    }
    assert_faults("extends = 'rogue'\n‸[floors]\nmap = '@>'", "[[floors]]");
    for game in ["rogue", "puzzle", "army", "campaign"] {
        assert_faults(&format!("game = \"{game}\"\nextends = ‸\"a.toml\""), "cycle");
        assert_faults(&format!("extends = \"{game}\"\n‸nmae = \"Mine\""), "“name”?");
    }
    assert_faults(
        "extends = \"campaign\"\n[rogue.enemies.rat]\ntraits = [‸\"aminal\"]",
        "“animal”?",
    );
}

#[test]
fn faults_of_every_layer_come_in_one_report() {
    let edits = [
        ("weapon = \"stick\"", "weapon = ‸\"stik\""),
        ("count = 2", "count = ‸\"two\""),
        ("glyph = \"s\"", "‸glpyh = \"s\""),
        ("damage = \"7\"", "damage = \"‸7-3\""),
        ("#####.A#BC####", "#####.A#BC####‸#"),
        ("\"rogue-bottom.map\"", "‸\"missing.map\""),
    ];
    assert_faults(&edited("rogue", &edits), "      | ");
}

#[test]
fn a_file_that_breaks_the_built_in_game_is_named_first() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "extends = 'rogue'\ntraits = ['dragon']");
    let report = sandbox.run(&["check", "a.toml"], "").failure(1);
    assert!(report.starts_with("a.toml:1:11: This file does not fit"), "{report}");
}

#[test]
fn check_goes_through_all_its_files() {
    let sandbox = sandbox();
    sandbox.write("latin.toml", b"name = \"caf\xe9\"");
    let outcome = sandbox.run(&["check", "none.toml", "latin.toml", &example("army.toml")], "");
    assert!(outcome.stdout.ends_with("army.toml: no faults.\n"), "{outcome:?}");
    let report = outcome.failure(1);
    assert!(report.contains("none.toml") && report.contains("latin.toml:1:12: This is not UTF-8"));
}

/// Every reply to some lines of play.
fn game_of(name: &str, text: &str) -> Vec<Value> {
    let sandbox = sandbox();
    sandbox.write("a.toml", text);
    let lines = match name {
        "army" => "recruit a archer=5 giant=2\nattack\nattack\n",
        _ => "right\ntake\nright\nright\ndown\ndown\nright\n",
    };
    sandbox.json(&["play", "a.toml", "--seed", "1"], lines)
}

#[test]
fn files_as_people_save_them_give_the_same_game() {
    let is_row = |line: &str| !line.is_empty() && !line.contains([' ', '"', '[']);
    for game in ["rogue", "puzzle", "army"] {
        let clean = text_of(game);
        let each_row = |change: fn(&str) -> String| -> String {
            let lines =
                clean.lines().map(|line| if is_row(line) { change(line) } else { line.into() });
            lines.map(|line| line + "\n").collect()
        };
        let mut variants = vec![
            format!("\u{feff}{}", clean.trim_end().replace('\n', " \t\r\n")),
            clean.replace("\"\"\"\n", "\"\"\"\n\n").replace("\n\"\"\"", "\n\n\"\"\""),
            each_row(|row| format!("\t  {row}")),
            clean.replace(
                &format!("game = \"{game}\""),
                &format!("Game = \" {} \"", game.to_uppercase()),
            ),
        ];
        variants.push(match game {
            "rogue" => edited(
                game,
                &[
                    ("weapon = \"stick\"", "weapon = \" Stick\""),
                    ("mace = { kind = \"weapon\"", "MACE = { kind = \"Weapon \""),
                    ("slot = \"helmet\"", "slot = \"HELMET\""),
                    ("{ str = 2 }", "{ STR = 2 }"),
                    ("{ undead = 2", "{ \" Undead\" = 2"),
                    ("str / 2", " STR/2 "),
                    ("damage = \"6\"", "damage = 6"),
                    ("\"sentry\"", "\" Sentry\""),
                ],
            ),
            "puzzle" => each_row(|row| row.replace('E', "Е").replace('T', "Т").replace("", " ")),
            _ => edited(game, &[("archer = {", "\" Archer \" = {")]),
        });
        let expected = game_of(game, &clean);
        for variant in variants {
            assert!(game_of(game, &variant) == expected, "{variant}");
        }
    }
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    let wide =
        format!("game = \"puzzle\"\nextends = \"puzzle\"\nmap = ‸\"S{}G\"", ".".repeat(1_023));
    assert_faults(&wide, "1024");
    let floors = format!("extends = \"rogue\"\nfloors = ‸[{}]", "{ generate = {} },".repeat(1_001));
    assert_faults(&floors, "1000");

    let sandbox = sandbox();
    sandbox.write("huge.toml", "\n".repeat((16 << 20) + 1));
    assert!(sandbox.run(&["check", "huge.toml"], "").failure(1).contains("16 MiB"));
    let nested = format!("{}1{}", "(".repeat(65), ")".repeat(65));
    sandbox.write("deep.toml", edited("rogue", &[("str / 2", &nested)]));
    assert!(sandbox.run(&["check", "deep.toml"], "").failure(1).contains("64"));
}

#[test]
fn new_writes_a_sound_copy_of_the_built_in_game_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    for game in undercroft_content::games() {
        let main = format!("mine/{game}/{game}.toml");
        let new = || sandbox.run(&["new", game, &format!("mine/{game}")], "");
        assert!(new().success().contains(&main));
        sandbox.run(&["check", &main, game], "").success();
        let sim = |game| sandbox.json(&["sim", game, "--bot", "random", "--games", "2"], "");
        assert_eq!(sim(&main), sim(game));

        sandbox.write(&main, "my work");
        assert!(new().failure(1).contains("already exists"));
        assert_eq!(fs::read_to_string(sandbox.path(&main)).unwrap(), "my work");
    }
    sandbox.run(&["new", "chess", "mine"], "").failure(2);
}

#[test]
fn what_is_generated_passes_check_and_depends_only_on_the_seed() {
    let sandbox = Sandbox::new();
    for game in ["puzzle", "rogue", "army"] {
        let generate = |seed| {
            let text = sandbox.run(&["generate", game, "--seed", seed, "--difficulty", "easy"], "");
            text.success().split_once('\n').unwrap().1.to_owned()
        };
        let text = generate("1");
        assert!(text == generate("1") && text != generate("2"));
        sandbox.write("made.toml", text);
        sandbox.run(&["check", "made.toml"], "").success();
    }
}

#[test]
fn the_schemas_are_current() {
    for game in ["rogue", "puzzle", "army", "campaign"] {
        let stored =
            fs::read_to_string(format!("{}/schemas/{game}.json", env!("CARGO_MANIFEST_DIR")));
        assert!(
            stored.unwrap_or_default() == Sandbox::new().run(&["schema", game], "").success(),
            "run: cargo run -- schema {game} > schemas/{game}.json"
        );
    }
}

/// A `toml` block of the tutorial is a file, named by the comment on its first line. A `console`
/// block is commands, each followed by lines that its output has.
#[test]
fn the_tutorial_works_as_written() {
    let page = include_str!("../../docs/authoring.md");
    let tutorial = page.split("\n## ").find(|section| section.starts_with("A dungeon")).unwrap();
    let sandbox = Sandbox::new();
    let mut commands = 0;
    for block in tutorial.split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        if language == "toml" {
            sandbox.write(body.lines().next().unwrap().trim_start_matches("# "), body);
            continue;
        }
        for step in body.split("$ undercroft ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap();
            let outcome = sandbox.run(&command.split(' ').collect::<Vec<_>>(), "");
            let output = if shown.contains('^') { outcome.failure(1) } else { outcome.success() };
            assert!(output.contains(shown), "{command}\n{output}");
            commands += 1;
        }
    }
    assert!(commands >= 5 && sandbox.path("report.html").exists());
}

#[test]
fn a_folder_is_never_taken_for_its_game() {
    let sandbox = Sandbox::new();
    for folder in ["rogue", "crypt"] {
        sandbox.write(&format!("{folder}/rogue.toml"), "= faulty");
    }
    assert_eq!(
        sandbox.run(&["check", "rogue"], "").success(),
        "rogue (the built-in game): no faults.\n"
    );
    let report = sandbox.run(&["check", "crypt"], "").failure(1);
    assert!(report.starts_with("crypt is a folder. Did you mean crypt"), "{report}");
}

#[test]
fn an_unknown_game_lists_the_games_and_a_broken_base_shows_few_faults() {
    assert_faults("game = ‸'classic'", "campaign, rogue, puzzle, army");
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "extends = 'rogue'\ntraits = ['ghost']");
    let report = sandbox.run(&["check", "a.toml"], "").failure(1);
    assert_eq!(report.lines().filter(|line| !line.starts_with(' ')).count(), 6, "{report}");
}

#[test]
fn an_id_may_be_the_word_file() {
    let sandbox = Sandbox::new();
    let slots = "slots = ['helmet', 'armour', 'boots', 'amulet', 'file']";
    sandbox.write("a.toml", format!("extends = 'rogue'\n{slots}\nnames.file = 'Nail file'"));
    sandbox.run(&["check", "a.toml"], "").success();
}
