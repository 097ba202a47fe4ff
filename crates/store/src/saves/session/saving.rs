//! Keeping a session's file up with its game, and catching up after a failure.

use std::time::Duration;

use undercroft_engine::Game;
use web_time::Instant;

use super::{SaveTarget, Session};
use crate::frame::json;
use crate::saves::format::{Progress, Snapshot, whole_file};
use crate::saves::journal::Journal;
use crate::{Location, LockedFile, SaveError};

/// How long a failed save is left before another try, unless enough actions come sooner.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// Saving has failed, and has not worked since.
pub(super) struct Trouble {
    pub error: SaveError,
    tried: Instant,
    unsaved_actions: u64,
}

impl Trouble {
    /// Counts an action. Each try writes the whole game, so the tries grow rarer.
    fn is_retry_due(&mut self) -> bool {
        self.unsaved_actions += 1;
        self.unsaved_actions.is_power_of_two() || self.tried.elapsed() >= RETRY_INTERVAL
    }
}

impl<G: Game> Session<G> {
    /// Brings the save up to date. A milestone is a change that a play alone does not tell.
    pub(super) fn record(&mut self, plays: &[String], is_milestone: bool) {
        if self.keep == SaveTarget::Nowhere {
            return;
        }
        let outcome = match &self.journal {
            Some(journal) if journal.can_append() && journal.is_in_place() => {
                let snapshot = (is_milestone || journal.is_snapshot_due()).then(|| self.snapshot());
                self.append(plays, snapshot.as_deref())
            }
            _ if self.trouble.as_mut().is_none_or(Trouble::is_retry_due) || is_milestone => {
                self.write_whole()
            }
            _ => return,
        };
        self.note_outcome(outcome);
        self.stay_latest();
    }

    fn append(&mut self, plays: &[String], snapshot: Option<&str>) -> Result<(), SaveError> {
        let (Some(journal), SaveTarget::At(location)) = (&mut self.journal, &self.keep) else {
            return Ok(());
        };
        journal.append(plays, snapshot).map_err(|error| SaveError::writing(location, &error))?;
        if snapshot.is_some() && journal.is_bloated(self.home.storage().slack()) {
            // The file is whole as it is, so a failure to tidy it is no trouble.
            let _ = self.write_whole();
        }
        Ok(())
    }

    /// Makes or replaces the file.
    pub(super) fn write_whole(&mut self) -> Result<(), SaveError> {
        self.regain_place()?;
        let (bytes, checksum) = self.whole_file();
        let (location, claim) = match (&self.keep, &mut self.journal) {
            (SaveTarget::At(location), Some(journal)) => {
                let written = journal.rewrite(&bytes, checksum);
                return written.map_err(|error| SaveError::writing(location, &error));
            }
            (SaveTarget::At(location), None) => {
                (location.clone(), self.home.create(location, &bytes)?)
            }
            (SaveTarget::Automatic, _) => self.home.create_named(&self.run.title(), &bytes)?,
            (SaveTarget::Nowhere, _) => return Ok(()),
        };
        self.journal = Some(Journal::sealed(claim, checksum, &bytes));
        (self.keep, self.visited) = (SaveTarget::At(location), None);
        Ok(())
    }

    /// As [`Session::write_whole`], and waits for the disk.
    pub(super) fn write_durably(&mut self) -> Result<(), SaveError> {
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
    pub(super) fn regain_place(&mut self) -> Result<(), SaveError> {
        let is_displaced = self.journal.take_if(|journal| !journal.is_in_place()).is_some();
        let Some(from) = self.location().filter(|_| is_displaced).cloned() else { return Ok(()) };
        let (bytes, checksum) = self.whole_file();
        if let Ok(claim) = self.write_copy(&from, &bytes) {
            self.journal = Some(Journal::sealed(claim, checksum, &bytes));
            return Ok(());
        }
        (self.keep, self.moved_from) = (SaveTarget::Automatic, Some(from));
        self.write_durably()
    }

    /// Writes over nothing but an earlier save of this very game, under no later rules.
    pub(super) fn write_copy(
        &self,
        location: &Location,
        bytes: &[u8],
    ) -> Result<Box<dyn LockedFile>, SaveError> {
        self.home.write_copy(location, bytes, |old| {
            let is_behind = old.reach_in(&self.run.id).is_some_and(|reach| reach <= self.reach());
            is_behind
                && old.parts.leads_to(&self.history)
                && old.parts.progress.rules <= G::RULES_VERSION
        })
    }

    pub(super) fn whole_file(&self) -> (Vec<u8>, u32) {
        whole_file(&self.run, &self.source, &self.history, &self.snapshot())
    }

    fn snapshot(&self) -> String {
        let progress = Progress {
            turn: self.game.turn(),
            free_turns: self.free_turns(),
            status: self.status(),
            resigned: self.resigned,
            unranked: self.unranked,
            rules: G::RULES_VERSION,
        };
        json(&Snapshot { progress, state: self.game.state() })
    }

    pub(super) fn note_outcome(&mut self, outcome: Result<(), SaveError>) {
        let unsaved_actions = self.trouble.as_ref().map_or(0, |trouble| trouble.unsaved_actions);
        self.trouble =
            outcome.err().map(|error| Trouble { error, tried: Instant::now(), unsaved_actions });
    }
}
