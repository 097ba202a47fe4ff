//! Whether a thing on the floor is worth the walk.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use undercroft_engine::Position;
use undercroft_rogue::{Category, Comparison, Item, ItemIndex, Multiplier, Powers, Sheet, View};

/// What taking an item would come to, the most inviting first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    /// Something would improve, and nothing would worsen.
    Better,
    /// A potion that he has room for, or lockpicks.
    Supply,
    /// Something would improve, and something else would worsen.
    TradeOff,
    /// A potion that he has no room for.
    NoRoom,
    /// Nothing would improve.
    NoBetter,
}

impl Worth {
    pub fn of(view: View<'_>, index: ItemIndex) -> Self {
        let item = &view.catalogue()[index];
        let Ok(Comparison { replaces, before, after, .. }) = view.if_taken(index) else {
            return Self::NoRoom;
        };
        if matches!(item.category(), Category::Potion | Category::Lockpicks) {
            return Self::Supply;
        }
        let old = replaces.map(|replaced| &view.catalogue()[replaced]);
        let numbers = numbers(&after).zip(numbers(&before)).map(|(new, old)| new.cmp(&old));
        let changes: Vec<_> = numbers.chain(virtues(item, old)).collect();
        match (changes.contains(&Ordering::Greater), changes.contains(&Ordering::Less)) {
            (true, false) => Self::Better,
            (true, true) => Self::TradeOff,
            (false, _) => Self::NoBetter,
        }
    }
}

fn numbers(sheet: &Sheet) -> impl Iterator<Item = i64> {
    let Sheet { damage, defence, .. } = sheet;
    let ranges = [damage.low, damage.high, defence.low, defence.high];
    let chances = [sheet.hit_chance.into(), sheet.pick_chance.into(), sheet.dodge];
    ranges.into_iter().chain(sheet.stats.iter().copied()).map(i64::from).chain(chances)
}

/// How each power and multiplier of either item would change.
fn virtues(new: &Item, old: Option<&Item>) -> Vec<Ordering> {
    let amount = |powers: Option<&Powers>, name| {
        powers.and_then(|powers| powers.list().find(|&(other, _)| other == name))
    };
    let factor = |item: Option<&Item>, id| {
        let weapon = item.and_then(Item::weapon);
        weapon.map_or(Multiplier::ONE, |weapon| weapon.multiplier(std::slice::from_ref(id)))
    };
    let both = || [new].into_iter().chain(old);
    let powers = both().flat_map(|item| item.powers.list()).map(|(name, _)| {
        amount(Some(&new.powers), name).cmp(&amount(old.map(|old| &old.powers), name))
    });
    let multipliers = both().filter_map(Item::weapon).flat_map(|weapon| &weapon.multipliers);
    powers.chain(multipliers.map(|(id, _)| factor(Some(new), id).cmp(&factor(old, id)))).collect()
}

/// The items that he has seen and might want, the most inviting first and then the nearest.
pub(super) fn wanted(view: View<'_>) -> Vec<(Worth, Position)> {
    let mut known = BTreeMap::new();
    let judged = view
        .items()
        .map(|(cell, item)| (*known.entry(item).or_insert_with(|| Worth::of(view, item)), cell));
    let mut wanted: Vec<_> = judged.filter(|&(worth, _)| worth <= Worth::TradeOff).collect();
    wanted.sort_by_key(|&(worth, cell)| (worth, cell.distance(view.position())));
    wanted
}

/// Whether a potion only raises stats for good, so that nothing is gained by keeping it.
pub(super) fn is_best_drunk_at_once(view: View<'_>, potion: ItemIndex) -> bool {
    let (item, (health, _)) = (&view.catalogue()[potion], view.dungeon().health_stats());
    item.potion() == Some(&Default::default())
        && !item.changes.is_empty()
        && item.changes.iter().all(|change| change.amount > 0 && change.stat != health)
}
