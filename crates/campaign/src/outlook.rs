//! How the army would stand if the hero returned to it now.

use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};
use undercroft_army::{Army, Counts, Kind, Monster, Planner};
use undercroft_engine::Search;

/// Narrower than a hint's search: it is quick, and what it asks for leaves room for a mistake.
const PLANNER_WIDTH: usize = 3;
/// A planner may end early in its share of a slice, so a slice is handed out in this many parts.
const SLICE_PARTS: u64 = 16;
/// The first and the greatest sum that is tried, in prices of the cheapest unit.
const FIRST_GUESS: u64 = 8;
const LAST_GUESS: u64 = 1_024;

/// How the army would stand against the coming monster if the hero returned to it now.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Outlook<'a> {
    /// The act's monster.
    #[serde(serialize_with = "serialize_monster")]
    pub monster: &'a Monster,
    /// The floor whose stairs lead to it.
    pub last_floor: u16,
    /// The army's coins and those that the hero carries.
    pub coins: u64,
    /// The coins on the enemies that bar the stairs to the battle, which are sure to be won.
    pub promised: u64,
    /// The survivors of the last battle.
    pub troops: Counts,
    /// Those who will join the next squad.
    pub captives: Counts,
    /// The percentage that the hero's weapon adds to the troops' damage.
    pub advantage: u32,
    /// The coins with which the planner has found a win, whichever element is yet to be chosen; never
    /// fewer than the army has already. `None` if it found none.
    pub needed: Option<u64>,
    /// The coins still to be found, besides those that are promised.
    pub lack: Option<u64>,
}

fn serialize_monster<S: Serializer>(monster: &Monster, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Monster", 4)?;
    fields.serialize_field("name", monster.name.english())?;
    fields.serialize_field("health", &monster.health)?;
    fields.serialize_field("damage", &monster.damage)?;
    fields.serialize_field("traits", &monster.traits)?;
    fields.end()
}

/// Finds about the fewest coins that must be added for the planner to win, with every element.
///
/// For each element in turn it searches upwards from the sum so far, by doubling and then halving.
/// More coins never spoil a plan, so the answer is proved enough, though a smaller one may have
/// been passed over.
#[derive(Clone, Debug)]
pub(crate) struct CoinSearch {
    /// The army with each element that is still to be tried, last first.
    armies: Vec<Army>,
    /// What is enough for the elements already tried, or `None` if one of them has no win.
    sum: Option<u64>,
    /// The greatest guess that lost and the least that won, in prices of the cheapest unit.
    too_few: Option<u64>,
    enough: Option<u64>,
    /// The planner that is trying the current guess.
    planner: Option<Planner>,
}

impl CoinSearch {
    pub fn new(army: &Army) -> Self {
        let mut armies: Vec<_> = army.after_each_element().collect();
        armies.reverse();
        Self { armies, sum: Some(0), too_few: None, enough: None, planner: None }
    }

    pub fn is_finished(&self) -> bool {
        self.armies.is_empty() || self.sum.is_none()
    }

    fn guess(&self) -> u64 {
        match (self.too_few, self.enough) {
            (None, _) => 0,
            (Some(too_few), None) => (too_few * 2).max(FIRST_GUESS),
            (Some(too_few), Some(enough)) => too_few.midpoint(enough),
        }
    }

    /// The coins that a guess stands for, unless it is past the limit or nothing can be bought.
    fn coins(&self, army: &Army, guess: u64) -> Option<u64> {
        let prices = Kind::ALL.into_iter().filter_map(|kind| Some(army.unit(kind)?.price));
        let extra = prices.min()?.max(1).saturating_mul(guess);
        (guess <= LAST_GUESS).then_some(self.sum?.saturating_add(extra))
    }

    fn try_guess(&mut self, nodes: u64) {
        let (Some(army), guess) = (self.armies.last(), self.guess()) else { return };
        let Some(coins) = self.coins(army, guess) else {
            self.sum = None;
            return;
        };
        let planner = self.planner.get_or_insert_with(|| {
            let mut army = army.clone();
            army.add_coins(coins);
            Planner::with_width(&army, PLANNER_WIDTH)
        });
        let Some(plan) = planner.advance(nodes) else { return };
        self.planner = None;
        match plan.par {
            Some(_) => self.enough = Some(guess),
            None => self.too_few = Some(guess),
        }
        if let Some(enough) = self.enough
            && self.too_few.is_none_or(|too_few| too_few + 1 == enough)
        {
            self.sum = self.coins(army, enough);
            (self.too_few, self.enough) = (None, None);
            self.armies.pop();
        }
    }
}

impl Search for CoinSearch {
    type Outcome = Option<u64>;

    fn advance(&mut self, nodes: u64) -> Option<Option<u64>> {
        for _ in 0..SLICE_PARTS {
            self.try_guess(nodes.div_ceil(SLICE_PARTS));
        }
        self.is_finished().then_some(self.sum)
    }
}
