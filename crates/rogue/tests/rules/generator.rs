//! Generated floors.

use undercroft_engine::content::Content;
use undercroft_engine::{Chance, Grid, Paths, Position, check_value};
use undercroft_rogue::plan::{Placement, Plan};
use undercroft_rogue::{Dungeon, EnemyIndex, Tile};

use crate::fixture::check;

const STYLES: [&str; 4] = ["rooms", "caves", "halls", "catacombs"];

const SPAWNS: &str = r##"
    items.salve.spawn = {}
    items.picks.spawn = { locked = true }
    enemies.e.spawn = {}
    rooms.cell = { map = "#+###\n#?.$#\n#.*..\n#####", spawn = {} }
"##;

pub fn enemies(plan: &Plan) -> impl Iterator<Item = (Position, EnemyIndex)> {
    plan.placements.iter().filter_map(|&(at, placement)| match placement {
        Placement::Enemy(kind) => Some((at, kind)),
        _ => None,
    })
}

/// With chests as obstacles, everything can be reached, and nothing shares a cell.
#[track_caller]
pub fn assert_whole(plan: &Plan, seed: u64) {
    let arrival = plan.start.or(plan.find(Tile::StairsUp)).unwrap();
    assert_eq!(plan.unreachable(arrival), [], "seed {seed}");
    let mut cells: Vec<_> = plan.placements.iter().map(|&(at, _)| at).collect();
    assert!(cells.iter().all(|&at| plan.tiles[at] == Tile::Floor && at != arrival), "seed {seed}");
    cells.sort_unstable();
    assert!(cells.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}");
}

fn three_floors(settings: &str, more: &str) -> Dungeon {
    let floor = format!("{{ generate = {{ {settings} }} }}");
    check(&format!("floors = [{floor}, {floor}, {floor}]\n{SPAWNS}\n{more}")).unwrap()
}

/// An open floor with stairs at a cell, and if it is the first, the hero at another.
fn drawn(stairs: Position, symbol: char) -> String {
    let mut cells = Grid::filled(stairs.row + 1, stairs.column + 2, '.');
    cells[stairs] = symbol;
    if symbol == '>' {
        cells[Position::new(0, stairs.column + 1)] = '@';
    }
    let map: String = cells.rows().flat_map(|row| row.iter().chain(&['\n'])).collect();
    format!("{{ map = {map:?} }}")
}

fn issues(changes: &str) -> Vec<&'static str> {
    check(changes).unwrap_err().iter().map(|issue| issue.problem.id).collect()
}

#[test]
fn floors_of_any_size_meet_drawn_stairs_anywhere() {
    for seed in 0..1_200 {
        let mut chance = Chance::new(seed, 0);
        let [height, width] = [30, 50].map(|most| chance.between(5, most) as u16);
        let mut anywhere =
            |side: u16| (chance.between(-5, i32::from(side) + 4).max(0) as u16).min(side - 1);
        let [up, down] = [(); 2].map(|()| Position::new(anywhere(height), anywhere(width)));
        if up == down {
            continue;
        }
        let style = STYLES[seed as usize % 4];
        let floor = format!(
            "{{ generate = {{ style = '{style}', height = {height}, width = {width}, chests = 9 }} }}"
        );
        let floors = format!("floors = [{}, {floor}, {}]", drawn(up, '>'), drawn(down, '<'));
        let dungeon = check(&format!("{floors}\n{SPAWNS}")).unwrap();
        let plan = dungeon.plan(seed, 1);
        assert_eq!([plan.tiles[up], plan.tiles[down]], [Tile::StairsUp, Tile::StairsDown]);
        assert_whole(&plan, seed);
    }
}

#[test]
fn the_smallest_floors_survive_the_largest_counts() {
    let counts = "enemies = 1000000000, potions = '1000000000 * floor', chests = 1000000000, rooms = 1000000000";
    for (seed, style) in (0..80).zip(STYLES.iter().cycle()) {
        let side = 5 + seed / 8;
        let dungeon = three_floors(
            &format!("style = '{style}', width = {side}, height = {side}, {counts}"),
            "",
        );
        (0..3).for_each(|floor| assert_whole(&dungeon.plan(seed, floor), seed));
    }
}

#[test]
fn the_largest_floors_are_in_one_piece() {
    for style in STYLES {
        let settings = format!(
            "style = '{style}', width = 1024, height = 1024, enemies = 20000, chests = 2000"
        );
        let dungeon = three_floors(&settings, "");
        let plan = dungeon.plan(1, 1);
        assert_whole(&plan, 1);
        assert_eq!(enemies(&plan).count(), 20_001);
    }
}

#[test]
fn stairs_are_far_apart_and_every_style_has_loops() {
    for style in STYLES {
        let dungeon = three_floors(&format!("style = '{style}', rooms = 0"), "");
        let mut with_loops = 0;
        for seed in 0..100 {
            let plan = dungeon.plan(seed, 1);
            let [up, down] = [Tile::StairsUp, Tile::StairsDown].map(|it| plan.find(it).unwrap());
            assert!(up.distance(down) >= 24, "{style}, seed {seed}");
            // There is a loop exactly where some wall stands free of the outer one.
            let mut paths = Paths::default();
            paths.spread(&plan.tiles, [Position::new(0, 0)], u32::MAX, |_, &tile| {
                tile == Tile::Wall
            });
            let walls = plan.tiles.cells().iter().filter(|&&tile| tile == Tile::Wall).count();
            with_loops += u32::from(walls - paths.reached().len() >= 4);
        }
        assert!(with_loops >= 85, "{style}: {with_loops}");
    }
}

#[test]
fn packs_stand_together_away_from_the_hero_and_themes_favour_their_trait() {
    let changes = format!(
        "floors = [{{ theme = 'cold', generate = {{ enemies = 3, rooms = 0 }} }}, {{ generate = {{}} }}]
        themes.cold = {{ name = 'Cold', trait = 'ice' }}
        enemies.wolf = {{ like = 'e', glyph = 'w', traits = ['ice'], spawn = {{ weight = 1, group = 3 }} }}
        enemies.deep = {{ like = 'e', glyph = 'd', spawn.floors = [2, 2] }}
        {SPAWNS}"
    );
    let dungeon = check(&changes).unwrap();
    let [wolf, deep] = ["wolf", "deep"].map(|id| dungeon.catalogue.enemy(id).unwrap());
    let mut packs = 0;
    for seed in 0..300 {
        let plan = dungeon.plan(seed, 0);
        let found: Vec<_> = enemies(&plan).collect();
        assert!(found.len() == 3 && found.iter().all(|&(_, kind)| kind != deep));
        assert!(found.iter().all(|(at, _)| at.distance(plan.start.unwrap()) > 8), "seed {seed}");
        let is_in_pack = |&(at, kind): &(Position, _)| kind == wolf && at.distance(found[0].0) <= 3;
        packs += u32::from(found.iter().all(is_in_pack));
    }
    assert!((180..240).contains(&packs), "{packs}");
}

#[test]
fn treasures_are_only_in_chests() {
    let dungeon = three_floors("lock = 'floor + 1', coins = 7, lockpicks = 5", "");
    let picks = dungeon.catalogue.item("picks").unwrap();
    let plan = dungeon.plan(3, 1);
    let count = |wanted| plan.placements.iter().filter(|&&(_, it)| it == wanted).count();
    assert_eq!(count(Placement::Chest { item: picks, lock: 3, coins: 7 }), 2);
    assert_eq!(count(Placement::Item(picks)), 0);
}

#[test]
fn faults_in_settings_are_named() {
    let two =
        |first: &str| format!("floors = [{{ generate = {{ {first} }} }}, {{ generate = {{}} }}]\n");
    let between = |up, down| {
        let [up, down] = [up, down].map(Position::from);
        format!("floors = [{}, {{ generate = {{}} }}, {}]", drawn(up, '>'), drawn(down, '<'))
    };
    for (changes, expected) in [
        (two("enemies = '9-2'"), "formula-backwards"),
        (two("always.rooms = ['hall']"), "unknown-id"),
        (two("always.items = ['salv']"), "unknown-id-near"),
        (two("width = 6, always.rooms = ['cell']") + SPAWNS, "generate-room-too-large"),
        (two("") + "enemies.e.spawn.floors = [3, 1]", "generate-floors-backwards"),
        (two("") + "rooms.r.map = '''#####\n+.$.#\n#####'''", "generate-room-sealed"),
        (two("") + "rooms.r.map = '<.>'", "generate-room-two-ends"),
        (
            two("") + SPAWNS + "enemies.eel = { like = 'e', glyph = 'e', spawn = {} }",
            "rogue-fault-same-glyph",
        ),
        (between([1, 1], [1, 70]), "generate-stairs-outside"),
        (between([1, 1], [1, 1]), "generate-stairs-coincide"),
    ] {
        assert_eq!(issues(&changes).first(), Some(&expected), "{changes}");
    }
}

#[test]
fn settings_that_multiply_each_other_have_a_limit() {
    let floors = |side: u16, settings: &str| {
        let first = format!("width = {side}, height = {side}, {settings}");
        format!("floors = [{{ generate = {{ {first} }} }}, {{ generate = {{}} }}]\n")
    };
    let costs = |text: &str| -> Vec<_> {
        check(text).unwrap().excessive_costs().iter().map(|issue| issue.problem.id).collect()
    };
    let room = format!("rooms.r.map = {:?}", format!("{}\n", "?".repeat(101)).repeat(100));
    for (settings, more) in [
        ("chests = 100000, lock = '10000d2', coins = '10000d2'", ""),
        ("enemies = 1000000", "enemies.e.spawn.group = '10000d2 / 20000'"),
    ] {
        assert_eq!(costs(&(floors(1_024, settings) + more)), ["generate-too-many-dice"]);
        assert!(costs(&(floors(50, settings) + more)).is_empty());
    }
    assert_eq!(costs(&floors(1_024, "chests = 100001")), ["generate-too-many-chests"]);
    let always = format!("always.rooms = [{}]", "'r',".repeat(100));
    assert_eq!(costs(&(floors(200, &always) + &room)), ["generate-rooms-too-full"]);
}

/// Crowding takes the searches for a place down paths that the built-in floors never do.
#[test]
fn a_fixed_seed_gives_fixed_crowded_floors() {
    let counts = "chests = 900, weapons = 30, potions = 90, enemies = 200";
    let rooms = format!("always.rooms = [{}]", "'cell',".repeat(40));
    let places = STYLES.into_iter().flat_map(|style| {
        let settings = format!("style = '{style}', {counts}, {rooms}");
        three_floors(&settings, "items.stick.spawn = {}").plan(5, 1).into_owned().placements
    });
    let places = places.map(|(at, _)| u64::from(at.row) << 16 | u64::from(at.column));
    assert_eq!(check_value(places), 3_924_302_982);
}
