//! The rounds of orders that the planner tries from a position.

use super::orders::Orders;
use crate::battle::{Battle, Recruiting, Rules};
use crate::{Counts, Kind};

/// The most bolts of lightning in one round of a plan.
const MAX_BOLTS: u64 = 256;
/// The most squads that are considered for sending home.
const MAX_SENT_HOME: usize = 8;
/// Up to this many of a kind, every opening purchase is tried.
const MAX_EXHAUSTIVE: u32 = 32;

/// Which plans a search may choose from. All but the first are naive: a good scenario defeats
/// even the best plan of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    /// Any orders.
    Free,
    /// Coins go on one kind of unit only. Saving up and regrouping are allowed.
    OneKind(Kind),
    /// Any one opening purchase, and then only attacks.
    Opening,
    /// One giant, and every other coin on lightning, at any time.
    Lightning,
    /// One unit of any kind in each round in which one is wanted, and a regrouping.
    OneAndMerge,
}

impl Approach {
    /// The rounds to try from a position.
    pub(super) fn options(self, rules: &Rules, battle: &Battle) -> Vec<Orders> {
        let buying = |units| Orders { units, regroup: true, ..Orders::default() };
        let is_opening = battle.troops.nodes.is_empty();
        match self {
            Self::Free => free_options(rules, battle),
            Self::OneKind(kind) => {
                let most = battle.affordable(rules, kind, Counts::default());
                sample_counts(most).map(|count| buying(Counts::of(kind, count))).collect()
            }
            Self::Opening if is_opening => {
                every_squad(rules, battle).into_iter().map(buying).collect()
            }
            Self::Opening => vec![Orders::default()],
            Self::Lightning => {
                let guard = buying(Counts::of(Kind::Giant, is_opening.into()));
                let most = affordable_bolts(rules, battle);
                (0..=most).map(|bolts| Orders { bolts, ..guard }).collect()
            }
            Self::OneAndMerge => {
                let single_units = Kind::ALL.into_iter().map(|kind| Counts::of(kind, 1));
                single_units.chain([Counts::default()]).map(buying).collect()
            }
        }
    }
}

/// Counts from 0 to `most`: each of the small ones, and about eight of the rest.
fn sample_counts(most: u32) -> impl Iterator<Item = u32> + Clone {
    let least_step = (most / 16).max(1);
    let next =
        move |&count: &u32| (count < most).then(|| (count + (count / 2).max(least_step)).min(most));
    std::iter::successors(Some(0), next)
}

fn every_squad(rules: &Rules, battle: &Battle) -> Vec<Counts> {
    Kind::ALL.into_iter().fold(vec![Counts::default()], |squads, kind| {
        let with_each_count = |squad: Counts| {
            let most = battle.affordable(rules, kind, squad);
            let step = most.div_ceil(MAX_EXHAUSTIVE).max(1) as usize;
            (0..=most).rev().step_by(step).map(move |count| squad.with(kind, count))
        };
        squads.into_iter().flat_map(with_each_count).collect()
    })
}

fn affordable_bolts(rules: &Rules, battle: &Battle) -> u32 {
    let most = |price| battle.state.coins.checked_div(price).unwrap_or(MAX_BOLTS).min(MAX_BOLTS);
    rules.lightning.filter(|bolt| bolt.damage > 0).map_or(0, |bolt| most(bolt.price) as u32)
}

fn free_options(rules: &Rules, battle: &Battle) -> Vec<Orders> {
    let (mut options, scratch) = (Vec::new(), &mut battle.clone());
    let idle = Orders { regroup: true, ..Orders::default() };
    let attack = battle.attack_damage(rules).saturating_add(battle.state.poison[0]);
    let dispensable = dispensable_squads(rules, battle);

    // Squads vary widely only after no other order, or after lightning that earns a bounty.
    for first in first_orders(rules, battle, attack, &dispensable) {
        let orders = Orders { regroup: true, ..first };
        if orders.begin(rules, battle, scratch).is_some() {
            let widely = orders == idle || scratch.state.monster > battle.state.monster;
            list_squads(rules, scratch, widely, |units| options.push(Orders { units, ..orders }));
        }
    }
    // Troops that win an earlier stage are still needed for the next.
    if battle.state.monster + 1 == rules.monsters().len() {
        options.extend(final_blows(rules, battle, attack, &dispensable));
    }
    // Without disbanding, a merge uses up depth for good, so it can pay to wait.
    if !rules.allows_disbanding() && rules.scenario.draft().max_depth.is_some() {
        let waiting = options.clone().into_iter().map(|orders| Orders { regroup: false, ..orders });
        options.extend(waiting);
    }
    options
}

/// What may come before recruiting: nothing, potions, lightning, or sending a squad home.
fn first_orders(rules: &Rules, battle: &Battle, attack: u64, dispensable: &[usize]) -> Vec<Orders> {
    let (none, troops) = (Orders::default(), &battle.troops);
    let mut first_orders = vec![none];

    let missing = troops.full_health(rules) - troops.total_health();
    let useful = rules.potion.and_then(|potion| missing.checked_div(potion.healing)).unwrap_or(0);
    first_orders.extend((1..=useful.min(2) as u32).map(|potions| Orders { potions, ..none }));

    let (most, health) = (affordable_bolts(rules, battle), battle.state.monster_health);
    let mut bolts = [health.saturating_sub(attack), health]
        .map(|left| bolts_for(rules, left).min(most))
        .to_vec();
    bolts.dedup();
    first_orders
        .extend(bolts.into_iter().filter(|&bolts| bolts > 0).map(|bolts| Orders { bolts, ..none }));

    let is_idle = |&&index: &&usize| {
        let counts = troops.nodes[index].counts;
        counts[Kind::Healer] > 0 && counts[Kind::Giant] == 0
    };
    let idle_healers = dispensable.iter().filter(is_idle).take(2);
    first_orders.extend(idle_healers.map(|index| Orders { sent_home: 1 << index, ..none }));
    first_orders
}

fn bolts_for(rules: &Rules, health: u64) -> u32 {
    let damage = rules.lightning.map_or(1, |bolt| bolt.damage.max(1));
    health.div_ceil(damage).min(MAX_BOLTS) as u32
}

/// Ways to end the war now: squads go home to pay for lightning, and spare coins buy survivors.
fn final_blows(rules: &Rules, battle: &Battle, attack: u64, dispensable: &[usize]) -> Vec<Orders> {
    let (mut options, scratch) = (Vec::new(), &mut battle.clone());
    let health = battle.state.monster_health;
    let sales = dispensable.iter().scan(0, |so_far, index| {
        *so_far |= 1 << index;
        Some(*so_far)
    });
    for sent_home in std::iter::once(0).chain(sales) {
        let sale = Orders { sent_home, regroup: true, ..Orders::default() };
        if sale.begin(rules, battle, scratch).is_none() {
            break;
        }
        let most = affordable_bolts(rules, scratch);
        // Recruits and fresh doses may add to the attack, but hardly more than half.
        if bolts_for(rules, health.saturating_sub(attack.saturating_add(attack / 2))) > most {
            continue;
        }
        let enough = bolts_for(rules, health.saturating_sub(scratch.attack_damage(rules)));
        for bolts in enough.min(most).saturating_sub(2)..=enough.min(most) {
            if (Orders { bolts, ..sale }).begin(rules, battle, scratch).is_some() {
                let all_of =
                    |kind| Counts::of(kind, scratch.affordable(rules, kind, Counts::default()));
                let mut squads = Kind::ALL.map(all_of).to_vec();
                squads.dedup();
                options.extend(squads.into_iter().map(|units| Orders { bolts, units, ..sale }));
            }
        }
    }
    options
}

/// The indices of the squads that deal least for their refund, in that order.
fn dispensable_squads(rules: &Rules, battle: &Battle) -> Vec<usize> {
    if battle.check_disband(rules).is_err() {
        return Vec::new();
    }
    let nodes = battle.troops.nodes.iter().enumerate().take(u64::BITS as usize);
    let mut squads: Vec<_> = nodes
        .filter(|(_, node)| !node.is_army)
        .map(|(index, node)| {
            let worth = node.counts.weighted_sum(&rules.damage).saturating_mul(256);
            (worth / node.counts.weighted_sum(&rules.price).max(1), index)
        })
        .collect();
    squads.sort_unstable();
    squads.into_iter().take(MAX_SENT_HOME).map(|(_, index)| index).collect()
}

/// Squads of some giants and healers, with the coins that are left kept or spent on attackers.
fn list_squads(rules: &Rules, battle: &Battle, widely: bool, mut offer: impl FnMut(Counts)) {
    if battle.state.recruiting == Recruiting::Closed {
        return offer(Counts::default());
    }
    let most = |kind, others| battle.affordable(rules, kind, others);
    let most_giants = most(Kind::Giant, Counts::default()).min(if widely { u32::MAX } else { 1 });
    for giants in sample_counts(most_giants) {
        let guard = Counts::of(Kind::Giant, giants);
        // Under a kill order, healers with no giant beside them have nobody to heal.
        let has_patients = giants > 0 || rules.kill_order.is_none();
        let healers = if widely && has_patients { most(Kind::Healer, guard) } else { 0 };
        for support in sample_counts(healers).map(|healers| guard.with(Kind::Healer, healers)) {
            let (archers, warlocks) = (most(Kind::Archer, support), most(Kind::Warlock, support));
            let keeps_much = archers > 2 || warlocks > 2;
            if !keeps_much || support.is_empty() {
                offer(support);
            }
            if warlocks > 0 {
                offer(support.with(Kind::Warlock, warlocks));
            }
            if archers > 0 {
                offer(support.with(Kind::Archer, archers));
            }
            if archers > 2 && widely {
                let half = support.with(Kind::Archer, archers / 2);
                offer(half.with(Kind::Warlock, most(Kind::Warlock, half)));
            }
        }
    }
}
