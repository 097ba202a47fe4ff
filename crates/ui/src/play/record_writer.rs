//! What a game in play adds to the player's records.

use std::collections::BTreeMap;

use undercroft_engine::{Difficulty, Language, Text};
use undercroft_store::{Home, RunRecord, SaveError};

use crate::seed::daily_seed;
use crate::{Narrated, Words, records};

/// The default has no home, and so writes nothing: it is for a replay.
#[derive(Default)]
pub(super) struct RecordWriter {
    home: Option<Home>,
    pub marks: BTreeMap<String, i64>,
    /// Why the last write failed, if it did.
    pub error: Option<SaveError>,
}

impl RecordWriter {
    pub fn new(home: Home) -> Self {
        Self { home: Some(home), ..Self::default() }
    }

    /// Keeps the marks that beat this game's earlier ones, and returns whether any did.
    pub fn raise(&mut self, marks: Vec<(String, i64)>) -> bool {
        let mut has_risen = false;
        for (key, value) in marks {
            if self.marks.get(&key).is_none_or(|&best| value > best) {
                self.marks.insert(key, value);
                has_risen = true;
            }
        }
        has_risen
    }

    /// Stores the marks, and the run if it is over. Writing it twice adds nothing.
    pub fn write(&mut self, run: Option<RunRecord>, started: u64, game: &dyn Narrated) {
        let run = run.and_then(|run| complete(run, started, game));
        self.error = self.store(run).err();
    }

    fn store(&self, run: Option<RunRecord>) -> Result<(), SaveError> {
        let Some(home) = &self.home else { return Ok(()) };
        if !self.marks.is_empty() {
            home.raise(self.marks.clone())?;
        }
        run.map_or(Ok(()), |run| home.add_record(&run))
    }
}

/// Adds what the store cannot know, unless the game keeps no records.
fn complete(run: RunRecord, started: u64, game: &dyn Narrated) -> Option<RunRecord> {
    let figures = game.figures()?;
    let causes = Language::ALL.map(|language| {
        game.ending(&Words::new(language)).first().map(ToString::to_string).unwrap_or_default()
    });
    Some(RunRecord {
        daily: (run.seed, run.difficulty) == (daily_seed(started), Difficulty::Normal)
            && records::built_in_game(&run) == Some(records::DAILY_GAME),
        cause: Text::translated(causes.each_ref().map(String::as_str)),
        figures: figures.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        ..run
    })
}
