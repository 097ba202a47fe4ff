//! Recruiting, merging, disbanding and undo, and every reason to refuse them.

use undercroft_army::{Action, Counts, Event, Kind, Refusal};
use undercroft_engine::{Game, Line, Step};

use crate::support::{action, drill, health, play, refusal, shape, squads};

#[test]
fn a_round_has_one_new_squad() {
    let mut army = drill("", "recruit Ann archer=1; recruit ANN giant=1 warlock=1 healer=1");
    assert_eq!(
        (shape(&army), health(&army), army.coins()),
        ("Ann".into(), vec![60, 15, 12, 10], 937)
    );
    assert_eq!(
        refusal(&mut army, "recruit b archer=1"),
        Refusal::OneSquadARound { name: "Ann".into() }
    );
    play(&mut army, "attack");
    assert_eq!(
        refusal(&mut army, "recruit ann archer=1"),
        Refusal::NameInUse { name: "ann".into() }
    );
}

#[test]
fn recruiting_ends_once_the_new_squad_is_merged_or_disbanded() {
    for ending in ["merge x a c", "merge x a c; disband x", "disband c", "regroup"] {
        let mut army = drill("", &format!("{}recruit c archer=1;{ending}", squads("ab")));
        assert_eq!(refusal(&mut army, "recruit c archer=1"), Refusal::RecruitingClosed, "{ending}");
        assert_eq!(refusal(&mut army, "recruit d archer=1"), Refusal::RecruitingClosed, "{ending}");
    }
    let army =
        drill("", &format!("{}recruit c archer=1; merge x a b; recruit c giant=1", squads("ab")));
    assert_eq!(health(&army), [12, 12, 60, 12]);
}

#[test]
fn an_army_stands_where_its_earliest_member_stood() {
    let army = drill("", &format!("{}merge x d B", squads("abcde")));
    assert_eq!(shape(&army), "a x(b d) c e");
}

#[test]
fn bonuses_nest_and_round_down_at_every_army() {
    let mut army =
        drill("", "recruit a giant=1; attack; recruit b archer=1; attack; recruit c archer=1");
    assert_eq!(army.damage(), 19);
    play(&mut army, "merge x a b");
    assert_eq!(army.damage(), 13 + 8);
    play(&mut army, "merge y x c");
    assert_eq!(army.damage(), 26);
    assert_eq!(army.formations().map(|node| node.bonus()).collect::<Vec<_>>(), [5, 2, 0, 0, 0]);
}

#[test]
fn wrapping_an_army_again_gains_nothing_even_at_the_depth_limit() {
    let mut army = drill("max_depth = 1", &format!("{}merge x a b; merge y a b", squads("abc")));
    assert_eq!((shape(&army), army.damage()), ("y(a b) c".into(), 28));
    assert_eq!(refusal(&mut army, "merge z y c"), Refusal::TooDeep { limit: 1 });
}

#[test]
fn impossible_merges_say_why() {
    let mut army = drill("", &format!("{}merge x a b; merge y c d", squads("abcde")));
    let apart = |first: &str, second: &str| Refusal::DifferentParents {
        first: first.into(),
        second: second.into(),
    };
    assert_eq!(refusal(&mut army, "merge z b c"), apart("b", "c"));
    assert_eq!(refusal(&mut army, "merge z x a"), apart("x", "a"));
    assert_eq!(refusal(&mut army, "merge z d e"), apart("d", "e"));
    assert_eq!(refusal(&mut army, "merge z e"), Refusal::TooFewMembers);
    assert_eq!(refusal(&mut army, "merge z"), Refusal::TooFewMembers);
    assert_eq!(refusal(&mut army, "merge z e E"), Refusal::RepeatedMember { name: "e".into() });
    assert_eq!(refusal(&mut army, "merge z e f"), Refusal::UnknownName { name: "f".into() });
    assert_eq!(refusal(&mut army, "merge X y e"), Refusal::NameInUse { name: "X".into() });
}

#[test]
fn impossible_purchases_say_why() {
    let mut army = drill("coins = 24\nunits.archer = { price = 10, health = 1 }", "");
    assert_eq!(
        refusal(&mut army, "recruit a archer=3"),
        Refusal::TooFewCoins { cost: 30, coins: 24 }
    );
    assert_eq!(refusal(&mut army, "lightning"), Refusal::TooFewCoins { cost: 25, coins: 24 });
    assert_eq!(refusal(&mut army, "recruit a archer=0"), Refusal::EmptySquad);
    assert_eq!(
        refusal(&mut army, "recruit a warlock=1"),
        Refusal::NoSuchUnit { kind: Kind::Warlock }
    );
    let absurd = "recruit a archer=4294967295 archer=4294967295";
    assert_eq!(refusal(&mut army, absurd), Refusal::TooManyUnits { limit: 100_000 });
    for line in ["attack", "potion"] {
        assert_eq!(refusal(&mut army, line), Refusal::NoTroops);
    }
    for name in ["\"\"", "\" \"", "a\"b", "\u{1b}[2J", &"n".repeat(101)] {
        assert_eq!(
            refusal(&mut army, &format!("recruit {name} archer=1")),
            Refusal::BadName { limit: 100 }
        );
    }
    assert_eq!(refusal(&mut army, "element fire"), Refusal::NoElements);
}

#[test]
fn a_squad_goes_home_for_half_its_price_scaled_by_health() {
    let rules = "monsters = [{ health = 1000, damage = 10 }]";
    let mut army = drill(rules, "recruit a giant=1 archer=1; attack");
    assert_eq!(refusal(&mut army, "disband a"), Refusal::LastSquad);
    play(&mut army, "recruit b archer=1; merge x a b; disband a");
    // The giant has 55 of 60 and the archer 7 of 12.
    assert_eq!((shape(&army), army.coins()), ("b".into(), 960 + 9 + 2));
    assert_eq!(
        refusal(&mut drill("disbanding = false", &squads("ab")), "disband a"),
        Refusal::NoDisbanding
    );
}

#[test]
fn a_disbanded_army_leaves_its_members_in_its_place() {
    let army = drill("", &format!("{}merge x b c; merge y a x d; disband x", squads("abcd")));
    assert_eq!(shape(&army), "y(a b c d)");
}

#[test]
fn regrouping_is_a_shortcut_for_disbanding_and_merging() {
    let raised =
        format!("recruit g giant=1; attack; {}recruit w warlock=1; merge Old g a;", squads("abc"));
    let mut army = drill("max_depth = 3", &format!("{raised}regroup"));
    let by_hand = drill(
        "max_depth = 3",
        &format!("{raised}disband Old; merge Old a b c; merge A1 g Old; merge A2 A1 w"),
    );
    assert_eq!((shape(&army), army.damage()), (shape(&by_hand), 51));
    assert_eq!(refusal(&mut army, "regroup"), Refusal::NothingToRegroup);
}

#[test]
fn a_regrouping_is_stored_as_the_nesting_that_it_chose() {
    let raised =
        format!("recruit \"old guard\" giant=1; attack; {}recruit w warlock=1", squads("ab"));
    let (mut army, mut steps) = (drill("max_depth = 3", &raised), Vec::new());
    let mut replayed = army.clone();
    army.apply_in_steps(&Action::Regroup, &mut Vec::new(), &mut steps).unwrap();
    assert_eq!(steps, [Step::after(&army, "nest \"old guard\" w".into())]);
    play(&mut replayed, &steps[0].line);
    assert_eq!((shape(&replayed), replayed.state()), (shape(&army), army.state()));
    assert_eq!(play(&mut replayed, "undo"), [Event::Undone { order: Action::Regroup }]);
}

#[test]
fn a_nesting_is_built_as_written_or_refused() {
    let mut army = drill("max_depth = 3", &format!("{}merge x a b", squads("abcde")));
    for line in ["nest a b c", "nest a a", "nest x"] {
        assert_eq!(refusal(&mut army, line), Refusal::CannotNest, "{line}");
    }
    play(&mut army, "nest a c");
    assert_eq!(shape(&army), "A2(A1(a x(b d e)) c)");
}

#[test]
fn a_unit_is_recruited_by_its_kind_or_by_its_name_in_any_language() {
    let units = r#"[units]
        giant = { name = { en = "Pikeman", ru = "Пикинёр" }, price = 1, health = 1 }
        warlock = { name = "Eel witch", price = 1, health = 1 }
        healer = { name = "Archer", price = 1, health = 1 }
        archer = { name = "Poacher", price = 1, health = 1 }"#;
    let army = drill(units, "");
    for (platoons, written) in [
        ("pikeman=1", "giant=1"),
        ("ПИКИНЁР = 2 giant=1", "giant=3"),
        ("eel witch=2 \"Eel witch\"=1 poacher=1", "archer=1 warlock=3"),
        ("archer=1", "archer=1"),
    ] {
        let order = action(&army, &format!("recruit a {platoons}"));
        assert_eq!(order.line(), format!("recruit a {written}"));
    }
    let namesakes = drill(&units.replace("Poacher", "Pikeman"), "");
    assert!(namesakes.read(&Line::read("recruit a pikeman=1").unwrap().unwrap()).is_err());
}

#[test]
fn undo_reaches_back_to_the_start_of_the_round_and_counts_as_a_turn() {
    let mut army =
        drill("", "recruit a archer=1; attack; recruit b giant=2; lightning; undo; undo");
    assert_eq!((shape(&army), army.coins(), army.monster_health()), ("a".into(), 990, 99_992));
    assert_eq!((refusal(&mut army, "undo"), army.turn()), (Refusal::NothingToUndo, 6));
}

#[test]
fn an_element_comes_first_and_brings_its_own_units() {
    let mut army = drill("elements.fire.units.archer = { price = 1, health = 2, damage = 30 }", "");
    assert_eq!(refusal(&mut army, "recruit a archer=1"), Refusal::ElementFirst);
    assert_eq!(refusal(&mut army, "element ice"), Refusal::UnknownElement { name: "ice".into() });
    play(&mut army, "element FIRE; undo; element fire; recruit a archer=1 giant=1");
    assert_eq!((army.damage(), army.coins()), (33, 979));
    assert_eq!(refusal(&mut army, "element fire"), Refusal::ElementChosen);
}

#[test]
fn lines_ignore_case_and_spaces_and_name_what_is_wrong() {
    let army = drill("", "");
    let recruit = action(&army, " RECRUIT  \"Old Guard\"  Archer = 3  giant=2 ");
    let units = Counts::of(Kind::Archer, 3).with(Kind::Giant, 2);
    assert_eq!(recruit, undercroft_army::Action::Recruit { name: "Old Guard".into(), units });
    assert_eq!(recruit.line(), "recruit \"Old Guard\" giant=2 archer=3");
    for (line, problem) in [
        ("recruit a archr=1", "unknown-id-near"),
        ("recruit a archer=-1", "line-usage"),
        ("recruit a archer", "line-usage"),
        ("recruit a archer=99999999999999999999", "line-number-too-large"),
        ("attack now", "line-usage"),
        ("charge", "line-unknown"),
    ] {
        assert_eq!(
            army.read(&Line::read(line).unwrap().unwrap()).unwrap_err().id,
            problem,
            "{line}"
        );
    }
}
