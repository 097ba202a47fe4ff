//! The player's saves, as the load screen sees them.

use std::cmp::Reverse;
use std::collections::HashSet;

use undercroft_engine::Status;

use crate::{Claim, Durability, Home, Location, Patience, Recording, SaveError, Summary};

/// One save on the load screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveEntry {
    /// Where it is.
    pub location: Location,
    /// When it was last played, in seconds since 1970.
    pub time: u64,
    /// What it holds, or why it cannot be opened as it is.
    pub summary: Result<Summary, SaveError>,
}

impl Home {
    /// The saves in the folder of saves and those lately played elsewhere, newest first.
    pub fn saves(&self) -> Vec<SaveEntry> {
        self.entries().collect()
    }

    /// The newest save that is not known to be finished, or else the newest. A damaged save is not
    /// passed over, so that the player learns of it.
    pub fn latest(&self) -> Option<SaveEntry> {
        let mut newest = None;
        for entry in self.entries() {
            if !entry.summary.as_ref().is_ok_and(|summary| summary.status != Status::Playing) {
                return Some(entry);
            }
            newest.get_or_insert(entry);
        }
        newest
    }

    /// Removes a save and its last good copy, unless it is being played.
    pub fn delete(&self, location: &Location) -> Result<(), SaveError> {
        let failed = |error| SaveError::writing(location, &error);
        let _claim = self.0.claim(location, Patience::Refuse).map_err(failed)?;
        let backup = self.backup_of(location);
        self.0.remove(location).map_err(failed)?;
        let _ = self.0.remove(&backup);
        Ok(())
    }

    /// The bytes of a save, to be carried elsewhere.
    pub fn export(&self, location: &Location) -> Result<Vec<u8>, SaveError> {
        self.0.read(location).map_err(|error| SaveError::reading(location, &error))
    }

    /// Adds a save from elsewhere, if it is sound, under a free name. `file` is what errors call it.
    pub fn import(&self, file: &str, bytes: &[u8]) -> Result<Location, SaveError> {
        let recording = Recording::from_bytes(self, &Location::path(file), bytes)?;
        let (location, mut claim) = self.create_named(&recording.title(), bytes)?;
        claim.sync().map_err(|error| SaveError::writing(&location, &error))?;
        Ok(location)
    }

    /// Each save is read only when it is reached.
    fn entries(&self) -> impl Iterator<Item = SaveEntry> {
        let names = self.0.saves().unwrap_or_default().into_iter();
        let inside =
            names.filter(|name| name.ends_with(Location::SAVE_SUFFIX)).map(Location::Saves);
        let mut seen = HashSet::new();
        let mut dated: Vec<_> = (self.visited().into_iter().chain(inside))
            .filter(|location| seen.insert(location.clone()))
            .filter_map(|location| Some((self.0.modified(&location)?, location)))
            .collect();
        dated.sort_by_key(|&(time, _)| Reverse(time));
        dated.into_iter().map(|(time, location)| {
            let summary = Recording::read(self, &location).map(|recording| recording.summary());
            SaveEntry { location, time: time / 1_000, summary }
        })
    }

    /// Makes a save where nothing is, or in an empty file such as `mktemp` leaves.
    pub(crate) fn create(
        &self,
        location: &Location,
        bytes: &[u8],
    ) -> Result<Box<dyn Claim>, SaveError> {
        let failed = |error| SaveError::writing(location, &error);
        match self.0.create(location, bytes).map_err(failed) {
            Ok(claim) => {
                // An earlier save of this name may have left one, of another game.
                let _ = self.0.remove(&self.backup_of(location));
                Ok(claim)
            }
            Err(exists @ SaveError::Exists(Location::Path(_))) => {
                let mut claim = self.claim_if_blank(location).ok_or(exists)?;
                claim.replace(bytes, Durability::Crash).map(|()| claim).map_err(failed)
            }
            Err(error) => Err(error),
        }
    }

    /// An empty file that has a last good copy is not blank: it is a save that was cut to nothing.
    fn claim_if_blank(&self, location: &Location) -> Option<Box<dyn Claim>> {
        let mut claim = self.0.claim(location, Patience::Refuse).ok()?;
        let has_copy = self.0.modified(&self.backup_of(location)).is_some();
        (!has_copy && claim.read().ok()?.is_empty()).then_some(claim)
    }

    /// Makes a save under the first free name of `rogue-ann`, `rogue-ann-2` and so on.
    pub(crate) fn create_named(
        &self,
        title: &str,
        bytes: &[u8],
    ) -> Result<(Location, Box<dyn Claim>), SaveError> {
        let stem: String = title.to_lowercase().chars().take(40).collect();
        let mut location = Location::named(&stem);
        for number in 2_u64.. {
            match self.create(&location, bytes) {
                Err(SaveError::Exists(_)) => {
                    location = Location::named(&format!("{stem} {number}"))
                }
                created => return created.map(|claim| (location, claim)),
            }
        }
        Err(SaveError::Exists(location))
    }

    /// Writes a durable save, over nothing or over a save that it supersedes.
    pub(crate) fn write_copy(
        &self,
        location: &Location,
        bytes: &[u8],
        supersedes: impl FnOnce(&Recording) -> bool,
    ) -> Result<Box<dyn Claim>, SaveError> {
        let failed = |error| SaveError::writing(location, &error);
        match self.create(location, bytes) {
            Ok(mut claim) => claim.sync().map(|()| claim).map_err(failed),
            Err(exists @ SaveError::Exists(_)) => {
                let mut claim = self.0.claim(location, Patience::Refuse).map_err(failed)?;
                let old = Recording::from_bytes(self, location, &claim.read().map_err(failed)?);
                old.ok().filter(supersedes).ok_or(exists)?;
                claim.replace(bytes, Durability::PowerCut).map(|()| claim).map_err(failed)
            }
            Err(error) => Err(error),
        }
    }

    /// Where the last good copy of a save is kept.
    pub(crate) fn backup_of(&self, location: &Location) -> Location {
        Location::Data(match self.0.identify(location) {
            Location::Saves(name) => format!("backups/{name}.bak"),
            other => format!("backups/{:08x}.bak", crc32fast::hash(other.key().as_bytes())),
        })
    }

    /// Keeps a last good copy. The save itself is whole, so a failure here is not the player's care.
    pub(crate) fn back_up(&self, location: &Location, bytes: &[u8]) {
        let _ = self.write(&self.backup_of(location), bytes, Durability::Crash);
    }
}
