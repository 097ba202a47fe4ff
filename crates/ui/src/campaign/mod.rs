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
use undercroft_campaign::{Campaign, Event, Refusal};

use undercroft_engine::Game;

use self::teller::Teller;
use crate::presented::Audience;
use crate::{Paragraph, Presented, Words, say};

impl Presented for Campaign {
    type Controls = CampaignControls;

    const HAS_CHANCE: bool = true;

    fn tell(&self, events: &[Event], words: &Words, messages: &mut Vec<Paragraph>) {
        Teller::new(self, words).tell(events, Audience::Lines, messages);
    }

    fn tell_on_screen(&self, events: &[Event], words: &Words, messages: &mut Vec<Paragraph>) {
        Teller::new(self, words).tell(events, Audience::Screen, messages);
    }

    fn explain(&self, refusal: &Refusal, words: &Words) -> String {
        match (refusal, self.latest_vault()) {
            (Refusal::Rogue(refusal), _) => self.rogue().explain(refusal, words),
            (Refusal::Army(refusal), _) => self.army().explain(refusal, words),
            (Refusal::Puzzle(refusal), Some(vault)) => vault.puzzle().explain(refusal, words),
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
