//! A game in play, saved after every action.

mod saving;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use undercroft_engine::content::Content;
use undercroft_engine::{Game, Phrase, Setup, Status, Step, Text, phrase};
use web_time::{Instant, SystemTime};

use self::saving::Trouble;
use super::format::{Fingerprint, History, Play, SaveHeader};
use super::journal::Journal;
use super::recording::{Recording, SaveFile};
use crate::frame::json;
use crate::home::Visit;
use crate::{Home, Location, RunRecord, SaveError, Source, now};

/// How often play checks that its save is still the latest, which another copy may have changed.
const VISIT_INTERVAL: Duration = Duration::from_secs(1);

/// Where a new game is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveTarget {
    /// It is not.
    Nowhere,
    /// In the folder of saves, under a free name made from that of its hero or its content. The
    /// file is made at the first action, so that a game which is only looked at leaves none.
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
    run: SaveHeader,
    game: G,
    history: History,
    resigned: bool,
    unranked: bool,
    /// It stays `Automatic` until a file could be made.
    keep: SaveTarget,
    journal: Option<Journal>,
    trouble: Option<Trouble>,
    /// The place that the save has lost, until the player has been told of its new one.
    moved_from: Option<Location>,
    /// When the save was last known to be the latest.
    visited: Option<Instant>,
}

impl<G: Game> Session<G> {
    /// Begins a game.
    pub fn start(
        home: &Home,
        source: Source,
        setup: Setup,
        keep: SaveTarget,
    ) -> Result<Self, SaveError> {
        let content = source.playable::<G>()?;
        let name = content.name().clone();
        let game = G::start(content, &setup).map_err(SaveError::Setup)?;
        let id = format!("{:016x}", RandomState::new().hash_one((SystemTime::now(), setup.seed)));
        let run = SaveHeader {
            id,
            game: G::KIND.into(),
            rules: G::RULES_VERSION,
            name,
            setup,
            started: now(),
        };
        let mut session = Self::new(home.clone(), source, run, game, keep);
        if session.location().is_some() {
            session.write_whole()?;
            session.note_visit();
        }
        Ok(session)
    }

    pub(super) fn resume(file: SaveFile) -> Result<Self, SaveError> {
        let SaveFile { home, claim, recording, length } = file;
        let source = recording.source::<G>()?;
        let (game, tail) = recording.replay_tail::<G>(&source)?;
        let Recording { location, parts } = recording;
        let is_behind = home.furthest_reach(&parts.run.id, &location) > parts.reach();
        let mut session = Self::new(home, source, parts.run, game, SaveTarget::At(location));
        session.history = parts.history;
        tail.iter().for_each(|play| session.history.push(&json(play)));
        session.resigned = parts.progress.resigned;
        session.unranked = parts.progress.unranked || is_behind;
        // Under other rules the file may hold plays that the game has not followed.
        let end = parts.end.filter(|_| parts.progress.rules == G::RULES_VERSION);
        session.journal = Some(Journal::new(claim, end, length));
        if !end.is_some_and(|end| end.is_sealed) || session.unranked != parts.progress.unranked {
            let written = session.write_durably();
            session.note_outcome(written);
        }
        session.note_visit();
        Ok(session)
    }

    fn new(home: Home, source: Source, run: SaveHeader, game: G, keep: SaveTarget) -> Self {
        let (history, journal, trouble, moved_from, visited) = Default::default();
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
            visited,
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
            SaveTarget::At(location) => Some(location),
            SaveTarget::Nowhere | SaveTarget::Automatic => None,
        }
    }

    /// The game's status, or lost if the player has resigned.
    pub fn status(&self) -> Status {
        if self.resigned { Status::Lost } else { self.game.status() }
    }

    /// Keeps the run out of the ranks for good, as for one that a bot plays.
    pub fn unrank(&mut self) {
        self.unranked = true;
        self.record(&[], true);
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
    pub fn take_moved_notice(&mut self) -> Option<Phrase> {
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
        let (before, mut steps) = ((self.game.status(), self.free_turns()), Vec::new());
        self.game.apply_in_steps(action, events, &mut steps)?;
        let play = |step: Step| json(&Play(step.line.into(), step.turn, step.check_value));
        let plays: Vec<_> = steps.into_iter().map(play).collect();
        for play in &plays {
            self.history.push(play);
        }
        self.record(&plays, (self.game.status(), self.free_turns()) != before);
        Ok(())
    }

    /// Gives the game up for good, unless it is over already.
    pub fn resign(&mut self) {
        if self.status() == Status::Playing {
            self.resigned = true;
            self.record(&[], true);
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
        let is_copy = self.keep != SaveTarget::Nowhere;
        self.home.note_visit(Visit { is_copy, ..self.visit(location) });
        self.note_visit();
        Ok(())
    }

    /// Makes the save compact and durable. Whether or not that works, play can go on; the lock is
    /// held until the session is dropped.
    pub fn close(&mut self) -> Result<(), SaveError> {
        let written = match (&mut self.journal, &self.keep) {
            (_, SaveTarget::Nowhere) => return Ok(()),
            // Nothing has been played, or there would be a file or the trouble of making one.
            (None, SaveTarget::Automatic) if self.trouble.is_none() => return Ok(()),
            (Some(journal), SaveTarget::At(location))
                if journal.is_sealed() && journal.is_in_place() && self.trouble.is_none() =>
            {
                journal.sync().map_err(|error| SaveError::writing(location, &error))
            }
            _ => self.write_durably(),
        };
        self.note_outcome(written.clone());
        written?;
        if let Some(location) = self.location() {
            self.home.back_up(location, &self.whole_file().0);
        }
        self.note_visit();
        self.home.remove_orphaned_backups();
        Ok(())
    }

    /// The game so far, to be replayed or exported, whether or not its save can be written.
    pub fn recording(&self) -> Result<Recording, SaveError> {
        let location = self.location().cloned().unwrap_or(Location::named(&self.run.title()));
        Recording::detached(location, &self.whole_file().0)
    }

    /// The run as it would stand in the records, without what only its game can say.
    pub fn finished(&self) -> RunRecord {
        let SaveHeader { id, game, name, setup, rules, .. } = self.run.clone();
        RunRecord {
            run: id,
            kind: game,
            name,
            content: Some(Fingerprint::of(&self.source)),
            rules,
            generated: setup.generated,
            save: self.location().map(|save| self.home.storage().identify(save)),
            cause: Text::default(),
            hero: setup.hero,
            seed: setup.seed,
            difficulty: setup.difficulty,
            status: self.status(),
            turns: self.game.turns_taken(),
            date: now(),
            ranked: self.is_ranked(),
            daily: false,
            figures: BTreeMap::new(),
        }
    }

    /// Makes this the latest save.
    fn note_visit(&mut self) {
        if let Some(location) = self.location() {
            self.home.note_visit(self.visit(location));
            self.visited = Some(Instant::now());
        }
    }

    /// As [`Session::note_visit`], but cheap enough for every action.
    fn stay_latest(&mut self) {
        match (self.visited, self.location()) {
            (Some(time), _) if time.elapsed() < VISIT_INTERVAL => {}
            (Some(_), Some(save)) if self.home.is_latest(save) => {
                self.visited = Some(Instant::now())
            }
            _ => self.note_visit(),
        }
    }

    fn visit(&self, save: &Location) -> Visit {
        let location = self.home.storage().identify(save);
        Visit { run: self.run.id.clone(), location, reach: self.reach(), is_copy: false }
    }

    fn free_turns(&self) -> u64 {
        self.game.turn().saturating_sub(self.game.turns_taken())
    }

    fn reach(&self) -> u64 {
        self.game.turn().saturating_add(self.resigned.into())
    }
}
