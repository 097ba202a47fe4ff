//! What is wrong with content, and where.

use compact_str::CompactString;

use crate::Phrase;

/// One step down into a draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// An entry of a table.
    Name(CompactString),
    /// An element of a list, from 0.
    Index(usize),
}

/// Which part of an entry is wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    /// Its value.
    #[default]
    Value,
    /// Its key.
    Key,
    /// One character of its text, such as a cell of a map.
    Character {
        /// Counted from 0, in the text as the draft holds it.
        line: usize,
        /// Counted in characters from 0.
        column: usize,
    },
}

/// A path into a draft, such as `items.mace.damage`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPath {
    /// The way down from the top of the draft.
    pub keys: Vec<Key>,
    /// The part of the entry that they lead to.
    pub part: Part,
}

impl KeyPath {
    /// An entry at the top of the draft.
    pub fn top(name: &str) -> Self {
        Self::default().key(name)
    }

    /// An entry of the table at this path.
    pub fn key(&self, name: impl AsRef<str>) -> Self {
        self.down(Key::Name(name.as_ref().into()))
    }

    /// An element of the list at this path.
    pub fn index(&self, index: usize) -> Self {
        self.down(Key::Index(index))
    }

    /// The key of this entry, rather than its value.
    pub fn on_key(&self) -> Self {
        Self { keys: self.keys.clone(), part: Part::Key }
    }

    /// One character of the text at this path.
    pub fn character(&self, line: usize, column: usize) -> Self {
        Self { keys: self.keys.clone(), part: Part::Character { line, column } }
    }

    fn down(&self, key: Key) -> Self {
        Self { keys: self.keys.iter().cloned().chain([key]).collect(), part: Part::Value }
    }
}

/// One thing that is wrong with content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentIssue {
    /// Where it is.
    pub place: KeyPath,
    /// What it is.
    pub problem: Phrase,
    /// At how many later places it occurs again.
    pub repeats: usize,
}

/// Every issue found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ContentIssues(Vec<ContentIssue>);

impl ContentIssues {
    /// Adds an issue.
    pub fn add(&mut self, place: KeyPath, problem: Phrase) {
        self.add_repeated(place, problem, 0);
    }

    /// Adds an issue once, although it occurs again at `repeats` later places.
    pub(super) fn add_repeated(&mut self, place: KeyPath, problem: Phrase, repeats: usize) {
        self.0.push(ContentIssue { place, problem, repeats });
    }

    /// Adds the issues of a draft that stands at `place` inside a larger one.
    pub fn add_nested(&mut self, place: &KeyPath, nested: Self) {
        for mut issue in nested {
            issue.place.keys.splice(..0, place.keys.iter().cloned());
            self.0.push(issue);
        }
    }

    /// The value, if there are no issues.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl std::ops::Deref for ContentIssues {
    type Target = [ContentIssue];

    fn deref(&self) -> &[ContentIssue] {
        &self.0
    }
}

impl IntoIterator for ContentIssues {
    type Item = ContentIssue;
    type IntoIter = std::vec::IntoIter<ContentIssue>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
