//! What the built-in dungeon promises.

use std::collections::BTreeSet;
use std::ops::Range;

use undercroft_engine::content::Content;
use undercroft_engine::{Difficulty, Language, Text, check_value};
use undercroft_rogue::generator::generate;
use undercroft_rogue::plan::Placement;
use undercroft_rogue::{Draft, Dungeon, Multiplier, Rogue, Tile};
use undercroft_store::Source;

use crate::generator::{assert_whole, enemies};
use crate::script::built_in as dungeon;

const FLOORS: usize = 10;

fn source() -> Source {
    Source::built_in("rogue").unwrap()
}

fn assert_floors_whole(floors_of: impl Fn(u64) -> Range<usize>) {
    let dungeon = dungeon();
    for seed in 0..10_000 {
        floors_of(seed).for_each(|floor| assert_whole(&dungeon.plan(seed, floor), seed));
    }
}

#[test]
fn a_floor_of_each_of_ten_thousand_seeds_is_in_one_piece() {
    assert_floors_whole(|seed| seed as usize % FLOORS..seed as usize % FLOORS + 1);
}

#[test]
#[ignore = "makes 100,000 floors"]
fn every_floor_of_ten_thousand_seeds_is_in_one_piece() {
    assert_floors_whole(|_| 0..FLOORS);
}

#[test]
fn the_bosses_wait_by_the_stairs_of_floors_four_seven_and_ten() {
    let dungeon = dungeon();
    for (seed, floor) in (0..60).flat_map(|seed| (0..FLOORS).map(move |floor| (seed, floor))) {
        let plan = dungeon.plan(seed, floor);
        let stairs = plan.find(Tile::StairsDown).unwrap();
        assert_eq!(dungeon.plan(seed, floor + 1).find(Tile::StairsUp), Some(stairs));
        let bosses = enemies(&plan).filter(|&(_, kind)| dungeon.catalogue[kind].boss);
        let guarding: Vec<_> = bosses
            .map(|(at, kind)| {
                dungeon.catalogue[kind].behaviour_set.guards && at.distance(stairs) <= 3
            })
            .collect();
        let expected = if [4, 7, 10].contains(&(floor + 1)) { vec![true] } else { vec![] };
        assert_eq!(guarding, expected, "seed {seed}, floor {floor}");
    }
}

#[test]
fn the_first_floor_begins_one_step_from_its_first_lesson() {
    let dungeon = dungeon();
    for seed in 0..300 {
        let plan = dungeon.plan(seed, 0);
        let lessons = plan.placements.iter().filter(|(_, it)| matches!(it, Placement::Landmark(_)));
        let distances: Vec<_> = lessons.map(|(at, _)| at.distance(plan.start.unwrap())).collect();
        assert_eq!((distances.len(), distances.iter().min()), (4, Some(&1)), "seed {seed}");
    }
}

#[test]
fn every_enemy_and_item_can_be_met() {
    let dungeon = dungeon();
    let (catalogue, hero) = (&dungeon.catalogue, undercroft_rogue::Hero::new(&dungeon));
    let (mut kinds, mut items) = (BTreeSet::new(), hero.worn().collect::<BTreeSet<_>>());
    for plan in (0..100).flat_map(|seed| (0..FLOORS).map(move |floor| (seed, floor))) {
        for &(_, placement) in &dungeon.plan(plan.0, plan.1).placements {
            match placement {
                Placement::Item(item) | Placement::Chest { item, .. } => items.extend([item]),
                Placement::Enemy(kind) => kinds.extend([kind]),
                Placement::Landmark(_) => {}
            }
        }
    }
    items.extend(kinds.iter().filter_map(|&kind| catalogue[kind].carries));
    assert_eq!((kinds.len(), items.len()), (catalogue.enemies.len(), catalogue.items.len()));
    assert!(kinds.len() >= 40 && items.len() >= 80);
}

#[test]
fn every_enchantment_has_a_strength_and_a_weakness() {
    for (id, item) in dungeon().catalogue.items.iter().filter(|(_, item)| item.is_enchanted()) {
        let factors = || item.weapon().unwrap().multipliers.iter().map(|&(_, factor)| factor);
        assert!(factors().any(|factor| factor < Multiplier::ONE), "{id}");
        assert!(factors().any(|factor| factor > Multiplier::ONE) || item.is_artifact(), "{id}");
    }
}

#[test]
fn everything_has_a_picture_and_is_named_and_described_in_three_languages() {
    let is_translated = |text: &Text| {
        let is_cyrillic = |language| text.get(language).contains(|it| ('а'..='я').contains(&it));
        Language::ALL.map(is_cyrillic) == [false, true, true]
    };
    let catalogue = &dungeon().catalogue;
    let items = catalogue.items.values().map(|item| &item.look);
    let enemies = catalogue.enemies.values().map(|kind| &kind.look);
    for look in items.chain(enemies).chain(catalogue.landmarks.values().map(|it| &it.look)) {
        assert!(is_translated(&look.name) && is_translated(&look.description), "{look:?}");
        assert!(look.picture.is_some(), "{look:?}");
    }
    assert!(catalogue.themes.values().all(|it| is_translated(&it.name) && is_translated(&it.hint)));
}

#[test]
fn a_generated_draft_draws_the_seeds_floors_and_passes_check() {
    let (base, dungeon): (Draft, _) = (source().draft::<Rogue>().unwrap(), dungeon());
    let crowds = Difficulty::ALL.map(|difficulty| {
        let draft = generate(&base, 7, difficulty).unwrap();
        assert!(draft.floors.iter().all(|floor| floor.generate.is_none()));
        let drawn = Dungeon::check(&draft).unwrap();
        assert!(drawn.audit().is_empty());
        for floor in (0..FLOORS).filter(|_| difficulty == Difficulty::Normal) {
            let [one, other] = [&drawn, &*dungeon].map(|dungeon| {
                let mut plan = dungeon.plan(7, floor).into_owned();
                plan.placements.sort_by_key(|&(at, _)| at);
                plan
            });
            assert_eq!(one, other);
        }
        (0..FLOORS).map(|floor| enemies(&drawn.plan(0, floor)).count()).sum::<usize>()
    });
    assert!(crowds[0] < crowds[1] && crowds[1] < crowds[2], "{crowds:?}");
}

/// A change to this changes every seed's dungeon.
#[test]
fn a_fixed_seed_gives_fixed_floors() {
    let dungeon = dungeon();
    let values = (0..FLOORS).map(|floor| {
        let plan = dungeon.plan(1, floor);
        let tiles = plan.tiles.cells().iter().map(|tile| tile.symbol().into());
        let places =
            plan.placements.iter().map(|(at, _)| u64::from(at.row) << 16 | u64::from(at.column));
        check_value(tiles.chain(places)).into()
    });
    assert_eq!(check_value(values), 1_018_108_663);
}
