//! What the campaign's screen shows: one of the other games, under a strip of its own.

use undercroft_campaign::Phase;

use crate::{Prose, Tone};

/// What the campaign's screen shows.
pub struct Scene<'a> {
    /// The game that is being played: never a campaign.
    pub inner: Box<crate::Scene<'a>>,
    /// What stands above it.
    pub strip: Strip,
}

/// Where the campaign stands. A click on it means [`COUNCIL`](super::COUNCIL).
#[derive(Clone, Debug)]
pub struct Strip {
    /// Which act it is, such as "Act 1/3".
    pub act: String,
    /// The act's title.
    pub title: String,
    /// Which game is being played.
    pub phase: Phase,
    /// The act's monster.
    pub monster: Fact,
    /// What crosses over, the most important first. Those that find no room are left out.
    pub facts: Vec<Fact>,
    /// What matters most, such as the coins that the army lacks. It is always shown.
    pub verdict: Fact,
}

/// One item of the strip.
#[derive(Clone, Debug)]
pub struct Fact {
    /// The name of its picture.
    pub picture: String,
    /// A few words.
    pub text: String,
    /// The tone of both.
    pub tone: Tone,
    /// What it means, for a pointer that rests on it.
    pub detail: Vec<Prose>,
}
