//! Files in memory, stored in the background in a database that several tabs of a browser share.
//!
//! [`Storage`] is synchronous and a browser's database is not. So each tab keeps a copy of every
//! file, and [`Replica::synchronize`] exchanges changes with the database. A write names the version
//! that it replaces and is refused if another tab came first, so locks are only advisory.

mod merge;
mod packed;
mod synchronize;

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use packed::PackedFile;

use super::{Durability, Location, LockMode, LockedFile, Storage};

/// What a [`Replica`] is a copy of, and its link to the other tabs.
pub trait Database: Send + Sync + 'static {
    /// What an error calls the database.
    const NAME: &str;

    /// Every file.
    fn read_all(&self) -> impl Future<Output = io::Result<Vec<(Location, PackedFile)>>>;

    /// One file, if it is there.
    fn read(&self, location: &Location) -> impl Future<Output = io::Result<Option<PackedFile>>>;

    /// Makes, replaces or removes a file in one transaction. It gives false and changes nothing
    /// unless the version that it finds is that of `old`.
    fn swap(
        &self,
        location: &Location,
        old: Option<&PackedFile>,
        new: Option<&PackedFile>,
    ) -> impl Future<Output = io::Result<bool>>;

    /// Asks for a later call of [`Replica::synchronize`], since a file or a lock has changed.
    fn request_synchronize(&self);

    /// Whether another tab is known to have locked a file.
    fn is_claimed_elsewhere(&self, location: &Location) -> bool;
}

/// One tab's copy of a [`Database`]. Its clones share their files.
#[derive(Clone)]
pub struct Replica<D> {
    database: D,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    entries: BTreeMap<Location, Entry>,
    is_loaded: bool,
    failure: Option<(Location, io::Error)>,
    locks_given: u64,
}

/// One location. Where a version is `None`, there is no file.
#[derive(Default)]
struct Entry {
    /// The version that this tab sees.
    current: Option<PackedFile>,
    /// The version that the database held when this tab last heard.
    stored: Option<PackedFile>,
    /// The number of this tab's lock, until it is dropped or another tab changes the file.
    lock: Option<u64>,
}

impl Entry {
    fn is_stored(&self) -> bool {
        version(self.current.as_ref()) == version(self.stored.as_ref())
    }

    /// The time, or later if need be, so that versions differ even if the clock is put back.
    fn next_version(&self) -> u64 {
        let latest = version(self.current.as_ref()).max(version(self.stored.as_ref()));
        latest.map_or(0, |latest| latest + 1).max(crate::home::now_in_milliseconds())
    }

    fn replace(&mut self, bytes: &[u8]) {
        self.current = Some(PackedFile::new(self.next_version(), bytes));
    }
}

fn version(file: Option<&PackedFile>) -> Option<u64> {
    Some(file?.version)
}

impl State {
    fn entry(&mut self, location: &Location) -> &mut Entry {
        self.entries.entry(location.clone()).or_default()
    }

    fn file(&self, location: &Location) -> io::Result<&PackedFile> {
        let file = self.entries.get(location).and_then(|entry| entry.current.as_ref());
        Ok(file.ok_or(ErrorKind::NotFound)?)
    }

    fn locations(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Location> {
        let wanted = self.entries.iter().filter(|(_, entry)| is_wanted(entry));
        wanted.map(|(location, _)| location.clone()).collect()
    }
}

impl<D: Database> Replica<D> {
    /// A replica that has not read the database yet. `carried_over` are files from an earlier
    /// storage, which are merged into the database as if this tab had just written them.
    pub fn new(database: D, carried_over: Vec<(Location, PackedFile)>) -> Self {
        let mut state = State::default();
        for (location, file) in carried_over {
            state.entry(&location).current = Some(file);
        }
        Self { database, state: Arc::new(state.into()) }
    }

    /// Whether the database has every change that this tab has made.
    pub fn is_stored(&self) -> bool {
        self.state().entries.values().all(Entry::is_stored)
    }

    /// The files that this tab has locked.
    pub fn claimed(&self) -> Vec<Location> {
        self.state().locations(|entry| entry.lock.is_some())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<D: Database + Clone> Storage for Replica<D> {
    fn read(&self, location: &Location) -> io::Result<Vec<u8>> {
        self.state().file(location)?.unpack()
    }

    fn modified(&self, location: &Location) -> Option<u64> {
        version(self.state().file(location).ok())
    }

    fn list(&self, folder: &Location) -> io::Result<Vec<String>> {
        let files = self.state().locations(|entry| entry.current.is_some());
        Ok(files.iter().filter_map(|file| file.name_in(folder)).collect())
    }

    fn create(&self, location: &Location, bytes: &[u8]) -> io::Result<Box<dyn LockedFile>> {
        if self.modified(location).is_some() || self.database.is_claimed_elsewhere(location) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.state().entry(location).replace(bytes);
        self.lock(location, LockMode::Refuse)
    }

    /// A page cannot wait, but nor is a brief lock ever held while anything else runs.
    fn lock(&self, location: &Location, _: LockMode) -> io::Result<Box<dyn LockedFile>> {
        let mut state = self.state();
        state.file(location)?;
        if state.entry(location).lock.is_some() || self.database.is_claimed_elsewhere(location) {
            return Err(ErrorKind::WouldBlock.into());
        }
        state.locks_given += 1;
        let number = state.locks_given;
        state.entry(location).lock = Some(number);
        self.database.request_synchronize();
        Ok(Box::new(ReplicaFile { replica: self.clone(), location: location.clone(), number }))
    }

    fn remove(&self, location: &Location) -> io::Result<()> {
        let mut state = self.state();
        state.file(location)?;
        let entry = state.entry(location);
        (entry.current, entry.lock) = (None, None);
        self.database.request_synchronize();
        Ok(())
    }

    fn failure(&self) -> Option<(Location, io::Error)> {
        let state = self.state();
        let (location, error) = state.failure.as_ref()?;
        Some((location.clone(), io::Error::new(error.kind(), error.to_string())))
    }

    fn needs_backups(&self) -> bool {
        false
    }
}

struct ReplicaFile<D: Database> {
    replica: Replica<D>,
    location: Location,
    number: u64,
}

impl<D: Database> ReplicaFile<D> {
    /// The replica's state, for a change to this file, unless the lock has been lost.
    fn state_to_change(&self) -> io::Result<MutexGuard<'_, State>> {
        if !self.is_in_place() {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.replica.database.request_synchronize();
        Ok(self.replica.state())
    }
}

impl<D: Database> LockedFile for ReplicaFile<D> {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        self.replica.state().file(&self.location)?.unpack()
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state_to_change()?;
        let version = state.entry(&self.location).next_version();
        let longer = state.file(&self.location)?.appended(version, bytes)?;
        state.entry(&self.location).current = Some(longer);
        Ok(())
    }

    fn replace(&mut self, bytes: &[u8], _: Durability) -> io::Result<()> {
        self.state_to_change().map(|mut state| state.entry(&self.location).replace(bytes))
    }

    fn is_in_place(&self) -> bool {
        self.replica.state().entry(&self.location).lock == Some(self.number)
    }

    /// A page cannot wait. [`Storage::failure`] reports what does not reach the database.
    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<D: Database> Drop for ReplicaFile<D> {
    fn drop(&mut self) {
        // A lock that was lost has nothing to free.
        if let Ok(mut state) = self.state_to_change() {
            state.entry(&self.location).lock = None;
        }
    }
}
