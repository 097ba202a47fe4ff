//! Artifacts, enchantments, potions and powers.

use undercroft_engine::{Game, Position, Status};
use undercroft_rogue::Event;

use crate::fixture::Fixture;

/// The hero holds a weapon with these keys, and the enemy stands still.
fn wielding(map: &str, keys: &str, more: &str) -> Fixture {
    Fixture::new(
        map,
        &format!("items.stick = {{ {keys} }}\nenemies.e.behaviour = 'sentry'\n{more}"),
    )
}

fn ring(id: &str, keys: &str) -> String {
    format!("items.{id} = {{ kind = 'gear', name = 'Ring', slot = 'ring', defence = 0, {keys} }}\n")
}

fn carrying(map: &str, keys: &str, more: &str) -> Fixture {
    let potion = format!("items.p = {{ kind = 'potion', name = 'Potion', {keys} }}");
    Fixture::new(map, &format!("{potion}\nhero.potions = ['p', 'p']\n{more}"))
}

#[test]
fn multipliers_multiply_exactly_and_round_down() {
    let keys = "damage = 20, multipliers = { undead = 1.15, ice = 0.5 }";
    for (traits, left) in [("'undead'", 77), ("'undead', 'ice'", 89), ("", 80)] {
        let mut fixture =
            wielding("@e", keys, &format!("enemies.e.traits = [{traits}]\nenemies.e.health = 100"));
        assert_eq!(fixture.play("right").enemy_healths(), [left]);
    }
}

#[test]
fn swapping_an_artifact_gains_nothing_and_never_kills() {
    for bonuses in ["hp = 30", "maxhp = 30", "hp = 30, maxhp = 30", "hp = -500", "maxhp = -500"] {
        for wounds in [0, 10, 95] {
            let rings = ring("a", &format!("bonuses = {{ str = 2, {bonuses} }}")) + &ring("b", "");
            let mut fixture = Fixture::new("@a", &format!("{rings}hero.gear = ['b']"));
            fixture.play("right, take");
            fixture.game.change_hero(|hero, _| hero.lose_health(wounds.min(hero.health() - 1)));
            let before = fixture.health();
            fixture.play("take");
            assert_eq!(
                (fixture.game.hero().stat("str"), fixture.game.hero().max_health()),
                (Some(0), 100)
            );
            assert!(
                fixture.play("take, take, take").health() <= before,
                "{bonuses} after {wounds}"
            );
            assert_eq!(fixture.game.status(), Status::Playing);
        }
    }
}

#[test]
fn health_lent_beyond_the_maximum_is_lost_to_a_wound_and_kept_by_a_greater_maximum() {
    let rings = ring("a", "bonuses.hp = 20") + &ring("b", "") + "hero.gear = ['b']";
    for (changes, with, without) in
        [("hp = -15", 85, 65), ("maxhp = 5", 105, 100), ("hp = 9", 100, 100)]
    {
        let mut fixture = carrying("@a", &format!("changes = {{ {changes} }}"), &rings);
        assert_eq!(fixture.play("right, take, drink 1").health(), with, "{changes}");
        assert_eq!(fixture.play("take").health(), without, "{changes}");
        assert_eq!(fixture.play("take").health(), with, "{changes}");
    }
}

#[test]
fn a_greater_maximum_that_comes_and_goes_leaves_the_loan_as_it_was() {
    let rings = ring("a", "bonuses.hp = 20") + &ring("b", "") + "hero.gear = ['b']";
    let mut fixture = carrying("@a", "changes = { maxhp = 20 }, duration = 1", &rings);
    assert_eq!(fixture.play("right, take, drink 1").health(), 120);
    assert_eq!(fixture.play("wait").health(), 100);
    assert_eq!(fixture.play("take").health(), 100);
}

#[test]
fn coins_from_out_of_sight_do_not_tell_where_they_were() {
    let bombs = "senses.sight = 1
        enemies.e = { health = 1, coins = 5, behaviour = ['sentry', 'bursts'] }";
    let mut fixture = Fixture::new("@eee", bombs);
    let places = fixture.play("right").events.iter().filter_map(|event| match event {
        Event::Coins { position, .. } => Some(position.column),
        _ => None,
    });
    assert_eq!(places.collect::<Vec<_>>(), [1, 0, 0]);
}

#[test]
fn a_dropped_item_goes_to_the_nearest_free_cell_or_else_under_another() {
    let changes = "enemies.e = { health = 1, carries = 'picks' }";
    let mut fixture = Fixture::new("@!e#.", changes);
    fixture.play("wait, right");
    assert_eq!(fixture.items(), [((0, 0), "picks"), ((0, 1), "salve")]);

    let mut fixture = Fixture::new("@!e#.", &format!("{changes}\nhero.max_potions = 0"));
    let salve = fixture.game.dungeon().catalogue.item("salve").unwrap();
    fixture.play("wait");
    for _ in 0..2 {
        fixture.game.change_hero(|hero, dungeon| {
            hero.max_potions = 1;
            hero.take(dungeon, salve).unwrap();
            hero.max_potions = 0;
        });
    }
    assert_eq!(fixture.play("right").items().len(), 4);
    assert!(fixture.items().iter().all(|&((_, column), _)| column < 3), "nothing passes a wall");
}

#[test]
fn a_potion_lasts_or_wears_off_and_health_keeps_to_its_maximum() {
    let mut lasting = carrying("@", "changes = { hp = 50, maxhp = 10, str = 1 }", "");
    assert_eq!((lasting.play("drink 1").health(), lasting.game.hero().stat("str")), (110, Some(1)));

    let mut passing =
        carrying("@e", "changes = { str = 3 }, duration = 2", "enemies.e.health = 100");
    assert_eq!(passing.play("drink 2, right, right, right").enemy_healths(), [100 - 8 - 8 - 5]);
    assert_eq!(passing.count("wore_off"), 1);

    let mut deadly = carrying("@", "changes = { hp = -100 }", "");
    assert_eq!(deadly.play("drink 1").game.status(), Status::Lost);
}

#[test]
fn potions_cure_reveal_dazzle_and_burn() {
    let mut fixture =
        carrying("@e", "cures = true, dazzles = 2", "enemies.e.behaviour = ['poisons', 'chills']");
    assert_eq!(fixture.play("wait, drink 1, wait").health(), 96);
    assert!(fixture.game.hero().statuses().is_empty());

    let mut fixture = carrying("@..e#e!", "burns = 15, reveals = true", "");
    assert_eq!(fixture.play("drink 1").enemy_healths(), [5, 20]);
    assert_eq!((fixture.game.view().items().count(), fixture.game.view().enemies().len()), (1, 1));
}

#[test]
fn weapons_steal_life_feast_cleave_and_pierce() {
    assert_eq!(wielding("@e", "powers.life_steal = 40", "").play("wait, right").health(), 96);
    assert_eq!(
        wielding("@e", "damage = 20, powers.feast = 2", "").play("wait, right").health(),
        99
    );
    assert_eq!(
        wielding("e@ee", "powers.cleave = true", "").play("right").enemy_healths(),
        [15, 15, 20]
    );
    let mut piercing = wielding("@e", "powers.pierce = 9", "enemies.e.defence = 4");
    assert_eq!(piercing.play("right").enemy_healths(), [15]);
}

#[test]
fn weapons_stun_and_knock_back_all_but_bosses() {
    assert_eq!(wielding("@e", "powers.stun = 100", "").play("right, wait, wait").health(), 97);
    assert_eq!(
        wielding("@e", "powers.stun = 100", "enemies.e.boss = true").play("right").health(),
        97
    );
    let mut fixture = Fixture::new("@e..", "items.stick.powers.knock_back = 100");
    assert_eq!((fixture.play("right").enemies(), fixture.health()), (vec![(0, 2)], 100));
}

#[test]
fn an_ambush_needs_a_foe_off_guard() {
    let changes =
        "items.stick.powers.ambush = 100\nenemies.e.behaviour = { kind = 'sleeps', wakes = 0 }";
    let mut fixture = Fixture::new("@e", changes);
    assert_eq!(fixture.game.view().fight_preview(Position::new(0, 1)).unwrap().damage.high, 10);
    assert_eq!(fixture.play("right, right").enemy_healths(), [5]);
}

#[test]
fn gear_has_thorns_immunities_stealth_and_sight() {
    let wearing = |map, powers, more| {
        Fixture::new(
            map,
            &format!("{}hero.gear = ['r']\n{more}", ring("r", &format!("powers = {{ {powers} }}"))),
        )
    };
    assert_eq!(wearing("@e", "thorns = 2", "").play("wait").enemy_healths(), [18]);
    assert_eq!(wearing("@...e", "stealth = 5", "").play("wait").enemies(), [(0, 4)]);
    let mut keen = wearing("@.........e", "sight = 2", "");
    keen.play("wait");
    assert_eq!((keen.game.view().enemies().len(), keen.enemies()), (1, vec![(0, 10)]));
    let mut immune = wearing(
        "@e",
        "poison_immunity = true, chill_immunity = true, theft_immunity = true",
        "enemies.e.behaviour = ['poisons', 'chills', 'steals']\nhero.potions = ['salve']",
    );
    assert_eq!(immune.play("wait").events.len(), 3, "he waited, and it noticed and hit");
}

#[test]
fn potions_that_lose_their_room_are_left_on_the_ground() {
    let rings = ring("a", "powers.potion_room = 1") + &ring("b", "");
    let mut fixture =
        Fixture::new("@!b", &format!("{rings}hero = {{ gear = ['a'], max_potions = 0 }}"));
    assert_eq!(
        fixture.play("right, take, right, take").items(),
        [((0, 1), "salve"), ((0, 2), "a")]
    );
}

#[test]
fn a_try_at_a_lock_wakes_those_that_no_door_shuts_out() {
    let changes = "senses.pick_noise = 5\nhero.lockpicks = 1\nenemies.e.behaviour = { kind = 'sleeps', wakes = 0 }";
    let map = "e.+@...e ###=####";
    assert_eq!(Fixture::new(map, changes).play("pick down").enemies(), [(0, 0), (0, 6)]);
    let silent = format!("{changes}\nitems.stick.powers.silent_picking = true");
    assert_eq!(Fixture::new(map, &silent).play("pick down").enemies(), [(0, 0), (0, 7)]);
}

#[test]
fn a_comparison_is_what_then_happens() {
    let mut fixture = Fixture::new("@a", &ring("a", "bonuses.str = 2"));
    let item = fixture.game.dungeon().catalogue.item("a").unwrap();
    let comparison = fixture.game.view().if_taken(item).unwrap();
    assert_eq!((comparison.before.damage.high, comparison.after.damage.high), (5, 7));
    assert_eq!(fixture.play("right, take").game.hero(), &comparison.hero);
}

#[test]
fn a_rise_in_level_heals_by_its_formula() {
    let changes = "formulas.level_healing = '2 * level'\nenemies.e.experience = 10";
    let mut fixture = Fixture::new("@e", changes);
    fixture.play("right, right, right");
    assert_eq!(fixture.health(), 91);
    assert_eq!(fixture.play("right").health(), 95);
}

#[test]
fn no_life_is_stolen_from_an_enemy_that_regenerates() {
    for (behaviour, health) in [("sentry", 97), ("regenerates", 94)] {
        let changes =
            format!("items.stick.powers.life_steal = 100\nenemies.e.behaviour = '{behaviour}'");
        assert_eq!(Fixture::new("@e", &changes).play("wait, right").health(), health);
    }
}

#[test]
fn a_dropped_item_tries_only_the_nearest_cells_and_never_vanishes() {
    // The enemy stands on a carpet of salves, two cells wide, and the only bare cell is at its end.
    for (length, lies_at) in [(500, (0, 0)), (600, (0, 599))] {
        let carpet = "!".repeat(length - 2);
        let changes = format!(
            r#"enemies.e = {{ health = 1, carries = "picks", behaviour = "sentry" }}
            [[floors]]
            map = "@{carpet}e\n!{carpet}!\n#{walls}#\n>{walls}#"
            legend = {{ "!".item = "salve", e = {{ enemy = "e", item = "salve" }} }}
            [[floors]]
            map = ".\n.\n.\n<""#,
            walls = "#".repeat(length - 2),
        );
        let mut fixture =
            Fixture::start(crate::fixture::check(&changes).unwrap().into(), &Default::default());
        fixture.play(&vec!["right"; length - 1].join(","));
        assert!(fixture.items().contains(&(lies_at, "picks")), "{length}");
    }
}
