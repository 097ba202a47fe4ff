//! The battle phase: the army's screen.

use undercroft_campaign::{Action, Campaign, Event};
use undercroft_engine::{Game, Status};

use super::phase::PhaseUi;
use super::{CampaignControls, CampaignText, Fact, Scene};
use crate::{Context, Controls, Hint, Intent, Narrated, Offer, Paragraph, Reaction, Response};
use crate::{Slot, Tone, say};

pub(super) struct Ui;

impl PhaseUi for Ui {
    fn inner<'a>(&self, game: &'a Campaign) -> &'a dyn Narrated {
        game.army()
    }

    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        Vec::from_iter(text.passage(&text.view.act().muster))
    }

    fn ending(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let mut lines = text.game.army().ending(text.words);
        // To the army, a battle that cannot begin is one that was given up.
        if text.game.army().is_stranded() {
            lines[0] = say!(text.words, "campaign-no-army").into();
        }
        lines
    }

    fn hint(&self, text: CampaignText<'_>) -> Result<Hint, String> {
        text.game.army().hint(text.words)
    }

    fn council(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        text.totals()
    }

    fn offers(
        &self,
        controls: &CampaignControls,
        game: &Campaign,
        context: &Context<'_>,
    ) -> Vec<Offer> {
        controls.army.offers(game.army(), context)
    }

    fn slots(&self, controls: &CampaignControls, game: &Campaign) -> Vec<Slot> {
        controls.army.slots(game.army())
    }

    fn handle(
        &self,
        controls: &mut CampaignControls,
        game: &Campaign,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        controls.army.handle(game.army(), intent, context).map(Action::Army)
    }

    fn observe(
        &self,
        controls: &mut CampaignControls,
        game: &Campaign,
        events: &[Event],
        context: &Context<'_>,
    ) -> Reaction {
        controls.army.observe(game.army(), &Event::of_army(events), context)
    }

    fn scene<'a>(
        &self,
        controls: &'a CampaignControls,
        game: &'a Campaign,
        context: &Context<'a>,
    ) -> Scene<'a> {
        let (text, army) = (CampaignText::new(game, context.words), game.army());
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
