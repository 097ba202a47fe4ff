//! The operations that the brief asks of a library, and the rules of floors and levels.

use undercroft_engine::{Chance, Difficulty, Formula, Game, Position, Setup, Status};
use undercroft_rogue::{
    Chest, Dice, Enemy, Floor, Hero, ItemIndex, LockOdds, MAX_LEVEL, Picking, Refusal, Rogue, Tile,
};

use crate::fixture::{Fixture, check, dungeon};

#[test]
fn a_floor_changes_its_size_cells_and_doors() {
    let (mut floor, door) = (Floor::new(2, 3).unwrap(), Position::new(1, 2));
    floor.set_tile(door, Tile::ClosedDoor).unwrap();
    floor.resize(4, 5).unwrap();
    assert_eq!((floor.size(), floor.tile(door)), ((4, 5), Some(Tile::ClosedDoor)));
    assert_eq!(floor.close_door(door), Err(Refusal::NoOpenDoor));
    assert_eq!((floor.open_door(door), floor.tile(door)), (Ok(()), Some(Tile::OpenDoor)));
    assert_eq!((floor.close_door(door), floor.tile(door)), (Ok(()), Some(Tile::ClosedDoor)));
    assert_eq!(floor.set_tile(Position::new(4, 0), Tile::Floor), Err(Refusal::OutOfBounds));
    assert_eq!(floor.resize(1, 1_025), Err(Refusal::OutOfBounds));

    let mut peopled = Fixture::new("@.e", "").game.floor().clone();
    assert_eq!(peopled.resize(3, 2), Err(Refusal::Occupied));
    assert_eq!(peopled.set_tile(Position::new(0, 2), Tile::Wall), Err(Refusal::Occupied));
}

#[test]
fn a_chest_is_added_to_a_floor_in_play_changed_and_opened() {
    let mut table = Fixture::new("@.%e#", "hero.lockpicks = 1\nenemies.e.behaviour = 'sentry'");
    let catalogue = &table.game.dungeon().catalogue;
    let [salve, stick] = ["salve", "stick"].map(|id| catalogue.item(id).unwrap());
    let mut add = |column, item| {
        let chest = Chest { lock: 9, item, coins: 0 };
        table.game.change_floor(|floor, _| floor.add_chest(Position::new(0, column), chest))
    };
    assert_eq!([0, 2, 3].map(|column| add(column, salve)), [Err(Refusal::Occupied); 3]);
    assert_eq!((add(4, salve), add(5, salve)), (Err(Refusal::Wall), Err(Refusal::OutOfBounds)));
    assert_eq!((add(1, ItemIndex(99)), add(1, salve)), (Err(Refusal::OutOfBounds), Ok(())));
    assert_eq!(table.refusal("right"), Refusal::Chest);

    let replaced = table.game.change_floor(|floor, _| {
        let chest = floor.chest_mut(Position::new(0, 1)).ok_or(Refusal::NoChest)?;
        chest.lock = -4;
        Ok(chest.put(stick))
    });
    assert_eq!(replaced, Ok(salve));
    assert_eq!(table.play("pick right").items(), [((0, 1), "stick"), ((0, 2), "picks")]);
}

#[test]
fn an_enemy_is_added_to_a_floor_in_play_changed_and_killed() {
    let changes = "enemies.k = { like = 'e', behaviour = ['guards', 'sentry'], carries = 'salve' }";
    let (mut table, beside) = (Fixture::new("@>.", changes), Position::new(0, 2));
    let dungeon = table.game.dungeon().clone();
    let [plain, keeper] = ["e", "k"].map(|id| dungeon.catalogue.enemy(id).unwrap());
    let enemy = Enemy::new(&dungeon, keeper, dungeon.scaling(Difficulty::Normal));
    let mut add = |at| table.game.change_floor(|floor, it| floor.add_enemy(it, at, enemy.clone()));
    let outcomes = [Position::new(0, 0), beside, beside].map(&mut add);
    assert_eq!(outcomes, [Err(Refusal::Occupied), Ok(()), Err(Refusal::Occupied)]);
    assert_eq!(table.play("right").refusal("descend"), Refusal::StairsBarred);

    let change = |table: &mut Fixture, change: &dyn Fn(&mut Enemy)| {
        table.game.change_floor(|floor, it| floor.change_enemy(it, beside, change))
    };
    change(&mut table, &|it| (it.kind, it.might, it.max_health) = (plain, 200, 7)).unwrap();
    assert_eq!((table.play("wait").health(), table.enemy_healths()), (91, vec![7]));
    assert!(!table.game.view().stairs_barred());
    assert_eq!(
        change(&mut table, &|it| it.carries = Some(ItemIndex(99))),
        Err(Refusal::OutOfBounds)
    );
    change(&mut table, &|it| assert_eq!(it.take_damage(99), 7)).unwrap();
    assert_eq!((table.play("wait").enemies(), table.items()), (vec![], vec![((0, 2), "salve")]));
    assert_eq!(change(&mut table, &|_| ()), Err(Refusal::NoEnemy));
}

#[test]
fn stairs_that_are_moved_out_of_sight_are_found_again() {
    let mut table = Fixture::new(">.... ####@ ####.", "");
    let [old, new] = [0, 1].map(|column| Position::new(0, column));
    table.play("up, down, down");
    let move_stairs = |floor: &mut Floor, _: &_| {
        floor.set_tile(old, Tile::Wall).and_then(|()| floor.set_tile(new, Tile::StairsDown))
    };
    table.game.change_floor(move_stairs).unwrap();
    assert_eq!(table.game.view().stairs_down(), Some(old));
    assert_eq!(table.play("up, up").game.view().stairs_down(), Some(new));
}

#[test]
fn the_stat_table_is_read_changed_counted_and_iterated() {
    let dungeon = dungeon("@", "");
    let mut hero = Hero::new(&dungeon);
    assert_eq!(hero.set_stat(&dungeon, "maxhp", 30), Some(100));
    assert_eq!(hero.set_stat(&dungeon, "luck", 1), None);
    let stats: Vec<_> = hero.stats().iter().map(|it| (it.short_name.as_str(), it.value)).collect();
    assert_eq!((hero.stats().len(), stats), (3, vec![("str", 0), ("maxhp", 30), ("hp", 30)]));
    assert_eq!(hero.stats()[0].full_name.english(), "Strength");
}

#[test]
fn a_weapon_can_be_changed_and_rolled() {
    let dungeon = dungeon("@", "");
    let mut weapon = dungeon.catalogue.items["stick"].weapon().unwrap().clone();
    weapon.damage = Formula::parse("3 - 5", &[]).unwrap();
    let mut chance = Chance::new(1, 0);
    let rolls: std::collections::BTreeSet<_> =
        (0..99).map(|_| weapon.roll_damage(&[], &mut chance)).collect();
    assert_eq!(Vec::from_iter(rolls), [3, 4, 5]);
}

#[test]
fn a_chest_opens_as_often_as_its_odds_say() {
    let dungeon = dungeon("@", "");
    let [salve, picks] = ["salve", "picks"].map(|id| dungeon.catalogue.item(id).unwrap());
    let (mut hero, mut chance) = (Hero::new(&dungeon), Chance::new(1, 0));
    let mut chest = Chest { lock: 2, item: salve, coins: 0 };
    assert_eq!((chest.put(picks), chest.item), (salve, picks));
    assert_eq!(chest.try_open(&dungeon, &mut hero, &mut chance), Err(Refusal::NoLockpicks));
    assert_eq!(hero.lock_odds(&dungeon, 2), LockOdds { opens: 40, holds: 40, breaks: 20 });
    assert_eq!(hero.lock_odds(&dungeon, 99), LockOdds { opens: 0, holds: 0, breaks: 100 });

    hero.lockpicks = 10_000;
    let tries: Vec<_> =
        (0..10_000).flat_map(|_| chest.try_open(&dungeon, &mut hero, &mut chance)).collect();
    let count = |outcome| tries.iter().filter(|&&found| found == outcome).count();
    assert!(
        count(Picking::Opened).abs_diff(4_000) < 150 && count(Picking::Broke).abs_diff(2_000) < 150
    );
    assert_eq!(hero.lockpicks as usize, 10_000 - count(Picking::Broke));
}

#[test]
fn hero_and_enemy_deal_and_take_damage() {
    let dungeon =
        dungeon("@", r#"items.r = { kind = "gear", name = "R", slot = "ring", defence = 2 }"#);
    let kind = dungeon.catalogue.enemy("e").unwrap();
    let mut enemy = Enemy::new(&dungeon, kind, dungeon.scaling(Difficulty::Normal));
    let (mut hero, dice) = (Hero::new(&dungeon), &mut Dice::Strongest);
    assert_eq!(hero.take(&dungeon, dungeon.catalogue.item("r").unwrap()), Ok(None));
    assert_eq!(hero.set_stat(&dungeon, "str", 2), Some(0));
    assert_eq!(enemy.take_damage(hero.blow_on(&dungeon, &enemy, dice).damage), 7);
    assert_eq!((enemy.take_damage(99), enemy.is_alive()), (13, false));

    enemy.might = 200;
    let attack = enemy.roll_damage(&dungeon, &hero, dice);
    assert_eq!((hero.take_damage(&dungeon, attack, dice).damage, hero.health()), (4, 96));
}

#[test]
fn levels_follow_all_experience_and_each_training_pays_its_own_level() {
    let dungeon = dungeon("@", "");
    let mut hero = Hero::new(&dungeon);
    hero.gain_experience(&dungeon, 35);
    assert_eq!((hero.level(), hero.trainings()), (3, 2));
    let prices = [0, 1, 0].map(|stat| hero.train(&dungeon, stat));
    assert_eq!(prices, [Ok(10), Ok(20), Err(Refusal::NoTraining)]);
    assert_eq!((hero.experience(), hero.max_health(), hero.health()), (5, 105, 100));
    hero.gain_experience(&dungeon, 25);
    assert_eq!(hero.level(), 4);
}

#[test]
fn a_price_of_nothing_does_not_hang() {
    let mut table = Fixture::new(
        "@e",
        "formulas.level_price = 0\nenemies.e = { health = 1, experience = 1000000000 }",
    );
    assert_eq!(table.play("right").game.hero().level(), MAX_LEVEL);
}

#[test]
fn training_takes_no_turn() {
    let mut table = Fixture::new("f@e", "enemies.f = { like = 'e', health = 1, experience = 10 }");
    assert_eq!(table.play("left, train str").health(), 97);
    assert_eq!((table.game.turn(), table.game.turns_taken()), (2, 1));
}

#[test]
fn a_closed_door_blocks_sight_and_a_full_doorway_cannot_be_closed() {
    let mut table = Fixture::new("@+e", "enemies.e = { health = 1, carries = 'salve' }");
    assert_eq!(table.game.view().enemies().len(), 0);
    table.play("open right");
    assert_eq!((table.enemies(), table.refusal("close right")), (vec![(0, 1)], Refusal::Occupied));
    assert_eq!(table.play("right").refusal("close right"), Refusal::Occupied);
    table.play("right, take, left, close right");
    assert_eq!(table.state()["map"][0], ".+.");
}

const THREE_FLOORS: &str = r#"floors = [
    { map = "@>..e", legend.e.enemy = "e" }, { map = ".<.>." }, { map = "...<." },
]"#;

#[test]
fn floors_stay_as_he_left_them_and_an_enemy_on_the_stairs_is_moved_aside() {
    let mut table = Fixture::start(check(THREE_FLOORS).unwrap().into(), &Setup::default());
    assert_eq!(table.refusal("descend"), Refusal::NoStairsDown);
    assert_eq!(table.play("right, descend, wait, wait, ascend").enemies(), [(0, 2)]);
    assert_eq!(table.health(), 100);

    let mut state = serde_json::to_value(table.play("descend").game.state()).unwrap();
    state["floors"][0][1]["enemies"][0]["position"] = serde_json::json!([0, 1]);
    let state = serde_json::from_value(state).unwrap();
    table.game = Rogue::restore(table.game.dungeon().clone(), state).unwrap();
    assert_eq!((table.play("ascend").position(), table.enemies()), ((0, 1), vec![(0, 0)]));
}

#[test]
fn a_setup_chooses_floor_gifts_name_and_difficulty() {
    let changes = "difficulty.hard = { enemy_health = 150, enemy_damage = 200, stats = { hp = 5, maxhp = 5 } }";
    let dungeon = std::sync::Arc::new(check(&format!("{THREE_FLOORS}\n{changes}")).unwrap());
    let mut table = Fixture::start(dungeon.clone(), &Setup::new(0, Difficulty::Hard));
    assert_eq!((table.play("right, right").health(), table.enemy_healths()), (99, vec![30]));

    let gifts = ["Picks", "salve", "salve", "salve"].map(String::from).to_vec();
    let setup = Setup { floor: Some(2), gifts, hero: Some("Ann".into()), ..Setup::default() };
    let table = Fixture::start(dungeon.clone(), &setup);
    assert_eq!((table.game.view().floor(), table.game.hero().lockpicks), (2, 3));
    assert_eq!((table.game.hero().name.english(), table.items()), ("Ann", vec![((0, 1), "salve")]));
    for floor in [0, 4] {
        let setup = Setup { floor: Some(floor), ..Setup::default() };
        assert_eq!(Rogue::start(dungeon.clone(), &setup).unwrap_err().id, "rogue-no-such-floor");
    }
}

#[test]
fn at_health_0_he_has_lost() {
    let mut table = Fixture::new("@e", "enemies.e.damage = 1000000000");
    assert_eq!((table.play("wait").health(), table.game.status()), (0, Status::Lost));
    assert_eq!(table.state()["story"]["death"], serde_json::json!({"cause": "blow", "id": "e"}));
}
