//! Each behaviour, on a map small enough to follow.

use undercroft_engine::{Game, Position, Status};
use undercroft_rogue::{Activity, Behaviour, Refusal};

use crate::fixture::Fixture;

fn facing(map: &str, behaviour: &str) -> Fixture {
    Fixture::new(map, &format!("enemies.e.behaviour = {behaviour}"))
}

fn doing(fixture: &Fixture) -> Activity {
    fixture.game.view().enemies().next().unwrap().doing
}

fn waits(count: usize) -> String {
    vec!["wait"; count].join(",")
}

#[test]
fn every_behaviour_can_be_written_as_a_bare_word() {
    assert!(Behaviour::WORDS.iter().all(|word| Behaviour::from_word(word).is_some()));
}

#[test]
fn a_hunter_goes_round_a_sentry_by_a_way_out_of_sight() {
    let mut fixture = Fixture::new(
        "@s.e .##. .##. ....",
        "enemies.s = { like = 'e', damage = 0, behaviour = 'sentry' }",
    );
    assert_eq!(fixture.play(&waits(8)).enemies(), [(0, 1), (1, 0)]);
    assert_eq!(fixture.play("wait").health(), 97);
}

#[test]
fn hunters_queue_in_a_corridor_and_never_come_unseen() {
    assert_eq!(Fixture::new("@...ee", "").play(&waits(5)).enemies(), [(0, 1), (0, 2)]);
    assert_eq!(Fixture::new("@#e ...", "").play(&waits(5)).enemies(), [(0, 2)]);
}

#[test]
fn a_door_costs_a_hunter_a_turn_and_stops_a_beast() {
    assert_eq!(
        facing("@/...e", "'hunter'").play("wait, close right, wait, wait, wait").enemies(),
        [(0, 1)]
    );
    let mut beast = facing("@/...e", "'cannot_open_doors'");
    assert_eq!(beast.play("wait, close right").play(&waits(20)).count("door_opened"), 0);
}

#[test]
fn a_sleeper_spends_a_turn_waking() {
    let mut fixture = facing("@e", "{ kind = 'sleeps', wakes = 100 }");
    assert_eq!((doing(&fixture), fixture.play("wait").health()), (Activity::Sleeping, 100));
    assert_eq!(fixture.play("wait").health(), 97);
}

#[test]
fn a_pack_wakes_together_and_strikes_harder() {
    let mut fixture = facing("e@e", "['pack', { kind = 'sleeps', wakes = 0 }]");
    assert_eq!(fixture.play("right").health(), 100 - 4 - 4);
}

#[test]
fn an_archer_shoots_along_a_line_and_backs_away_to_reload() {
    let mut fixture = facing("@..e..", "'shoots'");
    assert_eq!((fixture.play("wait").health(), doing(&fixture)), (97, Activity::Reloading));
    assert_eq!((fixture.play("right").health(), fixture.enemies()), (97, vec![(0, 4)]));
    let mut aside = facing("@... ...e", "'shoots'");
    assert_eq!((aside.play("wait").health(), aside.enemies()), (100, vec![(0, 3)]));
}

#[test]
fn the_hurt_flee_and_fight_when_cornered() {
    let mut fixture = facing("@e......", "{ kind = 'flees', below = 80 }");
    assert_eq!(
        (fixture.play("right, wait, wait").health(), doing(&fixture)),
        (100, Activity::Fleeing)
    );
    assert!(fixture.enemies()[0].1 > 1);
    assert!(
        facing("@e", "{ kind = 'flees', below = 80 }").play("right, wait, wait").health() < 100
    );
}

#[test]
fn what_a_thief_stole_drops_when_it_dies() {
    let mut fixture = Fixture::new(
        "@e",
        "hero.potions = ['salve']\nenemies.e = { health = 5, behaviour = 'steals' }",
    );
    assert_eq!(
        (fixture.play("wait").game.hero().potions().len(), doing(&fixture)),
        (0, Activity::Fleeing)
    );
    assert_eq!(fixture.play("right").items(), [((0, 1), "salve")]);
}

#[test]
fn halves_and_servants_are_finite_and_worth_nothing() {
    let mut jelly = facing("@e..", "{ kind = 'splits', times = 1 }");
    assert_eq!(jelly.play("right").enemy_healths(), [8, 7]);
    let mut summoner = facing("@..e.. ......", "{ kind = 'summons', times = 2, every = 0 }");
    assert_eq!(summoner.play(&waits(4)).enemies().len(), 3);
    for fixture in [&mut jelly, &mut summoner] {
        fixture.game.change_hero(|hero, dungeon| hero.set_stat(dungeon, "str", 50));
        while !fixture.enemies().is_empty() {
            fixture.play("fight");
        }
        assert_eq!(fixture.game.hero().experience(), 4);
    }
}

#[test]
fn a_healer_heals_others_so_many_times() {
    let healer = "enemies.h = { like = 'e', behaviour = ['sentry', { kind = 'heals', amount = 4, every = 0, times = 2 }] }";
    assert_eq!(Fixture::new("@eh", healer).play("right, right, right").enemy_healths(), [13, 20]);
}

#[test]
fn poison_and_chill_run_their_course() {
    let mut fixture = facing("..@e", "['sentry', { kind = 'poisons', damage = 2, turns = 3 }]");
    assert_eq!(fixture.play("wait, left, left, wait, wait").health(), 100 - 3 - 3 * 2);
    let mut fixture = facing("..@e", "['sentry', { kind = 'chills', penalty = 30, turns = 2 }]");
    let chances =
        ["wait", "left", "left"].map(|line| fixture.play(line).game.view().sheet().hit_chance);
    assert_eq!(chances, [70, 70, 100]);
}

#[test]
fn a_heavy_blow_is_shown_a_turn_ahead_and_can_be_stepped_from() {
    let mut fixture = facing(".@e", "'winds_up'");
    assert_eq!((fixture.play("wait").health(), doing(&fixture)), (100, Activity::WindingUp));
    assert_eq!((fixture.play("left").health(), fixture.count("whiffed")), (100, 1));
    assert_eq!(facing("@e", "'winds_up'").play(&waits(6)).health(), 100 - 9 - 3 - 3 - 9);
}

#[test]
fn the_swift_step_twice_but_strike_once_and_the_slow_rest() {
    let mut swift = facing("@...e", "'swift'");
    assert_eq!(
        (swift.play("wait").enemies(), swift.play("wait, wait").health()),
        (vec![(0, 2)], 94)
    );
    assert_eq!(facing("@e", "'slow'").play(&waits(4)).health(), 94);
}

#[test]
fn enemies_regenerate_drain_rage_and_flit() {
    assert_eq!(facing("@e", "'regenerates'").play("right, wait").enemy_healths(), [17]);
    assert_eq!(facing("@e", "'drains'").play("right").enemy_healths(), [18]);
    assert_eq!(facing("@e", "{ kind = 'enrages', below = 90 }").play("right, wait").health(), 94);
    assert_eq!(facing("@e", "{ kind = 'erratic', chance = 100 }").play(&waits(5)).health(), 100);
}

#[test]
fn bursts_set_each_other_off() {
    let mut fixture =
        Fixture::new("@eee.e", "enemies.e = { health = 4, behaviour = ['sentry', 'bursts'] }");
    assert_eq!((fixture.play("right").health(), fixture.enemies()), (96, vec![(0, 5)]));
    assert_eq!(fixture.game.hero().experience(), 12);
}

#[test]
fn a_guard_bars_the_stairs_until_it_is_slain() {
    let mut fixture = Fixture::new(
        "@>e",
        "enemies.e = { health = 5, coins = 7, behaviour = ['sentry', 'guards'] }",
    );
    assert_eq!(fixture.play("right").refusal("descend"), Refusal::StairsBarred);
    assert_eq!(
        (fixture.play("right, descend").game.status(), fixture.game.hero().coins),
        (Status::Won, 7)
    );
}

#[test]
fn the_fewest_turns_to_die_are_what_it_takes_without_luck() {
    for behaviour in
        ["'sentry'", "'slow'", "'poisons'", "'winds_up'", "{ kind = 'winds_up', every = 1 }"]
    {
        let mut fixture = facing("@e", behaviour);
        let promised =
            fixture.game.view().fight_preview(Position::new(0, 1)).unwrap().turns_to_die.unwrap();
        while fixture.game.status() == Status::Playing {
            fixture.play("wait");
        }
        assert_eq!(fixture.game.turn(), u64::from(promised), "{behaviour}");
    }
    let harmless = Fixture::new("@e", "enemies.e.hit_chance = 0");
    assert_eq!(harmless.game.view().fight_preview(Position::new(0, 1)).unwrap().turns_to_die, None);
}

#[test]
fn a_knock_back_or_a_split_names_no_cell_out_of_sight() {
    let causes = [
        ("items.stick.powers.knock_back = 100", "knocked_back", "to"),
        ("enemies.e.behaviour = 'splits'", "split", "position"),
    ];
    for (cause, kind, field) in causes {
        for (sight, cell) in [(1, serde_json::json!(null)), (2, serde_json::json!([0, 2]))] {
            let mut fixture = Fixture::new("@e.", &format!("senses.sight = {sight}\n{cause}"));
            let mut events = fixture.play("right").events.iter().map(|it| serde_json::json!(it));
            assert_eq!(events.find(|event| event["type"] == kind).unwrap()[field], cell);
        }
    }
}
