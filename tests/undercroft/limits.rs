//! The limits that the manual states: content at each one is played, saved and resumed, and
//! content past it is refused with the limit named.

use crate::support::Sandbox;

const ROGUE: &str = r#"game = "rogue"
hero = { weapon = "stick", max_potions = 1 }
items.stick = { kind = "weapon", name = "Stick", damage = 1 }
stats.hp = { name = "Health", start = 9 }
stats.maxhp = { name = "Maximum health", start = 9 }
formulas = { hit_chance = 100, dodge = 0, damage_bonus = 0, defence_bonus = 0, pick_chance = 0, break_chance = 0, level_price = 9 }
"#;
const TWO_FLOORS: &str = "floors = [{ map = '@>' }, { map = '.<' }]\n";
const ARMY: &str = "game = 'army'\nunits.archer = { price = 1, health = 1 }\n";
const MONSTER: &str = "[[monsters]]\nhealth = 1\ndamage = 1\n";

/// So many copies of a text, each with its own number in place of `#`.
fn numbered(count: usize, text: &str) -> String {
    (0..count).map(|number| text.replace('#', &number.to_string())).collect()
}

fn dungeon(keys: &str) -> String {
    format!("{ROGUE}{TWO_FLOORS}{keys}")
}

#[track_caller]
fn holds(limit: usize, content: impl Fn(usize) -> String) {
    let sandbox = Sandbox::new();
    sandbox.write("at.toml", content(limit));
    sandbox.run(&["play", "at.toml", "--save", "at.save"], "look\n").success();
    assert_eq!(sandbox.json(&["resume", "at.save"], "")[0]["status"], "playing");

    sandbox.write("past.toml", content(limit + 1));
    let refusal = sandbox.run(&["check", "past.toml"], "").failure(1);
    let message = refusal.lines().next().unwrap().split_once(": ").unwrap().1;
    assert!(message.contains(&limit.to_string()), "{message}");
}

#[test]
fn a_dungeon_has_so_many_floors_of_such_a_size() {
    holds(1_000, |count| format!("{ROGUE}{}", "[[floors]]\ngenerate = {}\n".repeat(count)));
    holds(1_024, |side| {
        format!("{ROGUE}{}", format!("[[floors]]\ngenerate.width = {side}\n").repeat(2))
    });
    holds(1_024, |side| {
        format!("{ROGUE}floors = [{{ map = '{:.<side$}' }}, {{ map = '.<' }}]", "@>")
    });
}

#[test]
fn a_dungeon_has_so_many_kinds() {
    holds(10_000, |count| {
        dungeon(&numbered(count - 1, "items.i# = { kind = 'potion', name = 'I' }\n"))
    });
    holds(10_000, |count| {
        dungeon(&numbered(count, "enemies.e# = { name = 'E', health = 1, damage = 1 }\n"))
    });
    holds(10_000, |count| dungeon(&numbered(count, "landmarks.l#.name = 'L'\n")));
    holds(1_000, |count| dungeon(&numbered(count, "rooms.r#.map = '.'\n")));
    holds(1_000, |count| dungeon(&numbered(count, "themes.t#.name = 'T'\n")));
}

#[test]
fn a_hero_has_so_many_stats_and_slots_and_sees_so_far() {
    holds(256, |count| dungeon(&numbered(count - 2, "stats.s# = { name = 'S', start = 1 }\n")));
    holds(256, |count| dungeon(&format!("traits = [{}]", numbered(count, "'t#',"))));
    holds(64, |count| dungeon(&format!("slots = [{}]", numbered(count, "'s#',"))));
    holds(24, |cells| dungeon(&format!("senses.sight = {cells}")));
}

#[test]
fn a_formula_a_name_and_a_family_are_so_long() {
    let enemy = |damage: String| {
        dungeon(&format!("enemies.e = {{ name = 'E', health = 1, damage = '{damage}' }}\n"))
    };
    holds(64, |depth| enemy(format!("{}1{}", "(".repeat(depth), ")".repeat(depth))));
    holds(10_000, |dice| enemy(format!("{dice}d6")));
    holds(2_000, |length| dungeon(&format!("name = '{}'", "я".repeat(length))));
    holds(64, |heirs| {
        let like = |heir: usize| {
            format!("enemies.e{}.like = 'e{}'\n", "x".repeat(heir + 1), "x".repeat(heir))
        };
        enemy("1".into()) + &(0..heirs).map(like).collect::<String>()
    });
    holds(64, |heirs| {
        let like = |heir| {
            format!("items.stick{}.like = 'stick{}'\n", "x".repeat(heir + 1), "x".repeat(heir))
        };
        dungeon(&(0..heirs).map(like).collect::<String>())
    });
}

#[test]
fn a_level_and_a_war_are_so_large() {
    holds(1_024, |side| format!("game = 'puzzle'\nhero.health = 1\nmap = '{:.<side$}'", "SG"));
    holds(1_000, |count| format!("{ARMY}{}", MONSTER.repeat(count)));
    holds(16, |count| format!("{ARMY}{}{MONSTER}", numbered(count, "elements.e# = {}\n")));
    holds(64, |depth| format!("{ARMY}max_depth = {depth}\n{MONSTER}"));
}

#[test]
fn thousands_of_heirs_share_one_long_formula_and_its_one_fault() {
    let sandbox = Sandbox::new();
    let damage = "hp + ".repeat(50_000);
    let elder = format!("enemies.elder = {{ name = 'E', health = 1, damage = '{damage}luck' }}\n");
    sandbox.write("a.toml", dungeon(&(elder + &numbered(5_000, "enemies.e#.like = 'elder'\n"))));
    assert_eq!(sandbox.run(&["check", "a.toml"], "").failure(1).matches("a.toml:").count(), 1);
}

#[test]
fn only_the_first_of_thousands_of_unknown_ids_get_a_suggestion() {
    let sandbox = Sandbox::new();
    let enemy = "enemies.e# = { name = 'E', health = 1, damage = 1, carries = 'stik' }\n";
    sandbox.write("a.toml", dungeon(&numbered(2_000, enemy)));
    let report = sandbox.run(&["check", "a.toml"], "").failure(1);
    assert_eq!(
        [report.matches("a.toml:").count(), report.matches("Did you mean").count()],
        [501, 200]
    );
}
