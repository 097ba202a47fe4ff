use serde_json::json;
use undercroft_engine::content::{ContentIssues, Drawing, Id, KeyPath, Spacing, nearest};
use undercroft_engine::{Language, Position, Text, printable};

fn draw(text: &str, spacing: Spacing) -> Result<Drawing, ContentIssues> {
    let mut issues = ContentIssues::default();
    Drawing::read(text, spacing, &KeyPath::top("map"), &mut issues).ok_or(issues)
}

#[test]
fn a_map_is_the_same_however_it_was_saved() {
    let clean = draw("#.#\n.é.\n", Spacing::Tight).unwrap().cells;
    for text in ["#.#\r\n.é.\r\n", "\n \n  #.#  \n  .é.\n\n", "#.#\n.é."] {
        assert_eq!(draw(text, Spacing::Tight).unwrap().cells, clean, "{text:?}");
    }
    assert_eq!(draw("# . #\n. é .", Spacing::Loose).unwrap().cells, clean);
}

#[test]
fn a_cell_knows_where_it_was_written() {
    let drawing = draw("\n  é .\n  . #", Spacing::Loose).unwrap();
    assert_eq!(drawing.place_of(Position::new(0, 1)), KeyPath::top("map").character(1, 4));
}

#[test]
fn the_odd_row_of_a_ragged_map_gets_the_blame() {
    let issues = draw("#####\n###\n###", Spacing::Tight).unwrap_err();
    let found: Vec<_> = issues.iter().map(|issue| (issue.problem.id, &issue.place)).collect();
    assert_eq!(found, [("fault-map-ragged", &KeyPath::top("map").character(0, 3))]);
}

#[test]
fn empty_and_oversized_maps_are_refused() {
    let issue = |text: &str| draw(text, Spacing::Tight).unwrap_err()[0].problem.id;
    assert_eq!(issue(" \n"), "fault-map-empty");
    assert_eq!(issue(&"#".repeat(1_025)), "fault-map-too-large");
    assert_eq!(issue(&"#\n".repeat(1_025)), "fault-map-too-large");
    assert!(draw(&"#".repeat(1_024), Spacing::Tight).is_ok());
}

#[test]
fn ids_ignore_letter_case_and_stray_spaces() {
    assert_eq!(Id::new("  Святая   MACE ").as_str(), "святая mace");
    assert_eq!(nearest("helth", ["name", "health"]), Some("health"));
    assert_eq!(nearest("colour", ["name", "health"]), None);
}

#[test]
fn text_falls_back_to_the_first_language_given_and_keeps_its_shape() {
    let written = json!({ "ru": "Крыса", "bg": "Плъх" });
    let text: Text = serde_json::from_value(written.clone()).unwrap();
    assert_eq!(Language::ALL.map(|language| text.get(language)), ["Крыса", "Крыса", "Плъх"]);
    assert_eq!(json!(text), written);
    assert_eq!(json!(Text::from(" Rat ")), json!("Rat"));
    assert_eq!(Language::from_locale("bg_BG.UTF-8"), Some(Language::Bulgarian));
}

#[test]
fn text_cannot_steer_a_terminal() {
    assert_eq!(printable("a\u{1b}[2Jb\nc\u{202e}"), "a\u{fffd}[2Jb c\u{fffd}");
    assert_eq!(Text::from("\u{7}Rat").english(), "\u{fffd}Rat");
}

#[test]
fn printable_replaces_every_control_character_and_override_and_nothing_else() {
    let replaced = ('\0'..'\u{3000}').filter(|letter| {
        let text = format!("a{letter}я");
        printable(&text) != text
    });
    let expected =
        ['\0'..='\x1f', '\x7f'..='\u{9f}', '\u{2028}'..='\u{202e}', '\u{2066}'..='\u{2069}'];
    assert!(replaced.eq(expected.into_iter().flatten()));
}
