//! The bots of the campaign, and what is noted of its games.

mod bot;

use std::sync::Arc;

use bot::CampaignBot;
use undercroft_campaign::{Campaign, CampaignContent, CampaignEvent, Event, VaultEnd};
use undercroft_engine::{Difficulty, Game};
use undercroft_rogue::Rogue;

use crate::{BotMaker, Notes, Simulated};

impl Simulated for Campaign {
    const BOTS: &'static [&'static str] = &["careful", "skipper"];
    const TURN_LIMIT: u64 = Rogue::TURN_LIMIT;
    const STAGE: &'static str = Rogue::STAGE;

    fn bot(name: &str, _: &Arc<CampaignContent>, _: Difficulty) -> Option<BotMaker<Self>> {
        let enters_vaults = match name {
            "careful" => true,
            "skipper" => false,
            _ => return None,
        };
        Some(Box::new(move |_| Box::new(CampaignBot::new(enters_vaults))))
    }

    fn stage(&self) -> usize {
        self.rogue().stage()
    }

    fn gauges(&self) -> Vec<(&'static str, i64)> {
        let coins = i64::try_from(self.view().coins()).unwrap_or(i64::MAX);
        let units = self.army().unit_count() as i64 + self.army().volunteers().total() as i64;
        let mut gauges = self.rogue().gauges();
        gauges.extend([("coins", coins), ("units", units)]);
        gauges
    }

    fn observe_start(&self, notes: &mut Notes) {
        self.rogue().observe_start(notes);
    }

    fn observe(&self, events: &[Event], notes: &mut Notes) {
        for event in events {
            match event {
                Event::Rogue(event) => self.rogue().observe(std::slice::from_ref(event), notes),
                // The last `won` would add only the last battle's rounds.
                Event::Army(undercroft_army::Event::Won) => {}
                Event::Army(event) => self.army().observe(std::slice::from_ref(event), notes),
                Event::Campaign(CampaignEvent::VaultEnded { end: VaultEnd::Solved, captives }) => {
                    notes.count("vaults", 1);
                    notes.count("captives", captives.total());
                }
                Event::Campaign(CampaignEvent::BattleBegan { coins, .. }) => {
                    notes.count("coins", *coins)
                }
                Event::Campaign(CampaignEvent::ActWon { .. }) => {
                    notes.count("rounds", self.army().round())
                }
                Event::Campaign(CampaignEvent::BoonTaken { boon }) => {
                    notes.had(boon.as_str(), &self.view().content().boons[boon].name);
                }
                Event::Puzzle(_) | Event::Campaign(_) => {}
            }
        }
    }
}
