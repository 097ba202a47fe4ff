//! Keeps a session's file up to date with its game, and catches up after a failure.

use std::time::Duration;

use web_time::Instant;

use super::format::{History, Play, Recording, sealed_file};
use super::journal::Journal;
use super::{SaveFile, SaveTarget, Session};
use crate::frame::json;
use crate::home::RecentSave;
use crate::{Location, LockedFile, SaveError};

/// How often play checks that its save is still the latest, which another copy may have changed.
const MARK_INTERVAL: Duration = Duration::from_secs(1);
/// How long a failed save is left before another try, unless enough actions come sooner.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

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

impl Session {
    /// Takes over a save, of whose plays after the last snapshot the game has followed `tail`.
    pub(super) fn take_over(&mut self, save: SaveFile, tail: &[Play<'_>]) {
        let highest = self.home.highest_play_count(&self.header.id, &save.recording.location);
        let is_behind = highest > save.recording.play_count();
        let Recording { history, progress, end, .. } = save.recording;
        self.history = history;
        for play in tail {
            self.history.push(&json(play));
        }
        self.resigned = progress.resigned;
        self.unranked = progress.unranked || is_behind;
        // Under other rules the file may hold plays that the game has not followed.
        let end = if progress.rules == self.progress().rules { end } else { None };
        self.journal = Some(Journal::new(save.locked, end, save.length));
        if !end.is_some_and(|end| end.is_sealed) || self.unranked != progress.unranked {
            let written = self.write_durably();
            self.set_outcome(written);
        }
        self.mark_latest();
    }

    /// Writes a copy that stands alone. It overwrites nothing but an earlier save of this same run.
    pub fn save_as(&mut self, location: &Location) -> Result<(), SaveError> {
        let recreated = self.recreate_if_displaced();
        if recreated.is_err() {
            self.set_outcome(recreated);
        }
        let storage = &self.home.storage;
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

    /// Makes the save compact and durable. Whether or not that works, play can go on; the lock is
    /// held until the session is dropped.
    pub fn close(&mut self) -> Result<(), SaveError> {
        let written = match (&mut self.journal, &self.target) {
            (_, SaveTarget::Nowhere) => return Ok(()),
            // Nothing has been played, or there would be a file or a failure to make one.
            (None, SaveTarget::Automatic) if self.failure.is_none() => return Ok(()),
            (Some(journal), SaveTarget::At(location))
                if journal.is_sealed() && self.failure.is_none() =>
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

    /// Brings the save up to date. A change that the plays do not show needs a snapshot.
    pub(super) fn save(&mut self, plays: &[String], needs_snapshot: bool) {
        if self.target == SaveTarget::Nowhere {
            return;
        }
        let outcome = match &self.journal {
            Some(journal) if journal.can_append() => {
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
        if snapshot.is_some() && journal.needs_compaction(self.home.storage.max_stale_bytes()) {
            // The file is whole as it is, so a failure to tidy it is harmless.
            let _ = self.write_whole();
        }
        Ok(())
    }

    /// Makes or replaces the file.
    pub(super) fn write_whole(&mut self) -> Result<(), SaveError> {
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

    /// As [`Session::write_whole`], and waits for the disk.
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
        let is_displaced = self.journal.take_if(|journal| !journal.locked.is_in_place()).is_some();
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
            is_behind && old.leads_to(&self.history) && old.progress.rules <= self.progress().rules
        })
    }

    pub(super) fn whole_file(&self) -> (Vec<u8>, u32) {
        let content = [self.source.json(), &json(self.source.pictures())];
        sealed_file(&self.header, content, &self.history, &self.snapshot(), &History::default())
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
    pub(super) fn mark_latest(&mut self) {
        if let Some(location) = self.location() {
            self.home.add_recent(self.recent(location));
            self.last_marked = Some(Instant::now());
        }
    }

    /// As [`Session::mark_latest`], but cheap enough for every action.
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
        let (run, location) = (self.header.id.clone(), self.home.storage.identify(save));
        RecentSave { run, location, play_count: self.progress().play_count(), is_copy: false }
    }
}
