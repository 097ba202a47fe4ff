//! The figures behind the outlook that take work to find, and so are kept once found.

use std::collections::BTreeMap;

use undercroft_army::Counts;
use undercroft_engine::Game;
use undercroft_rogue::EnemyIndex;
use undercroft_rogue::plan::Placement;

use super::Campaign;
use super::descent::enlist;
use crate::outlook;

/// All that the planner's answer depends on during a descent: the act, the captives and the
/// weapon's advantage.
pub(super) type Prospects = (usize, Counts, u32);

impl Campaign {
    /// The coins that the army would need on top of its own, with more captives and an advantage.
    pub(crate) fn coins_to_add(&self, freed: Counts, advantage: u32) -> Option<u64> {
        let prospects = (self.act, self.army.volunteers().plus(freed), advantage);
        if let Some((_, coins)) = self.planned.get().filter(|(known, _)| *known == prospects) {
            return coins;
        }
        let mut army = self.army.clone();
        enlist(&mut army, freed);
        army.set_advantage(advantage);
        let coins = outlook::coins_to_add(&army);
        self.planned.set(Some((prospects, coins)));
        coins
    }

    /// The coins on those who still bar the stairs to the battle. One of their kind killed on
    /// another floor counts against them, so the sum is never too high.
    pub(crate) fn promised_coins(&self) -> u64 {
        let rogue = self.rogue.view();
        let purses =
            self.guards.get_or_init(|| self.count_guards()).iter().map(|(&kind, count)| {
                let living =
                    count.saturating_sub(rogue.story().met.get(&kind).copied().unwrap_or(0));
                u64::from(living) * u64::from(rogue.catalogue()[kind].coins)
            });
        purses.fold(0, u64::saturating_add)
    }

    fn count_guards(&self) -> BTreeMap<EnemyIndex, u32> {
        let (dungeon, mut guards) = (&self.saga.dungeon, BTreeMap::new());
        let last_floor = usize::from(self.view().act().last_floor);
        for &(_, placement) in &dungeon.plan(self.seed, last_floor - 1).placements {
            if let Placement::Enemy(kind) = placement
                && dungeon.catalogue[kind].conduct.guards
            {
                *guards.entry(kind).or_default() += 1;
            }
        }
        guards
    }
}
