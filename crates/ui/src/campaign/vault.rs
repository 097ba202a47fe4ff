//! The vault phase: the puzzle's screen, with its prize and no hints.

use undercroft_campaign::{Action, Campaign, Event, Vault};
use undercroft_engine::Game;

use super::dialogs::VAULT_PICTURE;
use super::phase::PhaseUi;
use super::{COUNCIL, CampaignControls, CampaignText, Fact, Scene, VAULT};
use crate::army::looks;
use crate::puzzle::RESTART;
use crate::{Command, Context, Controls, Intent, Narrated, Offer, Paragraph, Reaction, Relevance};
use crate::{Response, Slot, Tone, say};

pub(super) struct Ui;

impl PhaseUi for Ui {
    fn inner<'a>(&self, game: &'a Campaign) -> &'a dyn Narrated {
        vault(game).puzzle()
    }

    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        text.vault_opening()
    }

    fn summary(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let puzzle = vault(text.game).puzzle();
        if puzzle.turn() == 0 { text.game.look(text.words) } else { puzzle.summary(text.words) }
    }

    fn look(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let vault = vault(text.game);
        let mut lines = vault.puzzle().look(text.words);
        lines.push(looks::difficulty_entry(text.game.army(), text.words));
        lines.extend(text.prize(vault.kind(), vault.has_extra()));
        lines.push(say!(text.words, "campaign-type-leave").into());
        lines
    }

    fn offers(
        &self,
        controls: &CampaignControls,
        game: &Campaign,
        context: &Context<'_>,
    ) -> Vec<Offer> {
        let mut offers = controls.puzzle.offers(vault(game).puzzle(), context);
        if let Some(hint) = offers.iter_mut().find(|offer| offer.command == Command::HINT) {
            hint.relevance = Relevance::Unavailable;
        }
        let leave = say!(context.words, "campaign-leave");
        offers.push(Offer::new(VAULT, Relevance::Possible).labelled(leave));
        offers.push(Offer::new(COUNCIL, Relevance::Possible));
        offers
    }

    fn slots(&self, controls: &CampaignControls, game: &Campaign) -> Vec<Slot> {
        let leave = Slot::new(VAULT, VAULT_PICTURE).with_short_name("campaign-leave-briefly");
        [controls.puzzle.slots(vault(game).puzzle()), vec![leave]].concat()
    }

    fn handle(
        &self,
        controls: &mut CampaignControls,
        game: &Campaign,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        let text = CampaignText::new(game, context.words);
        let restart = Action::Puzzle(undercroft_puzzle::Action::Restart);
        let response = match *intent {
            Intent::Command(VAULT) => Response::open(text.ask_to_leave()),
            // The lost captives matter more than the lost steps, and one question is enough.
            Intent::Command(RESTART) if game.would_forfeit(&restart) => Response::Act(restart),
            _ => controls.puzzle.handle(vault(game).puzzle(), intent, context).map(Action::Puzzle),
        };
        match response {
            Response::Act(action) if game.would_forfeit(&action) => {
                Response::open(text.ask_to_forfeit(&action))
            }
            Response::Act(action) if game.would_fail_vault(&action) => {
                Response::open(text.ask_to_fall(&action))
            }
            response => response,
        }
    }

    fn observe(
        &self,
        controls: &mut CampaignControls,
        game: &Campaign,
        events: &[Event],
        context: &Context<'_>,
    ) -> Reaction {
        controls.puzzle.observe(vault(game).puzzle(), &Event::of_puzzle(events), context)
    }

    fn scene<'a>(
        &self,
        controls: &'a CampaignControls,
        game: &'a Campaign,
        context: &Context<'a>,
    ) -> Scene<'a> {
        let (text, army) = (CampaignText::new(game, context.words), game.army());
        let (mut facts, verdict) = text.prize_facts(vault(game));
        // Only the puzzle's screen does not show the difficulty itself.
        let difficulty = Fact::new("scales", looks::difficulty(army, text.words), Tone::Plain);
        facts.push(difficulty.with_detail(vec![looks::difficulty_entry(army, text.words)]));
        Scene::new(text, controls.puzzle.scene(vault(game).puzzle(), context), facts, verdict)
    }
}

fn vault(game: &Campaign) -> &Vault {
    game.latest_vault().expect("this phase begins with a vault")
}

impl CampaignText<'_> {
    fn prize_facts(self, vault: &Vault) -> (Vec<Fact>, Fact) {
        let (words, kind) = (self.words, vault.kind());
        let sure = say!(words, "campaign-strip-sure", count = kind.least_prize().total());
        let sure = Fact::new("manacles", sure, Tone::Cyan)
            .with_detail(self.prize(kind, vault.has_extra()));
        if !vault.has_extra() {
            return (Vec::new(), sure);
        }
        let (count, health) = (kind.best_prize().total(), vault.best_health());
        let best = say!(words, "campaign-strip-best", count = count, health = health);
        let best = Fact::new("laurel-crown", best, Tone::Good).with_detail(sure.detail.clone());
        (vec![sure], best)
    }
}
