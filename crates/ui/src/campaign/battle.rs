//! The battle phase: the army's screen.

use undercroft_campaign::{Action, Campaign};
use undercroft_engine::{Game, Status};

use super::phase::PhaseUi;
use super::{CampaignControls, CampaignText, Scene};
use crate::{Context, Controls, Hint, Intent, Narrated, Offer, Paragraph, Response};
use crate::{Fact, Slot, Tone, say};

pub(super) struct BattleUi<'a> {
    pub game: &'a Campaign,
}

impl<'a> PhaseUi<'a> for BattleUi<'a> {
    fn inner(&self) -> &'a dyn Narrated {
        self.game.army()
    }

    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        Vec::from_iter(text.passage(&text.view.act().muster))
    }

    fn ending(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let mut lines = self.game.army().ending(text.words);
        // To the army, a battle that cannot begin is one that was given up.
        if self.game.army().is_stranded() {
            lines[0] = say!(text.words, "campaign-no-army").into();
        }
        lines
    }

    fn hint(&self, text: CampaignText<'_>) -> Result<Hint, String> {
        self.game.army().hint(text.words)
    }

    fn council(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        text.totals()
    }

    fn offers(&self, controls: &CampaignControls, context: &Context<'_>) -> Vec<Offer> {
        controls.army.offers(self.game.army(), context)
    }

    fn slots(&self, controls: &CampaignControls) -> Vec<Slot> {
        controls.army.slots(self.game.army())
    }

    fn handle(
        &self,
        controls: &mut CampaignControls,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        controls.army.handle(self.game.army(), intent, context).map(Action::Army)
    }

    fn scene(&self, controls: &'a CampaignControls, context: &Context<'a>) -> Scene<'a> {
        let (text, army) = (CampaignText::new(self.game, context.words), self.game.army());
        let fact = |picture, message, tone| Fact::new(picture, say!(text.words, message), tone);
        let verdict = match army.status() {
            Status::Playing => text
                .captives("campaign-strip-waiting")
                .unwrap_or_else(|| fact("crossed-swords", "campaign-strip-battle", Tone::Plain)),
            Status::Won => fact("laurel-crown", "ending-won", Tone::Good),
            Status::Lost => fact("tombstone", "ending-lost", Tone::Bad),
        };
        let facts = Vec::from_iter(text.advantage(army.advantage()));
        Scene::new(text, controls.army.scene(army, context), facts, verdict)
    }
}
