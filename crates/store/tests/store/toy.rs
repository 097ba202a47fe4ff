//! A game of dice whose draft uses every sort of shape, and helpers to load and play it.

use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::TempDir;
use undercroft_engine::content::{Content, ContentIssues, Drawing, Id, KeyPath, Spacing};
use undercroft_engine::{
    Chance, Difficulty, Game, Line, Phrase, Position, Setup, Status, Text, check_value, phrase,
};
use undercroft_store::{
    ContentError, Home, Location, MemoryStorage, SaveError, SaveFile, SaveTarget, Session, Source,
};

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    name: Text,
    /// The score that wins.
    #[schemars(range(min = 1, max = 1_000_000))]
    goal: u32,
    #[serde(default)]
    mood: Mood,
    favourite: Option<Id>,
    #[serde(default)]
    things: IndexMap<Id, Thing>,
    #[serde(default)]
    #[schemars(length(max = 3))]
    rooms: Vec<Room>,
    /// Stands for a game inside this one.
    army: Option<Inner>,
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Mood {
    /// Documented variants have another schema than bare ones.
    #[default]
    Calm,
    VeryAngry,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
enum Thing {
    Weapon {
        damage: Amount,
        #[schemars(range(min = 0.0, max = 10.0))]
        factor: Option<f64>,
    },
    Potion {
        healing: u8,
    },
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Amount {
    Number(i32),
    Formula(String),
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Room {
    map: String,
    #[serde(default)]
    legend: IndexMap<String, Symbol>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
enum Symbol {
    Thing { thing: Id },
    Chest { chest: Id, lock: u8 },
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Inner {
    name: Text,
}

pub struct Table {
    name: Text,
    goal: u32,
    /// The draft as the game was given it.
    pub draft: Value,
}

impl Content for Table {
    type Draft = Draft;

    fn check(draft: &Draft) -> Result<Self, ContentIssues> {
        let mut issues = ContentIssues::default();
        if let Some(id) = draft.favourite.as_ref().filter(|&id| !draft.things.contains_key(id)) {
            issues.add(KeyPath::top("favourite"), id.unknown("item", draft.things.keys()));
        }
        for (index, room) in draft.rooms.iter().enumerate() {
            let place = KeyPath::top("rooms").index(index).key("map");
            let Some(drawing) = Drawing::read(&room.map, Spacing::Tight, &place, &mut issues)
            else {
                continue;
            };
            let cells = (0..drawing.cells.height()).flat_map(|row| {
                (0..drawing.cells.width()).map(move |column| Position::new(row, column))
            });
            for cell in cells.filter(|&cell| drawing.cells[cell] == '?') {
                issues.add(drawing.place_of(cell), phrase!("strange-cell"));
            }
        }
        let json = serde_json::to_value(draft).unwrap();
        issues.or(Self { name: draft.name.clone(), goal: draft.goal, draft: json })
    }

    fn audit(&self) -> ContentIssues {
        let mut issues = ContentIssues::default();
        if self.goal == 13 {
            issues.add(KeyPath::top("goal").on_key(), phrase!("unlucky"));
        }
        issues
    }

    fn name(&self) -> &Text {
        &self.name
    }
}

/// Under other rules than the first, a six counts for nothing.
#[derive(Clone)]
pub struct Dice<const RULES: u32 = 1> {
    table: Arc<Table>,
    state: State,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    chance: Chance,
    score: u32,
    turn: u64,
    /// The check value leaves this out.
    pub last_roll: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Roll,
    Cheat,
}

impl<const RULES: u32> Game for Dice<RULES> {
    const KIND: &'static str = "dice";
    const RULES_VERSION: u32 = RULES;
    type Content = Table;
    type Action = Action;
    type Event = u32;
    type Refusal = ();
    type View<'a> = u32;
    type State = State;

    fn start(table: Arc<Table>, setup: &Setup) -> Result<Self, Phrase> {
        let state = State { chance: Chance::new(setup.seed, 0), score: 0, turn: 0, last_roll: 0 };
        Ok(Self { table, state })
    }

    fn apply(&mut self, action: &Action, events: &mut Vec<u32>) -> Result<(), ()> {
        if *action == Action::Cheat || self.status() != Status::Playing {
            return Err(());
        }
        let roll = self.state.chance.below(6) + 1;
        self.state.score += if RULES == 1 { roll } else { roll % 6 };
        self.state.turn += 1;
        self.state.last_roll = roll;
        events.push(roll);
        Ok(())
    }

    fn view(&self) -> u32 {
        self.state.score
    }

    fn actions(&self, actions: &mut Vec<Action>) {
        actions.push(Action::Roll);
    }

    fn status(&self) -> Status {
        if self.state.score >= self.table.goal { Status::Won } else { Status::Playing }
    }

    fn turn(&self) -> u64 {
        self.state.turn
    }

    fn read(&self, line: &Line) -> Result<Action, Phrase> {
        if line.verb() == "roll" { Ok(Action::Roll) } else { Err(line.unknown()) }
    }

    fn write(&self, action: &Action) -> String {
        format!("{action:?}").to_lowercase()
    }

    fn check_value(&self) -> u32 {
        check_value([self.state.score.into(), self.state.chance.fingerprint()])
    }

    fn state(&self) -> State {
        self.state.clone()
    }

    fn restore(table: Arc<Table>, state: State) -> Option<Self> {
        Some(Self { table, state })
    }
}

/// Two lines that, with a goal, make a whole file.
pub const HEAD: &str = "game = \"dice\"\nname = \"Dice\"\n";

/// A folder that holds the given files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// The draft in a folder's `main.toml`, or its issues as `FILE:LINE:COLUMN id details`.
pub fn load_from(folder: &TempDir) -> Result<Value, Vec<String>> {
    let describe = |error: ContentError| {
        let prefix = format!("{}/", folder.path().display());
        let lines = error.diagnostics.iter().map(|diagnostic| {
            let near = diagnostic.problem.details.iter().find(|(name, _)| *name == "nearest");
            let near = near.map_or(String::new(), |(_, near)| format!(" {near:?}"));
            format!("{} {}{near}", diagnostic.place(), diagnostic.problem.id).replace(&prefix, "")
        });
        lines.collect()
    };
    let content = Source::open(&folder.path().join("main.toml")).and_then(|s| s.audit::<Dice>());
    content.map(|table| table.draft.clone()).map_err(describe)
}

pub fn load(files: &[(&str, &str)]) -> Result<Value, Vec<String>> {
    load_from(&folder(files))
}

pub fn source(goal: u32) -> Source {
    let draft = serde_json::json!({ "name": "Dice", "goal": goal });
    Source::from_draft::<Dice>(&serde_json::from_value(draft).unwrap())
}

pub fn memory_home() -> (MemoryStorage, Home) {
    let memory = MemoryStorage::default();
    (memory.clone(), Home::new(memory))
}

/// A game that will not end soon, saved under a name.
pub fn start(home: &Home, name: &str) -> Session<Dice> {
    let keep = SaveTarget::At(Location::named(name));
    Session::start(home, source(1_000_000), Setup::new(7, Difficulty::Normal), keep).unwrap()
}

pub fn resume(home: &Home, name: &str) -> Result<Session<Dice>, SaveError> {
    SaveFile::open(home, &Location::named(name))?.resume()
}

pub fn roll(session: &mut Session<Dice>, times: usize) {
    (0..times).for_each(|_| session.act(&Action::Roll, &mut Vec::new()).unwrap());
}
