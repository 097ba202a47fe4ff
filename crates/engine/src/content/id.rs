//! The names by which content refers to its own parts.

use std::borrow::Borrow;
use std::fmt;

use compact_str::{CompactString, CompactStringExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Detail, Phrase, phrase, printable};

/// An id. Letter case and stray spaces do not matter.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(from = "CompactString")]
#[schemars(!from, with = "String")]
pub struct Id(CompactString);

impl Id {
    /// The id that a piece of text stands for.
    pub fn new(written: &str) -> Self {
        if Self::is_plain_ascii(written) {
            return Self(written.into());
        }
        Self(printable(&written.split_whitespace().join_compact(" ")).to_lowercase().into())
    }

    /// A quick test for text that [`Id::new`] would leave as it is.
    pub fn is_plain_ascii(written: &str) -> bool {
        written.bytes().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_uppercase())
    }

    /// The id in its plain form.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What to say when this id is not among the known ones. `kind` is a variant of the
    /// catalogues' `unknown-id` message, such as `item`.
    pub fn unknown<'a>(&self, kind: &str, known: impl IntoIterator<Item = &'a Self>) -> Phrase {
        const MAX_LISTED: usize = 12;
        let known: Vec<_> = known.into_iter().map(Self::as_str).collect();
        match nearest(&self.0, known.iter().copied()) {
            Some(near) => phrase!("unknown-id-near", kind = kind, id = self, nearest = near),
            None if (1..=MAX_LISTED).contains(&known.len()) => {
                phrase!("unknown-id-among", kind = kind, id = self, known = known.join(", "))
            }
            None => phrase!("unknown-id", kind = kind, id = self),
        }
    }
}

/// The known word that a misspelt one was most likely meant to be, if any is close.
pub fn nearest<'a>(misspelt: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing costs the product of the lengths, and nobody mistypes a word this long.
    const MAX_LENGTH: usize = 100;
    let tolerance = misspelt.chars().count().div_ceil(3);
    known
        .into_iter()
        .filter(|word| word.len().max(misspelt.len()) <= MAX_LENGTH)
        .map(|word| (strsim::osa_distance(misspelt, word), word))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, word)| word)
}

impl From<CompactString> for Id {
    fn from(written: CompactString) -> Self {
        Self::new(&written)
    }
}

impl From<&Id> for Detail {
    fn from(id: &Id) -> Self {
        id.as_str().into()
    }
}

impl AsRef<str> for Id {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
