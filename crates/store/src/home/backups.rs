//! The copies that are kept in case a save is damaged, for as long as the save is there.

use std::collections::HashSet;
use std::io::ErrorKind;

use crate::{Durability, Home, Location};

const BACKUP_SUFFIX: &str = ".bak";
const DAMAGED_SUFFIX: &str = ".bak.damaged";

impl Home {
    /// Where the last good copy of a save is kept.
    pub(crate) fn backup_of(&self, save: &Location) -> Location {
        Location::backup(&(self.backup_stem(save) + BACKUP_SUFFIX))
    }

    /// Where a damaged save is put when its last good copy takes its place.
    pub(crate) fn damaged_copy_of(&self, save: &Location) -> Location {
        Location::backup(&(self.backup_stem(save) + DAMAGED_SUFFIX))
    }

    /// Keeps a last good copy. The save itself is whole, so a failure here is not reported.
    pub(crate) fn back_up(&self, save: &Location, bytes: &[u8]) {
        if self.storage.needs_backups() {
            let _ = self.write(&self.backup_of(save), bytes, Durability::Crash);
        }
    }

    /// Removes the backups of saves that were deleted from outside the game, or are forgotten.
    pub(crate) fn remove_orphaned_backups(&self) {
        // Listed first, so that a save which another copy makes meanwhile keeps its backup.
        let backups = self.storage.list(&Location::backup("")).unwrap_or_default();
        let inside = match self.storage.list(&Location::SAVES) {
            Ok(names) => names,
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(_) => return,
        };
        let recent = self.recent_saves().into_iter().map(|recent| recent.location);
        let present = recent.filter(|save| self.storage.modified(save).is_some());
        let stems: HashSet<_> = present.map(|save| self.backup_stem(&save)).chain(inside).collect();
        for name in backups {
            let stem = name.strip_suffix(BACKUP_SUFFIX).or(name.strip_suffix(DAMAGED_SUFFIX));
            if stem.is_some_and(|stem| !stems.contains(stem)) {
                let _ = self.storage.remove(&Location::backup(&name));
            }
        }
    }

    fn backup_stem(&self, save: &Location) -> String {
        match self.storage.identify(save) {
            Location::Saves(name) => name,
            other => format!("{:08x}", crc32fast::hash(other.key().as_bytes())),
        }
    }
}
