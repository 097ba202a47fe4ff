//! The boon phase: the won battle stays on the screen until the player chooses a reward.

use undercroft_campaign::{Action, Campaign};
use undercroft_engine::Game;

use super::battle::BattleUi;
use super::phase::PhaseUi;
use super::{CampaignControls, CampaignText, Scene};
use crate::{Command, Context, Intent, Narrated, Offer, Paragraph, Relevance, Response};
use crate::{Slot, say};

pub(super) struct BoonUi<'a> {
    pub game: &'a Campaign,
}

impl<'a> PhaseUi<'a> for BoonUi<'a> {
    fn inner(&self) -> &'a dyn Narrated {
        self.game.army()
    }

    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        Vec::from_iter(text.passage(&text.view.act().closing))
    }

    fn summary(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        self.look(text)
    }

    fn look(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let mut lines = vec![Paragraph::heading(say!(text.words, "campaign-choose-boon"))];
        for (id, boon) in text.view.boons_offered() {
            let line = format!("{}. {}", text.words.name(&boon.name), text.boon_changes(boon));
            lines.push(Paragraph::entry(self.game.write(&Action::Boon(id.clone())), line));
        }
        lines
    }

    fn council(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        text.totals()
    }

    fn offers(&self, _: &CampaignControls, context: &Context<'_>) -> Vec<Offer> {
        let choose = say!(context.words, "army-choose");
        vec![Offer::new(Command::CONFIRM, Relevance::Now).labelled(choose)]
    }

    fn slots(&self, controls: &CampaignControls) -> Vec<Slot> {
        BattleUi { game: self.game }.slots(controls)
    }

    fn handle(
        &self,
        _: &mut CampaignControls,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        match *intent {
            Intent::Command(Command::CONFIRM) => {
                Response::open(CampaignText::new(self.game, context.words).choose_boon())
            }
            // The rules say why not.
            Intent::Command(Command::UNDO) => {
                Response::Act(Action::Army(undercroft_army::Action::Undo))
            }
            _ => Response::Ignored,
        }
    }

    fn scene(&self, controls: &'a CampaignControls, context: &Context<'a>) -> Scene<'a> {
        BattleUi { game: self.game }.scene(controls, context)
    }
}
