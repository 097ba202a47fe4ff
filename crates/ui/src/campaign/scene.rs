//! What the campaign's screen shows: one of the other games, under a strip of its own.

use undercroft_campaign::Phase;

use super::CampaignText;
use crate::{Fact, Tone, say};

/// What the campaign's screen shows.
pub struct Scene<'a> {
    /// The game that is being played: never a campaign.
    pub inner: Box<crate::Scene<'a>>,
    /// The row above it.
    pub strip: Strip,
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        text: CampaignText<'_>,
        inner: crate::Scene<'a>,
        facts: Vec<Fact>,
        verdict: Fact,
    ) -> Self {
        let (words, view, (picture, tone)) = (text.words, text.view, text.monster_look());
        let acts = view.content().acts.len();
        let strip = Strip {
            act: say!(words, "campaign-strip-act", act = view.act_number(), acts),
            title: words.name(&view.act().name).to_owned(),
            phase: view.phase(),
            monster: Fact::new(picture, text.monster_name().to_owned(), tone),
            facts,
            verdict,
        };
        Self { inner: Box::new(inner), strip }
    }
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
    /// What carries over between the games, the most important first. Those that find no room are left out.
    pub facts: Vec<Fact>,
    /// What matters most, such as the coins that the army lacks. It is always shown.
    pub verdict: Fact,
}

impl CampaignText<'_> {
    pub fn advantage(self, percent: u32) -> Option<Fact> {
        let text = say!(self.words, "campaign-strip-weapon", percent);
        (percent > 0).then(|| Fact::new("broadsword", text, Tone::Good))
    }

    pub fn captives(self, message: &'static str) -> Option<Fact> {
        let captives = Some(self.game.army().volunteers()).filter(|units| !units.is_empty())?;
        let text = say!(self.words, message, count = captives.total());
        Some(Fact::new("manacles", text, Tone::Cyan).with_detail(vec![self.units(captives).into()]))
    }
}
