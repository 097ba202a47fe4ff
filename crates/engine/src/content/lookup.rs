//! Ids that content refers to, and the fault of one that does not exist.

use indexmap::IndexMap;

use super::{ContentIssues, Id, KeyPath};

/// After so many faults no nearest id is offered, since each offer reads every known id.
const MOST_SUGGESTIONS: usize = 200;

impl ContentIssues {
    /// Notes that an id is not among the known ones. `kind` is as for [`Id::unknown`].
    pub fn add_unknown<'a>(
        &mut self,
        place: KeyPath,
        kind: &str,
        id: &Id,
        known: impl IntoIterator<Item = &'a Id>,
    ) {
        let suggests = self.len() < MOST_SUGGESTIONS;
        self.add(place, id.unknown(kind, known.into_iter().take_while(|_| suggests)));
    }
}

/// Where an id is in a table; if it is not there, a fault is noted.
pub fn find<T>(
    table: &IndexMap<Id, T>,
    kind: &str,
    id: &Id,
    place: &KeyPath,
    issues: &mut ContentIssues,
) -> Option<usize> {
    let found = table.get_index_of(id);
    if found.is_none() {
        issues.add_unknown(place.clone(), kind, id, table.keys());
    }
    found
}
