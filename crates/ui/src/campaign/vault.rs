//! The vault phase: the puzzle's screen, with its prize and no hints.

use undercroft_campaign::{Action, Campaign, Vault};
use undercroft_engine::Game;
use undercroft_puzzle::Action::Restart;

use super::dialogs::VAULT_PICTURE;
use super::phase::PhaseUi;
use super::{COUNCIL, CampaignControls, CampaignText, Scene, VAULT};
use crate::army::looks;
use crate::puzzle::RESTART;
use crate::{Command, Context, Controls, Intent, Narrated, Offer, Paragraph, Relevance};
use crate::{Fact, Response, Slot, Tone, say};

pub(super) struct VaultUi<'a> {
    pub game: &'a Campaign,
    pub vault: &'a Vault,
}

impl<'a> PhaseUi<'a> for VaultUi<'a> {
    fn inner(&self) -> &'a dyn Narrated {
        &self.vault.puzzle
    }

    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        text.vault_opening()
    }

    fn summary(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let puzzle = &self.vault.puzzle;
        if puzzle.turn() == 0 { self.game.look(text.words) } else { puzzle.summary(text.words) }
    }

    fn look(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let mut lines = self.vault.puzzle.look(text.words);
        lines.push(looks::difficulty_entry(self.game.army(), text.words));
        lines.extend(text.prize(&self.vault.kind, self.vault.has_extra()));
        lines.push(say!(text.words, "campaign-type-leave").into());
        lines
    }

    fn offers(&self, controls: &CampaignControls, context: &Context<'_>) -> Vec<Offer> {
        let mut offers = controls.puzzle.offers(&self.vault.puzzle, context);
        if let Some(hint) = offers.iter_mut().find(|offer| offer.command == Command::HINT) {
            hint.relevance = Relevance::Unavailable;
        }
        let leave = say!(context.words, "campaign-leave");
        offers.push(Offer::new(VAULT, Relevance::Possible).labelled(leave));
        offers.push(Offer::new(COUNCIL, Relevance::Possible));
        offers
    }

    fn slots(&self, controls: &CampaignControls) -> Vec<Slot> {
        let leave = Slot::new(VAULT, VAULT_PICTURE).with_short_name("campaign-leave-briefly");
        [controls.puzzle.slots(&self.vault.puzzle), vec![leave]].concat()
    }

    fn handle(
        &self,
        controls: &mut CampaignControls,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        let (vault, text) = (self.vault, CampaignText::new(self.game, context.words));
        let confirm = |label, action| Response::open(text.confirm(label, action));
        let response = match *intent {
            Intent::Command(VAULT) => return confirm("campaign-leave", Action::Leave),
            // The lost captives matter more than the lost steps, and one question is enough.
            Intent::Command(RESTART) if vault.would_forfeit(&Restart) => Response::Act(Restart),
            _ => controls.puzzle.handle(&vault.puzzle, intent, context),
        };
        match response {
            Response::Act(step) if vault.would_forfeit(&step) => {
                confirm("campaign-forfeit", Action::Puzzle(step))
            }
            Response::Act(step) if vault.would_fail(&step) => {
                confirm("campaign-fall", Action::Puzzle(step))
            }
            response => response.map(Action::Puzzle),
        }
    }

    fn scene(&self, controls: &'a CampaignControls, context: &Context<'a>) -> Scene<'a> {
        let (text, army) = (CampaignText::new(self.game, context.words), self.game.army());
        let (mut facts, verdict) = text.prize_facts(self.vault);
        // Only the puzzle's screen does not show the difficulty itself.
        let difficulty = Fact::new("scales", looks::difficulty(army, text.words), Tone::Plain);
        facts.push(difficulty.with_detail(vec![looks::difficulty_entry(army, text.words)]));
        Scene::new(text, controls.puzzle.scene(&self.vault.puzzle, context), facts, verdict)
    }
}

impl CampaignText<'_> {
    fn prize_facts(self, vault: &Vault) -> (Vec<Fact>, Fact) {
        let (words, kind) = (self.words, &vault.kind);
        let sure = say!(words, "campaign-strip-sure", count = kind.least_prize().total());
        let sure = Fact::new("manacles", sure, Tone::Cyan)
            .with_detail(self.prize(kind, vault.has_extra()));
        if !vault.has_extra() {
            return (Vec::new(), sure);
        }
        let (count, health) = (kind.best_prize().total(), vault.best_health());
        let best = say!(words, "campaign-strip-best", count, health);
        let best = Fact::new("laurel-crown", best, Tone::Good).with_detail(sure.detail.clone());
        (vec![sure], best)
    }
}
