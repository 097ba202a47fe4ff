//! Checking scenarios, and their difficulties.

use undercroft_army::{Kind, Scenario};
use undercroft_engine::content::{Content, KeyPath};
use undercroft_engine::{Difficulty, Language, phrase};

use crate::support::{built_in, checked, drill_draft};

#[test]
fn every_issue_is_reported_at_its_key() {
    let draft = drill_draft(
        r#"units = {}
        elements.fire = {}
        monsters = []
        kill_order = ["giant", "archer", "giant"]
        bestiary = [{ name = "Eel", portrait = "~~~~~~~~~~~~~~~~~~~~~~>" }]"#,
    );
    let issues = Scenario::check(&draft)
        .unwrap_err()
        .into_iter()
        .map(|issue| (issue.place, issue.problem.id));
    let expected = [
        (KeyPath::top("elements").key("fire").on_key(), "army-fault-no-units"),
        (KeyPath::top("monsters"), "army-fault-no-monsters"),
        (KeyPath::top("bestiary").index(0).key("portrait"), "army-fault-portrait"),
        (KeyPath::top("kill_order").index(2), "army-fault-kind-twice"),
    ];
    assert_eq!(issues.collect::<Vec<_>>(), expected);
}

#[test]
fn what_every_element_replaces_is_reported_by_the_audit() {
    let scenario = checked(&drill_draft(
        r#"[elements.fire]
        units = { archer = { price = 1, health = 1 }, giant = { price = 1, health = 1 } }
        potion = { price = 1, healing = 1 }
        [elements.air]
        units.archer = { price = 2, health = 2 }
        potion = { price = 2, healing = 2 }"#,
    ));
    let issues = scenario.audit().into_iter().map(|issue| (issue.place, issue.problem));
    let replaced = |instead| phrase!("army-fault-replaced", instead = instead);
    let expected = [
        (KeyPath::top("units").key("archer").on_key(), replaced("elements.fire.units.archer")),
        (KeyPath::top("potion").on_key(), replaced("elements.fire.potion")),
    ];
    assert_eq!(issues.collect::<Vec<_>>(), expected);
    assert!(built_in("army").audit().is_empty() && built_in("classic").audit().is_empty());
}

#[test]
fn coins_that_buy_no_unit_are_reported_unless_their_lightning_kills() {
    for (health, issues) in [(20, vec![]), (21, vec!["army-fault-too-poor"])] {
        let scenario = checked(&drill_draft(&format!(
            "coins = 4
            units = {{ archer = {{ price = 5, health = 1 }} }}
            lightning = {{ price = 2, damage = 10 }}
            monsters = [{{ health = {health}, damage = 1 }}]"
        )));
        assert_eq!(scenario.audit().iter().map(|it| it.problem.id).collect::<Vec<_>>(), issues);
    }
}

#[test]
fn only_a_difficulty_with_a_table_changes_the_monsters() {
    let scenario = checked(&drill_draft(
        "monsters = [{ health = 99, damage = 10 }]\ndifficulty.hard = { monster_health = 150 }",
    ));
    let numbers = Difficulty::ALL
        .map(|level| &scenario.monsters(level)[0])
        .map(|one| (one.health, one.damage));
    assert_eq!(numbers, [(99, 10), (99, 10), (148, 10)]);
}

#[test]
fn a_portrait_ignores_indentation_and_line_ends() {
    let scenario = checked(&drill_draft(
        r#"monsters = [{ health = 1, damage = 1, portrait = "\r\n   o  \r\n  /|\r\n" }]"#,
    ));
    assert_eq!(scenario.draft().monsters[0].portrait_lines(), [" o", "/|"]);
}

#[test]
fn the_army_has_every_later_rule_and_the_classic_none() {
    for (game, expected) in [("army", true), ("classic", false)] {
        let scenario = built_in(game);
        let draft = scenario.draft();
        let rules = [
            !draft.kill_order.is_empty(),
            draft.disbanding,
            draft.monsters.iter().any(|monster| monster.super_strike.is_some()),
            scenario.unit(draft.elements.values().next(), Kind::Warlock).is_some(),
            draft.elements.len() == 4,
            draft.income > 0,
            draft.max_depth.is_some(),
            draft.round_limit.is_some(),
        ];
        assert_eq!(
            (rules, draft.coins, draft.merge_bonus, draft.monsters.len()),
            ([expected; 8], 180, 25, 3)
        );
        for monster in &draft.monsters {
            assert_ne!(monster.name.get(Language::Bulgarian), monster.name.english());
        }
    }
}
