//! Each issue of content is reported once, at its place.

use undercroft_store::Source;

use crate::toy::{Dice, HEAD, folder, load, load_from};

#[track_caller]
fn assert_faults(body: &str, expected: &[&str]) {
    let found = load(&[("main.toml", &format!("{HEAD}{body}"))]).unwrap_err();
    let found: Vec<_> = found.iter().map(|line| line.trim_start_matches("main.toml:")).collect();
    assert_eq!(found, expected);
}

#[test]
fn bad_syntax() {
    assert_faults("goal = = 5", &["3:8 fault-syntax"]);
    assert_faults("goal = 5\ngoal = 6", &["4:1 fault-syntax"]);
}

#[test]
fn a_space_or_quote_that_only_looks_right_is_named() {
    assert_faults("goal =\u{a0}5", &["3:7 fault-look-alike"]);
    assert_faults("goal\u{a0}= 5", &["3:5 fault-look-alike"]);
    assert_faults("mood = “calm”", &["3:8 fault-look-alike"]);
}

#[test]
fn a_misspelt_key_is_not_also_a_missing_one() {
    assert_faults("gaol = 5", &["3:1 fault-unknown-key-near Text(\"goal\")"]);
    assert_faults("weather = 5", &["1:1 fault-missing-key", "3:1 fault-unknown-key"]);
}

#[test]
fn the_games_own_faults_come_in_the_same_report() {
    let body = r#"goal = 0
mood = "clam"
favorite = "swrod"
[things]
sword = { kind = "weapon", damage = true, factor = nan }
salve = { knid = "potoin", healing = 256 }
Sword = { kind = "potion", healing = 1 }
stone = { kind = "mineral", weight = 3 }
"#;
    assert_faults(
        body,
        &[
            "3:8 fault-range",
            "4:8 fault-unknown-word-near Text(\"calm\")",
            "5:1 fault-unknown-key-near Text(\"favourite\")",
            "5:12 unknown-id-near Text(\"sword\")",
            "7:37 fault-type",
            "7:52 fault-range",
            "8:11 fault-unknown-key-near Text(\"kind\")",
            "8:18 fault-unknown-word-near Text(\"potion\")",
            "8:38 fault-range",
            "9:1 fault-repeated-key",
            "10:18 fault-unknown-word",
        ],
    );
}

#[test]
fn letter_case_tells_glyphs_apart_but_not_ids_of_one_letter() {
    let potion = "{ kind = 'potion', healing = 1 }";
    assert_faults(
        &format!("goal = 5\nthings.o = {potion}\nthings.O = {potion}"),
        &["5:8 fault-repeated-key"],
    );
    let rooms = "[[rooms]]\nmap = 'oO'\nlegend = { o.thing = 'o', O.thing = 'o' }";
    let base = format!("{HEAD}goal = 5\nthings.o = {potion}\n{rooms}");
    let draft =
        load(&[("main.toml", "extends = 'base.toml'\nthings.O.healing = 2"), ("base.toml", &base)])
            .unwrap();
    assert_eq!(draft["things"]["o"]["healing"], 2);
    assert_eq!(draft["rooms"][0]["legend"].as_object().unwrap().len(), 2);
}

#[test]
fn a_mended_value_causes_no_further_fault() {
    assert_faults("goal = 5\nfavourite = 3", &["4:13 fault-type"]);
    assert_faults("goal = 5\nfavourite = \"axe\"\nthings = 3", &["5:10 fault-type"]);
    assert_faults("goal = 5\n[[rooms]]\n", &["4:1 fault-missing-key"]);
}

#[test]
fn an_untagged_choice_is_judged_as_the_one_that_was_meant() {
    let room = "goal = 5\n[[rooms]]\nmap = '.'\n";
    assert_faults(&format!("{room}legend.a = {{ chest = 'x' }}"), &["6:12 fault-missing-key"]);
    assert_faults(
        &format!("{room}legend.a = {{ thign = 'x' }}"),
        &["6:14 fault-unknown-key-near Text(\"thing\")"],
    );
}

#[test]
fn no_number_is_too_large_to_be_refused() {
    for number in ["4294967297", "-1", &"9".repeat(60), "0xffffffffffffffffff"] {
        assert_faults(&format!("goal = {number}"), &["3:8 fault-range"]);
    }
    for other in ["1e999", "2.5", "1999-01-01", "\"5\""] {
        assert_faults(&format!("goal = {other}"), &["3:8 fault-type"]);
    }
}

#[test]
fn a_cell_is_found_however_its_map_is_quoted() {
    for (map, place) in [
        ("\"\"\"\n  ...\n  .ж?\n\"\"\"", "7:5"),
        ("'''..\r\n.?'''", "6:2"),
        ("\"\\u0436.\\n\\\\?\"", "5:19"),
        ("\"\"\"\\\n   ..\n.?\"\"\"", "7:2"),
    ] {
        let body = format!("goal = 5\n[[rooms]]\nmap = {map}");
        assert_faults(&body, &[&format!("{place} strange-cell")]);
    }
}

#[test]
fn a_fault_names_the_file_that_it_is_in() {
    let found = load(&[
        ("main.toml", "extends = 'parts/base.toml'\ngoal = -5"),
        (
            "parts/base.toml",
            &format!("{HEAD}mood = 1\n[[rooms]]\nfile = 'a.map'\n[[rooms]]\nfile = 'b'"),
        ),
        ("parts/a.map", "\u{feff}\r\n...\r\n..\r\n...\r\n"),
    ]);
    assert_eq!(
        found.unwrap_err(),
        [
            "main.toml:2:8 fault-range",
            "parts/base.toml:3:8 fault-type",
            "parts/base.toml:7:8 store-cannot-read",
            "parts/a.map:3:2 fault-map-ragged",
        ]
    );
}

#[test]
fn slow_faults_are_found_only_by_an_audit() {
    assert_faults("goal = 13", &["3:1 unlucky"]);
    let folder = folder(&[("main.toml", &format!("{HEAD}goal = 13"))]);
    assert!(Source::open(&folder.path().join("main.toml")).unwrap().playable::<Dice>().is_ok());
}

#[test]
fn the_game_key_must_be_there_and_agree() {
    let issue = |text| load(&[("main.toml", text)]).unwrap_err().join("\n");
    assert_eq!(issue("name = 'x'"), "main.toml:1:1 fault-no-game");
    assert_eq!(issue("\ngmae = 'dice'"), "main.toml:2:1 fault-unknown-key-near Text(\"game\")");
    assert_eq!(issue("game = 'chess'"), "main.toml:1:8 fault-other-game");
    assert_eq!(issue("game = 'dice'\nextends = 'army'"), "main.toml:2:11 fault-other-game");
    assert_eq!(issue("extends = 'rouge'"), "main.toml:1:11 unknown-id-near Text(\"rogue\")");
}

#[test]
fn text_that_is_not_utf8_is_named_as_that() {
    let folder = folder(&[]);
    std::fs::write(folder.path().join("main.toml"), b"game = 'dice'\nname = '\xcf\xf0'").unwrap();
    assert_eq!(load_from(&folder).unwrap_err(), ["main.toml:2:9 fault-not-utf8"]);
}

#[test]
fn a_quoted_line_is_short_and_cannot_steer_a_terminal() {
    let line = format!("favourite = '{0}\u{1b}[2J{0}'", "ж".repeat(5_000));
    let folder = folder(&[("main.toml", &format!("{HEAD}{line}"))]);
    let error = Source::open(&folder.path().join("main.toml")).unwrap_err();
    let spot = error.diagnostics[0].spot.as_ref().unwrap();
    assert_eq!((spot.line, spot.column), (3, 5_014));
    assert_eq!(spot.excerpt.chars().nth(spot.caret), Some(char::REPLACEMENT_CHARACTER));
    assert!(spot.excerpt.chars().count() < 210);
}

#[test]
fn a_report_has_an_end() {
    let keys: String = (0..2_000).map(|number| format!("key{number} = 1\n")).collect();
    let found = load(&[("main.toml", &format!("{HEAD}goal = 5\n{keys}"))]).unwrap_err();
    assert_eq!((found.len(), &*found[500]), (501, "main.toml:504:1 fault-and-more"));
}
