//! Where bytes are kept: on a disk, in a browser, or in memory.

#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod memory;
mod replica;

use std::path::{Path, PathBuf};
use std::{fmt, io};

#[cfg(not(target_arch = "wasm32"))]
pub use disk::Disk;
pub use memory::MemoryStorage;
pub use replica::{Database, PackedFile, Replica};
use serde::{Deserialize, Serialize};
use undercroft_engine::printable;

/// The name of a stored file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    /// A file in the folder of saves.
    Saves(String),
    /// A file among the player's other data, such as the records.
    Data(String),
    /// A file among the settings.
    Config(String),
    /// A path that the player gave.
    Path(PathBuf),
}

impl Location {
    /// How the names of files in the folder of saves end.
    pub const SAVE_SUFFIX: &str = ".save";

    /// The folder of saves, for [`Storage::list`].
    pub const SAVES: Self = Self::Saves(String::new());

    /// A path that the player gave.
    pub fn path(path: impl AsRef<Path>) -> Self {
        Self::Path(path.as_ref().into())
    }

    /// The save with a name that the player chose. Whatever the name, it is in the folder of saves.
    pub fn named(name: &str) -> Self {
        let name = name.trim().to_lowercase();
        let name = name.strip_suffix(Self::SAVE_SUFFIX).unwrap_or(&name);
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut stem: String = words.join("-").chars().take(56).collect();
        // Windows keeps these names for devices, whatever follows the dot.
        let device = stem.trim_end_matches(char::is_numeric);
        if stem.is_empty() || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device) {
            stem.push('_');
        }
        Self::Saves(stem + Self::SAVE_SUFFIX)
    }

    /// A file in the folder of backups.
    pub(crate) fn backup(name: &str) -> Self {
        Self::Data(format!("backups/{name}"))
    }

    /// A text that no other location has, for a storage without folders.
    pub fn key(&self) -> String {
        match self {
            Self::Saves(name) => format!("saves/{name}"),
            Self::Data(name) => format!("data/{name}"),
            Self::Config(name) => format!("config/{name}"),
            Self::Path(path) => format!("path/{}", path.display()),
        }
    }

    /// Its name within a folder, if it is in that folder.
    fn name_in(&self, folder: &Self) -> Option<String> {
        self.key().strip_prefix(&folder.key()).map(String::from)
    }

    /// The location that has a [`Location::key`].
    pub fn from_key(key: &str) -> Option<Self> {
        match key.split_once('/')? {
            ("saves", name) => Some(Self::Saves(name.into())),
            ("data", name) => Some(Self::Data(name.into())),
            ("config", name) => Some(Self::Config(name.into())),
            ("path", path) => Some(Self::path(path)),
            _ => None,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Saves(name) | Self::Data(name) | Self::Config(name) => {
                printable(name).fmt(formatter)
            }
            Self::Path(path) => printable(&path.to_string_lossy()).fmt(formatter),
        }
    }
}

/// What to do about a file that someone else has locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockMode {
    /// Wait: the file is one that is only ever locked for a moment.
    Wait,
    /// Fail with [`io::ErrorKind::WouldBlock`].
    Refuse,
}

/// What a write must outlast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// The death of the program. This costs no wait for the disk.
    Crash,
    /// A power cut.
    PowerCut,
}

/// A place that keeps files. Every file is UTF-8 text.
pub trait Storage: Send + Sync {
    /// The whole of a file, locked or not. A missing one is [`io::ErrorKind::NotFound`].
    fn read(&self, location: &Location) -> io::Result<Vec<u8>>;

    /// When a file was last written, in milliseconds since 1970, if it is there.
    fn modified(&self, location: &Location) -> Option<u64>;

    /// The names of the files in a folder, which is given as a file in it with an empty name.
    fn list(&self, folder: &Location) -> io::Result<Vec<String>>;

    /// Makes and locks a file, whole or not at all. One that is there already is
    /// [`io::ErrorKind::AlreadyExists`].
    fn create(&self, location: &Location, bytes: &[u8]) -> io::Result<Box<dyn LockedFile>>;

    /// Locks a file that is there, until the lock is dropped or the program dies.
    fn lock(&self, location: &Location, mode: LockMode) -> io::Result<Box<dyn LockedFile>>;

    /// Removes a file.
    fn remove(&self, location: &Location) -> io::Result<()>;

    /// The location that every name of this file has in common.
    fn identify(&self, location: &Location) -> Location {
        location.clone()
    }

    /// What to call a file so that the player can find it.
    fn describe(&self, location: &Location) -> String {
        location.to_string()
    }

    /// For a storage that writes in the background: why something that it accepted is not stored
    /// yet, until it is. It goes on accepting writes meanwhile, and tries them again by itself.
    fn failure(&self) -> Option<(Location, io::Error)> {
        None
    }

    /// Whether a file can be cut short or changed from outside, so that a save needs a backup.
    fn needs_backups(&self) -> bool {
        true
    }

    /// How many bytes of old snapshots a save may carry before it is worth rewriting.
    fn max_stale_bytes(&self) -> usize {
        64 << 10
    }
}

/// The sole right to write a file.
pub trait LockedFile: Send {
    /// The whole of the file.
    fn read(&mut self) -> io::Result<Vec<u8>>;

    /// Adds to its end. After a failure, some of the bytes may have been added.
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Replaces all of it. After a failure, it is as it was.
    fn replace(&mut self, bytes: &[u8], durability: Durability) -> io::Result<()>;

    /// False once something outside the game has moved, removed or written over the file.
    fn is_in_place(&self) -> bool;

    /// Waits until all that was written would outlast a power cut.
    fn sync(&mut self) -> io::Result<()>;
}
