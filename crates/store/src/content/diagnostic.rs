//! Issues of content as they are shown to its author.

use undercroft_engine::{Phrase, printable};

use super::reading::files::File;

/// All that is wrong with some content, in the order of its files and lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentError {
    /// Never empty.
    pub diagnostics: Vec<Diagnostic>,
}

/// One issue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The file's name, safe to print.
    pub file: String,
    /// Where in the file, unless it could not be read or the content never was in a file.
    pub spot: Option<Spot>,
    /// What is wrong.
    pub problem: Phrase,
    /// At how many later places the same is wrong.
    pub repeats: usize,
}

/// A character of a file, with the line around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The line, safe to print, and cut down to the part round the spot if it is long.
    pub excerpt: String,
    /// How many characters of the excerpt come before the spot.
    pub caret: usize,
}

impl Diagnostic {
    /// `FILE:LINE:COLUMN`, or the file alone.
    pub fn place(&self) -> String {
        match &self.spot {
            Some(spot) => format!("{}:{}:{}", self.file, spot.line, spot.column),
            None => self.file.clone(),
        }
    }
}

impl Spot {
    /// How many characters of a long line are kept on each side of the spot.
    const CONTEXT: usize = 100;

    pub(super) fn new(file: &File, offset: usize) -> Self {
        let (before, after) = file.text.split_at(file.text.floor_char_boundary(offset));
        let left = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        let right = &after[..after.find('\n').unwrap_or(after.len())];
        let column = left.chars().count();
        let left_cut = left.char_indices().nth_back(Self::CONTEXT).map(|(cut, _)| cut);
        let right_cut = right.char_indices().nth(Self::CONTEXT).map(|(cut, _)| cut);
        let left = left_cut.map_or(left.into(), |cut| format!("…{}", &left[cut..]));
        let right = right_cut.map_or(right.into(), |cut| format!("{}…", &right[..cut]));
        Self {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: column + 1,
            caret: left.chars().count(),
            excerpt: printable(&(left + &right)).into(),
        }
    }
}
