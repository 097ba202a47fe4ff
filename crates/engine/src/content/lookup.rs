//! Ids that content refers to, and the issue of one that does not exist.

use indexmap::IndexMap;

use super::{ContentIssues, Id, KeyPath};

/// After so many issues no nearest id is offered, since each offer reads every known id.
const MAX_SUGGESTIONS: usize = 200;

impl ContentIssues {
    /// Adds an issue for an id that is not among the known ones. `kind` is as for [`Id::unknown`].
    pub fn add_unknown<'a>(
        &mut self,
        path: KeyPath,
        kind: &str,
        id: &Id,
        known: impl IntoIterator<Item = &'a Id>,
    ) {
        let suggests = self.len() < MAX_SUGGESTIONS;
        self.add(path, id.unknown(kind, known.into_iter().take_while(|_| suggests)));
    }
}

/// Where an id is in a table; if it is not there, an issue is noted.
pub fn find<T>(
    table: &IndexMap<Id, T>,
    kind: &str,
    id: &Id,
    path: &KeyPath,
    issues: &mut ContentIssues,
) -> Option<usize> {
    let found = table.get_index_of(id);
    if found.is_none() {
        issues.add_unknown(path.clone(), kind, id, table.keys());
    }
    found
}
