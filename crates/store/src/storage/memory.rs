//! Files that last as long as the program, for tests.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Durability, Location, LockMode, LockedFile, Storage};

/// A storage in memory, which can be told to fail. Its clones share their files.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<Files>>);

#[derive(Debug, Default)]
struct Files {
    /// Each file, with the time of its last change.
    stored: BTreeMap<Location, (Vec<u8>, u64)>,
    locked: BTreeSet<Location>,
    clock: u64,
    is_full: bool,
}

impl MemoryStorage {
    /// Makes every write fail as on a full disk, or lets writes work again. A failed append leaves
    /// half of its bytes behind.
    pub fn set_full(&self, is_full: bool) {
        self.files().is_full = is_full;
    }

    /// Writes a file behind the back of whoever has locked it.
    pub fn put(&self, location: &Location, bytes: &[u8]) {
        *self.files().touch(location) = bytes.into();
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files {
    fn touch(&mut self, location: &Location) -> &mut Vec<u8> {
        self.clock = (self.clock + 1).max(crate::now() * 1_000);
        let (bytes, time) = self.stored.entry(location.clone()).or_default();
        *time = self.clock;
        bytes
    }

    fn check_space(&self) -> io::Result<()> {
        if self.is_full { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Storage for MemoryStorage {
    fn read(&self, location: &Location) -> io::Result<Vec<u8>> {
        Ok(self.files().stored.get(location).ok_or(ErrorKind::NotFound)?.0.clone())
    }

    fn modified(&self, location: &Location) -> Option<u64> {
        Some(self.files().stored.get(location)?.1)
    }

    fn list(&self, folder: &Location) -> io::Result<Vec<String>> {
        Ok(self.files().stored.keys().filter_map(|file| file.name_in(folder)).collect())
    }

    fn create(&self, location: &Location, bytes: &[u8]) -> io::Result<Box<dyn LockedFile>> {
        if self.modified(location).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.files().check_space()?;
        self.put(location, bytes);
        self.lock(location, LockMode::Refuse)
    }

    fn lock(&self, location: &Location, _: LockMode) -> io::Result<Box<dyn LockedFile>> {
        self.modified(location).ok_or(ErrorKind::NotFound)?;
        if !self.files().locked.insert(location.clone()) {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(MemoryFile { memory: self.clone(), location: location.clone() }))
    }

    fn remove(&self, location: &Location) -> io::Result<()> {
        self.files().stored.remove(location).map(drop).ok_or(ErrorKind::NotFound.into())
    }
}

struct MemoryFile {
    memory: MemoryStorage,
    location: Location,
}

impl LockedFile for MemoryFile {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        self.memory.read(&self.location)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.memory.files();
        let fitting = if files.is_full { bytes.len() / 2 } else { bytes.len() };
        files.touch(&self.location).extend_from_slice(&bytes[..fitting]);
        files.check_space()
    }

    fn replace(&mut self, bytes: &[u8], _: Durability) -> io::Result<()> {
        self.sync()?;
        self.memory.put(&self.location, bytes);
        Ok(())
    }

    fn is_in_place(&self) -> bool {
        self.memory.modified(&self.location).is_some()
    }

    fn sync(&mut self) -> io::Result<()> {
        self.memory.files().check_space()
    }
}

impl Drop for MemoryFile {
    fn drop(&mut self) {
        self.memory.files().locked.remove(&self.location);
    }
}
