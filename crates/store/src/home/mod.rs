//! All that is kept for one player: saves, records and settings.

mod backups;
mod listing;
mod recent;
mod records;
mod saves;
mod settings;
mod toml_patch;

use std::io::ErrorKind;
use std::sync::Arc;

pub use listing::SaveEntry;
pub(crate) use recent::RecentSave;
pub use records::{Records, RunRecord};
pub use settings::{Keyboard, Settings, Theme};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{Durability, Location, LockMode, LockedFile, SaveError, Storage};

/// The time, in seconds since 1970.
pub fn now() -> u64 {
    now_in_milliseconds() / 1_000
}

pub(crate) fn now_in_milliseconds() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_millis() as u64)
}

/// A player's saves, records and settings. It is cheap to clone.
#[derive(Clone)]
pub struct Home {
    pub(crate) storage: Arc<dyn Storage>,
}

impl Home {
    /// A home in any storage.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Arc::new(storage) }
    }

    /// The home in the system's usual folders. Nothing is made there until it is needed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn on_disk() -> Self {
        Self::new(crate::Disk::standard())
    }

    /// What to call a file so that the player can find it.
    pub fn describe(&self, location: &Location) -> String {
        self.storage.describe(location)
    }

    /// Why something that was written in the background is not stored yet, until it is.
    pub fn failure(&self) -> Option<SaveError> {
        self.storage.failure().map(|(location, error)| SaveError::writing(&location, &error))
    }

    /// The bytes of a file, as they are.
    pub fn read(&self, location: &Location) -> Result<Vec<u8>, SaveError> {
        self.storage.read(location).map_err(|error| SaveError::reading(location, &error))
    }

    /// A file that need not exist, as empty if it does not.
    fn read_or_empty(&self, location: &Location) -> Result<Vec<u8>, SaveError> {
        self.storage.read(location).or_else(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(Vec::new()),
            _ => Err(SaveError::reading(location, &error)),
        })
    }

    /// Briefly locks a file that all copies of the game share. It is made if need be.
    fn lock_shared(&self, location: &Location) -> std::io::Result<Box<dyn LockedFile>> {
        self.storage.create(location, &[]).or_else(|error| match error.kind() {
            ErrorKind::AlreadyExists => self.storage.lock(location, LockMode::Wait),
            _ => Err(error),
        })
    }

    /// Makes or replaces a file that all copies of the game share.
    pub(crate) fn write(
        &self,
        location: &Location,
        bytes: &[u8],
        durability: Durability,
    ) -> Result<(), SaveError> {
        let written =
            self.lock_shared(location).and_then(|mut locked| locked.replace(bytes, durability));
        written.map_err(|error| SaveError::writing(location, &error))
    }
}
