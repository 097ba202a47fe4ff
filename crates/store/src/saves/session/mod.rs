//! A game in play, saved after every action.

mod saving;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use undercroft_engine::content::Content;
use undercroft_engine::{Game, Phrase, Setup, Status, Step, phrase};
use web_time::SystemTime;

use self::saving::Trouble;
use super::format::{History, Play, Run};
use super::journal::Journal;
use super::recording::{Recording, SaveFile, repeat};
use crate::frame::json;
use crate::{Finished, Home, Location, SaveError, Source, now};

/// Where a new game is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keep {
    /// It is not.
    Nowhere,
    /// In the folder of saves, under a free name made from that of its hero or its content.
    Automatic,
    /// At a location where nothing is yet.
    At(Location),
}

/// A game with its content, its history and its save.
///
/// Dropping it is like a kill: the save keeps every action, and its lock is freed.
pub struct Session<G: Game> {
    home: Home,
    source: Source,
    run: Run,
    game: G,
    history: History,
    resigned: bool,
    unranked: bool,
    /// It stays `Automatic` until a file could be made.
    keep: Keep,
    journal: Option<Journal>,
    trouble: Option<Trouble>,
    /// The place that the save has lost, until the player has been told of its new one.
    moved_from: Option<Location>,
}

impl<G: Game> Session<G> {
    /// Begins a game. If an automatic save cannot be made it begins all the same, with
    /// [`Session::trouble`].
    pub fn start(home: &Home, source: Source, setup: Setup, keep: Keep) -> Result<Self, SaveError> {
        let content = source.playable::<G>()?;
        let name = content.name().clone();
        let game = G::start(content, &setup).map_err(SaveError::Setup)?;
        let id = format!("{:016x}", RandomState::new().hash_one((SystemTime::now(), setup.seed)));
        let run =
            Run { id, game: G::KIND.into(), rules: G::RULES_VERSION, name, setup, started: now() };
        let mut session = Self::new(home.clone(), source, run, game, keep);
        match (session.write_whole(), &session.keep) {
            (Err(error), Keep::At(_)) => return Err(error),
            (Ok(_), Keep::At(Location::Path(_))) => session.note_visit(),
            (outcome, _) => session.note_outcome(outcome.map(drop)),
        }
        Ok(session)
    }

    pub(super) fn resume(file: SaveFile) -> Result<Self, SaveError> {
        let SaveFile { home, claim, recording, length } = file;
        let source = recording.source::<G>()?;
        let (game, tail) = replay_tail::<G>(&recording, &source)?;
        let Recording { location, parts } = recording;
        let is_behind = home.furthest_reach(&parts.run.id, &location) > parts.reach();
        let mut session = Self::new(home, source, parts.run, game, Keep::At(location));
        session.history = parts.history;
        tail.iter().for_each(|play| session.history.push(&json(play)));
        session.resigned = parts.progress.resigned;
        session.unranked = parts.progress.unranked || is_behind;
        let is_current =
            session.unranked == parts.progress.unranked && parts.progress.rules == G::RULES_VERSION;
        let seal = parts.seal.filter(|_| is_current);
        session.journal = Some(Journal::new(claim, seal, length));
        if seal.is_none() {
            session.record(None, true);
        }
        session.note_visit();
        Ok(session)
    }

    fn new(home: Home, source: Source, run: Run, game: G, keep: Keep) -> Self {
        let (history, journal, trouble, moved_from) = Default::default();
        let (resigned, unranked) = (false, false);
        Self {
            home,
            source,
            run,
            game,
            history,
            resigned,
            unranked,
            keep,
            journal,
            trouble,
            moved_from,
        }
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The content that it is played with.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// How it began.
    pub fn setup(&self) -> &Setup {
        &self.run.setup
    }

    /// When it began, in seconds since 1970.
    pub fn started(&self) -> u64 {
        self.run.started
    }

    /// Where it is saved, if it is.
    pub fn location(&self) -> Option<&Location> {
        match &self.keep {
            Keep::At(location) => Some(location),
            Keep::Nowhere | Keep::Automatic => None,
        }
    }

    /// The game's status, or lost if the player has resigned.
    pub fn status(&self) -> Status {
        if self.resigned { Status::Lost } else { self.game.status() }
    }

    /// Keeps the run out of the ranks for good, as for one that a bot plays.
    pub fn unrank(&mut self) {
        self.unranked = true;
        self.record(None, true);
    }

    /// False after [`Session::unrank`], an author's option, or a resume from an earlier point than
    /// the run had reached.
    pub fn is_ranked(&self) -> bool {
        !self.unranked && !self.run.setup.is_trial()
    }

    /// Why the save is behind the game, if it is. Later actions try again, and end the trouble.
    pub fn trouble(&self) -> Option<&SaveError> {
        self.trouble.as_ref().map(|trouble| &trouble.error)
    }

    /// What to tell the player, once, if the save has lost its place and is now kept elsewhere.
    pub fn take_news(&mut self) -> Option<Phrase> {
        let now = self.location()?.to_string();
        Some(phrase!("store-moved", file = self.moved_from.take()?.to_string(), now = now))
    }

    /// Carries out an action, and saves it before returning.
    ///
    /// After resigning it does nothing: ask [`Session::status`] first, to tell the player.
    pub fn act(
        &mut self,
        action: &G::Action,
        events: &mut Vec<G::Event>,
    ) -> Result<(), G::Refusal> {
        if self.resigned {
            return Ok(());
        }
        let (status, mut steps) = (self.game.status(), Vec::new());
        self.game.apply_in_steps(action, events, &mut steps)?;
        let play = |step: Step| json(&Play(step.line.into(), step.turn, step.check_value));
        let plays = steps.into_iter().map(play).collect::<Vec<_>>().join(",");
        self.history.push(&plays);
        self.record(Some(&plays), self.game.status() != status);
        Ok(())
    }

    /// Gives the game up for good, unless it is over already.
    pub fn resign(&mut self) {
        if self.status() == Status::Playing {
            self.resigned = true;
            self.record(None, true);
        }
    }

    /// Writes a copy that stands alone. It overwrites nothing but an earlier save of this same run.
    pub fn save_as(&mut self, location: &Location) -> Result<(), SaveError> {
        let regained = self.regain_place();
        if regained.is_err() {
            self.note_outcome(regained);
        }
        let storage = self.home.storage();
        if self.location().is_some_and(|own| storage.identify(own) == storage.identify(location)) {
            return self.close();
        }
        let (bytes, _) = self.whole_file();
        self.write_copy(location, &bytes)?;
        self.home.back_up(location, &bytes);
        self.home.note_visit(&self.run.id, location, self.reach());
        self.note_visit();
        Ok(())
    }

    /// Makes the save compact and durable. Whether or not that works, play can go on; the lock is
    /// held until the session is dropped.
    pub fn close(&mut self) -> Result<(), SaveError> {
        let written = match (&mut self.journal, &self.keep) {
            (_, Keep::Nowhere) => return Ok(()),
            (Some(journal), Keep::At(location))
                if journal.is_sealed() && journal.is_in_place() && self.trouble.is_none() =>
            {
                let synced = journal.sync().map_err(|error| SaveError::writing(location, &error));
                synced.map(|()| self.whole_file().0)
            }
            _ => self.write_durably(),
        };
        self.note_outcome(written.as_ref().map(drop).map_err(Clone::clone));
        let bytes = written?;
        self.location().inspect(|location| self.home.back_up(location, &bytes));
        self.note_visit();
        Ok(())
    }

    /// The run as it would stand in the records, with no figures and not marked as daily.
    pub fn finished(&self) -> Finished {
        let Run { id, game, name, setup, .. } = self.run.clone();
        Finished {
            run: id,
            kind: game,
            name,
            hero: setup.hero,
            seed: setup.seed,
            difficulty: setup.difficulty,
            status: self.status(),
            turns: self.game.turn(),
            date: now(),
            ranked: self.is_ranked(),
            daily: false,
            figures: BTreeMap::new(),
        }
    }

    fn note_visit(&self) {
        if let Some(location) = self.location() {
            self.home.note_visit(&self.run.id, location, self.reach());
        }
    }

    fn reach(&self) -> u64 {
        self.game.turn().saturating_add(self.resigned.into())
    }
}

/// The game after the plays that follow the last snapshot, and those plays. Under other rules than
/// they were made with, they count only as far as they still go the same way.
fn replay_tail<G: Game>(
    recording: &Recording,
    source: &Source,
) -> Result<(G, Vec<Play<'static>>), SaveError> {
    let mut tail = recording.parts.tail.plays().ok_or_else(|| recording.damaged())?;
    loop {
        let mut game = recording.restore::<G>(source)?;
        match tail.iter().position(|play| repeat(&mut game, play, &mut Vec::new()).is_none()) {
            None => return Ok((game, tail)),
            Some(_) if recording.parts.progress.rules == G::RULES_VERSION => {
                return Err(recording.damaged());
            }
            Some(matching) => tail.truncate(matching),
        }
    }
}
