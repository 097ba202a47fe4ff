//! The figures behind the outlook that take work to find, and so are kept once found.

use std::cell::{OnceCell, RefCell, RefMut};
use std::collections::BTreeMap;

use undercroft_army::Counts;
use undercroft_engine::{Game, Search};
use undercroft_rogue::EnemyIndex;
use undercroft_rogue::plan::Placement;

use super::Campaign;
use super::vault::enlist;
use crate::outlook::CoinSearch;

/// All that the planner's answer depends on within an act: the captives and the weapon's advantage.
type OutlookKey = (Counts, u32);

/// Each act begins with an empty cache. Nothing is found until it is asked for, so bots pay nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct OutlookCache {
    /// The enemies that bar the stairs to the battle, by kind.
    guards: OnceCell<BTreeMap<EnemyIndex, u32>>,
    coin_search: RefCell<Option<(OutlookKey, CoinSearch)>>,
}

impl Campaign {
    /// Works on [`View::outlook`](crate::View::outlook) for about `nodes` nodes, so that a screen
    /// can have it ready without freezing.
    pub fn advance_outlook(&self, nodes: u64) {
        self.coin_search(Counts::default()).advance(nodes);
    }

    /// Whether [`View::outlook`](crate::View::outlook) can answer without a search.
    pub fn is_outlook_known(&self) -> bool {
        self.coin_search(Counts::default()).is_finished()
    }

    /// The search for the coins that the army lacks if more captives are freed. It goes on from
    /// where it was left, unless something that it depends on has changed.
    pub(crate) fn coin_search(&self, freed: Counts) -> RefMut<'_, CoinSearch> {
        let advantage = self.view().advantage();
        let key = (self.army.volunteers().plus(freed), advantage);
        let begin = || {
            let mut army = self.army.clone();
            enlist(&mut army, freed);
            army.set_advantage(advantage);
            (key, CoinSearch::new(&army))
        };
        let mut cached = self.cache.coin_search.borrow_mut();
        if cached.as_ref().is_some_and(|(known, _)| *known != key) {
            *cached = None;
        }
        RefMut::map(cached, |cached| &mut cached.get_or_insert_with(begin).1)
    }

    /// The coins on the enemies that still bar the stairs to the battle. One of their kind killed on
    /// another floor counts against them, so the sum is never too high.
    pub fn promised_coins(&self) -> u64 {
        let rogue = self.rogue.view();
        let guards = self.cache.guards.get_or_init(|| self.count_guards());
        let drops = guards.iter().map(|(&kind, count)| {
            let living = count.saturating_sub(rogue.story().met.get(&kind).copied().unwrap_or(0));
            u64::from(living) * u64::from(rogue.catalogue()[kind].coins)
        });
        drops.fold(0, u64::saturating_add)
    }

    fn count_guards(&self) -> BTreeMap<EnemyIndex, u32> {
        let (dungeon, mut guards) = (&self.content.dungeon, BTreeMap::new());
        let last_floor = usize::from(self.view().act().last_floor);
        for &(_, placement) in &dungeon.plan(self.seed, last_floor - 1).placements {
            if let Placement::Enemy(kind) = placement
                && dungeon.catalogue[kind].behaviour_set.guards
            {
                *guards.entry(kind).or_default() += 1;
            }
        }
        guards
    }
}
