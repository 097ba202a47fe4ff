//! The saves that were lately played: where they are, and how far their runs had come.
//!
//! This says which save to continue, finds one that is kept outside the folder of saves, and tells
//! when a run is taken up from an earlier copy. No game depends on it, so a failure to read or
//! write it is passed over.

use serde::{Deserialize, Serialize};

use crate::{Durability, Home, Location, Recording};

const VERSION: u64 = 1;
const MAX_VISITS: usize = 100;

#[derive(Default, Serialize, Deserialize)]
struct Visits {
    version: u64,
    /// Newest first.
    #[serde(default)]
    visits: Vec<Visit>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Visit {
    pub run: String,
    /// As [`Storage::identify`](crate::Storage::identify) gives it.
    pub location: Location,
    pub reach: u64,
    /// See [`SaveEntry::is_copy`](crate::SaveEntry::is_copy).
    #[serde(default)]
    pub is_copy: bool,
}

fn location() -> Location {
    Location::Data("recent.json".into())
}

impl Home {
    /// The last played first.
    pub(super) fn visits(&self) -> Vec<Visit> {
        let bytes = self.0.read(&location()).unwrap_or_default();
        let stored: Visits = serde_json::from_slice(&bytes).unwrap_or_default();
        if stored.version == VERSION { stored.visits } else { Vec::new() }
    }

    pub(crate) fn is_latest(&self, save: &Location) -> bool {
        self.visits().first().is_some_and(|visit| visit.location == self.0.identify(save))
    }

    /// The furthest that a run is known to have come, for the one who opens its save at `opened`.
    pub(crate) fn furthest_reach(&self, run: &str, opened: &Location) -> u64 {
        let opened = self.0.identify(opened);
        let reach = |visit: Visit| {
            // A game that was killed left no note of its last turns, but its save has them.
            let other = (visit.location != opened).then(|| Recording::read(self, &visit.location));
            let saved = other.and_then(|recording| recording.ok()?.reach_in(run));
            visit.reach.max(saved.unwrap_or(0))
        };
        self.visits().into_iter().filter(|visit| visit.run == run).map(reach).max().unwrap_or(0)
    }

    pub(crate) fn note_visit(&self, mut visit: Visit) {
        let Ok(mut claim) = self.share(&location()) else { return };
        let Ok(bytes) = claim.read() else { return };
        let Visits { version, mut visits } = serde_json::from_slice(&bytes).unwrap_or_default();
        if version > VERSION {
            return;
        }
        let is_same = |old: &Visit| old.run == visit.run && old.location == visit.location;
        if let Some(index) = visits.iter().position(is_same) {
            visit.reach = visit.reach.max(visits.remove(index).reach);
        }
        visits.insert(0, visit);
        visits.truncate(MAX_VISITS);
        // A path that is not UTF-8 cannot be written as JSON, and so is not remembered.
        if let Ok(bytes) = serde_json::to_vec(&Visits { version: VERSION, visits }) {
            let _ = claim.replace(&bytes, Durability::Crash);
        }
    }
}
