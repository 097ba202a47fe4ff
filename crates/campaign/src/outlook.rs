//! How the army would stand if the hero returned to it now.

use undercroft_army::{Army, Counts, Kind, Monster, Planner};
use undercroft_engine::Search;

/// Narrower than a hint's search: it is quick, and what it asks for leaves room for a slip.
const PLANNER_WIDTH: usize = 3;
/// The first and the greatest sum that is tried, in prices of the cheapest unit.
const FIRST_GUESS: u64 = 8;
const LAST_GUESS: u64 = 1_024;

/// How the army would stand against the coming monster if the hero returned to it now.
#[derive(Clone, Copy, Debug)]
pub struct Outlook<'a> {
    /// The act's monster.
    pub monster: &'a Monster,
    /// The army's coins and those that he carries.
    pub coins: u64,
    /// The coins on those who bar the stairs to the battle, which he cannot fail to bring.
    pub promised: u64,
    /// The survivors of the last battle.
    pub troops: Counts,
    /// Those who will join the next squad.
    pub captives: Counts,
    /// The percentage that his weapon adds to the troops' damage.
    pub advantage: u32,
    /// The coins with which the planner has found a win, whichever element he may yet choose; never
    /// fewer than the army has already. `None` if it found none.
    pub needed: Option<u64>,
}

impl Outlook<'_> {
    /// The coins that he has yet to find, besides those that are promised.
    pub fn lack(&self) -> Option<u64> {
        Some(self.needed?.saturating_sub(self.coins).saturating_sub(self.promised))
    }
}

/// About the fewest coins that must be added for the planner to win, with every element.
pub(crate) fn coins_to_add(army: &Army) -> Option<u64> {
    army.after_each_element().try_fold(0, |known, army| least_winning_sum(&army, known))
}

/// Searches upwards from `at_least` by doubling and then halving. More coins never spoil a plan,
/// so the answer is proved enough, though a smaller one may have been passed over.
fn least_winning_sum(army: &Army, at_least: u64) -> Option<u64> {
    let prices = Kind::ALL.into_iter().filter_map(|kind| Some(army.unit(kind)?.price));
    let step = prices.min()?.max(1);
    let sum = |steps: u64| at_least.saturating_add(step.saturating_mul(steps));
    let wins = |steps: u64| {
        let mut army = army.clone();
        army.add_coins(sum(steps));
        Planner::with_width(&army, PLANNER_WIDTH).finish().par.is_some()
    };
    let (mut too_few, mut enough) = (0, 0);
    while !wins(enough) {
        (too_few, enough) = (enough, (enough * 2).max(FIRST_GUESS));
        if enough > LAST_GUESS {
            return None;
        }
    }
    while too_few + 1 < enough {
        let middle = too_few.midpoint(enough);
        *(if wins(middle) { &mut enough } else { &mut too_few }) = middle;
    }
    Some(sum(enough))
}
