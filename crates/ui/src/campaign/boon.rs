//! The boon phase: the won battle stays on the screen until the player chooses a reward.

use undercroft_campaign::{Action, Campaign, Event};
use undercroft_engine::Game;

use super::phase::PhaseUi;
use super::{CampaignControls, CampaignText, Scene, battle};
use crate::{Command, Context, Intent, Narrated, Offer, Paragraph, Reaction, Relevance, Response};
use crate::{Slot, say};

pub(super) struct Ui;

impl PhaseUi for Ui {
    fn inner<'a>(&self, game: &'a Campaign) -> &'a dyn Narrated {
        game.army()
    }

    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        Vec::from_iter(text.passage(&text.view.act().closing))
    }

    fn summary(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        self.look(text)
    }

    fn look(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let boons = text.view.boons_offered().map(|(id, boon)| {
            let line =
                format!("{}. {}", text.words.name(&boon.name), text.boon_changes(boon).join(", "));
            Paragraph::entry(text.game.write(&Action::Boon(id.clone())), line)
        });
        std::iter::once(Paragraph::heading(say!(text.words, "campaign-choose-boon")))
            .chain(boons)
            .collect()
    }

    fn council(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        text.totals()
    }

    fn offers(&self, _: &CampaignControls, _: &Campaign, context: &Context<'_>) -> Vec<Offer> {
        vec![
            Offer::new(Command::CONFIRM, Relevance::Now)
                .labelled(say!(context.words, "army-choose")),
        ]
    }

    fn slots(&self, controls: &CampaignControls, game: &Campaign) -> Vec<Slot> {
        battle::Ui.slots(controls, game)
    }

    fn handle(
        &self,
        _: &mut CampaignControls,
        game: &Campaign,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        match *intent {
            Intent::Command(Command::CONFIRM) => {
                Response::open(CampaignText::new(game, context.words).choose_boon())
            }
            // The rules say why not.
            Intent::Command(Command::UNDO) => {
                Response::Act(Action::Army(undercroft_army::Action::Undo))
            }
            _ => Response::Ignored,
        }
    }

    fn observe(
        &self,
        controls: &mut CampaignControls,
        game: &Campaign,
        events: &[Event],
        context: &Context<'_>,
    ) -> Reaction {
        battle::Ui.observe(controls, game, events, context)
    }

    fn scene<'a>(
        &self,
        controls: &'a CampaignControls,
        game: &'a Campaign,
        context: &Context<'a>,
    ) -> Scene<'a> {
        battle::Ui.scene(controls, game, context)
    }
}
