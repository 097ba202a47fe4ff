//! Undercroft's content files, saves, records and settings.
//!
//! This crate knows no game: it is generic over [`undercroft_engine::Game`]. A [`Source`] is
//! content as it was written, a [`Session`] is a game that saves itself, and a [`Home`] is where a
//! player's things are kept. Errors are data, which the wording layer puts into a language.
//!
//! ```
//! use undercroft_store::{Home, MemoryStorage, Source};
//!
//! let source = Source::built_in("rogue").unwrap();
//! assert_eq!(source.kind(), "rogue");
//!
//! let home = Home::new(MemoryStorage::default());
//! home.raise([("puzzle/first-steps".into(), 70)]).unwrap();
//! home.raise([("puzzle/first-steps".into(), 55)]).unwrap();
//! assert_eq!(home.records().unwrap().marks["puzzle/first-steps"], 70);
//! ```

mod content;
mod error;
mod frame;
mod home;
mod saves;
mod storage;

pub use content::{ContentError, Diagnostic, MAX_FILE_BYTES, Source, Spot, schema};
pub use error::SaveError;
pub use home::{Home, Keyboard, Records, RunRecord, SaveEntry, Settings, Theme, now};
pub use saves::{
    Divergence, Fingerprint, Recording, Replay, SaveFile, SaveTarget, Session, Summary,
};
#[cfg(not(target_arch = "wasm32"))]
pub use storage::Disk;
pub use storage::{
    Database, Durability, Location, LockMode, LockedFile, MemoryStorage, PackedFile, Replica,
    Storage,
};
