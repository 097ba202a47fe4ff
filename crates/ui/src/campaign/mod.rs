//! The campaign's view models, controls and wording. Whatever happens inside one of the three
//! games is left to that game's own.

mod controls;
mod dialogs;
mod narration;
mod scene;
mod teller;
mod telling;

pub use controls::{COUNCIL, CampaignControls, VAULT};
pub use scene::{Fact, Scene, Strip};
pub use undercroft_campaign::Phase;
use undercroft_campaign::{Action, Campaign, Event, Refusal};

use undercroft_engine::Game;

use self::teller::Teller;
use crate::{AnyAction, Audience, Paragraph, Presented, Words, say};

impl Presented for Campaign {
    type Controls = CampaignControls;

    const HAS_CHANCE: bool = true;

    fn own_action(action: &AnyAction) -> Option<Action> {
        Some(match action {
            AnyAction::Rogue(action) => Action::Rogue(*action),
            AnyAction::Puzzle(action) => Action::Puzzle(*action),
            AnyAction::Army(action) => Action::Army(action.clone()),
            AnyAction::Campaign(action) => action.clone(),
        })
    }

    fn event_messages(
        &self,
        events: &[Event],
        audience: Audience,
        words: &Words,
    ) -> Vec<Paragraph> {
        Teller::new(self, words).tell(events, audience)
    }

    fn refusal_message(&self, refusal: &Refusal, words: &Words) -> String {
        match (refusal, self.latest_vault()) {
            (Refusal::Rogue(refusal), _) => self.rogue().refusal_message(refusal, words),
            (Refusal::Army(refusal), _) => self.army().refusal_message(refusal, words),
            (Refusal::Puzzle(refusal), Some(vault)) => {
                vault.puzzle().refusal_message(refusal, words)
            }
            (Refusal::Puzzle(_) | Refusal::NoVaultHere, _) => say!(words, "campaign-no-vault-here"),
            (Refusal::GameOver, _) => say!(words, "game-is-over"),
            (Refusal::NotNow(phase), _) => say!(words, "campaign-not-now", phase = phase.word()),
            (Refusal::NoSuchBoon, _) => {
                let offered: Vec<_> =
                    self.view().boons_offered().map(|(id, _)| id.as_str()).collect();
                say!(words, "campaign-no-such-boon", offered = offered.join(", "))
            }
            (Refusal::WouldLeaveNoArmy, _) => say!(words, "campaign-would-leave-no-army"),
        }
    }

    /// The bestiary grows here too. A vault is no level of the book, so it leaves no mark.
    fn marks(&self, events: &[Event], marks: &mut Vec<(String, i64)>) {
        self.rogue().marks(&Event::of_rogue(events), marks);
    }
}
