//! The campaign for a player who sees no screen, and the story of a whole run.

use undercroft_campaign::{Action, Campaign, Phase};
use undercroft_engine::{Game, Status};

use super::Teller;
use crate::army::looks;
use crate::{Hint, Narrated, Paragraph, Tone, Words, say};

/// The game that is being played, or after a victory the army.
fn present(campaign: &Campaign) -> &dyn Narrated {
    match campaign.view().vault() {
        Some(vault) => vault.puzzle(),
        None if campaign.view().phase() == Phase::Dungeon => campaign.rogue(),
        None => campaign.army(),
    }
}

impl Narrated for Campaign {
    fn introduction(&self, words: &Words) -> Vec<Paragraph> {
        let (teller, act) = (Teller::new(self, words), self.view().act());
        let story = match self.view().phase() {
            Phase::Dungeon => return teller.act_opening(),
            Phase::Vault => teller.vault_opening(),
            Phase::Battle => Vec::from_iter(teller.passage(&act.muster)),
            Phase::Boon => Vec::from_iter(teller.passage(&act.closing)),
        };
        std::iter::once(Paragraph::heading(teller.act_title())).chain(story).collect()
    }

    fn summary(&self, words: &Words) -> Vec<Paragraph> {
        let (teller, view) = (Teller::new(self, words), self.view());
        let mut text = match view.vault() {
            _ if view.phase() == Phase::Boon => return teller.boons_by_line(),
            Some(vault) if vault.puzzle().turn() == 0 => return self.look(words),
            _ => present(self).summary(words),
        };
        text.extend(teller.ways_across());
        text
    }

    fn look(&self, words: &Words) -> Vec<Paragraph> {
        let (teller, view) = (Teller::new(self, words), self.view());
        let mut text = match view.phase() {
            Phase::Boon => return teller.boons_by_line(),
            _ => present(self).look(words),
        };
        match (view.phase(), view.vault()) {
            (Phase::Dungeon, _) => {
                text.push(Paragraph::heading(teller.act_title()));
                text.extend(teller.muster_roll().into_iter().chain(teller.counsel()));
                text.extend(
                    view.vault_here().into_iter().flat_map(|(_, it)| teller.vault_offer(it)),
                );
                text.extend(teller.ways_across());
            }
            (_, Some(vault)) => {
                text.push(looks::difficulty_entry(self.army(), words));
                text.extend(teller.prize(vault.kind(), vault.has_extra()));
                text.push(say!(words, "campaign-type-leave").into());
            }
            _ => {}
        }
        text.retain(|paragraph| *paragraph != Paragraph::default());
        text
    }

    fn ending(&self, words: &Words) -> Vec<Paragraph> {
        let teller = Teller::new(self, words);
        let mut text = match self.view().phase() {
            Phase::Battle => self.army().ending(words),
            Phase::Dungeon | Phase::Vault | Phase::Boon => {
                crate::rogue::ending(self.rogue(), self.turns_taken(), words)
            }
        };
        // To the army, a battle that cannot begin is one that was given up.
        if self.view().phase() == Phase::Battle && self.army().is_stranded() {
            text[0] = say!(words, "campaign-no-army").into();
        }
        if self.status() == Status::Won {
            text.extend(teller.passage(&self.view().act().closing));
        }
        if text.last().is_some_and(|last| last.term.is_none()) {
            text.push(Paragraph::default());
        }
        text.extend(teller.deeds());
        text
    }

    fn help_topics(&self) -> Vec<&'static str> {
        [vec![Self::KIND], present(self).help_topics()].concat()
    }

    fn hint(&self, words: &Words) -> Result<Hint, String> {
        match self.view().phase() {
            Phase::Battle => self.army().hint(words),
            _ => Err(say!(words, "campaign-no-hints")),
        }
    }

    fn figures(&self) -> Option<Vec<(&'static str, i64)>> {
        let slain = ("army-slain", self.acts_won() as i64);
        Some(std::iter::once(slain).chain(self.rogue().figures()?).collect())
    }
}

impl Teller<'_> {
    /// The lines that would take him from the dungeon to another game now.
    fn ways_across(self) -> Vec<Paragraph> {
        let enter = self.view.vault_here().map(|_| say!(self.words, "campaign-type-enter").into());
        let march = self.view.can_march().then(|| {
            [
                Paragraph::new(say!(self.words, "campaign-type-descend"), Tone::Warning),
                self.verdict(),
            ]
        });
        enter.into_iter().chain(march.into_iter().flatten()).collect()
    }

    fn boons_by_line(self) -> Vec<Paragraph> {
        let boons = self.view.boons_offered().map(|(id, boon)| {
            let text =
                format!("{}. {}", self.words.name(&boon.name), self.boon_changes(boon).join(", "));
            Paragraph::entry(self.game.write(&Action::Boon(id.clone())), text)
        });
        std::iter::once(Paragraph::heading(say!(self.words, "campaign-choose-boon")))
            .chain(boons)
            .collect()
    }

    /// What the campaign has come to, as a table.
    pub fn deeds(self) -> Vec<Paragraph> {
        let (words, deeds, saga) = (self.words, self.view.deeds(), self.view.saga());
        let out_of = |part: u64, all: u64| say!(words, "campaign-out-of", part = part, all = all);
        let boons: Vec<_> =
            deeds.boons.iter().map(|id| words.name(&saga.boons()[id].name)).collect();
        let vaults = say!(
            words,
            "campaign-vault-tally",
            solved = deeds.vaults_solved,
            entered = deeds.vaults_entered,
            freed = deeds.captives_freed,
        );
        let entries = [
            ("campaign-term-reached", self.act_title()),
            (
                "campaign-term-monsters",
                out_of(self.game.acts_won() as u64, saga.acts().len() as u64),
            ),
            ("campaign-term-vaults", vaults),
            ("campaign-term-boons", boons.join(", ")),
        ];
        let entries = entries.into_iter().filter(|(_, text)| !text.is_empty());
        entries.map(|(term, text)| Paragraph::entry(say!(words, term), text)).collect()
    }
}
