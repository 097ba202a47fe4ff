//! The story's pages, and the questions asked before a step that cannot be taken back.

use undercroft_campaign::{Action, CampaignEvent, Event, VaultEnd, VaultKind};
use undercroft_engine::content::Id;
use undercroft_rogue::Action::Descend;

use super::{CampaignText, phase_ui};
use crate::{AnyAction, Choice, Dialog, Intent, MenuAction, Paragraph, Tone, say};

/// The picture for a vault, and for those held in one.
pub(super) const VAULT_PICTURE: &str = "dungeon-gate";

impl CampaignText<'_> {
    /// The coming battle and how the army stands; once it has begun, the story so far.
    pub fn council(self) -> Dialog {
        let mut text = Vec::from_iter(self.passage(&self.view.act().opening));
        if !text.is_empty() {
            text.push(Paragraph::default());
        }
        text.extend(phase_ui(self.game).council(self));
        Dialog::page(self.act_title(), text).with_picture(self.monster_look().0)
    }

    pub fn ask_to_enter(self, id: &Id, kind: &VaultKind) -> Dialog {
        let door = &self.view.rogue().catalogue().landmarks[id].look;
        let choices = self.offer("campaign-enter", Action::Enter);
        Dialog::menu(self.words.name(&door.name).to_owned(), choices)
            .with_text(self.vault_offer(kind))
            .with_picture(door.picture.as_ref().map_or(VAULT_PICTURE, Id::as_str))
    }

    /// The cursor starts on the battle only if the army is ready for it.
    pub fn ask_to_march(self) -> Dialog {
        let choices = self.offer("campaign-march", Action::Rogue(Descend));
        let is_short = self.view.outlook().lack != Some(0);
        let mut text =
            [self.army_table(), vec![Paragraph::default(), self.outlook_line()]].concat();
        if is_short {
            text.push(Paragraph::new(say!(self.words, "campaign-march-short"), Tone::Faint));
        }
        Dialog::menu(say!(self.words, "campaign-march-title"), choices)
            .with_text(text)
            .with_picture(self.monster_look().0)
            .with_selected(is_short.into())
    }

    pub fn choose_boon(self) -> Dialog {
        let choices = self.view.boons_offered().map(|(id, boon)| {
            let take = Intent::Act(AnyAction::Campaign(Action::Boon(id.clone())));
            let changes = Paragraph::new(self.boon_changes(boon), Tone::Good);
            Choice::new(self.words.name(&boon.name).to_owned(), take)
                .with_picture(boon.picture.as_ref().map_or("laurel-crown", Id::as_str))
                .with_detail(self.passage(&boon.description).into_iter().chain([changes]).collect())
        });
        Dialog::menu(say!(self.words, "campaign-choose-boon"), choices.collect())
            .with_text(Vec::from_iter(self.passage(&self.view.act().closing)))
            .with_picture("laurel-crown")
    }

    /// The page shown between two games, if an action has led from one to another.
    pub fn transition_page(self, events: &[Event]) -> Option<Dialog> {
        let page = |title, picture| {
            let go_on = vec![self.decline("menu-continue")];
            Dialog::menu(title, go_on).with_text(self.own_messages(events)).with_picture(picture)
        };
        events.iter().rev().find_map(|event| match event {
            Event::Campaign(CampaignEvent::VaultEnded { end: VaultEnd::Solved, .. }) => {
                Some(page(say!(self.words, "campaign-vault-open"), VAULT_PICTURE))
            }
            Event::Campaign(CampaignEvent::VaultEnded { end: VaultEnd::Failed, .. }) => {
                Some(page(say!(self.words, "campaign-vault-shut"), VAULT_PICTURE))
            }
            Event::Campaign(CampaignEvent::BattleBegan { .. }) => {
                Some(page(self.monster_name().to_owned(), self.monster_look().0))
            }
            Event::Campaign(CampaignEvent::ActWon { .. }) => Some(self.choose_boon()),
            Event::Campaign(CampaignEvent::ActBegan { .. }) => Some(self.council()),
            _ => None,
        })
    }

    /// Asks before an action in a vault, whose cost the message `LABEL-about` explains.
    pub fn confirm(self, label: &'static str, action: Action) -> Dialog {
        let words = self.words;
        Dialog::confirm(
            say!(words, "campaign-sure"),
            vec![words.label(label, "about").into()],
            say!(words, "campaign-stay"),
            (say!(words, label), AnyAction::Campaign(action)),
        )
        .with_picture(VAULT_PICTURE)
    }

    /// The choices to take an action, or not yet.
    fn offer(self, label: &'static str, action: Action) -> Vec<Choice> {
        let accept = Choice::new(say!(self.words, label), Intent::Act(AnyAction::Campaign(action)));
        vec![accept, self.decline("campaign-not-yet")]
    }

    fn decline(self, label: &'static str) -> Choice {
        Choice::new(say!(self.words, label), MenuAction::Dismiss.into())
    }
}
