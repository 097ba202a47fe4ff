//! What a fight will cost, and so what an item or a training is worth.

use std::collections::VecDeque;

use undercroft_engine::content::Id;
use undercroft_rogue::{Action, Dice, Dungeon, Enemy, EnemyIndex, Hero, ItemIndex, View};

/// The mean health that each side takes from the other in a turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct MeanDamage {
    pub dealt: f64,
    pub taken: f64,
}

impl MeanDamage {
    /// Against an enemy with these traits, whose damage is multiplied by `growth`.
    pub fn new(dungeon: &Dungeon, hero: &Hero, enemy: &Enemy, traits: &[Id], growth: f64) -> Self {
        let weapon = dungeon.catalogue[hero.weapon()].weapon();
        let multiplier = weapon.map_or(1.0, |it| it.multiplier(traits).of(1_000) as f64 / 1e3);
        let (damage, defence) = hero_rolls(dungeon, hero);
        let enemy_defence = Roll::of(|dice| enemy.roll_defence(dungeon, hero, dice));
        let enemy_damage = Roll::of(|dice| enemy.roll_damage(dungeon, hero, dice).roll);
        let hits = f64::from(enemy.hit_chance(dungeon, hero)) / 100.0;
        Self {
            dealt: f64::from(hero.hit_chance(dungeon)) / 100.0
                * damage.through(multiplier, enemy_defence),
            taken: hits * enemy_damage.through(growth, defence),
        }
    }
}

/// The hero's damage and defence.
fn hero_rolls(dungeon: &Dungeon, hero: &Hero) -> (Roll, Roll) {
    let damage = Roll::of(|dice| hero.roll_damage(dungeon, None, dice).against(0).damage.into());
    (damage, Roll::of(|dice| hero.roll_defence(dungeon, dice)))
}

#[derive(Clone, Copy)]
struct Roll {
    mean: f64,
    spread: f64,
}

impl Roll {
    fn of(mut roll: impl FnMut(&mut Dice) -> i64) -> Self {
        let [one, other] = [Dice::Weakest, Dice::Strongest].map(|mut dice| roll(&mut dice) as f64);
        Self { mean: one.midpoint(other), spread: (one - other).abs() / 2.0 }
    }

    /// The mean of what passes a defence, taking the difference to be evenly spread.
    fn through(self, multiplier: f64, defence: Self) -> f64 {
        let mean = self.mean * multiplier - defence.mean;
        let spread = self.spread * multiplier + defence.spread / 2.0;
        match mean.abs() >= spread {
            true => mean.max(0.0),
            false => (mean + spread) * (mean + spread) / (4.0 * spread),
        }
    }
}

/// Judges heroes against the enemies met lately, and against the known themes.
#[derive(Clone, Debug, Default)]
pub(super) struct Evaluator {
    recent_enemies: VecDeque<EnemyIndex>,
    /// Whether the floor is done with, so that only what lies below matters.
    is_leaving: bool,
    /// The result of [`Evaluator::gain`] for each item, until anything changes.
    gains: Vec<Option<f64>>,
}

impl Evaluator {
    const KINDS_REMEMBERED: usize = 6;
    const FIGHTS_PER_LEVEL: f64 = 10.0;
    /// How much harder than the last enemies the next ones are taken to be.
    const HEALTH_GROWTH: f64 = 1.2;
    const DAMAGE_GROWTH: f64 = 1.1;
    /// The blows that a fight costs however hard the hero hits: the last blow's waste, and their start.
    const OVERHEAD: f64 = 1.0;
    /// How many of a potion are imagined, to see past a formula's rounding.
    const DOSES: i32 = 100;

    pub fn note_enemies(&mut self, view: &View) {
        for enemy in view.enemies() {
            if !self.recent_enemies.contains(&enemy.kind) && !view.catalogue()[enemy.kind].boss {
                self.recent_enemies.truncate(Self::KINDS_REMEMBERED - 1);
                self.recent_enemies.push_front(enemy.kind);
                self.clear_cache();
            }
        }
    }

    pub fn is_leaving(&self) -> bool {
        self.is_leaving
    }

    pub fn set_leaving(&mut self, is_leaving: bool) {
        self.is_leaving = is_leaving;
        self.clear_cache();
    }

    /// To be called when the hero has changed.
    pub fn clear_cache(&mut self) {
        self.gains.clear();
    }

    /// By what share the hero would be the stronger for wearing an item, or for drinking it.
    pub fn gain(&mut self, view: &View, item: ItemIndex) -> f64 {
        self.gains.resize(view.catalogue().items.len(), None);
        if let Some(gain) = self.gains[usize::from(item.0)] {
            return gain;
        }
        let (dungeon, mut hero) = (view.dungeon(), view.hero().clone());
        hero.max_potions = hero.max_potions.saturating_add(1);
        let is_taken = hero.take(dungeon, item).is_ok();
        let is_potion = dungeon.catalogue[item].potion().is_some();
        let is_used =
            is_taken && (!is_potion || hero.drink(dungeon, hero.potions().len() - 1).is_ok());
        let gain = if is_used && hero.health() > 0 { self.advantage(view, &hero) } else { -1.0 };
        let gain = if gain == 0.0 { self.gain_in_the_long_run(view, item) } else { gain };
        self.gains[usize::from(item.0)] = Some(gain);
        gain
    }

    /// The mean gain from each of many such potions. A lasting +1 that `str / 2` rounds away
    /// counts as soon as another joins it.
    fn gain_in_the_long_run(&self, view: &View, item: ItemIndex) -> f64 {
        let (dungeon, item) = (view.dungeon(), &view.catalogue()[item]);
        let (health, _) = dungeon.health_stats();
        let mut changes = item.changes.to_vec();
        changes.retain(|change| change.stat != health);
        changes.iter_mut().for_each(|it| it.amount = it.amount.saturating_mul(Self::DOSES));
        if changes.is_empty() || item.potion().is_none_or(|potion| potion.duration.is_some()) {
            return 0.0;
        }
        let mut hero = view.hero().clone();
        hero.change_stats(dungeon, &changes);
        self.advantage(view, &hero) / f64::from(Self::DOSES)
    }

    /// By what share a hero is stronger than the present one.
    fn advantage(&self, view: &View, hero: &Hero) -> f64 {
        self.strength(view, hero) / self.strength(view, view.hero()) - 1.0
    }

    /// The training that would help most, if the hero has one to take.
    pub fn best_training(&mut self, view: &View) -> Option<Action> {
        let trained = |stat| Some((stat, self.strength(view, &view.if_trained(stat).ok()?.hero)));
        let choices = view.dungeon().trainable().filter_map(trained);
        let (best, _) = choices.max_by(|one, other| one.1.total_cmp(&other.1))?;
        self.clear_cache();
        Some(Action::Train(best))
    }

    /// Grows with the number of fights that a hero would last.
    fn strength(&self, view: &View, hero: &Hero) -> f64 {
        let (dungeon, powers) = (view.dungeon(), hero.powers());
        let cost = if self.recent_enemies.is_empty() {
            // Before any enemy is met, more damage and more defence are simply better.
            let (damage, defence) = hero_rolls(dungeon, hero);
            1.0 / ((damage.mean + 1.0) * (defence.mean + 5.0).max(1.0))
        } else {
            let enemies = self.recent_enemies.iter().map(|&kind| view.fresh_enemy(kind));
            let costs = enemies.map(|enemy| self.cost(view, hero, &enemy));
            costs.sum::<f64>() / self.recent_enemies.len() as f64
        };
        let perks = [
            (powers.cleave.into(), 0.07),
            (powers.poison_immunity.into(), 0.05),
            (powers.chill_immunity.into(), 0.03),
            (powers.theft_immunity.into(), 0.01),
            (powers.potion_room, 0.04),
            (powers.stealth, 0.005),
        ];
        let perks: f64 = perks.iter().map(|&(amount, worth)| f64::from(amount) * worth).sum();
        // Potions refill any hero alike, so a greater maximum counts for less than its share.
        f64::from(hero.max_health()).sqrt() * (1.0 + perks) / cost
    }

    /// The health that a fight with something like this enemy would cost, over the coming themes.
    fn cost(&self, view: &View, hero: &Hero, enemy: &Enemy) -> f64 {
        let (dungeon, powers) = (view.dungeon(), hero.powers());
        let percent = |amount: u16| f64::from(amount) / 100.0;
        let health = f64::from(enemy.health) * Self::HEALTH_GROWTH;
        let wasted_turns = Self::OVERHEAD / percent(hero.hit_chance(dungeon).max(1).into());
        let against = |traits: &[Id]| {
            let MeanDamage { dealt, taken } =
                MeanDamage::new(dungeon, hero, enemy, traits, Self::DAMAGE_GROWTH);
            let dealt =
                dealt * (1.0 + percent(powers.ambush) / 15.0) + f64::from(powers.thorns) * 0.4;
            let denied = (percent(powers.stun) * 1.3 + percent(powers.knock_back) * 0.7).min(0.8);
            (taken + 0.2) * (health / (dealt + 0.01) + wasted_turns) * (1.0 - denied)
        };
        // `view.floor()` counts from 1, so it is also the index of the floor below.
        let ahead = view.floor() - usize::from(!self.is_leaving);
        let own = &dungeon.catalogue[enemy.kind].traits[..];
        let favoured = dungeon.theme(ahead).and_then(|theme| theme.favours.as_ref());
        let cost = 0.7 * against(favoured.map_or(own, std::slice::from_ref)) + 0.3 * against(&[]);
        let by_level = f64::from(hero.level_healing(dungeon)) / Self::FIGHTS_PER_LEVEL;
        let regained = f64::from(powers.feast) + percent(powers.life_steal) * health + by_level;
        cost * cost / (cost + regained)
    }
}
