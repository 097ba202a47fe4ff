//! The lines of a save.
//!
//! | line | holds |
//! |---|---|
//! | `undercroft_save` | the format's version, and how many lines were written with this one |
//! | `run` | what never changes: the game, the version of the rules that began it, and the setup |
//! | `content`, `pictures` | what it is played with |
//! | `plays` | single actions, each as `[line of play, turn, check value]` |
//! | `snapshot` | the state after all the plays above it |
//!
//! Play appends further `plays` and `snapshot` lines. Only such a line can be torn by a kill, so
//! the count in the first line tells a torn save, which is fine, from a truncated one.

use std::borrow::Cow;
use std::fmt;
use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use undercroft_engine::{Setup, Status, Text, printable};
use web_time::SystemTime;

use crate::frame::{self, Frame, json};
use crate::{Location, SaveError, Source, now};

/// Version 1 differs only in its history, which holds orders where later ones hold their steps.
const VERSION: u64 = 2;
const MAGIC: &str = "undercroft_save";

#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u64,
    #[serde(default)]
    lines: usize,
}

/// What never changes in one playing of a game, and is shared by all its saves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SaveHeader {
    pub id: String,
    pub game: String,
    pub rules: u32,
    pub name: Text,
    pub setup: Setup,
    pub started: u64,
}

impl SaveHeader {
    /// The header of a run that begins now, with a random id.
    pub fn new(game: &str, rules: u32, name: Text, setup: Setup) -> Self {
        let id = format!("{:016x}", RandomState::new().hash_one((SystemTime::now(), setup.seed)));
        Self { id, game: game.into(), rules, name, setup, started: now() }
    }

    /// What an automatic save is named after: the game, and its hero or else its content.
    pub fn title(&self) -> String {
        format!("{} {}", self.game, self.setup.hero.as_deref().unwrap_or(self.name.english()))
    }
}

/// How far a run had come at a snapshot.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub turn: u64,
    /// How many of those turns took no time, and so are not shown to the player.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub free_turns: u64,
    pub status: Status,
    pub resigned: bool,
    /// Whether something other than its setup keeps it out of the ranks, such as a bot's play.
    pub unranked: bool,
    /// The version of the rules that wrote this snapshot and the plays after it.
    pub rules: u32,
}

impl Progress {
    /// The number of plays, with resigning counted as one.
    pub fn play_count(self) -> u64 {
        self.turn.saturating_add(self.resigned.into())
    }
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot<State> {
    pub progress: Progress,
    pub state: State,
}

/// An accepted action: its line of play, and the turn and check value after it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Play<'a>(pub Cow<'a, str>, pub u64, pub u32);

/// Plays as JSON, with commas between them. A long game is kept, and written, in this form.
#[derive(Clone, Debug, Default)]
pub struct History(String);

impl History {
    pub fn push(&mut self, plays: &str) {
        if !self.0.is_empty() && !plays.is_empty() {
            self.0.push(',');
        }
        self.0.push_str(plays);
    }

    pub fn plays(&self) -> Option<Vec<Play<'static>>> {
        serde_json::from_str(&format!("[{}]", self.0)).ok()
    }
}

/// Tells one content, pictures included, from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u32);

impl Fingerprint {
    /// The fingerprint that a save of this content has.
    pub fn of(source: &Source) -> Self {
        Self::of_lines(source.json(), &json(source.pictures()))
    }

    fn of_lines(content: &str, pictures: &str) -> Self {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(content.as_bytes());
        hasher.update(pictures.as_bytes());
        Self(hasher.finalize())
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:08x}", self.0)
    }
}

/// What the load screen shows of a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the other fields explain themselves")]
pub struct Summary {
    /// Tells its run from all others.
    pub run: String,
    /// Which game it is, as in a `game` key.
    pub kind: String,
    /// The title of its content.
    pub name: Text,
    pub content: Fingerprint,
    /// The version of the rules that began it.
    pub rules: u32,
    /// The name that the player gave the hero.
    pub hero: Option<String>,
    pub setup: Setup,
    /// The turn that it has reached, as a player is shown it.
    pub turn: u64,
    pub status: Status,
}

/// A save, read without locking or changing it. Its checksums have been verified, but its large
/// payloads are not yet parsed.
#[derive(Clone, Debug)]
pub struct Recording {
    pub(super) location: Location,
    pub(crate) header: SaveHeader,
    pub(super) content: String,
    pub(super) pictures: String,
    /// The plays up to the last snapshot.
    pub(super) history: History,
    /// The last snapshot.
    pub(super) progress: Progress,
    /// Without it, the plays are all in the tail and go on from the start.
    pub(super) state: Option<String>,
    /// The plays after it.
    pub(super) tail: History,
    pub(super) turn: u64,
    /// How the file ends, unless its last line is torn.
    pub(super) end: Option<End>,
}

/// The end of a file that can be appended to.
#[derive(Clone, Copy, Debug)]
pub struct End {
    /// That of the last line.
    pub checksum: u32,
    /// Whether the first line is of today's format and counts all the others, so that any cut is
    /// seen as damage.
    pub is_sealed: bool,
}

/// Why a file cannot be played as it is.
pub struct ReadError {
    pub error: SaveError,
    /// All that comes before the damage, if that is enough to play on from.
    pub prefix: Option<Box<Recording>>,
}

/// A whole save, and the checksum of its last line.
pub fn sealed_file(
    header: &SaveHeader,
    [content, pictures]: [&str; 2],
    history: &History,
    snapshot: &str,
    tail: &History,
) -> (Vec<u8>, u32) {
    let lines: [(&str, &[&str]); 6] = [
        ("run", &[&json(header)]),
        ("content", &[content]),
        ("pictures", &[pictures]),
        ("plays", &["[", &history.0, "]"]),
        ("snapshot", &[snapshot]),
        ("plays", &["[", &tail.0, "]"]),
    ];
    let lines = &lines[..lines.len() - usize::from(tail.0.is_empty())];
    let mut bytes = Vec::with_capacity(content.len() + history.0.len() + snapshot.len() + 1_024);
    let first_line = json(&FirstLine { version: VERSION, lines: lines.len() });
    let mut checksum = frame::write(&mut bytes, 0, MAGIC, &[&first_line]);
    for (name, payload) in lines {
        checksum = frame::write(&mut bytes, checksum, name, payload);
    }
    (bytes, checksum)
}

impl Recording {
    pub(super) fn parse(location: &Location, bytes: &[u8]) -> Result<Self, ReadError> {
        let refuse = |error| ReadError { error, prefix: None };
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        let (first_line, mut checksum) = read_first_line(text, location).map_err(refuse)?;
        let (mut reader, mut count, mut is_damaged) = (Reader::default(), 0, false);
        let mut is_torn = false;
        for line in text.split_inclusive('\n').skip(1).filter(|line| !line.trim_ascii().is_empty())
        {
            is_torn = !line.ends_with('\n');
            if let Some(frame) = frame::read(line, checksum)
                && reader.add(frame.name, frame.payload).is_some()
            {
                (checksum, count) = (frame.checksum, count + 1);
            } else {
                is_damaged = !is_torn;
                break;
            }
        }
        let is_sealed = count == first_line.lines && first_line.version == VERSION;
        let end = (!is_torn).then_some(End { checksum, is_sealed });
        match reader.finish(location.clone()) {
            Some(save) if !is_damaged && count >= first_line.lines => Ok(Self { end, ..save }),
            prefix => {
                Err(ReadError { error: SaveError::damaged(location), prefix: prefix.map(Box::new) })
            }
        }
    }

    /// The save as a file that can travel: wherever it is cut short, it is seen to be damaged.
    pub fn sealed(&self) -> Result<Vec<u8>, SaveError> {
        let state = self.state.as_ref().and_then(|state| serde_json::from_str(state).ok());
        let state: &RawValue = state.ok_or_else(|| self.damaged())?;
        let snapshot = json(&Snapshot { progress: self.progress, state });
        let content = [&*self.content, &self.pictures];
        Ok(sealed_file(&self.header, content, &self.history, &snapshot, &self.tail).0)
    }

    /// What the load screen shows of it.
    pub fn summary(&self) -> Summary {
        let SaveHeader { id, game, name, setup, rules, .. } = &self.header;
        Summary {
            run: id.clone(),
            content: Fingerprint::of_lines(&self.content, &self.pictures),
            rules: *rules,
            kind: printable(game).into(),
            name: name.clone(),
            hero: setup.hero.as_deref().map(|hero| printable(hero).into()),
            setup: setup.clone(),
            turn: self.turns_taken(),
            status: self.progress.status,
        }
    }

    /// [`Game::turn`](undercroft_engine::Game::turn) after the last play.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    pub(super) fn turns_taken(&self) -> u64 {
        self.turn.saturating_sub(self.progress.free_turns)
    }

    /// Whether all its plays are the first of a history.
    pub(super) fn leads_to(&self, history: &History) -> bool {
        let mut own = self.history.clone();
        own.push(&self.tail.0);
        history.0.starts_with(&own.0)
    }

    /// As [`Progress::play_count`], with the plays after the snapshot.
    pub(super) fn play_count(&self) -> u64 {
        Progress { turn: self.turn, ..self.progress }.play_count()
    }
}

/// Whether a text begins as a save does.
pub fn is_save(text: &str) -> bool {
    first_frame(text).is_some()
}

fn first_frame(text: &str) -> Option<Frame<'_>> {
    frame::read(text.lines().next()?, 0).filter(|frame| frame.name == MAGIC)
}

fn read_first_line(text: &str, location: &Location) -> Result<(FirstLine, u32), SaveError> {
    let first_line = first_frame(text).and_then(|frame| {
        Some((serde_json::from_str::<FirstLine>(frame.payload).ok()?, frame.checksum))
    });
    // What is left of a damaged save still has one of these marks, or is too short to have them.
    let start = &text[..text.floor_char_boundary(256)];
    let looks_ours = start.contains(MAGIC)
        || start.contains("\",\"run\":")
        || "{\"crc\":\"".starts_with(&start[..start.floor_char_boundary(8)]);
    match first_line {
        Some((FirstLine { version, .. }, _)) if version > VERSION => {
            Err(SaveError::Newer(location.clone()))
        }
        Some(first_line) => Ok(first_line),
        None if looks_ours => Err(SaveError::damaged(location)),
        None => Err(SaveError::NotASave(location.clone())),
    }
}

/// The lines of a save that have been read so far.
#[derive(Default)]
struct Reader<'a> {
    header: SaveHeader,
    content: String,
    pictures: String,
    history: History,
    snapshot: Option<&'a str>,
    tail: History,
}

impl<'a> Reader<'a> {
    fn add(&mut self, name: &str, payload: &'a str) -> Option<()> {
        match name {
            "run" => self.header = serde_json::from_str(payload).ok()?,
            "content" => self.content = payload.into(),
            "pictures" => self.pictures = payload.into(),
            "plays" => self.tail.push(payload.strip_prefix('[')?.strip_suffix(']')?),
            "snapshot" => {
                self.history.push(&std::mem::take(&mut self.tail).0);
                self.snapshot = Some(payload);
            }
            _ => return None,
        }
        Some(())
    }

    fn finish(self, location: Location) -> Option<Recording> {
        let Self { header, content, pictures, history, snapshot, tail } = self;
        let last_turn = tail.plays()?.last().map(|play| play.1);
        let (progress, state, turn) = match snapshot.map(serde_json::from_str).transpose().ok()? {
            Some(Snapshot::<&RawValue> { progress, state }) => {
                (progress, Some(state.get().into()), last_turn.unwrap_or(progress.turn))
            }
            // Whether it was ranked is lost with the snapshot.
            None => {
                let rules = header.rules;
                (Progress { rules, unranked: true, ..Progress::default() }, None, last_turn?)
            }
        };
        let end = None;
        Some(Recording {
            location,
            header,
            content,
            pictures,
            history,
            progress,
            state,
            tail,
            turn,
            end,
        })
    }
}
