//! How healing and blows are shared out among the units.

use super::{Node, Rules, Troops};
use crate::{Counts, Kind};

/// An amount spread over units: each gets an equal part, and the first few one more.
struct Shares {
    each: u64,
    with_one_more: u64,
}

impl Shares {
    fn new(amount: u64, units: usize) -> Self {
        let units = units.max(1) as u64;
        Self { each: amount / units, with_one_more: amount % units }
    }

    /// The next unit's share, cut down to what it can take.
    fn take(&mut self, at_most: u32) -> u32 {
        let share = self.each + u64::from(self.with_one_more > 0);
        self.with_one_more = self.with_one_more.saturating_sub(1);
        share.min(at_most.into()) as u32
    }
}

/// Visits each platoon of a run of nodes whose units are `health`.
fn each_platoon(nodes: &[Node], mut health: &mut [u32], mut visit: impl FnMut(Kind, &mut [u32])) {
    for (kind, count) in nodes.iter().flat_map(|node| node.counts.present()) {
        let (platoon, rest) = health.split_at_mut(count as usize);
        visit(kind, platoon);
        health = rest;
    }
}

impl Troops {
    /// Spreads healing over all units, wounded or not, and returns how much of it helped.
    /// `on_cured` is called with the index and the earlier health of each that it brings to full
    /// health.
    pub fn heal_all(
        &mut self,
        rules: &Rules,
        amount: u64,
        mut on_cured: impl FnMut(usize, u32),
    ) -> u64 {
        let mut shares = Shares::new(amount, self.health.len());
        let (mut unit, mut healed) = (0, 0);
        each_platoon(&self.nodes, &mut self.health, |kind, platoon| {
            for health in platoon {
                let wound = rules.health[kind as usize] - *health;
                let gain = shares.take(wound);
                if gain == wound && wound > 0 {
                    on_cured(unit, *health);
                }
                *health += gain;
                healed += u64::from(gain);
                unit += 1;
            }
        });
        healed
    }

    /// Undoes [`Troops::heal_all`] for the units that it left wounded.
    pub fn take_back_healing(&mut self, rules: &Rules, amount: u64) {
        let mut shares = Shares::new(amount, self.health.len());
        each_platoon(&self.nodes, &mut self.health, |kind, platoon| {
            for health in platoon {
                let is_wounded = *health < rules.health[kind as usize];
                *health -= shares.take(if is_wounded { *health } else { 0 });
            }
        });
    }

    /// Spreads each squad's healing over its wounded, and returns how much of it helped.
    pub fn heal_squads(&mut self, rules: &Rules) -> u64 {
        let (mut start, mut healed) = (0, 0);
        for squad in self.nodes.chunks(1) {
            let units = &mut self.health[start..start + squad[0].size()];
            start += units.len();
            let amount = squad[0].counts.weighted_sum(&rules.healing);
            if amount == 0 {
                continue;
            }
            let mut wounded = 0;
            each_platoon(squad, units, |kind, platoon| {
                let full = rules.health[kind as usize];
                wounded += platoon.iter().filter(|&&health| health < full).count();
            });
            let mut shares = Shares::new(amount, wounded);
            each_platoon(squad, units, |kind, platoon| {
                let full = rules.health[kind as usize];
                for health in platoon.iter_mut().filter(|health| **health < full) {
                    let gain = shares.take(full - *health);
                    *health += gain;
                    healed += u64::from(gain);
                }
            });
        }
        healed
    }

    /// Spreads a blow over all units.
    pub fn wound_all(&mut self, damage: u64) {
        let mut shares = Shares::new(damage, self.health.len());
        for health in &mut self.health {
            *health -= shares.take(*health);
        }
    }

    /// Lets a blow fall on one unit at a time, kind by kind.
    pub fn wound_in_order(&mut self, order: [Kind; 4], mut damage: u64) {
        for target in order {
            let mut start = 0;
            for node in &self.nodes {
                let ahead: u32 =
                    Kind::ALL[..target as usize].iter().map(|&kind| node.counts[kind]).sum();
                let platoon =
                    &mut self.health[start + ahead as usize..][..node.counts[target] as usize];
                for health in platoon {
                    let taken = damage.min((*health).into());
                    *health -= taken as u32;
                    damage -= taken;
                    if damage == 0 {
                        return;
                    }
                }
                start += node.size();
            }
        }
    }

    /// Removes the dead, and calls `on_losses` with the label and the losses of each squad that had
    /// any.
    pub fn remove_dead(&mut self, mut on_losses: impl FnMut(u32, Counts)) {
        if !self.health.contains(&0) {
            return;
        }
        let (mut start, mut emptied) = (0, false);
        for squad in self.nodes.iter_mut().filter(|node| !node.is_army) {
            let mut dead = Counts::default();
            for (kind, count) in squad.counts.present() {
                let platoon = &self.health[start..start + count as usize];
                start += platoon.len();
                dead[kind] = platoon.iter().filter(|&&health| health == 0).count() as u32;
                squad.counts[kind] -= dead[kind];
            }
            if !dead.is_empty() {
                on_losses(squad.label, dead);
                emptied |= squad.counts.is_empty();
            }
        }
        self.health.retain(|&health| health > 0);
        if emptied {
            self.prune();
        }
    }

    /// What a node's going home would pay: nothing for an army, whose members stay.
    pub fn refund(&self, rules: &Rules, index: usize) -> u64 {
        let mut units = self.health[self.units_of(index..index + 1)].iter();
        let mut refund = 0_u64;
        for (kind, count) in self.nodes[index].counts.present() {
            let price = u128::from(rules.price[kind as usize]);
            let twice_full = 2 * u128::from(rules.health[kind as usize]);
            for &health in units.by_ref().take(count as usize) {
                refund = refund.saturating_add((price * u128::from(health) / twice_full) as u64);
            }
        }
        refund
    }
}
