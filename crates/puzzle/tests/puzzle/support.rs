//! Short ways to write levels and plays.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use undercroft_engine::content::Content;
use undercroft_engine::{Game, Line, Status};
use undercroft_puzzle::actor::{Actor, Enemy};
use undercroft_puzzle::treasure::{HealthPotion, ManaPotion, Spell, Treasure, Weapon};
use undercroft_puzzle::*;

/// The moves that a text such as `RRD` stands for.
pub fn moves(letters: &str) -> impl Iterator<Item = Direction> {
    letters.chars().map(|letter| Direction::ALL["LRUD".find(letter).unwrap()])
}

pub fn brute(health: u32, damage: u32) -> Enemy {
    Enemy::new("Orc", health, 0, Some(Weapon::new("Club", damage)), None)
}

pub fn sword(damage: u32) -> Treasure {
    Weapon::new("Sword", damage).into()
}

pub fn potion(points: u32) -> Treasure {
    HealthPotion::new(points).into()
}

/// A level for a hero with 100 health and 30 mana.
pub fn draft(map: &str, enemies: Vec<Enemy>, treasures: Vec<Treasure>) -> LevelDraft {
    LevelDraft {
        name: "Test".into(),
        idea: Default::default(),
        best_health: None,
        map: map.to_owned(),
        hero: HeroDraft { name: "Bron".into(), picture: None, health: 100, mana: 30 },
        enemies,
        treasures,
    }
}

pub fn start(draft: &LevelDraft) -> Puzzle {
    Puzzle::new(Arc::new(Level::check(draft).unwrap()))
}

pub fn opening(draft: &LevelDraft) -> GameEngine {
    start(draft).engine().clone()
}

/// A built-in level, by its path.
pub fn built_in(path: &str) -> LevelDraft {
    let mut table: toml::Table = undercroft_content::file(path).unwrap().parse().unwrap();
    table.remove("game");
    table.try_into().unwrap()
}

pub fn act(puzzle: &mut Puzzle, line: &str) -> Result<Vec<Event>, Refusal> {
    let action = puzzle.read(&Line::read(line).unwrap().unwrap()).unwrap();
    assert_eq!(puzzle.write(&action), line);
    let mut events = Vec::new();
    puzzle.apply(&action, &mut events).map(|()| events)
}

/// The health with which a solution wins on the real rules.
pub fn played_out(engine: &GameEngine, solution: &Solution) -> u32 {
    let mut engine = engine.clone();
    for &direction in &solution.moves {
        assert_ne!(engine.make_move(direction), Message::Obstacle);
    }
    assert_eq!(engine.status(), Status::Won);
    engine.hero().health()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(3);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn any_spell() -> impl Strategy<Value = Spell> {
    (0..40_u32, 0..25_u32).prop_map(|(damage, cost)| Spell::new("Bolt", damage, cost))
}

pub fn any_enemy() -> impl Strategy<Value = Enemy> {
    let weapon = prop::option::weighted(0.8, (0..15_u32).prop_map(|hit| Weapon::new("Club", hit)));
    (1..60_u32, 0..40_u32, weapon, prop::option::weighted(0.3, any_spell()))
        .prop_map(|(health, mana, weapon, spell)| Enemy::new("Orc", health, mana, weapon, spell))
}

fn any_treasure() -> impl Strategy<Value = Treasure> {
    prop_oneof![
        (0..30_u32).prop_map(sword),
        any_spell().prop_map(Treasure::from),
        (0..40_u32).prop_map(potion),
        (0..30_u32).prop_map(|points| ManaPotion::new(points).into()),
    ]
}

/// A small level, crowded with encounters, that can more often be won than not.
pub fn any_level() -> impl Strategy<Value = LevelDraft> {
    let cells = Just("S....######TTTTTEEEEG".chars().chain("..##TEE".chars()).collect::<Vec<_>>());
    let enemies = prop::collection::vec(any_enemy(), 6);
    let treasures = prop::collection::vec(any_treasure(), 6);
    (cells.prop_shuffle(), enemies, treasures, 0..20_u32, 20..120_u32).prop_map(
        |(cells, enemies, mut treasures, first_weapon, health)| {
            let rows: Vec<String> = cells.chunks(7).map(String::from_iter).collect();
            treasures.insert(0, sword(first_weapon));
            let mut draft = draft(&rows.join("\n"), enemies, treasures);
            draft.hero.health = health;
            draft
        },
    )
}
