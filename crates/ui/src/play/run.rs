//! Where a game's actions come from, and what is kept of them.

use std::collections::BTreeMap;

use undercroft_engine::{Difficulty, Language, Phrase, Setup, Status, Text};
use undercroft_store::{Home, Location, Recording, Replay, RunRecord, SaveError, Session, Source};

use crate::seed::daily_seed;
use crate::{Presented, Words, records};

/// A game that the player plays, or one that a save plays for him.
pub(super) enum Run<G: Presented> {
    Live(Live<G>),
    Replayed(Replay<G>),
}

/// What is known of any [`Run`], whatever its game.
pub(super) trait AnyRun {
    fn source(&self) -> &Source;
    fn setup(&self) -> &Setup;
    fn status(&self) -> Status;
    fn turn(&self) -> u64;
    fn has_resigned(&self) -> bool;
    fn replay_progress(&self) -> Option<(usize, usize)>;
    fn keeper(&self) -> Option<&dyn Keeper>;
}

/// The saving of any [`Live`] game.
pub(super) trait Keeper {
    fn location(&self) -> Option<&Location>;
    fn recording(&self) -> Result<Recording, SaveError>;
    fn is_ranked(&self) -> bool;
    fn trouble(&self) -> Option<&SaveError>;
    fn records_trouble(&self) -> Option<&SaveError>;
    fn marks(&self) -> &BTreeMap<String, i64>;
    fn take_moved_notice(&mut self) -> Option<Phrase>;
    fn save_as(&mut self, location: &Location) -> Result<(), SaveError>;
    fn close(&mut self) -> Result<(), SaveError>;
}

impl<G: Presented> Run<G> {
    pub fn game(&self) -> &G {
        match self {
            Self::Live(live) => live.session.game(),
            Self::Replayed(replay) => replay.game(),
        }
    }
}

impl<G: Presented> AnyRun for Run<G> {
    fn source(&self) -> &Source {
        match self {
            Self::Live(live) => live.session.source(),
            Self::Replayed(replay) => replay.source(),
        }
    }

    fn setup(&self) -> &Setup {
        match self {
            Self::Live(live) => live.session.setup(),
            Self::Replayed(replay) => replay.setup(),
        }
    }

    fn status(&self) -> Status {
        match self {
            Self::Live(live) => live.session.status(),
            Self::Replayed(replay) => replay.status(),
        }
    }

    fn turn(&self) -> u64 {
        self.game().turn()
    }

    fn has_resigned(&self) -> bool {
        self.status() != self.game().status()
    }

    fn replay_progress(&self) -> Option<(usize, usize)> {
        let Self::Replayed(replay) = self else { return None };
        Some((replay.played(), replay.length()))
    }

    fn keeper(&self) -> Option<&dyn Keeper> {
        let Self::Live(live) = self else { return None };
        Some(live)
    }
}

/// A game in play, with what it adds to the player's records.
pub(super) struct Live<G: Presented> {
    home: Home,
    session: Session<G>,
    marks: BTreeMap<String, i64>,
    /// Why the records could not be written at the last try.
    records_trouble: Option<SaveError>,
}

impl<G: Presented> Live<G> {
    pub fn new(home: Home, session: Session<G>) -> Self {
        Self { home, session, marks: BTreeMap::new(), records_trouble: None }
    }

    pub fn act(
        &mut self,
        action: &G::Action,
        events: &mut Vec<G::Event>,
    ) -> Result<(), G::Refusal> {
        let before = self.session.status();
        self.session.act(action, events)?;
        let mut marks = Vec::new();
        self.session.game().marks(events, &mut marks);
        let mut is_news = self.session.status() != before;
        for (key, value) in marks {
            if self.marks.get(&key).is_none_or(|&best| value > best) {
                self.marks.insert(key, value);
                is_news = true;
            }
        }
        if is_news {
            self.records_trouble = self.write_records().err();
        }
        Ok(())
    }

    pub fn resign(&mut self) {
        self.session.resign();
        self.records_trouble = self.write_records().err();
    }

    /// Done as soon as there is news, so that a kill loses none. Doing it twice adds nothing.
    fn write_records(&self) -> Result<(), SaveError> {
        if self.location().is_none() {
            return Ok(());
        }
        if !self.marks.is_empty() {
            self.home.raise(self.marks.clone())?;
        }
        let is_over = self.session.status() != Status::Playing;
        let Some(figures) = self.session.game().figures().filter(|_| is_over) else {
            return Ok(());
        };
        let record = self.session.finished();
        let causes = Language::ALL.map(|language| {
            let story = self.session.game().ending(&Words::new(language));
            story.first().map(ToString::to_string).unwrap_or_default()
        });
        self.home.add_record(&RunRecord {
            daily: (record.seed, record.difficulty)
                == (daily_seed(self.session.started()), Difficulty::Normal)
                && records::built_in_game(&record) == Some(records::DAILY_GAME),
            cause: Text::translated(causes.each_ref().map(String::as_str)),
            figures: figures.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
            ..record
        })
    }
}

impl<G: Presented> Keeper for Live<G> {
    fn location(&self) -> Option<&Location> {
        self.session.location()
    }

    fn recording(&self) -> Result<Recording, SaveError> {
        self.session.recording()
    }

    fn is_ranked(&self) -> bool {
        self.session.is_ranked()
    }

    fn trouble(&self) -> Option<&SaveError> {
        self.session.trouble()
    }

    fn records_trouble(&self) -> Option<&SaveError> {
        self.records_trouble.as_ref()
    }

    fn marks(&self) -> &BTreeMap<String, i64> {
        &self.marks
    }

    fn take_moved_notice(&mut self) -> Option<Phrase> {
        self.session.take_moved_notice()
    }

    fn save_as(&mut self, location: &Location) -> Result<(), SaveError> {
        self.session.save_as(location)
    }

    fn close(&mut self) -> Result<(), SaveError> {
        self.session.close()?;
        // The save is whole, so records that cannot be written must not hold the player here.
        self.records_trouble = self.write_records().err();
        Ok(())
    }
}
