//! The battle phase: the army ends an act, and the next begins.

use undercroft_army as army;
use undercroft_engine::{Game, Status};
use undercroft_rogue::Action::Descend;

use super::{Campaign, Mode, OutlookCache, Phase, relay};
use crate::{CampaignEvent, Event, Refusal};

impl Campaign {
    pub(super) fn begin_battle(&mut self, events: &mut Vec<Event>) {
        let advantage = self.view().advantage();
        let coins = self.rogue.change_hero(|hero, _| std::mem::take(&mut hero.coins));
        self.army.add_coins(coins);
        self.army.set_advantage(advantage);
        self.totals.coins_brought = self.totals.coins_brought.saturating_add(coins);
        self.phase = Phase::Battle;
        self.pass_turns(1);
        events.push(CampaignEvent::BattleBegan { act: self.act + 1, coins, advantage }.into());
        if self.army.is_stranded() {
            events.push(CampaignEvent::NoArmy.into());
        }
    }

    pub(super) fn give_order(
        &mut self,
        order: &army::Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.would_strand(order) {
            return Err(Refusal::WouldLeaveNoArmy);
        }
        let turns =
            relay(&mut self.army, order, mode, events, Event::Army).map_err(Refusal::Army)?;
        self.pass_turns(turns);
        if self.army.status() != Status::Won {
            return Ok(());
        }
        if !self.is_last_act() {
            // To the army a stage is a whole game, but `won` must not be reported before the end.
            events.pop_if(|event| *event == Event::Army(army::Event::Won));
        }
        events.push(CampaignEvent::ActWon { act: self.act + 1 }.into());
        match self.view().act().boons.is_empty() {
            _ if self.is_last_act() => {}
            true => self.begin_next_act(events),
            false => self.phase = Phase::Boon,
        }
        Ok(())
    }

    /// Whether an order, such as lightning bought with the last coins, leaves no way on but `undo`.
    pub(super) fn would_strand(&self, order: &army::Action) -> bool {
        self.army.unit_count() == 0
            && self.army.preview(order).is_ok_and(|after| after.is_stranded())
    }

    pub(super) fn begin_next_act(&mut self, events: &mut Vec<Event>) {
        let rates = self.content.rates;
        self.army.next_stage();
        if rates.army_rests {
            self.army.rest();
        }
        let healed = self.rogue.change_hero(|hero, _| {
            hero.cure();
            hero.heal((i64::from(hero.max_health()) * i64::from(rates.hero_rest) / 100) as i32)
        });
        (self.act, self.phase) = (self.act + 1, Phase::Dungeon);
        self.cache = OutlookCache::default();
        events.push(CampaignEvent::ActBegan { act: self.act + 1, healed }.into());
        relay(&mut self.rogue, &Descend, Mode::Plain, events, Event::Rogue)
            .expect("the hero has stood on the open stairs since the battle began");
    }
}
