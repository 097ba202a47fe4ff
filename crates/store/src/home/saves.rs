//! Creating, exporting, importing and deleting saves.

use crate::{Durability, Home, Location, LockMode, LockedFile, Recording, SaveError};

impl Home {
    /// Removes a save and its backups, unless it is being played.
    pub fn delete(&self, location: &Location) -> Result<(), SaveError> {
        let failed = |error| SaveError::writing(location, &error);
        let _locked = self.storage.lock(location, LockMode::Refuse).map_err(failed)?;
        let copies = [self.backup_of(location), self.damaged_copy_of(location)];
        self.storage.remove(location).map_err(failed)?;
        for copy in copies {
            let _ = self.storage.remove(&copy);
        }
        Ok(())
    }

    /// A save, to be carried elsewhere: sealed if it is valid, and otherwise as it is.
    pub fn export(&self, location: &Location) -> Result<Vec<u8>, SaveError> {
        let bytes = self.read(location)?;
        Recording::detached(location, &bytes).and_then(|save| save.sealed()).or(Ok(bytes))
    }

    /// Adds a save from elsewhere, if it is valid, under a free name. `file` is what errors call it.
    pub fn import(&self, file: &str, bytes: &[u8]) -> Result<Location, SaveError> {
        let recording = Recording::detached(&Location::path(file), bytes)?;
        let (location, mut locked) =
            self.create_named(&recording.header.title(), &recording.sealed()?)?;
        locked.sync().map_err(|error| SaveError::writing(&location, &error))?;
        Ok(location)
    }

    /// Makes a save where nothing is, or in an empty file such as `mktemp` leaves.
    pub(crate) fn create(
        &self,
        location: &Location,
        bytes: &[u8],
    ) -> Result<Box<dyn LockedFile>, SaveError> {
        let failed = |error| SaveError::writing(location, &error);
        match self.storage.create(location, bytes).map_err(failed) {
            Ok(locked) => {
                // An earlier save of this name may have left one, of another game.
                let _ = self.storage.remove(&self.backup_of(location));
                Ok(locked)
            }
            Err(exists @ SaveError::Exists(Location::Path(_))) => {
                let mut locked = self.lock_if_blank(location).ok_or(exists)?;
                locked.replace(bytes, Durability::Crash).map(|()| locked).map_err(failed)
            }
            Err(error) => Err(error),
        }
    }

    /// An empty file that has a last good copy is not blank: it is a save that was cut to nothing.
    fn lock_if_blank(&self, location: &Location) -> Option<Box<dyn LockedFile>> {
        let mut locked = self.storage.lock(location, LockMode::Refuse).ok()?;
        let has_copy = self.storage.modified(&self.backup_of(location)).is_some();
        (!has_copy && locked.read().ok()?.is_empty()).then_some(locked)
    }

    /// Makes a save under the first free name of `rogue-ann`, `rogue-ann-2` and so on.
    pub(crate) fn create_named(
        &self,
        title: &str,
        bytes: &[u8],
    ) -> Result<(Location, Box<dyn LockedFile>), SaveError> {
        let stem: String = title.to_lowercase().chars().take(40).collect();
        let (mut location, mut number) = (Location::named(&stem), 1);
        loop {
            match self.create(&location, bytes) {
                Err(SaveError::Exists(_)) => number += 1,
                created => return created.map(|locked| (location, locked)),
            }
            location = Location::named(&format!("{stem} {number}"));
        }
    }

    /// Writes a durable save, over nothing or over a save that it supersedes.
    pub(crate) fn write_copy(
        &self,
        location: &Location,
        bytes: &[u8],
        supersedes: impl FnOnce(&Recording) -> bool,
    ) -> Result<Box<dyn LockedFile>, SaveError> {
        let failed = |error| SaveError::writing(location, &error);
        match self.create(location, bytes) {
            Ok(mut locked) => locked.sync().map(|()| locked).map_err(failed),
            Err(exists @ SaveError::Exists(_)) => {
                let mut locked = self.storage.lock(location, LockMode::Refuse).map_err(failed)?;
                let old = Recording::detached(location, &locked.read().map_err(failed)?);
                if !old.is_ok_and(|old| supersedes(&old)) {
                    return Err(exists);
                }
                locked.replace(bytes, Durability::PowerCut).map(|()| locked).map_err(failed)
            }
            Err(error) => Err(error),
        }
    }
}
