//! What `check` says of bad content, and where.

use undercroft_engine::content::{Content, Faults, Key, Part};

use crate::table::{check, dungeon};

const FLOORS: &str = r#"floors = [{ map = "@>" }, { map = ".<" }]"#;

/// Each fault as `place problem`.
fn named(faults: Faults) -> Vec<String> {
    let name = |key: &Key| match key {
        Key::Name(name) => name.to_string(),
        Key::Index(index) => index.to_string(),
    };
    let faults = faults.into_iter().map(|fault| {
        let path = fault.place.keys.iter().map(name).collect::<Vec<_>>().join(".");
        match fault.place.part {
            Part::Character { line, column } => {
                format!("{path}:{line}:{column} {}", fault.problem.id)
            }
            _ => format!("{path} {}", fault.problem.id),
        }
    });
    faults.collect()
}

#[track_caller]
fn assert_faults(changes: &str, expected: &[&str]) {
    let floors = if changes.contains("floors") { "" } else { FLOORS };
    assert_eq!(named(check(&format!("{floors}\n{changes}")).unwrap_err()), expected);
}

#[test]
fn every_fault_is_reported_at_once_and_only_once() {
    assert_faults(
        "hero.weapon = 'salve'
         items.stick = { bonuses.stt = 1, multipliers.undaed = 2, colour = 'plaid' }
         enemies.e.carries = 'slave'
         enemies.f.like = 'e'",
        &[
            "items.stick.colour rogue-fault-colour",
            "items.stick.multipliers.undaed unknown-id-near",
            "items.stick.bonuses.stt unknown-id-near",
            "enemies.e.carries unknown-id-near",
            "hero.weapon rogue-fault-wrong-kind",
        ],
    );
}

#[test]
fn enemies_need_their_keys_and_a_family_with_an_end() {
    assert_faults("enemies.f = { name = 'F', health = 1 }", &["enemies.f rogue-fault-missing"]);
    assert_faults("enemies.f.like = 'f'", &["enemies.f.like rogue-fault-like-cycle"]);
    for glyph in ['#', '鼠', '👻', '\u{301}'] {
        let changes = format!("enemies.e.glyph = '{glyph}'");
        assert_faults(&changes, &["enemies.e.glyph rogue-fault-narrow-glyph"]);
    }
    assert_faults(
        "enemies.e.behaviour = ['slow', 'sentri']",
        &["enemies.e.behaviour.1 unknown-id-near"],
    );
}

#[test]
fn odds_may_not_roll() {
    assert_faults("formulas.hit_chance = '70-90'", &["formulas.hit_chance rogue-fault-dice"]);
}

#[test]
fn a_map_is_faulted_at_the_cell() {
    assert_faults(
        r#"floors = [{ map = "@??\n>@." }, { map = "...\n.<." }]"#,
        &[
            "floors.0.map:0:1 rogue-fault-symbol",
            "floors.0.map:1:1 rogue-fault-repeated",
            "floors.1.map:1:1 rogue-fault-stairs-apart",
        ],
    );
    assert_faults(
        r#"floors = [{ map = ".." }]"#,
        &["floors rogue-fault-too-few-floors", "floors.0.map rogue-fault-lacks"],
    );
}

#[test]
fn an_audit_names_a_sealed_map_and_enemies_that_look_alike() {
    assert_eq!(named(dungeon("@=>", "").audit()), ["floors.0.map:0:2 rogue-fault-sealed"]);
    assert_eq!(named(dungeon("@>#!", "").audit()), ["floors.0.map:0:3 rogue-fault-sealed"]);
    let twins = dungeon("@>ef", "enemies.f = { like = 'e', glyph = 'e' }");
    assert_eq!(named(twins.audit()), ["floors.0.legend rogue-fault-same-glyph"]);
    assert!(dungeon("@+>=", "").audit().is_empty());
}

#[test]
fn a_glyph_that_clashes_on_generated_floors_is_blamed_once_on_the_later_enemy() {
    let floors = "floors = [{ generate = {} }, { generate = {} }]\nenemies.e.spawn = {}";
    for (glyph, place) in [("", "enemies.eel"), ("glyph = 'e', ", "enemies.eel.glyph")] {
        let changes = format!("{floors}\nenemies.eel = {{ like = 'e', {glyph}spawn = {{}} }}");
        assert_faults(&changes, &[&format!("{place} rogue-fault-same-glyph")]);
    }
}

#[test]
fn keys_that_play_would_ignore_are_named_by_the_audit() {
    let changes = r#"
        floors = [{ map = "@<.\n.>." }, { generate = {}, legend.x.item = "salve" }]
        stats.hp.start = 101
        stats.d6 = { name = "Luck", start = 1 }
        names = { undaed = "Undead", boots = "Boots" }"#;
    assert_eq!(
        named(check(changes).unwrap().audit()),
        [
            "floors.0.map:0:1 flaw-stairs-to-nowhere",
            "stats.hp.start flaw-health-above-most",
            "stats.d6 flaw-stat-like-dice",
            "floors.1.legend flaw-legend-unused",
            "names.undaed flaw-name-misspelt",
        ]
    );
}
