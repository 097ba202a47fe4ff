//! The table of primary stats.

use serde::{Deserialize, Serialize};
use undercroft_engine::Text;
use undercroft_engine::content::Id;

/// One entry of a [`StatTable`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stat<T> {
    /// The name that formulas and lines of play use, such as `str`.
    pub short_name: Id,
    /// The name that the player reads.
    pub full_name: Text,
    /// Its value.
    pub value: T,
}

/// Named values, in the order in which they were added.
///
/// ```
/// # use undercroft_rogue::StatTable;
/// let mut stats = StatTable::default();
/// stats.insert("str", "Strength".into(), 4);
/// assert_eq!(stats.set("STR", 6), Some(4));
/// assert_eq!(stats.get("str"), Some(&6));
/// assert_eq!(stats.iter().map(|stat| stat.value).sum::<i32>(), 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StatTable<T> {
    entries: Vec<Stat<T>>,
}

impl<T> StatTable<T> {
    /// Adds a stat, or replaces the one of the same short name.
    pub fn insert(&mut self, short_name: &str, full_name: Text, value: T) {
        let stat = Stat { short_name: Id::new(short_name), full_name, value };
        match self.position(short_name) {
            Some(index) => self.entries[index] = stat,
            None => self.entries.push(stat),
        }
    }

    /// The value of a stat.
    pub fn get(&self, short_name: &str) -> Option<&T> {
        Some(&self.entries[self.position(short_name)?].value)
    }

    /// Changes a stat and gives its old value. An unknown name changes nothing.
    pub fn set(&mut self, short_name: &str, value: T) -> Option<T> {
        let index = self.position(short_name)?;
        Some(std::mem::replace(&mut self.entries[index].value, value))
    }

    /// Where a stat stands in the table.
    pub fn position(&self, short_name: &str) -> Option<usize> {
        let find = |name: &str| self.iter().position(|stat| stat.short_name.as_str() == name);
        find(short_name).or_else(|| find(Id::new(short_name).as_str()))
    }

    /// How many stats there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Every stat, in order.
    pub fn iter(&self) -> Stats<'_, T> {
        Stats { rest: &self.entries }
    }

    pub(crate) fn value_mut(&mut self, index: usize) -> &mut T {
        &mut self.entries[index].value
    }
}

impl<T> Default for StatTable<T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}

impl<T> std::ops::Index<usize> for StatTable<T> {
    type Output = Stat<T>;

    fn index(&self, index: usize) -> &Stat<T> {
        &self.entries[index]
    }
}

/// The iterator over a [`StatTable`].
#[derive(Clone, Debug)]
pub struct Stats<'a, T> {
    rest: &'a [Stat<T>],
}

impl<'a, T> Iterator for Stats<'a, T> {
    type Item = &'a Stat<T>;

    fn next(&mut self) -> Option<Self::Item> {
        self.rest.split_off_first()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl<T> ExactSizeIterator for Stats<'_, T> {}

impl<'a, T> IntoIterator for &'a StatTable<T> {
    type Item = &'a Stat<T>;
    type IntoIter = Stats<'a, T>;

    fn into_iter(self) -> Stats<'a, T> {
        self.iter()
    }
}
