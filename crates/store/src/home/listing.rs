//! The list of saves, and a cache of their summaries.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use undercroft_engine::Status;

use crate::frame::json;
use crate::{Durability, Home, Location, Recording, SaveError, Summary, now};

/// A file as young as this, in milliseconds, can change again and keep its time.
const TIME_RESOLUTION: u64 = 3_000;

/// Each valid save's summary by its location's key, with the time of the file that it is of.
type Cache = BTreeMap<String, (u64, Summary)>;

fn cache_location() -> Location {
    Location::Data("saves.json".into())
}

/// One save on the load screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveEntry {
    /// Where it is.
    pub location: Location,
    /// When it was last played, in seconds since 1970.
    pub time: u64,
    /// Whether it is a copy of a game that went on in another save, and has not been played since.
    pub is_copy: bool,
    /// What it holds, or why it cannot be opened as it is.
    pub summary: Result<Summary, SaveError>,
}

/// A save that has not been read.
struct SaveName {
    location: Location,
    modified: u64,
    is_copy: bool,
}

impl Home {
    /// The saves in the folder of saves and those recently played elsewhere, the last played first.
    pub fn saves(&self) -> Vec<SaveEntry> {
        self.list_until(|_| false)
    }

    /// The save to continue: the last played that is not known to be finished, or else the last
    /// played. A damaged save is not passed over, so that the player learns of it.
    pub fn latest(&self) -> Option<SaveEntry> {
        let goes_on = |entry: &SaveEntry| {
            let is_over = entry.summary.as_ref().is_ok_and(|save| save.status != Status::Playing);
            !is_over && !entry.is_copy
        };
        let mut entries = self.list_until(goes_on);
        entries.pop_if(|last| goes_on(last)).or_else(|| entries.into_iter().next())
    }

    /// The saves in order, up to the first that is wanted.
    fn list_until(&self, is_wanted: impl Fn(&SaveEntry) -> bool) -> Vec<SaveEntry> {
        let names = self.save_names();
        let stored = self.storage.read(&cache_location()).unwrap_or_default();
        let mut cache: Cache = serde_json::from_slice(&stored).unwrap_or_default();
        let (mut entries, mut has_grown) = (Vec::new(), false);
        for &SaveName { ref location, modified, is_copy } in &names {
            let summary = match cache.get(&location.key()) {
                Some((time, summary)) if *time == modified => Ok(summary.clone()),
                _ => Recording::read(self, location).map(|recording| recording.summary()),
            };
            if let Ok(summary) = &summary
                && modified.abs_diff(now() * 1_000) > TIME_RESOLUTION
            {
                let old = cache.insert(location.key(), (modified, summary.clone()));
                has_grown |= old.is_none_or(|(time, _)| time != modified);
            }
            let (location, time) = (location.clone(), modified / 1_000);
            entries.push(SaveEntry { location, time, is_copy, summary });
            if entries.last().is_some_and(&is_wanted) {
                break;
            }
        }
        if has_grown {
            let present: HashSet<_> = names.iter().map(|name| name.location.key()).collect();
            cache.retain(|key, _| present.contains(key));
            // Without the cache the list is only slower.
            let _ = self.write(&cache_location(), json(&cache).as_bytes(), Durability::Crash);
        }
        entries
    }

    /// The recent saves come in the order of play, since the clock may have been put back.
    fn save_names(&self) -> Vec<SaveName> {
        let mut seen = HashSet::new();
        let mut name = |location: Location, is_copy| {
            if !seen.insert(location.clone()) {
                return None;
            }
            Some(SaveName { modified: self.storage.modified(&location)?, location, is_copy })
        };
        let recent_saves = self.recent_saves().into_iter();
        let mut names: Vec<_> =
            recent_saves.filter_map(|it| name(it.location, it.is_copy)).collect();
        let recent = names.len();
        let files = self.storage.list(&Location::SAVES).unwrap_or_default().into_iter();
        let saves = files.filter(|file| file.ends_with(Location::SAVE_SUFFIX));
        names.extend(saves.filter_map(|file| name(Location::Saves(file), false)));
        names[recent..].sort_by_key(|name| Reverse(name.modified));
        names
    }
}
