//! The rules, on a state that has no names in it. Play, the forecast and the planner all run on it.

mod nesting;
mod refusal;
mod round;
mod rules;
mod tree;
mod wounds;

pub use refusal::Refusal;
pub use round::Blow;
pub(crate) use round::{Hit, RoundOutcome};
pub(crate) use rules::Rules;
use serde::{Deserialize, Serialize};
pub(crate) use tree::{Node, Troops};
use undercroft_engine::Status;

use crate::content::MAX_POISON_ROUNDS;
use crate::{Counts, Kind};

/// The most units that the troops may have.
pub const MAX_UNITS: u32 = 100_000;

/// How far this round's recruiting has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Recruiting {
    #[default]
    NotBegun,
    /// This round's squad is the last node of the tree, and can still be added to.
    Open,
    Closed,
}

/// All of a battle but the troops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BattleState {
    pub status: Status,
    pub round: u64,
    pub coins: u64,
    /// The present monster, from 0.
    pub monster: usize,
    /// Whether the present monster's death wins, though others are to come.
    pub in_stages: bool,
    pub monster_health: u64,
    /// How many blows the present monster has dealt.
    #[serde(rename = "monster_age")]
    pub monster_blows: u64,
    /// What the doses given so far will deal in this round and in each of the next.
    pub poison: [u64; MAX_POISON_ROUNDS],
    /// The percentage added to the troops' damage against the present monster.
    pub advantage: u32,
    pub volunteers: Counts,
    #[serde(rename = "muster")]
    pub recruiting: Recruiting,
    /// The label of the next new squad or army.
    #[serde(skip)]
    pub next_label: u32,
}

/// A position in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub state: BattleState,
    pub troops: Troops,
}

impl Battle {
    pub fn new(rules: &Rules) -> Self {
        let (coins, monster_health) = (rules.scenario.draft().coins, rules.monsters()[0].health);
        let state = BattleState { round: 1, coins, monster_health, ..BattleState::default() };
        Self { state, troops: Troops::default() }
    }

    /// Copies another battle into this one, reusing its allocations.
    pub fn copy_from(&mut self, other: &Self) {
        self.state = other.state;
        self.troops.nodes.clone_from(&other.troops.nodes);
        self.troops.health.clone_from(&other.troops.health);
    }

    /// How many more units fit under the limit, with the volunteers counted in.
    pub fn room(&self) -> u64 {
        let present = self.troops.health.len() as u64 + self.state.volunteers.total();
        u64::from(MAX_UNITS).saturating_sub(present)
    }

    /// The most units of a kind that could be bought together with some others.
    pub fn affordable(&self, rules: &Rules, kind: Kind, others: Counts) -> u32 {
        let room = if rules.sells(kind) { self.room().saturating_sub(others.total()) } else { 0 };
        let coins = self.state.coins.saturating_sub(others.weighted_sum(&rules.price));
        coins.checked_div(rules.price[kind as usize]).unwrap_or(room).min(room) as u32
    }

    /// What recruiting these units would cost, or why it cannot be done.
    pub fn check_recruit(&self, rules: &Rules, units: Counts) -> Result<u64, Refusal> {
        if self.state.recruiting == Recruiting::Closed {
            return Err(Refusal::RecruitingClosed);
        }
        if let Some((kind, _)) = units.present().find(|&(kind, _)| !rules.sells(kind)) {
            return Err(Refusal::NoSuchUnit { kind });
        }
        let joining = units.total() + self.state.volunteers.total();
        if joining == 0 {
            return Err(Refusal::EmptySquad);
        }
        if joining + self.troops.health.len() as u64 > MAX_UNITS.into() {
            return Err(Refusal::TooManyUnits { limit: MAX_UNITS });
        }
        self.state.afford(units.weighted_sum(&rules.price))
    }

    /// Buys units for this round's squad, which the volunteers join, and returns the cost.
    pub fn recruit(&mut self, rules: &Rules, units: Counts) -> Result<u64, Refusal> {
        let cost = self.check_recruit(rules, units)?;
        self.state.coins -= cost;
        if self.state.recruiting == Recruiting::NotBegun {
            self.state.recruiting = Recruiting::Open;
            self.troops.nodes.push(Node { label: self.state.take_label(), ..Node::default() });
        }
        self.troops.add_units(rules, units.plus(std::mem::take(&mut self.state.volunteers)));
        Ok(cost)
    }

    /// Whether two or more siblings, in tree order, may be merged.
    pub fn check_merge(&self, rules: &Rules, members: &[usize]) -> Result<(), Refusal> {
        if self.troops.depth_after_merge(members) > rules.max_depth {
            return Err(Refusal::TooDeep { limit: rules.max_depth });
        }
        Ok(())
    }

    /// Merges two or more siblings, given in tree order.
    pub fn merge(&mut self, rules: &Rules, members: &[usize]) -> Result<(), Refusal> {
        self.check_merge(rules, members)?;
        self.rearrange(|troops, state| troops.merge(members, state.take_label()));
        Ok(())
    }

    /// Rebuilds the tree with the strongest deepest, whether or not that adds damage.
    pub fn regroup(&mut self, rules: &Rules) {
        self.rearrange(|troops, state| {
            let nesting = troops.unnest(rules);
            let outer = troops.weakest(rules, &nesting);
            troops.nest(nesting, &outer, || state.take_label());
        });
    }

    /// Rebuilds the tree with the nodes of these labels outermost, whether or not that adds
    /// damage. A refusal may leave the armies disbanded, so it is for a copy of the game's battle.
    pub fn nest(&mut self, rules: &Rules, outer: &[u32]) -> Result<(), Refusal> {
        self.rearrange(|troops, state| {
            let nesting = troops.unnest(rules);
            if !troops.can_nest(&nesting, outer) {
                return Err(Refusal::CannotNest);
            }
            troops.nest(nesting, outer, || state.take_label());
            Ok(())
        })
    }

    pub fn check_disband(&self, rules: &Rules) -> Result<(), Refusal> {
        if !rules.allows_disbanding() {
            return Err(Refusal::NoDisbanding);
        }
        if self.troops.nodes.len() == 1 { Err(Refusal::LastSquad) } else { Ok(()) }
    }

    /// Disbands an army or a squad, and returns the refund.
    pub fn disband(&mut self, rules: &Rules, index: usize) -> Result<u64, Refusal> {
        self.check_disband(rules)?;
        let refund = self.troops.refund(rules, index);
        self.state.earn(refund);
        self.rearrange(|troops, _| troops.disband(index));
        Ok(refund)
    }

    /// Changes the tree, and ends the recruiting if this round's squad is merged or gone.
    fn rearrange<T>(&mut self, change: impl FnOnce(&mut Troops, &mut BattleState) -> T) -> T {
        let last = self.troops.nodes.last().copied();
        let outcome = change(&mut self.troops, &mut self.state);
        if self.state.recruiting == Recruiting::Open && self.troops.nodes.last().copied() != last {
            self.state.recruiting = Recruiting::Closed;
        }
        outcome
    }

    /// The price of a potion, or why none can be bought.
    pub fn check_potion(&self, rules: &Rules) -> Result<u64, Refusal> {
        let potion = rules.potion.ok_or(Refusal::NoPotion)?;
        self.check_troops()?;
        self.state.afford(potion.price)
    }

    /// Buys a potion, and returns how much it healed. `on_cured` is as for [`Troops::heal_all`].
    pub fn potion(
        &mut self,
        rules: &Rules,
        on_cured: impl FnMut(usize, u32),
    ) -> Result<u64, Refusal> {
        self.state.coins -= self.check_potion(rules)?;
        Ok(self.troops.heal_all(rules, rules.potion_healing(), on_cured))
    }

    /// The price of lightning, or why none can be bought.
    pub fn check_lightning(&self, rules: &Rules) -> Result<u64, Refusal> {
        self.state.afford(rules.lightning.ok_or(Refusal::NoLightning)?.price)
    }

    pub fn lightning(&mut self, rules: &Rules) -> Result<Hit, Refusal> {
        self.state.coins -= self.check_lightning(rules)?;
        Ok(self.state.hurt_monster(rules, rules.lightning.map_or(0, |bolt| bolt.damage)))
    }

    pub fn check_troops(&self) -> Result<(), Refusal> {
        if self.troops.nodes.is_empty() { Err(Refusal::NoTroops) } else { Ok(()) }
    }
}

impl BattleState {
    /// The monster whose death wins.
    pub fn last_monster(&self, rules: &Rules) -> usize {
        if self.in_stages { self.monster } else { rules.monsters().len() - 1 }
    }

    pub fn earn(&mut self, coins: u64) {
        self.coins = self.coins.saturating_add(coins);
    }

    fn afford(&self, cost: u64) -> Result<u64, Refusal> {
        let coins = self.coins;
        if cost <= coins { Ok(cost) } else { Err(Refusal::TooFewCoins { cost, coins }) }
    }

    fn take_label(&mut self) -> u32 {
        self.next_label += 1;
        self.next_label - 1
    }
}
