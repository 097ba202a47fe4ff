//! Finished runs and best-ever marks.
//!
//! The file is only ever added to, and each line has its own checksum. So two copies of the game
//! cannot undo each other's work, and damage costs only the lines that it touches.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};
use undercroft_engine::{Difficulty, Status, Text, printable};

use crate::frame::{self, Frame, json};
use crate::{Fingerprint, Home, Location, SaveError};

const VERSION: u64 = 1;
const MAGIC: &str = "undercroft_records";

/// What the player has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The finished runs, oldest first.
    pub runs: Vec<RunRecord>,
    /// The highest value that each key was ever raised to.
    pub marks: BTreeMap<String, i64>,
    /// How many lines of the file could not be read. They stay in it.
    pub damaged_lines: usize,
}

/// A finished run. [`Session::finished`](crate::Session::finished) fills in most of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the other fields explain themselves")]
pub struct RunRecord {
    /// Tells this run from all others.
    pub run: String,
    /// Which game it was, as in a `game` key.
    pub kind: String,
    /// The title of its content.
    pub name: Text,
    /// Its content. The first release did not record it.
    #[serde(default)]
    pub content: Option<Fingerprint>,
    /// The version of the rules that began it, or 0 if the first release recorded it.
    #[serde(default)]
    pub rules: u32,
    /// See [`Setup::generated`](undercroft_engine::Setup::generated).
    #[serde(default)]
    pub generated: bool,
    /// Where its save was.
    #[serde(default, serialize_with = "write_if_utf8")]
    pub save: Option<Location>,
    /// Why it ended, in a sentence. The first release did not record it.
    #[serde(default)]
    pub cause: Text,
    /// The name that the player gave the hero.
    pub hero: Option<String>,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub status: Status,
    pub turns: u64,
    /// When it ended, in seconds since 1970.
    pub date: u64,
    /// See [`Session::is_ranked`](crate::Session::is_ranked).
    pub ranked: bool,
    /// Whether it was the game of the day.
    pub daily: bool,
    /// What its game counts, such as `floor`.
    pub figures: BTreeMap<String, i64>,
}

/// JSON cannot hold a path that is not UTF-8.
fn write_if_utf8<S: Serializer>(save: &Option<Location>, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::to_value(save).unwrap_or_default().serialize(serializer)
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u64,
}

impl Records {
    fn read(bytes: &[u8]) -> Result<Self, SaveError> {
        let mut records = Self::default();
        let text = String::from_utf8_lossy(bytes);
        for line in text.trim_start_matches('\u{feff}').lines().filter(|line| !line.is_empty()) {
            match frame::read(line, 0).and_then(|frame| records.add_frame(&frame)) {
                Some(version) if version > VERSION => {
                    return Err(SaveError::Newer(Home::records_location()));
                }
                Some(_) => {}
                None => records.damaged_lines += 1,
            }
        }
        Ok(records)
    }

    /// Adds a line, and gives the version of the format that it calls for.
    fn add_frame(&mut self, &Frame { name, payload, .. }: &Frame<'_>) -> Option<u64> {
        match name {
            MAGIC => return Some(serde_json::from_str::<FirstLine>(payload).ok()?.version),
            "run" => {
                let run: RunRecord = serde_json::from_str(payload).ok()?;
                let hero = run.hero.as_deref().map(|hero| printable(hero).into());
                self.runs.push(RunRecord { hero, ..run });
            }
            "marks" => {
                for (key, value) in serde_json::from_str::<BTreeMap<String, i64>>(payload).ok()? {
                    let best = self.marks.entry(key).or_insert(value);
                    *best = value.max(*best);
                }
            }
            _ => return None,
        }
        Some(VERSION)
    }
}

impl Home {
    pub(crate) fn records_location() -> Location {
        Location::Data("records.jsonl".into())
    }

    /// The finished runs and the marks.
    pub fn records(&self) -> Result<Records, SaveError> {
        Records::read(&self.read_or_empty(&Self::records_location())?)
    }

    /// Adds a finished run, unless that very ending of it is there already.
    pub fn add_record(&self, finished: &RunRecord) -> Result<(), SaveError> {
        let is_same = |old: &RunRecord| {
            // The first release, which recorded no content, counted turns in another way.
            let is_same_turn = match old.content {
                Some(_) => old.turns == finished.turns,
                None => old.figures == finished.figures,
            };
            (&old.run, old.status) == (&finished.run, finished.status) && is_same_turn
        };
        self.add_line("run", |records| (!records.runs.iter().any(is_same)).then(|| json(finished)))
    }

    /// Raises marks in one write, except those that are that high already.
    pub fn raise(&self, marks: impl IntoIterator<Item = (String, i64)>) -> Result<(), SaveError> {
        self.add_line("marks", |records| {
            let mut higher = BTreeMap::new();
            for (key, value) in marks {
                if higher.get(&key).or(records.marks.get(&key)).is_none_or(|&best| value > best) {
                    higher.insert(key, value);
                }
            }
            (!higher.is_empty()).then(|| json(&higher))
        })
    }

    fn add_line(
        &self,
        name: &str,
        payload: impl FnOnce(&Records) -> Option<String>,
    ) -> Result<(), SaveError> {
        let failed = |error| SaveError::writing(&Self::records_location(), &error);
        let mut locked = self.lock_shared(&Self::records_location()).map_err(failed)?;
        let old = locked.read().map_err(failed)?;
        let Some(payload) = payload(&Records::read(&old)?) else { return Ok(()) };
        let mut lines = Vec::new();
        if old.is_empty() {
            frame::write(&mut lines, 0, MAGIC, &[&json(&FirstLine { version: VERSION })]);
        } else if !old.ends_with(b"\n") {
            // The last line was torn, and must not take this one with it.
            lines.push(b'\n');
        }
        frame::write(&mut lines, 0, name, &[&payload]);
        locked.append(&lines).map_err(failed)
    }
}
