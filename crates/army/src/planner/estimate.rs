//! How promising a position is: the rounds that a rough model of the game needs to win from it.
//!
//! The model has no units, only pools, and buys fractions. It never dies: what its pools cannot
//! take it pays for in coins, and what it cannot pay costs it damage. So a small change in a
//! position makes a small change in its estimate, which is what a beam needs. All amounts are in
//! [`PARTS`] and saturate, which for absurd numbers only makes plans worse.

use crate::battle::{Battle, Rules};
use crate::content::percent_of;
use crate::{Blow, Counts, Kind};

const PARTS: u64 = 256;
/// How many rounds the model plays before it extrapolates.
const HORIZON: u64 = 32;
/// The percentage of a potion that is not wasted.
const POTION_USE: u64 = 70;
/// The percentage of their health that units lose to spread blows before they begin to die.
const SLACK: u64 = 60;
/// The damage lost for a coin that is lacking, as a percentage of what a coin buys.
const DEBT_COST: u64 = 150;

fn parts(amount: u64) -> u64 {
    amount.saturating_mul(PARTS)
}

/// `amount` × `times` ÷ `over`.
fn scaled(amount: u64, times: u64, over: u64) -> u64 {
    amount.saturating_mul(times) / over.max(1)
}

/// Takes what a pool can give, and returns how much is still missing.
fn withdraw(pool: &mut u64, amount: u64) -> u64 {
    let taken = amount.min(*pool);
    *pool -= taken;
    amount - taken
}

/// What a coin buys, and other numbers that hold for a whole search.
#[derive(Clone, Debug)]
pub(super) struct Model {
    guard_per_coin: u64,
    potion_per_coin: u64,
    damage_per_coin: u64,
    /// The slack that comes with that damage.
    slack_per_coin: u64,
    lightning_per_coin: u64,
    income: u64,
    is_spread: bool,
    /// What the poison of one unit of each kind deals in a round, once it has built up.
    poison_rate: [u64; 4],
    /// What that falls short by while it builds up.
    poison_delay: [u64; 4],
    /// The health of the monsters that come after each.
    health_to_come: Vec<u64>,
}

/// The troops, as the model sees them.
struct Pools {
    coins: u64,
    /// The health of the giants.
    guard: u64,
    /// What spread blows can take from the others before they begin to die.
    slack: u64,
    damage: u64,
    healing: u64,
}

impl Model {
    pub fn new(rules: &Rules, battle: &Battle) -> Self {
        let per_coin = |amount: u64, price: u64| parts(amount) / price.max(1);
        let health =
            |kind: Kind| per_coin(rules.health[kind as usize].into(), rules.price[kind as usize]);
        let poison_rate = rules.poison.map(|dose| u64::from(dose.damage) * u64::from(dose.rounds));
        let worth = |kind: Kind| {
            let (at, armies) = (kind as usize, 0..rules.max_depth.min(3));
            let direct =
                armies.fold(parts(rules.damage[at]), |sum, _| percent_of(sum, rules.army_percent));
            direct.saturating_add(parts(poison_rate[at]) / 4 * 3) / rules.price[at].max(1)
        };
        let attacker =
            Kind::ALL.into_iter().max_by_key(|&kind| worth(kind)).unwrap_or(Kind::Archer);
        let monsters = &rules.monsters()[..=battle.state.last_monster(rules)];
        let mut health_to_come = vec![0_u64; monsters.len()];
        for (index, monster) in monsters.iter().enumerate().skip(1).rev() {
            health_to_come[index - 1] = health_to_come[index].saturating_add(parts(monster.health));
        }
        let delay =
            |at: usize| poison_rate[at] * u64::from(rules.poison[at].rounds.saturating_sub(1)) / 2;
        let potion = rules.potion.map_or(0, |potion| per_coin(potion.healing, potion.price));
        Self {
            guard_per_coin: health(Kind::Giant).max(health(attacker)),
            potion_per_coin: percent_of(potion, POTION_USE).max(health(attacker)),
            damage_per_coin: worth(attacker),
            slack_per_coin: percent_of(health(attacker), SLACK),
            lightning_per_coin: rules.lightning.map_or(0, |bolt| per_coin(bolt.damage, bolt.price)),
            income: parts(rules.scenario.draft().income),
            is_spread: rules.kill_order.is_none(),
            poison_rate,
            poison_delay: std::array::from_fn(delay),
            health_to_come,
        }
    }

    /// The rounds still needed, in parts. Less is better.
    pub fn estimate(&self, rules: &Rules, battle: &Battle) -> u64 {
        let (state, counts, monsters) = (&battle.state, battle.troops.counts(), rules.monsters());
        let mut pools = self.pools(rules, battle, counts);
        let delay = counts.weighted_sum(&self.poison_delay);
        let pending = state.poison.into_iter().fold(0, u64::saturating_add);
        let (mut index, mut age) = (state.monster, state.monster_blows);
        let mut health = parts(state.monster_health.saturating_add(delay).saturating_sub(pending));
        let mut left = 0;
        for round in 0..HORIZON {
            left = health.saturating_add(self.health_to_come[index]);
            let bolts = scaled(pools.coins, self.lightning_per_coin, PARTS);
            let all_out = pools.damage.saturating_add(bolts);
            if all_out >= left {
                return parts(round) + scaled(left, PARTS, all_out);
            }
            self.pay_for(monsters[index].blow_after(age), &mut pools);
            // Counting damage beyond a monster's health keeps the estimate smooth.
            let mut dealt = self.attack(&mut pools, left);
            age = age.saturating_add(1);
            while dealt >= health && index < state.last_monster(rules) {
                dealt -= health;
                pools.coins = pools.coins.saturating_add(parts(monsters[index].bounty));
                (index, age) = (index + 1, 1);
                health = parts(monsters[index].health.saturating_add(delay));
            }
            health = health.saturating_sub(dealt);
            pools.coins = pools.coins.saturating_add(self.income);
        }
        parts(HORIZON).saturating_add(scaled(left, PARTS, pools.damage))
    }

    fn pools(&self, rules: &Rules, battle: &Battle, counts: Counts) -> Pools {
        let (mut guard, mut healing, mut start) = (0, 0_u64, 0);
        let heaviest = rules.monsters()[battle.state.last_monster(rules)].damage;
        for node in &battle.troops.nodes {
            let giants = &battle.troops.health[start..][..node.counts[Kind::Giant] as usize];
            // Under a kill order, healers work only while the blows fall on their squad. Either
            // way they heal no more than their squad's share of a blow.
            if self.is_spread || (guard == 0 && !giants.is_empty()) {
                let sharing = if self.is_spread { counts.total() } else { node.size() as u64 };
                let share = scaled(heaviest, node.size() as u64, sharing);
                healing =
                    healing.saturating_add(node.counts.weighted_sum(&rules.healing).min(share));
            }
            guard += giants.iter().copied().map(u64::from).sum::<u64>();
            start += node.size();
        }
        let mut others = counts;
        others[Kind::Giant] = 0;
        let reserve = percent_of(others.weighted_sum(&rules.health.map(u64::from)), 100 - SLACK);
        let poison = counts.weighted_sum(&self.poison_rate);
        Pools {
            coins: parts(battle.state.coins),
            guard: parts(guard),
            slack: parts((battle.troops.total_health() - guard).saturating_sub(reserve)),
            damage: parts(battle.attack_damage(rules).saturating_add(poison)),
            healing: parts(healing),
        }
    }

    /// Meets a blow from the pools, then with coins, and last with the attackers themselves.
    fn pay_for(&self, blow: Blow, pools: &mut Pools) {
        let damage = parts(blow.damage);
        let (shortfall, per_coin) = if self.is_spread || blow.is_super {
            let healed = if self.is_spread { pools.healing } else { pools.healing / 2 };
            let damage = damage.saturating_sub(healed);
            let on_others = damage - damage / 8 + withdraw(&mut pools.guard, damage / 8);
            (withdraw(&mut pools.slack, on_others), self.potion_per_coin)
        } else {
            let shortfall = withdraw(&mut pools.guard, damage.saturating_sub(pools.healing));
            if pools.guard < damage {
                pools.healing = 0;
            }
            (shortfall, self.guard_per_coin)
        };
        if shortfall > 0 {
            let debt = withdraw(&mut pools.coins, scaled(shortfall, PARTS, per_coin));
            let lost = percent_of(scaled(debt, self.damage_per_coin, PARTS), DEBT_COST);
            pools.damage -= lost.min(pools.damage / 4);
        }
    }

    /// Buys attackers while they have time to pay better than lightning, and returns their damage.
    fn attack(&self, pools: &mut Pools, health_left: u64) -> u64 {
        let from_troops = health_left.saturating_mul(self.damage_per_coin);
        if from_troops > pools.damage.saturating_mul(self.lightning_per_coin) {
            let coins = std::mem::take(&mut pools.coins);
            pools.damage = pools.damage.saturating_add(scaled(coins, self.damage_per_coin, PARTS));
            pools.slack = pools.slack.saturating_add(scaled(coins, self.slack_per_coin, PARTS));
        }
        pools.damage
    }
}
