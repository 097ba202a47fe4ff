//! The battle that ends an act, and the way on to the next.

use undercroft_army as army;
use undercroft_engine::content::Id;
use undercroft_engine::{Game, Status};
use undercroft_rogue::{Dungeon, Hero, StatChange};

use super::{Campaign, Mode, Phase, relay};
use crate::{Boon, Crossing, Event, Refusal};

impl Campaign {
    pub(super) fn return_to_army(&mut self, events: &mut Vec<Event>) {
        let advantage = self.view().advantage();
        let coins = self.rogue.change_hero(|hero, _| std::mem::take(&mut hero.coins));
        self.army.add_coins(coins);
        self.army.set_advantage(advantage);
        self.deeds.coins_brought = self.deeds.coins_brought.saturating_add(coins);
        self.phase = Phase::Battle;
        self.pass_turns(1);
        events.push(Crossing::BattleBegan { act: self.act + 1, coins, advantage }.into());
        if self.army.is_stranded() {
            events.push(Crossing::NoArmy.into());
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
            // To the army a stage is a whole game, but `won` must not be heard before the end.
            events.pop_if(|event| *event == Event::Army(army::Event::Won));
        }
        events.push(Crossing::ActWon { act: self.act + 1 }.into());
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

    pub(super) fn take_boon(&mut self, id: &Id, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let offered = self.view().boons_offered().find(|&(offered, _)| offered == id);
        let boon = offered.ok_or(Refusal::NoSuchBoon)?.1.clone();
        self.rogue.change_hero(|hero, dungeon| boon.bestow(hero, dungeon));
        self.deeds.boons.push(id.clone());
        self.pass_turns(1);
        events.push(Crossing::BoonTaken { boon: id.clone() }.into());
        self.begin_next_act(events);
        Ok(())
    }

    fn begin_next_act(&mut self, events: &mut Vec<Event>) {
        let rates = self.saga.rates;
        self.army.next_stage();
        if rates.army_rests {
            self.army.rest();
        }
        let healed = self.rogue.change_hero(|hero, _| {
            hero.cure();
            hero.heal((i64::from(hero.max_health()) * i64::from(rates.hero_rest) / 100) as i32)
        });
        (self.act, self.phase) = (self.act + 1, Phase::Dungeon);
        self.guards.take();
        events.push(Crossing::ActBegan { act: self.act + 1, healed }.into());
        relay(
            &mut self.rogue,
            &undercroft_rogue::Action::Descend,
            Mode::Plain,
            events,
            Event::Rogue,
        )
        .expect("he has stood on the open stairs since the battle began");
    }
}

impl Boon {
    /// Gives it to a hero.
    pub fn bestow(&self, hero: &mut Hero, dungeon: &Dungeon) {
        let changes = self.stats.iter().filter_map(|(stat, gain)| {
            Some(StatChange { stat: dungeon.stats().position(stat.as_str())?, amount: gain.0 })
        });
        hero.change_stats(dungeon, &changes.collect::<Vec<_>>());
        hero.lockpicks = hero.lockpicks.saturating_add(self.lockpicks);
        hero.max_potions = hero.max_potions.saturating_add(self.potion_room);
    }
}
