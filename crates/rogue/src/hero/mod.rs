//! The hero: his stats, and what follows from them.

mod health;
mod inventory;
mod levels;

use std::collections::VecDeque;

pub use levels::MAX_LEVEL;

use serde::{Deserialize, Serialize};
use undercroft_engine::{Formula, Text};

use crate::blow::percentage;
use crate::status::stored;
use crate::{
    Attack, Blow, Dice, Dungeon, EnemyKind, ItemIndex, LockOdds, Multiplier, Powers, StatChange,
    StatTable, StatusList,
};

/// The hero, apart from where he stands. Most of what he does needs the [`Dungeon`] that he is
/// in, which holds the formulas and says what his items are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    /// The hero's name.
    pub name: Text,
    /// How many lockpicks the hero has.
    pub lockpicks: u32,
    /// The coins that the hero has found.
    pub coins: u64,
    /// How many potions the hero can carry without the help of gear.
    pub max_potions: u16,
    stats: StatTable<i32>,
    level: u32,
    experience: u64,
    progress: u64,
    /// The price of each training that the hero has been granted and has not taken, oldest first.
    trainings: VecDeque<u32>,
    weapon: ItemIndex,
    gear: Vec<Option<ItemIndex>>,
    potions: Vec<ItemIndex>,
    #[serde(
        flatten,
        serialize_with = "stored::write_hero",
        deserialize_with = "stored::read_hero"
    )]
    pub(crate) statuses: StatusList,
    /// Health from an artifact that did not fit (above 0), or that could not be taken back without
    /// killing the hero (below 0). It is settled at the next swap, so that swapping gains nothing.
    unsettled_health: i64,
    #[serde(skip)]
    derived: Derived,
}

/// What is worked out whenever the hero's stats or his items change, so that a turn need not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Derived {
    values: Vec<i32>,
    powers: Powers,
    health_stat: usize,
    max_health_stat: usize,
}

impl Hero {
    /// The hero that a dungeon begins with.
    pub fn new(dungeon: &Dungeon) -> Self {
        let kit = &dungeon.kit;
        let mut hero = Self {
            name: kit.name.clone(),
            lockpicks: kit.lockpicks,
            coins: 0,
            max_potions: kit.max_potions,
            stats: dungeon.stats.clone(),
            level: 1,
            experience: 0,
            progress: 0,
            trainings: VecDeque::new(),
            weapon: kit.weapon,
            gear: kit.gear.clone(),
            potions: kit.potions.clone(),
            statuses: StatusList::default(),
            unsettled_health: 0,
            derived: Derived::default(),
        };
        let (health, _) = dungeon.health_stats;
        let lent = hero.worn().map(|item| i64::from(dungeon.catalogue[item].change_to(health)));
        let wanted = lent.sum::<i64>() + i64::from(dungeon.stats[health].value);
        hero.derive(dungeon);
        hero.settle_health(wanted);
        hero
    }

    /// The hero's own primary stats, without what artifacts and passing potions add.
    pub fn stats(&self) -> &StatTable<i32> {
        &self.stats
    }

    /// A stat as it counts in play, with all that is added to it.
    pub fn stat(&self, short_name: &str) -> Option<i32> {
        self.stats.position(short_name).map(|stat| self.derived.values[stat])
    }

    /// Changes one of the hero's own stats, and gives its old value. Health is held to its maximum.
    pub fn set_stat(&mut self, dungeon: &Dungeon, short_name: &str, value: i32) -> Option<i32> {
        let old = self.stats.set(short_name, value);
        self.derive(dungeon);
        old
    }

    /// Changes the hero's own stats for good. Health comes last, so that a higher maximum has made
    /// room for it, and is left at 1 or more.
    pub fn change_stats(&mut self, dungeon: &Dungeon, changes: &[StatChange]) {
        let health = self.derived.health_stat;
        for change in changes.iter().filter(|change| change.stat != health) {
            self.add_to_stat(change.stat, change.amount);
        }
        self.derive(dungeon);
        if let Some(change) = changes.iter().find(|change| change.stat == health) {
            self.set_health((i64::from(self.health()) + i64::from(change.amount)).max(1));
        }
    }

    /// What formulas are rolled with: each stat as it counts in play, in the order of
    /// [`Hero::stats`], and then his level.
    #[inline]
    pub fn values(&self) -> &[i32] {
        &self.derived.values
    }

    /// The powers of all that the hero wears and has drunk.
    #[inline]
    pub fn powers(&self) -> &Powers {
        &self.derived.powers
    }

    /// The percentage of the hero's blows that land.
    pub fn hit_chance(&self, dungeon: &Dungeon) -> u8 {
        percentage(self.evaluate(&dungeon.formulas.hit_chance) - self.chill_penalty())
    }

    /// What is taken from an enemy's hit chance.
    pub fn dodge(&self, dungeon: &Dungeon) -> i64 {
        let dodge = self.evaluate(&dungeon.formulas.dodge);
        dodge - self.chill_penalty().min(dodge.max(0))
    }

    /// The three odds of a try at a lock of this level.
    pub fn lock_odds(&self, dungeon: &Dungeon, lock: i32) -> LockOdds {
        let values = [self.values(), &[lock]].concat();
        let odds = |formula: &Formula| percentage(formula.value(&values).into());
        let opens = odds(&dungeon.formulas.pick_chance);
        let breaks = odds(&dungeon.formulas.break_chance).min(100 - opens);
        LockOdds { opens, holds: 100 - opens - breaks, breaks }
    }

    /// Rolls the damage of a blow, with the hero's weapon, his bonus, and the multipliers that apply
    /// to the target, if there is one.
    pub fn roll_damage(
        &self,
        dungeon: &Dungeon,
        target: Option<&EnemyKind>,
        dice: &mut Dice,
    ) -> Attack {
        let weapon = dungeon.catalogue[self.weapon].weapon().expect("only a weapon is held");
        Attack {
            roll: dice.attack(&weapon.damage, self.values()),
            bonus: dice.attack(&dungeon.formulas.damage_bonus, self.values()),
            multiplier: target.map_or(Multiplier::ONE, |kind| weapon.multiplier(&kind.traits)),
        }
    }

    /// Rolls the hero's defence: each piece of gear, and his bonus.
    pub fn roll_defence(&self, dungeon: &Dungeon, dice: &mut Dice) -> i64 {
        let worn = self.gear.iter().flatten().filter_map(|&item| dungeon.catalogue[item].gear());
        let formulas = worn.map(|gear| &gear.defence).chain([&dungeon.formulas.defence_bonus]);
        formulas.map(|formula| dice.defence(formula, self.values())).sum()
    }

    /// Takes a blow, less the hero's defence.
    pub fn take_damage(&mut self, dungeon: &Dungeon, attack: Attack, dice: &mut Dice) -> Blow {
        let blow = attack.against(self.roll_defence(dungeon, dice));
        self.lose_health(blow.damage);
        blow
    }

    #[inline]
    fn evaluate(&self, formula: &Formula) -> i64 {
        formula.value(self.values()).into()
    }

    /// Works out all that follows from the hero's stats and items. A lower maximum never kills him.
    pub(crate) fn derive(&mut self, dungeon: &Dungeon) {
        let (health_stat, max_health_stat) = dungeon.health_stats;
        let mut sums: Vec<i64> = self.stats.iter().map(|stat| stat.value.into()).collect();
        let mut powers = Powers::default();
        for item in self.worn().chain(self.statuses.potions().map(|(potion, _)| potion)) {
            let item = &dungeon.catalogue[item];
            for change in &item.changes {
                sums[change.stat] += i64::from(change.amount);
            }
            powers.add(&item.powers);
        }
        sums[max_health_stat] = sums[max_health_stat].max(1);
        sums.push(self.level.into());
        let held = |sum: i64| sum.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let values = sums.into_iter().map(held).collect();
        self.derived = Derived { values, powers, health_stat, max_health_stat };
        let loans =
            self.worn().map(|item| i64::from(dungeon.catalogue[item].change_to(health_stat)));
        self.fit_health(loans.sum());
    }

    /// Makes a hero read from a save ready for play, if he belongs in this dungeon.
    pub(crate) fn restored(mut self, dungeon: &Dungeon) -> Option<Self> {
        let names = |stats: &StatTable<i32>| -> Vec<_> {
            stats.iter().map(|stat| stat.short_name.clone()).collect()
        };
        let fits = names(&self.stats) == names(&dungeon.stats)
            && (1..=MAX_LEVEL).contains(&self.level)
            && self.has_valid_items(dungeon);
        if !fits {
            return None;
        }
        self.derive(dungeon);
        Some(self)
    }
}
