use std::collections::BTreeSet;

use undercroft_engine::content::{ContentIssues, Id, KeyPath};
use undercroft_engine::{Bounds, Chance, Formula, FormulaDraft, FormulaError, phrase};

const VALUES: [i32; 4] = [7, -3, 0, 5];

fn variables() -> [Id; 4] {
    ["str", "сила", "zero", "dex"].map(Id::new)
}

fn parse(text: &str) -> Result<Formula, FormulaError> {
    Formula::parse(text, &variables())
}

fn rolls(formula: &Formula, count: usize) -> impl Iterator<Item = i32> {
    let mut chance = Chance::new(1, 1);
    (0..count).map(move |_| formula.roll(&VALUES, &mut chance))
}

#[test]
fn formulas_give_their_known_bounds() {
    for (text, low, high) in [
        ("4", 4, 4),
        ("3-7", 3, 7),
        (" 3 - 7 ", 3, 7),
        ("3–7", 3, 7),
        ("str−1", 6, 6),
        ("3-7 + str", 10, 14),
        ("2d6+1", 3, 13),
        ("2 D 6 - 1", 1, 11),
        ("d4", 1, 4),
        ("dex", 5, 5),
        ("1d8 + STR/2", 4, 11),
        ("100 - 5*str", 65, 65),
        ("9 - 2d4", 1, 7),
        ("str*2 - 1", 13, 13),
        ("(7) - 3", 4, 4),
        ("СИЛА / 2", -2, -2),
        ("str / -2", -4, -4),
        ("str / zero", 0, 0),
        ("--2 * -(1 + 2)", -6, -6),
        ("Max(1, сила, 0-2)", 1, 2),
        ("min(str, 1d10)", 1, 7),
        ("1000000000 * 1000000000", i32::MAX, i32::MAX),
        ("(-1000000000 * 9) / -1", i32::MAX, i32::MAX),
    ] {
        let formula = parse(text).unwrap();
        assert_eq!(formula.bounds(&VALUES), Bounds { low, high }, "{text}");
        assert_eq!(formula.has_chance(), low != high, "{text}");
        let rolled: BTreeSet<_> = rolls(&formula, 1_000).collect();
        assert_eq!((rolled.first(), rolled.last()), (Some(&low), Some(&high)), "{text}");
    }
}

#[test]
fn faults_name_their_cause_and_place() {
    let nested = format!("{}1{}", "(".repeat(65), ")".repeat(65));
    for (text, id, offset) in [
        ("7-3", "formula-backwards", 0),
        ("сила + 7 - 3", "formula-backwards", 7),
        ("str / (1 + -1)", "formula-division-by-zero", 6),
        ("2d0", "formula-no-sides", 0),
        ("9000d6 + 2000d6", "formula-too-many-dice", 9),
        ("1 + 99999999999999999999", "formula-number-too-large", 4),
        ("1 + (2", "formula-unclosed", 4),
        ("2 * 11.5", "formula-decimal", 4),
        ("1.", "formula-unexpected", 1),
        ("(1, 2)", "formula-unexpected", 2),
        ("", "formula-unfinished", 0),
        ("2 *", "formula-unfinished", 3),
        ("luck", "unknown-id-among", 0),
        (&nested, "formula-too-deep", 64),
    ] {
        let issue = parse(text).unwrap_err();
        assert_eq!((issue.problem.id, issue.offset), (id, offset), "{text}");
    }
    assert!(parse(&nested[1..nested.len() - 1]).is_ok());
}

#[test]
fn a_misspelt_variable_is_placed_in_its_draft_with_the_nearest_right_one() {
    let (place, mut issues) = (KeyPath::top("damage"), ContentIssues::default());
    Formula::check(&"1d8 +\n  stt".into(), &variables(), &place, &mut issues);
    assert_eq!(issues[0].place, place.character(1, 2));
    let expected = phrase!("unknown-id-near", kind = "variable", id = "stt", nearest = "str");
    assert_eq!(issues[0].problem, expected);
}

#[test]
fn a_draft_is_a_number_or_text() {
    let drafts: Vec<FormulaDraft> = serde_json::from_str(r#"[6, "2d6"]"#).unwrap();
    assert_eq!(drafts, [6.into(), "2d6".into()]);
}

#[test]
fn a_megabyte_of_formula_neither_hangs_nor_overflows_the_stack() {
    for (repeated, expected) in [("1+", 500_001), ("str+", 3_500_001), ("--", 1), ("1*", 1)] {
        let formula = parse(&(repeated.repeat(500_000) + "1")).unwrap();
        assert_eq!(rolls(&formula, 1).next(), Some(expected));
        assert_eq!(formula.bounds(&VALUES), Bounds { low: expected, high: expected });
    }
    assert_eq!(parse(&"(".repeat(1 << 20)).unwrap_err().problem.id, "formula-too-deep");
}

fn random_formula(chance: &mut Chance, depth: u32, atoms: &[&str]) -> String {
    if depth == 0 {
        return chance.pick(atoms).unwrap().to_string();
    }
    let [left, right] = [0, 1].map(|_| random_formula(chance, depth - 1, atoms));
    match *chance.pick(&["+", "-", "*", "/", "min", "max"]).unwrap() {
        function @ ("min" | "max") => format!("{function}({left}, {right})"),
        sign => format!("({left}) {sign} ({right})"),
    }
}

#[test]
fn no_roll_leaves_the_bounds_and_without_division_both_are_reached() {
    let atoms = ["2", "-3", "d2", "0-2", "-d3", "str", "сила", "zero", "1000000000"];
    for seed in 0..1_500 {
        let text = random_formula(&mut Chance::new(seed, 0), 2, &atoms);
        let Ok(formula) = parse(&text) else { continue };
        let Bounds { low, high } = formula.bounds(&VALUES);
        let rolled: BTreeSet<_> = rolls(&formula, 1_000).collect();
        assert!(rolled.iter().all(|roll| (low..=high).contains(roll)), "{text}");
        assert!(text.contains('/') || rolled.contains(&low) && rolled.contains(&high), "{text}");
    }
}

#[test]
fn any_text_is_a_formula_or_a_fault_inside_it() {
    let pieces = ["1", "0", "d", "-", "(", ")", "/", "*", "min", ",", " ", "str", "é", "\u{1b}"];
    for seed in 0..20_000 {
        let mut chance = Chance::new(seed, 0);
        let text: String = (0..chance.below(9)).map(|_| *chance.pick(&pieces).unwrap()).collect();
        match parse(&text) {
            Ok(formula) => assert!(formula.roll(&[], &mut chance) >= formula.bounds(&[]).low),
            Err(issue) => assert!(issue.offset <= text.chars().count(), "{text}"),
        }
    }
}

#[test]
fn a_decimal_is_offered_as_a_fraction() {
    for (text, written, numerator, denominator) in
        [("str * 1.5", "1.5", 3, 2), ("max(1, .25 * str)", ".25", 1, 4), ("str*0,6", "0,6", 3, 5)]
    {
        let expected = phrase!(
            "formula-decimal",
            written = written,
            numerator = numerator,
            denominator = denominator
        );
        assert_eq!(parse(text).unwrap_err().problem, expected);
    }
}
