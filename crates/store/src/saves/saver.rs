//! Keeps a session's file up to date with its game, and catches up after a failure.

use std::collections::BTreeMap;
use std::time::Duration;

use undercroft_engine::{Game, Status, Step, Text};
use web_time::Instant;

use super::format::{Fingerprint, History, Play, Progress, SaveHeader, Snapshot, whole_file};
use super::journal::Journal;
use super::recording::{Recording, SaveFile};
use crate::frame::json;
use crate::home::RecentSave;
use crate::{Home, Location, LockedFile, RunRecord, SaveError, Source, now};

/// How often play checks that its save is still the latest, which another copy may have changed.
const MARK_INTERVAL: Duration = Duration::from_secs(1);
/// How long a failed save is left before another try, unless enough actions come sooner.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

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

/// Saving has failed, and has not worked since.
pub(super) struct SaveFailure {
    pub error: SaveError,
    tried: Instant,
    unsaved_actions: u64,
}

impl SaveFailure {
    /// Counts an action. Each try writes the whole game, so the tries grow rarer.
    fn is_retry_due(&mut self) -> bool {
        self.unsaved_actions += 1;
        self.unsaved_actions.is_power_of_two() || self.tried.elapsed() >= RETRY_INTERVAL
    }
}

/// What saving needs to know of a game.
pub(super) trait Saveable {
    /// As for a ranked game that has not been resigned.
    fn progress(&self) -> Progress;

    fn snapshot(&self, progress: Progress) -> String;
}

impl<G: Game> Saveable for G {
    fn progress(&self) -> Progress {
        Progress {
            turn: self.turn(),
            free_turns: self.turn().saturating_sub(self.turns_taken()),
            status: self.status(),
            rules: G::RULES_VERSION,
            ..Progress::default()
        }
    }

    fn snapshot(&self, progress: Progress) -> String {
        json(&Snapshot { progress, state: self.state() })
    }
}

/// A game and its save. The methods are on the type-erased form, to which a reference to any
/// `Saver<G>` coerces, so they are compiled once for all games.
pub(super) struct Saver<G: ?Sized = dyn Saveable> {
    home: Home,
    pub source: Source,
    pub header: SaveHeader,
    history: History,
    pub resigned: bool,
    pub unranked: bool,
    /// It stays `Automatic` until a file could be made.
    target: SaveTarget,
    journal: Option<Journal>,
    pub failure: Option<SaveFailure>,
    /// Where a displaced save was, until the player has been told of its new location.
    pub moved_from: Option<Location>,
    /// When the save was last known to be the latest.
    last_marked: Option<Instant>,
    pub game: G,
}

impl<G> Saver<G> {
    pub fn new(
        home: Home,
        source: Source,
        header: SaveHeader,
        target: SaveTarget,
        game: G,
    ) -> Self {
        Self {
            home,
            source,
            header,
            history: History::default(),
            resigned: false,
            unranked: false,
            target,
            journal: None,
            failure: None,
            moved_from: None,
            last_marked: None,
            game,
        }
    }
}

impl Saver {
    /// Makes the file of a new game, if its location is known already.
    pub fn start(&mut self) -> Result<(), SaveError> {
        if self.location().is_some() {
            self.write_whole()?;
            self.mark_latest();
        }
        Ok(())
    }

    /// Takes over a save, of whose plays after the last snapshot the game has followed `tail`.
    pub fn resume(&mut self, save: SaveFile, tail: &[Play<'_>]) {
        let Recording { location, parts } = save.recording;
        let is_behind =
            self.home.highest_play_count(&parts.header.id, &location) > parts.play_count();
        self.history = parts.history;
        for play in tail {
            self.history.push(&json(play));
        }
        self.resigned = parts.progress.resigned;
        self.unranked = parts.progress.unranked || is_behind;
        // Under other rules the file may hold plays that the game has not followed.
        let end = if parts.progress.rules == self.progress().rules { parts.end } else { None };
        self.journal = Some(Journal::new(save.locked, end, save.length));
        if !end.is_some_and(|end| end.is_sealed) || self.unranked != parts.progress.unranked {
            let written = self.write_durably();
            self.set_outcome(written);
        }
        self.mark_latest();
    }

    pub fn location(&self) -> Option<&Location> {
        match &self.target {
            SaveTarget::At(location) => Some(location),
            SaveTarget::Nowhere | SaveTarget::Automatic => None,
        }
    }

    pub fn progress(&self) -> Progress {
        let progress = self.game.progress();
        let status = if self.resigned { Status::Lost } else { progress.status };
        Progress { status, resigned: self.resigned, unranked: self.unranked, ..progress }
    }

    pub fn is_ranked(&self) -> bool {
        !self.unranked && !self.header.setup.is_trial()
    }

    /// Adds the steps of one action to the history, and saves them.
    pub fn add_steps(&mut self, steps: Vec<Step>, before: Progress) {
        let play = |step: Step| json(&Play(step.line.into(), step.turn, step.check_value));
        let plays: Vec<_> = steps.into_iter().map(play).collect();
        for play in &plays {
            self.history.push(play);
        }
        let after = self.progress();
        self.save(&plays, (after.status, after.free_turns) != (before.status, before.free_turns));
    }

    pub fn save_as(&mut self, location: &Location) -> Result<(), SaveError> {
        let recreated = self.recreate_if_displaced();
        if recreated.is_err() {
            self.set_outcome(recreated);
        }
        let storage = self.home.storage();
        if self.location().is_some_and(|own| storage.identify(own) == storage.identify(location)) {
            return self.close();
        }
        let (bytes, _) = self.whole_file();
        self.write_copy(location, &bytes)?;
        self.home.back_up(location, &bytes);
        let is_copy = self.target != SaveTarget::Nowhere;
        self.home.add_recent(RecentSave { is_copy, ..self.recent(location) });
        self.mark_latest();
        Ok(())
    }

    pub fn close(&mut self) -> Result<(), SaveError> {
        let written = match (&mut self.journal, &self.target) {
            (_, SaveTarget::Nowhere) => return Ok(()),
            // Nothing has been played, or there would be a file or a failure to make one.
            (None, SaveTarget::Automatic) if self.failure.is_none() => return Ok(()),
            (Some(journal), SaveTarget::At(location))
                if journal.is_sealed() && journal.is_in_place() && self.failure.is_none() =>
            {
                journal.sync().map_err(|error| SaveError::writing(location, &error))
            }
            _ => self.write_durably(),
        };
        self.set_outcome(written.clone());
        written?;
        if let Some(location) = self.location() {
            self.home.back_up(location, &self.whole_file().0);
        }
        self.mark_latest();
        self.home.remove_orphaned_backups();
        Ok(())
    }

    pub fn recording(&self) -> Result<Recording, SaveError> {
        let location = self.location().cloned().unwrap_or(Location::named(&self.header.title()));
        Recording::detached(location, &self.whole_file().0)
    }

    pub fn run_record(&self) -> RunRecord {
        let SaveHeader { id, game, name, setup, rules, .. } = self.header.clone();
        let progress = self.progress();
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
            status: progress.status,
            turns: progress.turn - progress.free_turns,
            date: now(),
            ranked: self.is_ranked(),
            daily: false,
            figures: BTreeMap::new(),
        }
    }

    /// Brings the save up to date. A change that the plays do not show needs a snapshot.
    pub fn save(&mut self, plays: &[String], needs_snapshot: bool) {
        if self.target == SaveTarget::Nowhere {
            return;
        }
        let outcome = match &self.journal {
            Some(journal) if journal.can_append() && journal.is_in_place() => {
                let snapshot =
                    (needs_snapshot || journal.is_snapshot_due()).then(|| self.snapshot());
                self.append(plays, snapshot.as_deref())
            }
            _ if self.failure.as_mut().is_none_or(SaveFailure::is_retry_due) || needs_snapshot => {
                self.write_whole()
            }
            _ => return,
        };
        self.set_outcome(outcome);
        self.mark_latest_if_due();
    }

    fn append(&mut self, plays: &[String], snapshot: Option<&str>) -> Result<(), SaveError> {
        let (Some(journal), SaveTarget::At(location)) = (&mut self.journal, &self.target) else {
            return Ok(());
        };
        journal.append(plays, snapshot).map_err(|error| SaveError::writing(location, &error))?;
        if snapshot.is_some() && journal.needs_compaction(self.home.storage().max_stale_bytes()) {
            // The file is whole as it is, so a failure to tidy it is harmless.
            let _ = self.write_whole();
        }
        Ok(())
    }

    /// Makes or replaces the file.
    fn write_whole(&mut self) -> Result<(), SaveError> {
        self.recreate_if_displaced()?;
        let (bytes, checksum) = self.whole_file();
        let (location, locked) = match (&self.target, &mut self.journal) {
            (SaveTarget::At(location), Some(journal)) => {
                let written = journal.rewrite(&bytes, checksum);
                return written.map_err(|error| SaveError::writing(location, &error));
            }
            (SaveTarget::At(location), None) => {
                (location.clone(), self.home.create(location, &bytes)?)
            }
            (SaveTarget::Automatic, _) => self.home.create_named(&self.header.title(), &bytes)?,
            (SaveTarget::Nowhere, _) => return Ok(()),
        };
        self.journal = Some(Journal::sealed(locked, checksum, &bytes));
        (self.target, self.last_marked) = (SaveTarget::At(location), None);
        Ok(())
    }

    /// As [`Saver::write_whole`], and waits for the disk.
    fn write_durably(&mut self) -> Result<(), SaveError> {
        // Making a file does not wait for the disk, but replacing it does.
        if self.journal.is_none() {
            self.write_whole()?;
        }
        let Err(error) = self.write_whole() else { return Ok(()) };
        // A file that cannot be replaced, as in a read-only folder, may still be appended to.
        let snapshot = self.snapshot();
        let Some(journal) = &mut self.journal else { return Err(error) };
        journal.append(&[], Some(&snapshot)).and_then(|()| journal.sync()).map_err(|_| error)
    }

    /// Makes the file again if it is no longer in its place. Where that cannot be done, as when
    /// another file is there, the save becomes an automatic one.
    fn recreate_if_displaced(&mut self) -> Result<(), SaveError> {
        let is_displaced = self.journal.take_if(|journal| !journal.is_in_place()).is_some();
        let (true, Some(from)) = (is_displaced, self.location().cloned()) else { return Ok(()) };
        let (bytes, checksum) = self.whole_file();
        if let Ok(locked) = self.write_copy(&from, &bytes) {
            self.journal = Some(Journal::sealed(locked, checksum, &bytes));
            return Ok(());
        }
        (self.target, self.moved_from) = (SaveTarget::Automatic, Some(from));
        self.write_durably()
    }

    /// Writes over nothing but an earlier save of this very game, under no later rules.
    fn write_copy(
        &self,
        location: &Location,
        bytes: &[u8],
    ) -> Result<Box<dyn LockedFile>, SaveError> {
        self.home.write_copy(location, bytes, |old| {
            let is_behind = old
                .play_count_of(&self.header.id)
                .is_some_and(|play_count| play_count <= self.progress().play_count());
            is_behind
                && old.parts.leads_to(&self.history)
                && old.parts.progress.rules <= self.progress().rules
        })
    }

    fn whole_file(&self) -> (Vec<u8>, u32) {
        whole_file(&self.header, &self.source, &self.history, &self.snapshot())
    }

    fn snapshot(&self) -> String {
        self.game.snapshot(self.progress())
    }

    fn set_outcome(&mut self, outcome: Result<(), SaveError>) {
        let unsaved_actions = self.failure.as_ref().map_or(0, |failure| failure.unsaved_actions);
        self.failure = outcome.err().map(|error| SaveFailure {
            error,
            tried: Instant::now(),
            unsaved_actions,
        });
    }

    /// Makes this the latest save.
    fn mark_latest(&mut self) {
        if let Some(location) = self.location() {
            self.home.add_recent(self.recent(location));
            self.last_marked = Some(Instant::now());
        }
    }

    /// As [`Saver::mark_latest`], but cheap enough for every action.
    fn mark_latest_if_due(&mut self) {
        match (self.last_marked, self.location()) {
            (Some(time), _) if time.elapsed() < MARK_INTERVAL => {}
            (Some(_), Some(save)) if self.home.is_latest(save) => {
                self.last_marked = Some(Instant::now())
            }
            _ => self.mark_latest(),
        }
    }

    fn recent(&self, save: &Location) -> RecentSave {
        let location = self.home.storage().identify(save);
        RecentSave {
            run: self.header.id.clone(),
            location,
            play_count: self.progress().play_count(),
            is_copy: false,
        }
    }
}
