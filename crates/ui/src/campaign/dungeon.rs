//! The dungeon phase: the rogue's screen, with ways into a vault and into the battle.

use undercroft_campaign::{Action, Campaign};
use undercroft_engine::{Game, Status};
use undercroft_rogue::Action::Descend;

use super::describe::tone_of;
use super::dialogs::VAULT_PICTURE;
use super::phase::PhaseUi;
use super::{COUNCIL, CampaignControls, CampaignText, Scene, VAULT};
use crate::rogue::commands::{DESCEND, FURTHER_SLOTS, MAIN_SLOTS};
use crate::{Command, Context, Controls, Intent, Narrated, Offer, Paragraph, Relevance};
use crate::{Fact, Response, Slot, Tone, say};

pub(super) struct DungeonUi<'a> {
    pub game: &'a Campaign,
}

impl<'a> PhaseUi<'a> for DungeonUi<'a> {
    fn inner(&self) -> &'a dyn Narrated {
        self.game.rogue()
    }

    fn introduction(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        text.act_opening()
    }

    fn summary(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        [self.game.rogue().summary(text.words), text.ways_out()].concat()
    }

    fn look(&self, text: CampaignText<'_>) -> Vec<Paragraph> {
        let mut lines = self.game.rogue().look(text.words);
        lines.push(Paragraph::heading(text.act_title()));
        lines.extend(text.army_table().into_iter().chain(text.outlook_details()));
        if let Some((_, kind)) = text.view.vault_here() {
            lines.extend(text.vault_offer(kind));
        }
        lines.extend(text.ways_out());
        lines
    }

    fn is_searching(&self) -> bool {
        !self.game.is_outlook_known()
    }

    fn offers(&self, controls: &CampaignControls, context: &Context<'_>) -> Vec<Offer> {
        let mut offers = controls.rogue.offers(self.game.rogue(), context);
        if self.game.view().can_march()
            && let Some(descend) = offers.iter_mut().find(|offer| offer.command == DESCEND)
        {
            *descend =
                Offer::new(DESCEND, Relevance::Now).labelled(say!(context.words, "campaign-march"));
        }
        // The rogue offers `CONFIRM` only while its look cursor is out.
        if offers.iter().all(|offer| offer.command != Command::CONFIRM) {
            offers.push(Offer::new(COUNCIL, Relevance::Possible));
            let can_enter =
                self.game.view().vault_here().is_some() && self.game.status() == Status::Playing;
            // Only the step aside is more pressing.
            offers.insert(1, Offer::new(VAULT, Relevance::now_if(can_enter)));
        }
        offers
    }

    fn slots(&self, _: &CampaignControls) -> Vec<Slot> {
        let vault = Slot::new(VAULT, VAULT_PICTURE).with_short_name("bar-vault");
        [&MAIN_SLOTS[..], &[vault, Slot::new(COUNCIL, "knight-banner")], &FURTHER_SLOTS].concat()
    }

    fn handle(
        &self,
        controls: &mut CampaignControls,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        let (view, text) = (self.game.view(), CampaignText::new(self.game, context.words));
        let is_on_hero = *intent == Intent::Click(view.rogue().position());
        match (view.vault_here(), *intent == Intent::Command(VAULT)) {
            (Some((id, kind)), asks) if asks || is_on_hero => {
                return Response::open(text.ask_to_enter(id, kind));
            }
            // The rules say why not.
            (None, true) => return Response::Act(Action::Enter),
            _ => {}
        }
        match controls.rogue.handle(self.game.rogue(), intent, context) {
            Response::Act(Descend) if view.can_march() => Response::open(text.ask_to_march()),
            response => response.map(Action::Rogue),
        }
    }

    fn scene(&self, controls: &'a CampaignControls, context: &Context<'a>) -> Scene<'a> {
        let text = CampaignText::new(self.game, context.words);
        let mut inner = controls.rogue.scene(self.game.rogue(), context);
        // The dungeon counts only its own turns, and the save those of vaults and battles too.
        if let crate::Scene::Rogue(dungeon) = &mut inner {
            dungeon.turn = say!(text.words, "rogue-turn", turn = self.game.turns_taken());
        }
        let mut scene = Scene::new(text, inner, text.dungeon_facts(), text.outlook_fact());
        let (monster, floor) = (&mut scene.strip.monster, self.game.view().act().last_floor);
        monster.text = say!(text.words, "campaign-strip-monster", name = &monster.text, floor);
        monster.detail = text.army_table();
        scene
    }
}

impl CampaignText<'_> {
    /// The lines that would lead from the dungeon to another game now.
    fn ways_out(self) -> Vec<Paragraph> {
        let mut lines = Vec::new();
        if self.view.vault_here().is_some() {
            lines.push(say!(self.words, "campaign-type-enter").into());
        }
        if self.view.can_march() {
            lines.push(Paragraph::new(say!(self.words, "campaign-type-descend"), Tone::Warning));
            lines.push(self.outlook_line());
        }
        lines
    }

    /// A scene must not wait for the planner, so it says when the figure is not yet known.
    fn outlook_fact(self) -> Fact {
        if !self.game.is_outlook_known() {
            return Fact::new("scales", say!(self.words, "campaign-strip-counting"), Tone::Faint);
        }
        let (words, outlook) = (self.words, self.view.outlook());
        let text = match outlook.lack {
            Some(0) => say!(words, "campaign-strip-ready"),
            Some(coins) => say!(words, "campaign-strip-lacks", coins),
            None => say!(words, "campaign-strip-hopeless"),
        };
        Fact::new("scales", text, tone_of(&outlook)).with_detail(self.outlook_details())
    }

    /// A weapon underfoot shows what it would change before it is taken.
    fn dungeon_facts(self) -> Vec<Fact> {
        let (view, rogue) = (self.view, self.view.rogue());
        let underfoot =
            rogue.item(rogue.position()).filter(|&it| rogue.catalogue()[it].weapon().is_some());
        let (now, offered) =
            (view.advantage(), underfoot.map(|weapon| view.advantage_with(weapon)));
        let weapon = match offered.filter(|&then| then != now) {
            Some(then) => {
                let text = say!(self.words, "campaign-strip-swap", now, then);
                let tone = if then > now { Tone::Good } else { Tone::Warning };
                Some(Fact::new("broadsword", text, tone))
            }
            None => self.advantage(now),
        };
        let weapon = weapon.map(|fact| fact.with_detail(vec![self.weapon().into()]));
        let coins = Fact::new("two-coins", format!("{}¢", view.coins()), Tone::Yellow)
            .with_detail(vec![self.coins_line().into()]);
        weapon.into_iter().chain([coins]).chain(self.captives("campaign-strip-captives")).collect()
    }
}
