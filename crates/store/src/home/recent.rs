//! The recently played saves: where they are, and how far their runs had come.
//!
//! This says which save to continue, finds one that is kept outside the folder of saves, and tells
//! when a run is taken up from an earlier copy. No game depends on it, so a failure to read or
//! write it is ignored.

use serde::{Deserialize, Serialize};

use crate::{Durability, Home, Location, Recording};

const VERSION: u64 = 1;
const MAX_ENTRIES: usize = 100;

#[derive(Default, Serialize, Deserialize)]
struct RecentList {
    version: u64,
    /// Newest first.
    #[serde(default, rename = "visits")]
    entries: Vec<RecentSave>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RecentSave {
    pub run: String,
    /// As [`Storage::identify`](crate::Storage::identify) gives it.
    pub location: Location,
    #[serde(rename = "reach")]
    pub play_count: u64,
    /// See [`SaveEntry::is_copy`](crate::SaveEntry::is_copy).
    #[serde(default)]
    pub is_copy: bool,
}

fn list_location() -> Location {
    Location::Data("recent.json".into())
}

impl Home {
    /// The last played first.
    pub(super) fn recent_saves(&self) -> Vec<RecentSave> {
        let bytes = self.storage.read(&list_location()).unwrap_or_default();
        let stored: RecentList = serde_json::from_slice(&bytes).unwrap_or_default();
        if stored.version == VERSION { stored.entries } else { Vec::new() }
    }

    pub(crate) fn is_latest(&self, save: &Location) -> bool {
        self.recent_saves()
            .first()
            .is_some_and(|recent| recent.location == self.storage.identify(save))
    }

    /// The most plays that a run is known to have had. `opened` is the save that is being resumed.
    pub(crate) fn highest_play_count(&self, run: &str, opened: &Location) -> u64 {
        let opened = self.storage.identify(opened);
        let play_count = |recent: RecentSave| {
            // A game that was killed left no note of its last turns, but its save has them.
            let other =
                (recent.location != opened).then(|| Recording::read(self, &recent.location));
            let saved = other.and_then(|recording| recording.ok()?.play_count_of(run));
            recent.play_count.max(saved.unwrap_or(0))
        };
        let of_run = self.recent_saves().into_iter().filter(|recent| recent.run == run);
        of_run.map(play_count).max().unwrap_or(0)
    }

    pub(crate) fn add_recent(&self, mut recent: RecentSave) {
        let Ok(mut locked) = self.lock_shared(&list_location()) else { return };
        let Ok(bytes) = locked.read() else { return };
        let RecentList { version, mut entries } =
            serde_json::from_slice(&bytes).unwrap_or_default();
        if version > VERSION {
            return;
        }
        let is_same = |old: &RecentSave| old.run == recent.run && old.location == recent.location;
        if let Some(index) = entries.iter().position(is_same) {
            recent.play_count = recent.play_count.max(entries.remove(index).play_count);
        }
        entries.insert(0, recent);
        entries.truncate(MAX_ENTRIES);
        // A path that is not UTF-8 cannot be written as JSON, and so is not remembered.
        if let Ok(bytes) = serde_json::to_vec(&RecentList { version: VERSION, entries }) {
            let _ = locked.replace(&bytes, Durability::Crash);
        }
    }
}
