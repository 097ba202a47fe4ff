//! A hint that is worked out a slice at a time.

use serde::Serialize;
use undercroft_engine::{Position, Search};

use crate::{Paragraph, Tone};

/// What a hint found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Advice {
    /// The hint in words.
    #[serde(skip)]
    pub text: Vec<Paragraph>,
    /// Lines of play that follow the hint.
    pub lines: Vec<String>,
    /// The same as orders, which the army's screen can follow one by one.
    #[serde(skip)]
    pub orders: Vec<undercroft_army::Action>,
    /// The cell to head for, in a game with a map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Position>,
}

impl Advice {
    /// A hint that has no way on to show.
    pub(crate) fn warning(text: String) -> Self {
        Self { text: vec![Paragraph::new(text, Tone::Warning)], ..Self::default() }
    }
}

/// A search under way, which ends in [`Advice`].
pub struct Hint(Box<dyn FnMut(u64) -> Option<Advice>>);

impl Hint {
    /// A game's search, with the way to put its outcome into words.
    pub fn new<S: Search + 'static>(
        mut search: S,
        advise: impl Fn(S::Outcome) -> Advice + 'static,
    ) -> Self {
        Self(Box::new(move |nodes| search.advance(nodes).map(&advise)))
    }
}

impl Search for Hint {
    type Outcome = Advice;

    fn advance(&mut self, nodes: u64) -> Option<Advice> {
        self.0(nodes)
    }
}
