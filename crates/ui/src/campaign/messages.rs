//! Events in words.

use undercroft_campaign::{CampaignEvent, Event, VaultEnd};
use undercroft_puzzle::actor::Actor;
use undercroft_rogue as rogue;

use super::CampaignText;
use crate::{Audience, Narrated, Paragraph, Presented, Tone, say};

impl CampaignText<'_> {
    /// Hands each run of an inner game's events to that game, and words the rest.
    pub fn messages(self, events: &[Event], audience: Audience) -> Vec<Paragraph> {
        let mut messages = Vec::new();
        let same_source =
            |one: &Event, next: &Event| std::mem::discriminant(one) == std::mem::discriminant(next);
        for run in events.chunk_by(same_source) {
            messages.extend(match (&run[0], self.view.vault()) {
                (Event::Rogue(_), _) => self.in_dungeon(&Event::of_rogue(run), audience),
                (Event::Army(_), _) => {
                    self.game.army().event_messages(&Event::of_army(run), audience, self.words)
                }
                (Event::Puzzle(_), Some(vault)) => {
                    vault.puzzle.event_messages(&Event::of_puzzle(run), audience, self.words)
                }
                // The puzzle would call a vault's end the end of the game.
                (Event::Puzzle(_), None) => Vec::new(),
                (Event::Campaign(_), _) => self.own_messages(run),
            });
        }
        messages
    }

    fn in_dungeon(self, events: &[rogue::Event], audience: Audience) -> Vec<Paragraph> {
        let mut messages = self.game.rogue().event_messages(events, audience, self.words);
        let found_coins = |event: &rogue::Event| matches!(event, rogue::Event::Coins { .. });
        let reached = |event: &rogue::Event| matches!(event, rogue::Event::Reached { .. });
        if events.iter().any(found_coins) {
            messages.push(self.outlook_line());
        }
        if events.iter().any(reached)
            && let Some((_, kind)) = self.view.vault_here()
        {
            let most = kind.best_prize().total();
            let offer = say!(self.words, "campaign-at-vault", most);
            messages.push(Paragraph::new(offer, Tone::Cyan));
        }
        messages
    }

    /// The messages for the campaign's own events among these.
    pub fn own_messages(self, events: &[Event]) -> Vec<Paragraph> {
        let own = events.iter().filter_map(Event::try_as_campaign_ref);
        own.flat_map(|event| self.own_event(event)).collect()
    }

    fn own_event(self, event: &CampaignEvent) -> Vec<Paragraph> {
        let (words, content) = (self.words, self.view.content());
        let line = |text, tone| vec![Paragraph::new(text, tone)];
        match *event {
            CampaignEvent::VaultEntered { .. } => self.vault_opening(),
            CampaignEvent::ExtraForfeited => line(say!(words, "campaign-forfeited"), Tone::Warning),
            CampaignEvent::VaultEnded { end, captives } => {
                let mut text = vec![self.vault_ending(end)];
                if !captives.is_empty() {
                    let freed = say!(words, "campaign-freed", units = self.units(captives));
                    text.extend([Paragraph::new(freed, Tone::Good), self.outlook_line()]);
                }
                text
            }
            CampaignEvent::AdvantageChanged { percent } => {
                let tone = if percent > 0 { Tone::Good } else { Tone::Warning };
                let change = say!(words, "campaign-advantage-changed", percent);
                vec![Paragraph::new(change, tone), self.outlook_line()]
            }
            CampaignEvent::BattleBegan { coins, advantage, .. } => {
                let army = self.game.army();
                let captives = army.volunteers().total();
                let mut brought = vec![say!(words, "campaign-brought", coins, captives)];
                brought.push(say!(words, "campaign-army-coins", coins = army.coins()));
                if advantage > 0 {
                    brought.push(say!(words, "campaign-advantage-changed", percent = advantage));
                }
                let story = self.passage(&self.view.act().muster);
                story.into_iter().chain([Paragraph::new(brought.join(" "), Tone::Good)]).collect()
            }
            CampaignEvent::NoArmy => line(say!(words, "campaign-no-army"), Tone::Bad),
            CampaignEvent::ActWon { act } => {
                Vec::from_iter(self.passage(&content.acts[act - 1].closing))
            }
            CampaignEvent::BoonTaken { ref boon } => {
                let name = words.name(&content.boons[boon].name);
                line(say!(words, "campaign-boon-taken", name), Tone::Good)
            }
            CampaignEvent::ActBegan { healed, .. } => {
                let rested = (healed > 0).then(|| say!(words, "campaign-rested", health = healed));
                let rested = rested.map(|text| Paragraph::new(text, Tone::Good));
                let title = Paragraph::heading(self.act_title());
                rested.into_iter().chain([title]).chain(self.act_opening()).collect()
            }
        }
    }

    /// The act's story, and what the army lacks.
    pub fn act_opening(self) -> Vec<Paragraph> {
        let story = self.passage(&self.view.act().opening);
        let coming = say!(self.words, "campaign-coming", monster = self.monster_name());
        let mut outlook = Paragraph::new(coming + " ", Tone::Strong);
        outlook.spans.extend(self.outlook_line().spans);
        story.into_iter().chain([outlook]).collect()
    }

    /// The goal of the current vault.
    pub fn vault_opening(self) -> Vec<Paragraph> {
        let Some(vault) = self.view.vault() else { return Vec::new() };
        let mut text = vault.puzzle.introduction(self.words);
        if vault.has_extra() {
            let goal = say!(self.words, "campaign-vault-goal", health = vault.best_health());
            text.push(Paragraph::new(goal, Tone::Cyan));
        }
        text
    }

    fn vault_ending(self, end: VaultEnd) -> Paragraph {
        let words = self.words;
        match (end, self.game.latest_vault()) {
            (VaultEnd::Solved, Some(vault)) => {
                let (health, best) = (vault.puzzle.engine().hero().health(), vault.best_health());
                let id =
                    if health < best { "campaign-vault-solved" } else { "campaign-vault-perfect" };
                say!(words, id, health, best).into()
            }
            (VaultEnd::Failed, _) => {
                Paragraph::new(say!(words, "campaign-vault-failed"), Tone::Warning)
            }
            _ => Paragraph::new(say!(words, "campaign-vault-left"), Tone::Warning),
        }
    }
}
