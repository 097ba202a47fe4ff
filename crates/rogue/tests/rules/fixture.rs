//! A small dungeon to play in, and shorthand for playing it.

use std::sync::Arc;

use serde_json::Value;
use undercroft_engine::content::{Content, ContentIssues};
use undercroft_engine::{Game, Line, Position, Setup};
use undercroft_rogue::{Dungeon, Event, Refusal, Rogue, Stop};

/// A hero with 100 health who always hits for 5, and an enemy `e` that always hits for 3.
const BASE: &str = r#"
    slots = ["ring"]
    traits = ["undead", "ice"]
    hero = { weapon = "stick", max_potions = 2 }
    items.stick = { kind = "weapon", name = "Stick", damage = 5 }
    items.salve = { kind = "potion", name = "Salve", changes = { hp = 10 } }
    items.picks = { kind = "lockpicks", name = "Picks", count = 3 }
    enemies.e = { name = "Enemy", health = 20, damage = 3, experience = 4 }
    [stats]
    str = { name = "Strength", start = 0, training = 1 }
    maxhp = { name = "Maximum health", start = 100, training = 5 }
    hp = { name = "Health", start = 100 }
    [formulas]
    hit_chance = 100
    dodge = 0
    damage_bonus = "str"
    defence_bonus = 0
    pick_chance = "60 - 10 * lock"
    break_chance = "10 * lock"
    level_price = "10 * level"
"#;

fn merge(table: &mut toml::Table, newer: toml::Table) {
    for (key, value) in newer {
        match (table.get_mut(&key), value) {
            (Some(toml::Value::Table(old)), toml::Value::Table(new)) => merge(old, new),
            (_, value) => drop(table.insert(key, value)),
        }
    }
}

/// Checks the base dungeon with some changes, which must give its floors.
pub fn check(changes: &str) -> Result<Dungeon, ContentIssues> {
    let mut table: toml::Table = BASE.parse().unwrap();
    merge(&mut table, changes.parse().unwrap());
    Dungeon::check(&table.try_into().unwrap())
}

/// The base dungeon with a map, whose rows are separated by spaces, above an empty last floor.
/// A letter stands for the enemy or item of that id, `!` for a salve, `%` for picks and `=` for a
/// chest. A map without stairs gets them in a sealed row of their own.
pub fn dungeon(map: &str, changes: &str) -> Arc<Dungeon> {
    let mut rows: Vec<String> = map.split_whitespace().map(String::from).collect();
    let width = rows[0].len();
    if !map.contains('>') {
        rows.extend(["#".repeat(width), format!("{:#<width$}", ">")]);
    }
    let below =
        rows.join("\n").replace(|symbol| !matches!(symbol, '>' | '\n'), ".").replace('>', "<");
    let mut legend = String::from(r#""!".item = "salve", "%".item = "picks", "=".chest = "salve""#);
    for letter in ('a'..='z').filter(|&letter| map.contains(letter)) {
        let kind = if changes.contains(&format!("items.{letter} ")) { "item" } else { "enemy" };
        legend += &format!(", {letter}.{kind} = \"{letter}\"");
    }
    let above = rows.join("\n");
    let floors =
        format!("floors = [{{ map = {above:?}, legend = {{ {legend} }} }}, {{ map = {below:?} }}]");
    check(&format!("{floors}\n{changes}")).unwrap().into()
}

/// A game, with the events of its last lines of play.
pub struct Fixture {
    pub game: Rogue,
    pub events: Vec<Event>,
}

impl Fixture {
    pub fn new(map: &str, changes: &str) -> Self {
        Self::start(dungeon(map, changes), &Setup::default())
    }

    pub fn start(dungeon: Arc<Dungeon>, setup: &Setup) -> Self {
        Self { game: Rogue::start(dungeon, setup).unwrap(), events: Vec::new() }
    }

    /// Plays lines separated by commas, each of which must be accepted.
    #[track_caller]
    pub fn play(&mut self, lines: &str) -> &mut Self {
        self.events.clear();
        for line in lines.split(',') {
            assert_eq!(self.attempt(line), Ok(()), "{line}");
            assert_eq!(self.game.check_invariants(), Ok(()));
        }
        self
    }

    /// Why a line is refused, having checked that it changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, line: &str) -> Refusal {
        let before = (self.game.state(), self.events.len());
        let refusal = self.attempt(line).expect_err(line);
        assert_eq!(before, (self.game.state(), self.events.len()));
        refusal
    }

    fn attempt(&mut self, line: &str) -> Result<(), Refusal> {
        let action = self.game.read(&Line::read(line).unwrap().unwrap()).unwrap();
        self.game.apply(&action, &mut self.events)
    }

    pub fn state(&self) -> Value {
        serde_json::to_value(self.game.view()).unwrap()
    }

    pub fn health(&self) -> i32 {
        self.game.hero().health()
    }

    pub fn position(&self) -> (u16, u16) {
        pair(self.game.view().position())
    }

    /// Where each living enemy is, seen or not.
    pub fn enemies(&self) -> Vec<(u16, u16)> {
        self.game.floor().enemies().map(|enemy| pair(enemy.position())).collect()
    }

    pub fn enemy_healths(&self) -> Vec<i32> {
        self.game.floor().enemies().map(|enemy| enemy.health).collect()
    }

    /// Each item on the ground, seen or not.
    pub fn items(&self) -> Vec<((u16, u16), &str)> {
        let catalogue = &self.game.dungeon().catalogue;
        self.game.floor().items().map(|(at, item)| (pair(at), catalogue.id(item))).collect()
    }

    /// How many of the last events have this `type`.
    pub fn count(&self, kind: &str) -> usize {
        self.events.iter().filter(|it| serde_json::to_value(it).unwrap()["type"] == kind).count()
    }

    #[track_caller]
    pub fn stop(&self) -> Stop {
        match self.events.last() {
            Some(Event::Stopped { reason, .. }) => *reason,
            other => panic!("no stop, but {other:?}"),
        }
    }
}

fn pair(position: Position) -> (u16, u16) {
    (position.row, position.column)
}
