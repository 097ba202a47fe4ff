//! The choices made before a game begins.

use serde::{Deserialize, Serialize};

/// How hard a game is. What each level means is up to the content.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Forgiving.
    Easy,
    /// The content's own numbers.
    #[default]
    Normal,
    /// For those who have won before.
    Hard,
}

impl Difficulty {
    /// All three, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The word for it on the command line and in files.
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// Everything besides the content that decides how a game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Decides all chance in the game.
    pub seed: u64,
    /// How hard the game is.
    pub difficulty: Difficulty,
    /// The hero's name, in place of the content's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hero: Option<String>,
    /// Whether the content was generated from the seed and the difficulty.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub generated: bool,
    /// An author's option: the floor to begin on, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floor: Option<u32>,
    /// An author's option: the ids of items to begin with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gifts: Vec<String>,
}

impl Setup {
    /// An ordinary game.
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        Self { seed, difficulty, ..Self::default() }
    }

    /// Whether an author's option was used, which makes the game unranked.
    pub fn is_trial(&self) -> bool {
        self.floor.is_some() || !self.gifts.is_empty()
    }
}
