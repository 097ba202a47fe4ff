//! What becomes of this tab's change to a file when another tab's was stored first.

use std::collections::HashSet;

use super::{PackedFile, State, version};
use crate::{Home, Location, Settings};

impl State {
    /// Takes in the version that the database holds, and keeps what this tab had not stored yet.
    pub(super) fn receive(&mut self, location: &Location, theirs: Option<PackedFile>) {
        let entry = self.entry(location);
        if version(theirs.as_ref()) == version(entry.stored.as_ref()) {
            return;
        }
        let is_changed_here = !entry.is_stored();
        let base = std::mem::replace(&mut entry.stored, theirs.clone());
        if is_changed_here && theirs.is_none() {
            return;
        }
        // A removal gives way too, since the player had not seen what would be removed.
        let ours = std::mem::replace(&mut entry.current, theirs.clone());
        entry.lock = None;
        if let (true, Some(ours), Some(theirs)) = (is_changed_here, ours, theirs) {
            self.merge(location, base, ours, &theirs);
        }
    }

    fn merge(
        &mut self,
        location: &Location,
        base: Option<PackedFile>,
        ours: PackedFile,
        theirs: &PackedFile,
    ) {
        let bytes = |file: &PackedFile| file.unpack().unwrap_or_default();
        let (our_bytes, their_bytes) = (bytes(&ours), bytes(theirs));
        let merged = match location {
            Location::Saves(_) if their_bytes.starts_with(&our_bytes) => None,
            Location::Saves(name) => return self.keep_beside(name, ours),
            _ if *location == Home::records_location() => Some(all_lines(&their_bytes, &our_bytes)),
            _ if *location == Home::settings_location() => {
                let base = base.as_ref().map(bytes).unwrap_or_default();
                Settings::merge(&base, &our_bytes, &their_bytes)
            }
            // The other files only describe the saves, and no game depends on them.
            _ => None,
        };
        if let Some(merged) = merged {
            self.entry(location).replace(&merged);
        }
    }

    /// Two continuations of one game cannot be merged, so this tab's gets a name of its own.
    fn keep_beside(&mut self, name: &str, save: PackedFile) {
        let stem = name.trim_end_matches(Location::SAVE_SUFFIX);
        for number in 2_u64.. {
            let location = Location::Saves(format!("{stem}-{number}{}", Location::SAVE_SUFFIX));
            let entry = self.entry(&location);
            if entry.current.is_none() && entry.stored.is_none() {
                entry.current = Some(save);
                return;
            }
        }
    }
}

/// The lines of `first`, then those of `second` that it lacks.
fn all_lines(first: &[u8], second: &[u8]) -> Vec<u8> {
    let mut seen = HashSet::new();
    let lines = [first, second].map(|text| text.split_inclusive(|&byte| byte == b'\n'));
    lines.into_iter().flatten().filter(|&line| seen.insert(line)).flatten().copied().collect()
}
