//! How an item on the floor compares with what the hero has.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use undercroft_engine::Position;
use undercroft_engine::content::Id;
use undercroft_rogue::{Category, Comparison, Item, ItemIndex, Multiplier, Sheet, View};

/// What taking an item would come to, the most useful first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rating {
    /// Something would improve, and nothing would worsen.
    Better,
    /// A potion that the hero has room for, or lockpicks.
    Supply,
    /// Something would improve, and something else would worsen.
    TradeOff,
    /// A potion that the hero has no room for.
    NoRoom,
    /// Nothing would improve.
    NoBetter,
}

impl Rating {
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
        let changes: Vec<_> = numbers.chain(ability_changes(item, old)).collect();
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
fn ability_changes(new: &Item, old: Option<&Item>) -> Vec<Ordering> {
    let amount = |item: &Item, name| item.powers.list().find(|it| it.0 == name).map(|it| it.1);
    let both = || [new].into_iter().chain(old);
    let powers = both().flat_map(|item| item.powers.list());
    let powers =
        powers.map(|(name, _)| amount(new, name).cmp(&old.and_then(|it| amount(it, name))));
    let before = |id| old.map_or(Multiplier::ONE, |old| multiplier_against(old, id));
    let traits = both().flat_map(multipliers);
    powers.chain(traits.map(|(id, _)| multiplier_against(new, id).cmp(&before(id)))).collect()
}

/// A weapon's multiplier for each trait that it has one for.
pub(super) fn multipliers(item: &Item) -> impl Iterator<Item = (&Id, Multiplier)> {
    item.weapon().into_iter().flat_map(|weapon| &weapon.multipliers).map(|(id, by)| (id, *by))
}

pub(super) fn multiplier_against(item: &Item, id: &Id) -> Multiplier {
    item.weapon().map_or(Multiplier::ONE, |weapon| weapon.multiplier(std::slice::from_ref(id)))
}

/// The items that the hero has seen and might want, the most useful first and then the nearest.
pub(super) fn wanted(view: View<'_>) -> Vec<(Rating, Position)> {
    let mut known = BTreeMap::new();
    let rated = view
        .items()
        .map(|(cell, item)| (*known.entry(item).or_insert_with(|| Rating::of(view, item)), cell));
    let mut wanted: Vec<_> = rated.filter(|&(rating, _)| rating <= Rating::TradeOff).collect();
    wanted.sort_by_key(|&(rating, cell)| (rating, cell.distance(view.position())));
    wanted
}

/// Whether a potion only raises stats for good, so that nothing is gained by keeping it.
pub(super) fn is_best_drunk_at_once(view: View<'_>, potion: ItemIndex) -> bool {
    let (item, (health, _)) = (&view.catalogue()[potion], view.dungeon().health_stats());
    item.potion() == Some(&Default::default())
        && !item.changes.is_empty()
        && item.changes.iter().all(|change| change.amount > 0 && change.stat != health)
}
