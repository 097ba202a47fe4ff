//! The campaign's view models, controls and wording. Whatever happens inside one of the three
//! games is left to that game's own.

mod battle;
mod boon;
mod controls;
mod describe;
mod dialogs;
mod dungeon;
mod messages;
mod phase;
mod scene;
mod vault;

pub use controls::{COUNCIL, CampaignControls, VAULT};
use itertools::Itertools;
pub use scene::{Scene, Strip};
pub use undercroft_campaign::Phase;
use undercroft_campaign::{Action, Campaign, Event, Refusal};
use undercroft_engine::{Game, Status};

use self::battle::BattleUi;
use self::boon::BoonUi;
use self::describe::CampaignText;
use self::dungeon::DungeonUi;
use self::phase::PhaseUi;
use self::vault::VaultUi;
use crate::{AnyAction, Audience, Hint, Narrated, Paragraph, Presented, Words, say};

/// The one place where the screens and the line modes ask for the phase.
fn phase_ui(game: &Campaign) -> Box<dyn PhaseUi<'_> + '_> {
    match game.view().phase() {
        Phase::Dungeon => Box::new(DungeonUi { game }),
        Phase::Vault => {
            let vault = game.latest_vault().expect("this phase begins with a vault");
            Box::new(VaultUi { game, vault })
        }
        Phase::Battle => Box::new(BattleUi { game }),
        Phase::Boon => Box::new(BoonUi { game }),
    }
}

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
        CampaignText::new(self, words).messages(events, audience)
    }

    fn refusal_message(&self, refusal: &Refusal, words: &Words) -> String {
        match (refusal, self.latest_vault()) {
            (Refusal::Rogue(refusal), _) => self.rogue().refusal_message(refusal, words),
            (Refusal::Army(refusal), _) => self.army().refusal_message(refusal, words),
            (Refusal::Puzzle(refusal), Some(vault)) => vault.puzzle.refusal_message(refusal, words),
            (Refusal::Puzzle(_) | Refusal::NoVaultHere, _) => say!(words, "campaign-no-vault-here"),
            (Refusal::GameOver, _) => say!(words, "game-is-over"),
            (Refusal::NotNow(phase), _) => say!(words, "campaign-not-now", phase = phase.word()),
            (Refusal::NoSuchBoon, _) => {
                let offered = self.view().boons_offered().map(|(id, _)| id.as_str()).join(", ");
                say!(words, "campaign-no-such-boon", offered)
            }
            (Refusal::WouldLeaveNoArmy, _) => say!(words, "campaign-would-leave-no-army"),
        }
    }

    /// The bestiary grows here too. A vault is no level of the book, so it leaves no mark.
    fn marks(&self, events: &[Event], marks: &mut Vec<(String, i64)>) {
        self.rogue().marks(&Event::of_rogue(events), marks);
    }
}

impl Narrated for Campaign {
    fn introduction(&self, words: &Words) -> Vec<Paragraph> {
        let text = CampaignText::new(self, words);
        [vec![Paragraph::heading(text.act_title())], phase_ui(self).introduction(text)].concat()
    }

    fn summary(&self, words: &Words) -> Vec<Paragraph> {
        phase_ui(self).summary(CampaignText::new(self, words))
    }

    fn look(&self, words: &Words) -> Vec<Paragraph> {
        let mut lines = phase_ui(self).look(CampaignText::new(self, words));
        lines.retain(|line| *line != Paragraph::default());
        lines
    }

    fn ending(&self, words: &Words) -> Vec<Paragraph> {
        let text = CampaignText::new(self, words);
        let mut lines = phase_ui(self).ending(text);
        if self.status() == Status::Won {
            lines.extend(text.passage(&self.view().act().closing));
        }
        if lines.last().is_some_and(|last| last.term.is_none()) {
            lines.push(Paragraph::default());
        }
        lines.extend(text.totals());
        lines
    }

    fn help_topics(&self) -> Vec<&'static str> {
        [vec![Self::KIND], phase_ui(self).inner().help_topics()].concat()
    }

    fn is_ready(&self) -> bool {
        !phase_ui(self).is_searching()
    }

    fn hint(&self, words: &Words) -> Result<Hint, String> {
        phase_ui(self).hint(CampaignText::new(self, words))
    }

    fn figures(&self) -> Option<Vec<(&'static str, i64)>> {
        let slain = ("army-slain", self.acts_won() as i64);
        Some(std::iter::once(slain).chain(self.rogue().figures()?).collect())
    }
}
