//! What the screens and the line modes need from each phase of the campaign.

use undercroft_campaign::Action;
use undercroft_engine::Game;

use super::{CampaignControls, CampaignText, Scene};
use crate::{Context, Hint, Intent, Narrated, Offer, Paragraph, Response, Slot, say};

/// The parts of [`Narrated`] and [`Controls`](crate::Controls) that depend on the phase.
pub(super) trait PhaseUi<'a> {
    /// The inner game that is on the screen.
    fn inner(&self) -> &'a dyn Narrated;

    /// What follows the act's title in a new or resumed game.
    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph>;

    fn summary(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        self.inner().summary(text.words)
    }

    fn look(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        self.inner().look(text.words)
    }

    fn ending(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        crate::rogue::ending(text.game.rogue(), text.game.turns_taken(), text.words)
    }

    fn hint(&self, text: CampaignText<'_>) -> Result<Hint, String> {
        Err(say!(text.words, "campaign-no-hints"))
    }

    /// The body of the page that [`COUNCIL`](super::COUNCIL) opens.
    fn council(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        [text.army_table(), vec![Paragraph::default()], text.outlook_details()].concat()
    }

    /// Whether the scene and the messages quote the outlook, and it is still being searched for.
    fn is_searching(&self) -> bool {
        false
    }

    fn offers(&self, controls: &CampaignControls, context: &Context<'_>) -> Vec<Offer>;

    fn slots(&self, controls: &CampaignControls) -> Vec<Slot>;

    fn handle(
        &self,
        controls: &mut CampaignControls,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action>;

    fn scene(&self, controls: &'a CampaignControls, context: &Context<'a>) -> Scene<'a>;
}
