//! The numbers of one game, laid out for the rules to read quickly.

use std::sync::Arc;

use undercroft_engine::Difficulty;
use undercroft_engine::content::MAX_NESTING;

use crate::{Kind, Lightning, Monster, Poison, Potion, Scenario, Unit};

/// A scenario at one difficulty and with one element. Arrays are indexed by [`Kind`].
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub scenario: Arc<Scenario>,
    pub difficulty: Difficulty,
    pub element: Option<usize>,
    pub price: [u64; 4],
    /// Zero for a kind that is not for sale.
    pub health: [u32; 4],
    pub damage: [u64; 4],
    pub healing: [u64; 4],
    pub poison: [Poison; 4],
    pub potion: Option<Potion>,
    pub lightning: Option<Lightning>,
    pub kill_order: Option<[Kind; 4]>,
    /// An army's damage as a percentage of its members'.
    pub army_percent: u64,
    pub max_depth: u8,
}

impl Rules {
    pub fn new(scenario: Arc<Scenario>, difficulty: Difficulty, element: Option<usize>) -> Self {
        let draft = scenario.draft();
        let chosen = element.map(|index| &draft.elements[index]);
        let units = Kind::ALL.map(|kind| scenario.unit(chosen, kind));
        let numbers = |read: fn(&Unit) -> u64| units.map(|unit| unit.map_or(0, read));
        let mut order = Kind::ALL;
        order.sort_by_key(|kind| {
            draft.kill_order.iter().take_while(|&listed| listed != kind).count()
        });
        Self {
            difficulty,
            element,
            price: numbers(|unit| unit.price),
            health: units.map(|unit| unit.map_or(0, |unit| unit.health)),
            damage: numbers(|unit| unit.damage.into()),
            healing: numbers(|unit| unit.healing.into()),
            poison: units.map(|unit| unit.and_then(|unit| unit.poison).unwrap_or_default()),
            potion: chosen.and_then(|element| element.potion).or(draft.potion),
            lightning: chosen.and_then(|element| element.lightning).or(draft.lightning),
            kill_order: (!draft.kill_order.is_empty()).then_some(order),
            army_percent: 100 + draft.merge_bonus,
            max_depth: draft.max_depth.unwrap_or(MAX_NESTING as u8),
            scenario,
        }
    }

    pub fn monsters(&self) -> &[Monster] {
        self.scenario.monsters(self.difficulty)
    }

    pub fn sells(&self, kind: Kind) -> bool {
        self.health[kind as usize] > 0
    }

    pub fn potion_healing(&self) -> u64 {
        self.potion.map_or(0, |potion| potion.healing)
    }

    pub fn allows_disbanding(&self) -> bool {
        self.scenario.draft().disbanding
    }
}
