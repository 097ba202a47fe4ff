//! An order stops as soon as what the player was shown stops being true.

use serde_json::json;
use undercroft_engine::{Bounds, Game, Line, Setup};
use undercroft_rogue::{Action, EnemyRef, Event, Odds, Rogue, Stop, Style};

use crate::fixture::Fixture;
use crate::script::{FIGHT_FIRST, built_in, next_order, strengthen};

const AMBUSH: &str = "items.stick.powers.ambush = 100";

/// Plays an order, and checks each blow after its first step against the odds shown before it.
/// Gives how many blows that were.
fn check_blows(game: &mut Rogue, order: Action, seed: u64) -> usize {
    let mut twin = game.clone();
    let view = game.view();
    let shown: Vec<_> = view.enemies().map(|it| (it, view.odds(it.position).unwrap())).collect();
    let (target, mut steps, mut blows) = (view.fight_target(), Vec::new(), 0);
    game.apply_in_steps(&order, &mut Vec::new(), &mut steps).unwrap();
    for (number, step) in steps.iter().enumerate() {
        let action = twin.read(&Line::read(&step.line).unwrap().unwrap()).unwrap();
        let mut events = Vec::new();
        twin.apply(&action, &mut events).unwrap();
        // An enemy can come into sight and shoot within one step, which no order can foresee.
        let has_just_appeared = |who: &EnemyRef| {
            events.iter().any(|it| matches!(it, Event::Spotted { enemy, .. } if enemy.id == who.id))
        };
        for (index, event) in events.iter().enumerate().filter(|_| number > 0) {
            let (enemy, damage, range): (_, _, fn(&Odds) -> Bounds) = match event {
                Event::Hit { enemy, blow, .. } => (enemy, blow.damage, |odds| odds.damage),
                Event::EnemyHit { enemy, blow, style: Style::Melee | Style::Shot, .. }
                    if !has_just_appeared(enemy) =>
                {
                    (enemy, blow.damage, |odds| odds.its_damage)
                }
                _ => continue,
            };
            let was_shown = shown.iter().any(|(seen, odds)| {
                seen.kind == enemy.id.index
                    && (index > 0 || Some(seen.position) == target)
                    && (range(odds).low..=range(odds).high).contains(&damage)
            });
            assert!(was_shown, "seed {seed}, turn {}: {event:?}\n{shown:#?}", step.turn);
            blows += 1;
        }
    }
    blows
}

#[test]
fn no_blow_within_an_order_of_many_steps_leaves_the_range_last_shown() {
    let dungeon = built_in();
    let mut items = dungeon.catalogue.items.iter();
    let (dagger, _) = items.find(|(_, it)| it.weapon().is_some() && it.powers.ambush > 0).unwrap();
    let mut blows = 0;
    for seed in 0..60 {
        let (floor, gifts) = (Some(seed as u32 % 10 + 1), vec![dagger.to_string()]);
        let setup = Setup { seed, floor, gifts, ..Setup::default() };
        let mut game = Rogue::start(dungeon.clone(), &setup).unwrap();
        for _ in 0..200 {
            strengthen(&mut game);
            let Some(order) = next_order(&game, FIGHT_FIRST) else { break };
            blows += check_blows(&mut game, order, seed);
        }
    }
    assert!(blows > 500, "{blows}");
}

#[test]
fn fight_stops_when_its_target_wakes_or_notices_and_the_ambush_is_gone() {
    let sleeper = format!("{AMBUSH}\nenemies.e.behaviour = {{ kind = 'sleeps', wakes = 100 }}");
    for (changes, reason) in [(&*sleeper, Stop::Threatened), (AMBUSH, Stop::OddsChanged)] {
        let mut fixture = Fixture::new("@.....e", changes);
        assert_eq!(fixture.state()["enemies"][0]["odds"]["damage"], json!([10, 10]));
        assert_eq!((fixture.play("fight").stop(), fixture.position()), (reason, (0, 1)));
        assert_eq!(fixture.state()["enemies"][0]["odds"]["damage"], json!([5, 5]));
    }
}

#[test]
fn an_order_stops_when_a_potion_wears_off_whether_the_odds_worsen_or_improve() {
    for (change, order) in [(3, "fight"), (-3, "fight"), (3, "travel 0 6")] {
        let changes = format!(
            "enemies.e.behaviour = 'sentry'
            items.brew = {{ kind = 'potion', name = 'Brew', changes.str = {change}, duration = 2 }}
            hero.potions = ['brew']"
        );
        let mut fixture = Fixture::new("@.......e", &changes);
        assert_eq!(fixture.play("drink 1").play(order).stop(), Stop::OddsChanged);
        assert_eq!((fixture.position(), fixture.count("wore_off")), ((0, 2), 1));
    }
}

#[test]
fn fight_strikes_no_other_enemy_than_the_one_that_it_set_out_for() {
    let mut fixture =
        Fixture::new("@....g. ......e", "enemies.g = { like = 'e', behaviour = 'sentry' }");
    assert_eq!(fixture.game.view().fight_target().map(<[u16; 2]>::from), Some([0, 5]));
    assert_eq!(fixture.play("fight").stop(), Stop::TargetChanged);
    assert_eq!(fixture.enemy_healths(), [20, 20]);
}

#[test]
fn the_state_gives_the_odds_of_each_enemy_in_sight() {
    let changes = "formulas = { hit_chance = 80, dodge = 10 }
        items.stick.damage = '4-6'
        enemies.e = { damage = '2-5', hit_chance = 70, defence = '0-1' }
        enemies.h = { like = 'e', behaviour = { kind = 'winds_up', percent = 200 } }";
    let enemies = Fixture::new("@.e.h", changes).state()["enemies"].take();
    let odds = json!({"hit": 80, "damage": [3, 6], "its_hit": 60, "its_damage": [2, 5]});
    assert_eq!(enemies[0]["odds"], odds);
    assert_eq!(enemies[1]["odds"]["its_heavy_damage"], json!([4, 10]));
}
