//! Numbers that content states as a range, as dice or as a formula over named values.

mod node;
mod parser;
mod token;

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::node::Node;
use crate::content::{ContentIssues, Id, KeyPath};
use crate::{Chance, Phrase};

/// A whole number, or a formula such as `3-7`, `2d6+1` or `1d8 + str/2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum FormulaDraft {
    /// A whole number.
    Number(#[schemars(range(min = -1_000_000_000, max = 1_000_000_000))] i32),
    /// A formula.
    Text(String),
}

impl Default for FormulaDraft {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl From<i32> for FormulaDraft {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for FormulaDraft {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// What is wrong with a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaError {
    /// Where it is, in characters from the start of the formula.
    pub offset: usize,
    /// What it is.
    pub problem: Phrase,
}

/// The least and the most that a roll can give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    /// The least.
    pub low: i32,
    /// The most.
    pub high: i32,
}

/// A compiled formula.
///
/// Division rounds down, dividing by a value that turns out to be 0 gives 0, and every step is
/// clamped to the range of an `i32`. A variable with no value counts as 0.
///
/// ```
/// use undercroft_engine::{Bounds, Chance, Formula, content::Id};
///
/// let damage = Formula::parse("1d8 + STR/2", &[Id::new("str")]).unwrap();
/// assert_eq!(damage.bounds(&[5]), Bounds { low: 3, high: 10 });
/// assert!((3..=10).contains(&damage.roll(&[5], &mut Chance::new(1, 0))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    // Shared, since thousands of enemies may inherit one long formula.
    root: Arc<Node>,
    has_chance: bool,
    cost: u64,
    text: Arc<str>,
}

impl Formula {
    fn new(root: Node, text: &str) -> Self {
        let (has_chance, cost) = (root.has_chance(), root.cost());
        Self { root: root.into(), has_chance, cost, text: text.into() }
    }

    /// Compiles a formula. Its values must later be given in the order of `variables`.
    pub fn parse(text: &str, variables: &[Id]) -> Result<Self, FormulaError> {
        Ok(Self::new(parser::parse(text, variables)?, Id::new(text).as_str()))
    }

    /// Compiles the draft at `path`. An invalid one is noted and stands as 0, so checking goes on.
    pub fn check(
        draft: &FormulaDraft,
        variables: &[Id],
        path: &KeyPath,
        issues: &mut ContentIssues,
    ) -> Self {
        match draft {
            FormulaDraft::Number(number) => Self::new(Node::Number(*number), &number.to_string()),
            FormulaDraft::Text(text) => Self::parse(text, variables).unwrap_or_else(|error| {
                let (line, column) = line_and_column(text, error.offset);
                issues.add(path.character(line, column), error.problem);
                Self::default()
            }),
        }
    }

    /// The formula as written, in lower case and without stray spaces.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether two rolls with the same values can differ.
    pub fn has_chance(&self) -> bool {
        self.has_chance
    }

    /// The work of one roll: 1 for each die, number and name in it.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Rolls it once. A formula without chance draws nothing from the stream.
    #[inline]
    pub fn roll(&self, values: &[i32], chance: &mut Chance) -> i32 {
        self.root.evaluate(values, &mut |spread| chance.below(spread + 1))
    }

    /// The result of a formula without chance; of one with chance, its least.
    #[inline]
    pub fn value(&self, values: &[i32]) -> i32 {
        self.bounds(values).low
    }

    /// Bounds that no roll leaves. Both can be rolled, unless a divisor can fall on either side
    /// of 0, or on it.
    #[inline]
    pub fn bounds(&self, values: &[i32]) -> Bounds {
        if self.has_chance {
            return self.root.bounds(values);
        }
        let value = self.root.evaluate(values, &mut |_| 0);
        Bounds { low: value, high: value }
    }
}

impl Default for Formula {
    fn default() -> Self {
        Self::new(Node::Number(0), "0")
    }
}

fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    text.chars().take(offset).fold((0, 0), |(line, column), letter| match letter {
        '\n' => (line + 1, 0),
        _ => (line, column + 1),
    })
}
