//! What the screens and the line modes need from each phase of the campaign.

use undercroft_campaign::{Action, Campaign, Event, Phase};
use undercroft_engine::Game;

use super::{CampaignControls, CampaignText, Scene, battle, boon, dungeon, vault};
use crate::{Context, Hint, Intent, Narrated, Offer, Paragraph, Reaction, Response, Slot, say};

pub(super) fn of(game: &Campaign) -> &'static dyn PhaseUi {
    match game.view().phase() {
        Phase::Dungeon => &dungeon::Ui,
        Phase::Vault => &vault::Ui,
        Phase::Battle => &battle::Ui,
        Phase::Boon => &boon::Ui,
    }
}

/// The parts of [`Narrated`] and [`Controls`](crate::Controls) that depend on the phase.
pub(super) trait PhaseUi {
    /// The inner game that is on the screen.
    fn inner<'a>(&self, game: &'a Campaign) -> &'a dyn Narrated;

    /// What follows the act's title in a new or resumed game.
    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph>;

    fn summary(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        self.inner(text.game).summary(text.words)
    }

    fn look(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        self.inner(text.game).look(text.words)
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
    fn is_searching(&self, _game: &Campaign) -> bool {
        false
    }

    fn offers(
        &self,
        controls: &CampaignControls,
        game: &Campaign,
        context: &Context<'_>,
    ) -> Vec<Offer>;

    fn slots(&self, controls: &CampaignControls, game: &Campaign) -> Vec<Slot>;

    fn handle(
        &self,
        controls: &mut CampaignControls,
        game: &Campaign,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action>;

    fn observe(
        &self,
        controls: &mut CampaignControls,
        game: &Campaign,
        events: &[Event],
        context: &Context<'_>,
    ) -> Reaction;

    fn scene<'a>(
        &self,
        controls: &'a CampaignControls,
        game: &'a Campaign,
        context: &Context<'a>,
    ) -> Scene<'a>;
}
