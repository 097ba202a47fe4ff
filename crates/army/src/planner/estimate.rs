//! How promising a position is: the rounds that a rough model of the game needs to win from it.
//!
//! The model has no units, only pools: the health of the giants, the health of the rest, and the
//! damage. It buys fractions of units, first enough giants for the next blow and then attackers.
//! All amounts are in [`PARTS`], and saturate, which for absurd numbers only makes plans worse.

use crate::battle::{Battle, Rules};
use crate::content::percent_of;
use crate::{Counts, Kind, Monster};

const PARTS: u64 = 256;
/// How many rounds the model plays before it extrapolates.
const HORIZON: u64 = 32;
/// The estimate for troops that die out is this, and the share of the monsters that outlives them.
const HOPELESS: u64 = 1 << 40;

fn parts(amount: u64) -> u64 {
    amount.saturating_mul(PARTS)
}

/// `amount` × `times` ÷ `over`.
fn scaled(amount: u64, times: u64, over: u64) -> u64 {
    amount.saturating_mul(times) / over.max(1)
}

/// What a coin buys, in parts.
#[derive(Clone, Debug)]
pub(super) struct Model {
    guard_per_coin: u64,
    damage_per_coin: u64,
    /// The health that comes with that damage.
    body_per_coin: u64,
    lightning_per_coin: u64,
    income: u64,
    /// What the poison of one unit of each kind deals in a round, once it has built up.
    venom: [u64; 4],
    /// What that falls short by while it builds up.
    venom_delay: [u64; 4],
    /// The health of the monsters that come after each.
    health_to_come: Vec<u64>,
}

/// The troops, as the model sees them.
struct Pools {
    coins: u64,
    guard: u64,
    body: u64,
    damage: u64,
    /// The part of the damage that is the giants'.
    guard_damage: u64,
    healing: u64,
}

impl Model {
    pub fn new(rules: &Rules, battle: &Battle) -> Self {
        let per_coin = |amount: u64, kind: Kind| parts(amount) / rules.price[kind as usize].max(1);
        let venom = rules.poison.map(|dose| u64::from(dose.damage) * u64::from(dose.rounds));
        let nested = |damage| {
            (0..rules.max_depth.min(3)).fold(damage, |sum, _| percent_of(sum, rules.army_percent))
        };
        let worth = |kind: Kind| {
            let direct = nested(rules.damage[kind as usize]);
            per_coin(direct.saturating_add(venom[kind as usize] * 3 / 4), kind)
        };
        let attacker =
            Kind::ALL.into_iter().max_by_key(|&kind| worth(kind)).unwrap_or(Kind::Archer);
        let monsters = &rules.monsters()[..=battle.ledger.last_monster];
        let after = |index: usize| {
            monsters[index + 1..].iter().map(|monster| monster.health).fold(0, u64::saturating_add)
        };
        Self {
            guard_per_coin: per_coin(rules.health[Kind::Giant as usize].into(), Kind::Giant),
            damage_per_coin: worth(attacker),
            body_per_coin: per_coin(rules.health[attacker as usize].into(), attacker),
            lightning_per_coin: rules
                .lightning
                .map_or(0, |bolt| parts(bolt.damage) / bolt.price.max(1)),
            income: parts(rules.scenario.draft().income),
            venom,
            venom_delay: std::array::from_fn(|at| {
                venom[at] * u64::from(rules.poison[at].rounds.saturating_sub(1)) / 2
            }),
            health_to_come: (0..monsters.len()).map(after).map(parts).collect(),
        }
    }

    /// The rounds still needed, in parts. Less is better.
    pub fn estimate(&self, rules: &Rules, battle: &Battle) -> u64 {
        let (ledger, counts) = (&battle.ledger, battle.troops.counts());
        let mut pools = self.pools(rules, battle, counts);
        let delay = counts.weigh(&self.venom_delay);
        let pending = ledger.poison.into_iter().fold(0, u64::saturating_add);
        let (mut index, mut age) = (ledger.monster, ledger.monster_age);
        let mut health = parts(ledger.monster_health.saturating_add(delay).saturating_sub(pending));
        let mut left = 0;
        for round in 0..HORIZON {
            left = health.saturating_add(self.health_to_come[index]);
            let bolts = self.spend(&mut pools, &rules.monsters()[index], left);
            let dealt = pools.damage.saturating_add(pools.guard_damage).saturating_add(bolts);
            if dealt >= left {
                return parts(round) + scaled(left, PARTS, dealt);
            }
            // Counting damage beyond a monster's health keeps the estimate smooth.
            let mut unspent = dealt;
            while unspent >= health && index < ledger.last_monster {
                unspent -= health;
                pools.coins = pools.coins.saturating_add(parts(rules.monsters()[index].bounty));
                (index, age) = (index + 1, 0);
                health = parts(rules.monsters()[index].health.saturating_add(delay));
            }
            health = health.saturating_sub(unspent);
            let blow = rules.monsters()[index].blow_after(age);
            pools.suffer(parts(blow.damage), blow.is_super, rules.kill_order.is_none());
            if pools.guard == 0 && pools.body == 0 {
                return HOPELESS.saturating_add(left / PARTS);
            }
            age = age.saturating_add(1);
            pools.coins = pools.coins.saturating_add(self.income);
        }
        parts(HORIZON)
            + scaled(left, PARTS, pools.damage.saturating_add(pools.guard_damage)).min(HOPELESS / 2)
    }

    fn pools(&self, rules: &Rules, battle: &Battle, counts: Counts) -> Pools {
        let (mut guard, mut healing, mut start) = (0, 0_u64, 0);
        for node in &battle.troops.nodes {
            let giants = &battle.troops.health[start..][..node.counts[Kind::Giant] as usize];
            // Under a kill order, healers work only while the blows fall on their squad.
            if rules.kill_order.is_none() || (guard == 0 && !giants.is_empty()) {
                healing = healing.saturating_add(node.counts.weigh(&rules.healing));
            }
            guard += giants.iter().copied().map(u64::from).sum::<u64>();
            start += node.size();
        }
        let direct = parts(battle.attack_damage(rules));
        let of_giants = Counts::of(Kind::Giant, counts[Kind::Giant]).weigh(&rules.damage);
        let guard_damage = scaled(direct, of_giants, counts.weigh(&rules.damage));
        Pools {
            coins: parts(battle.ledger.coins),
            guard: parts(guard),
            body: parts(battle.troops.total_health() - guard),
            damage: direct
                .saturating_sub(guard_damage)
                .saturating_add(parts(counts.weigh(&self.venom))),
            guard_damage,
            healing: parts(healing),
        }
    }

    /// Spends all coins, and tells what the lightning among the purchases deals.
    fn spend(&self, pools: &mut Pools, monster: &Monster, health_left: u64) -> u64 {
        let bolts = scaled(pools.coins, self.lightning_per_coin, PARTS);
        let is_last_round = pools.damage.saturating_add(bolts) >= health_left;
        let lacking = parts(monster.damage).saturating_sub(pools.guard);
        if lacking > 0 && self.guard_per_coin > 0 && !is_last_round {
            let cost = scaled(lacking, PARTS, self.guard_per_coin).min(pools.coins);
            pools.coins -= cost;
            pools.guard = pools.guard.saturating_add(scaled(cost, self.guard_per_coin, PARTS));
        }
        let coins = std::mem::take(&mut pools.coins);
        let bought = |per_coin| scaled(coins, per_coin, PARTS);
        let troops_pay = health_left.saturating_mul(self.damage_per_coin)
            > pools.damage.saturating_mul(self.lightning_per_coin);
        if is_last_round || !troops_pay {
            return bought(self.lightning_per_coin.max(self.damage_per_coin));
        }
        pools.damage = pools.damage.saturating_add(bought(self.damage_per_coin));
        pools.body = pools.body.saturating_add(bought(self.body_per_coin));
        0
    }
}

impl Pools {
    fn suffer(&mut self, blow: u64, is_super: bool, is_spread: bool) {
        let all = self.guard.saturating_add(self.body);
        let on_guard = match (is_super, is_spread) {
            (false, false) => blow,
            _ => scaled(blow, self.guard, all.saturating_add(self.body.saturating_mul(3))),
        };
        let on_guard = on_guard.min(self.guard);
        let mut on_body = blow.saturating_sub(on_guard);
        let healed = self.healing.min(on_guard);
        if is_spread {
            on_body = on_body.saturating_sub(self.healing - healed);
        } else if on_guard == self.guard {
            self.healing = 0;
        }
        if self.guard_damage > 0 {
            self.guard_damage =
                scaled(self.guard_damage, self.guard - on_guard + healed, self.guard);
        }
        self.guard -= on_guard - healed;
        if on_body > 0 {
            let left = self.body.saturating_sub(on_body);
            // A spread blow wounds many before it kills any.
            let standing =
                if (is_super || is_spread) && left > 0 { left.midpoint(self.body) } else { left };
            self.damage = scaled(self.damage, standing, self.body);
            self.body = left;
        }
    }
}
