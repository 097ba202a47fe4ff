//! No order goes round in circles, and no two undo each other.

use std::ops::Range;

use undercroft_engine::{Chance, Difficulty, Game, Grid, Paths, Position, Setup, Status};
use undercroft_rogue::{Action, Refusal, Rogue, Stop};

use crate::fixture::{Fixture, dungeon};
use crate::script::{EXPLORE_FIRST, FIGHT_FIRST, built_in, next_order, strengthen};

/// Enemies that never come to the hero, and some that do.
const ENEMIES: &str = "
    enemies.s = { like = 'e', behaviour = { kind = 'sleeps', wakes = 0 } }
    enemies.g = { like = 'e', behaviour = 'sentry' }
    enemies.f = { like = 'e', behaviour = { kind = 'flees', below = 90 } }
    enemies.a = { like = 'e', behaviour = 'shoots' }
    enemies.d = { like = 'e', behaviour = 'cannot_open_doors' }
    enemies.k = { like = 'e', behaviour = ['guards', { kind = 'sleeps', wakes = 0 }] }";

const RING: &str = "#...@...# #.#####.# #.#####.# #s#####s# #.#####.# #.......# ####>####";

/// Says how a game of orders alone failed to be won, if it did.
fn finish(mut game: Rogue, first: [Action; 2], max_orders: usize) -> Result<(), String> {
    let place =
        |game: &Rogue| format!("floor {}, {:?}", game.view().floor(), game.view().position());
    let mut last_orders = String::new();
    for orders_left in (0..max_orders).rev() {
        if game.status() == Status::Won {
            return Ok(());
        }
        strengthen(&mut game);
        let order = next_order(&game, first).ok_or_else(|| format!("stuck on {}", place(&game)))?;
        let mut events = Vec::new();
        game.apply(&order, &mut events).unwrap();
        if orders_left < 4 {
            let enemies: Vec<_> = game.view().enemies().map(|it| (it.position, it.doing)).collect();
            last_orders +=
                &format!("\n  {order:?}, {:?}, {}, {enemies:?}", events.last(), place(&game));
        }
    }
    Err(format!("in circles:{last_orders}"))
}

fn assert_dungeons_are_finished(seeds: Range<u64>) {
    let (dungeon, mut failures) = (built_in(), Vec::new());
    for seed in seeds {
        let setup = Setup::new(seed, Difficulty::ALL[seed as usize % 3]);
        for first in [FIGHT_FIRST, EXPLORE_FIRST] {
            if let Err(how) = finish(Rogue::start(dungeon.clone(), &setup).unwrap(), first, 8_000) {
                failures.push(format!("seed {seed}, {:?} first: {how}", first[0]));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_hero_who_cannot_die_finishes_dungeons_by_orders_alone() {
    assert_dungeons_are_finished(0..10);
}

#[test]
#[ignore = "plays 400 whole games"]
fn a_hero_who_cannot_die_finishes_200_dungeons_by_orders_alone() {
    assert_dungeons_are_finished(0..200);
}

/// A floor of rings, slits and chests that sight passes, unless its parts do not join.
fn tangled_floor(seed: u64) -> Option<String> {
    let mut chance = Chance::new(seed, 0);
    let mut map = Grid::from_fn(9, 15, |at| {
        let symbols = match (at.row % 2, at.column % 2) {
            (0, 0) => "..............sgfade",
            (1, 1) => "######=",
            _ => "......###+=",
        };
        char::from(*chance.pick(symbols.as_bytes()).unwrap())
    });
    let (start, stairs) = (Position::new(0, 0), Position::new(8, 14));
    (map[start], map[stairs], map[Position::new(4, 6)]) = ('@', '>', 'k');
    let mut paths = Paths::default();
    paths.spread(&map, [start], u32::MAX, |_, symbol| !"#=".contains(*symbol));
    let joins = [stairs, Position::new(4, 6)].iter().all(|&at| paths.distance(at).is_some());
    joins.then(|| map.rows().map(String::from_iter).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_hero_who_cannot_die_finishes_drawn_floors_with_rings_and_blocked_ways() {
    let maps: Vec<_> = (0..400).filter_map(tangled_floor).chain([RING.into()]).collect();
    let mut failures = Vec::new();
    for map in &maps {
        let game = Rogue::start(dungeon(map, ENEMIES), &Setup::default()).unwrap();
        for first in [FIGHT_FIRST, EXPLORE_FIRST] {
            if let Err(how) = finish(game.clone(), first, 1_000) {
                failures.push(format!("{map}, {:?} first: {how}", first[0]));
            }
        }
    }
    assert!(maps.len() > 150 && failures.is_empty(), "of {}: {}", maps.len(), failures.join("\n"));
}

#[test]
fn explore_alone_comes_to_an_end_on_drawn_floors() {
    for map in (0..200).filter_map(tangled_floor) {
        let mut game = Rogue::start(dungeon(&map, ENEMIES), &Setup::default()).unwrap();
        let is_refused = |_| {
            strengthen(&mut game);
            game.apply(&Action::Explore, &mut Vec::new()).is_err()
        };
        assert!((0..1_000).any(is_refused), "{map}");
    }
}

#[test]
fn explore_searches_a_revealed_floor_for_the_guardian_of_its_stairs() {
    let map = "items.m = { kind = 'potion', name = 'Map', reveals = true }\nhero.potions = ['m']";
    let mut fixture = Fixture::new(">@..............k", &format!("{ENEMIES}\n{map}"));
    assert_eq!(fixture.play("drink 1, explore").stop(), Stop::EnemyAppeared);
    assert_eq!(fixture.refusal("explore"), Refusal::Explored);
}

#[test]
fn explore_ends_in_sight_of_an_enemy_that_blocks_every_way_also_after_loading() {
    let mut fixture = Fixture::new(RING, ENEMIES);
    fixture.play("explore, explore");
    fixture.game = Rogue::restore(fixture.game.dungeon().clone(), fixture.game.state()).unwrap();
    assert_eq!(fixture.refusal("explore"), Refusal::EnemyInTheWay);
    assert_eq!(fixture.play("fight").stop(), Stop::Struck);
}

#[test]
fn fight_goes_on_where_the_way_to_its_target_leads_out_of_sight() {
    let mut fixture = Fixture::new("@=s .#. .#. ...", ENEMIES);
    fixture.play("explore, travel 0 0");
    assert_eq!((fixture.play("fight").stop(), fixture.enemy_healths()), (Stop::Struck, vec![15]));
}

#[test]
fn a_remembered_enemy_is_forgotten_once_its_cell_is_seen_empty() {
    let sleeper = "enemies.e.behaviour = 'sleeps'";
    let (mut fixture, bed) = (Fixture::new("e.. ##@ ##.", sleeper), Position::new(0, 0));
    fixture.play("up, down, down");
    assert!(fixture.game.view().remembered_enemy(bed).is_some());
    fixture.game.change_floor(|floor, it| floor.change_enemy(it, bed, |e| e.health = 0)).unwrap();
    assert!(fixture.game.view().remembered_enemy(bed).is_some());
    assert_eq!(fixture.play("up, up, down, down").game.view().remembered_enemy(bed), None);
}
