//! What `check` says of bad content, and where.

use undercroft_engine::content::{Content, ContentIssues, Key, Part};

use crate::fixture::{check, dungeon};

const FLOORS: &str = r#"floors = [{ map = "@>" }, { map = ".<" }]"#;

/// Each fault as `place problem`.
fn named(issues: ContentIssues) -> Vec<String> {
    let name = |key: &Key| match key {
        Key::Name(name) => name.to_string(),
        Key::Index(index) => index.to_string(),
    };
    let issues = issues.into_iter().map(|issue| {
        let path = issue.place.keys.iter().map(name).collect::<Vec<_>>().join(".");
        match issue.place.part {
            Part::Character { line, column } => {
                format!("{path}:{line}:{column} {}", issue.problem.id)
            }
            _ => format!("{path} {}", issue.problem.id),
        }
    });
    issues.collect()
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

#[test]
fn an_item_like_another_is_that_item_with_its_own_keys() {
    let dungeon = check(&format!(
        "{FLOORS}
        items.mace = {{ kind = 'weapon', name = 'Mace', damage = 4, bonuses.str = 1, colour = 'red' }}
        items.flail = {{ like = 'maul', multipliers.ice = 2 }}
        items.maul = {{ like = 'mace', kind = 'weapon', name = 'Maul', damage = 9 }}
        items.balm = {{ like = 'salve', cures = true }}
        items.flail2 = {{ kind = 'weapon', name = 'Maul', damage = 9, bonuses.str = 1, colour = 'red', multipliers.ice = 2 }}
        items.balm2 = {{ kind = 'potion', name = 'Salve', changes.hp = 10, cures = true }}"
    ));
    let items = dungeon.unwrap().catalogue.items;
    assert_eq!([&items["flail"], &items["balm"]], [&items["flail2"], &items["balm2"]]);
}

#[test]
fn an_item_must_be_like_one_that_exists_and_keep_to_its_kind() {
    assert_faults("items.a.like = 'stik'\nitems.b.like = 'a'", &["items.a.like unknown-id-near"]);
    assert_faults(
        "items.a.like = 'b'\nitems.b.like = 'a'",
        &["items.a.like rogue-fault-like-cycle"],
    );
    assert_faults(
        "items.a = { like = 'stick', kind = 'gear', count = 2 }",
        &["items.a.kind rogue-fault-like-kind", "items.a.count rogue-fault-like-kind"],
    );
    assert_faults(
        "items.a = { like = 'salve', powers.cleave = true }",
        &["items.a.powers rogue-fault-powers-duration"],
    );
}

#[test]
fn there_is_a_warning_for_just_what_can_never_turn_up() {
    let changes = "
        floors = [
            { map = '@>e', legend.e.enemy = 'e' },
            { generate = { enemies = 0, rooms = 0 } },
            { generate.always.rooms = ['den'] },
        ]
        hero.potions = ['salve']
        rooms.den = { map = 'k', legend.k.enemy = 'keeper' }
        rooms.hall = { map = 'o', legend.o.landmark = 'well', spawn.floors = [1, 2] }
        landmarks.well.name = 'Well'
        items.gem.like = 'stick'
        enemies.e.behaviour = { kind = 'summons', enemy = 'imp' }
        enemies.template.like = 'e'
        enemies.imp = { like = 'template', carries = 'picks' }
        enemies.keeper.like = 'e'
        enemies.rat = { like = 'e', spawn.floors = [3, 3] }
        enemies.mole = { like = 'e', spawn.floors = [1, 2] }
        enemies.newt = { like = 'e', spawn.weight = 0, carries = 'gem' }";
    let mut unused = named(check(changes).unwrap().warnings());
    unused.sort();
    let expected = ["enemies.mole", "enemies.newt", "items.gem", "landmarks.well", "rooms.hall"];
    assert_eq!(unused, expected.map(|place| format!("{place} warning-unused")));
}
