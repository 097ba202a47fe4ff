//! New scenarios: other monsters and prices, kept only once the planner has won them.

use std::sync::Arc;

use undercroft_engine::content::Content;
use undercroft_engine::{Chance, Difficulty, Search, Text};

use crate::content::{MAX_AMOUNT, percent_of};
use crate::{Adjustment, Army, Difficulties, Draft, Look, Monster, Planner, Scenario};

/// How often the monsters are weakened before the generator gives up.
const ATTEMPTS: usize = 24;
const WEAKER: Adjustment = Adjustment { monster_health: 95, monster_damage: 92 };

/// A variation of a scenario, which the planner wins with every element.
///
/// The difficulty is built into its numbers. `None` means that no variation of `base` was won,
/// even with much weaker monsters.
pub fn generate(base: &Scenario, seed: u64, difficulty: Difficulty) -> Option<Draft> {
    let mut chance = Chance::new(seed, 0);
    let mut draft = base.draft().clone();
    draft.name = Text::from(format!("#{seed}").as_str());
    draft.monsters = base.monsters(difficulty).to_vec();
    draft.difficulty = Difficulties::default();
    vary_monsters(&mut draft, &mut chance);
    vary_prices(&mut draft, &mut chance);
    for _ in 0..ATTEMPTS {
        if is_won_with_every_element(&draft)? {
            return Some(draft);
        }
        for monster in &mut draft.monsters {
            *monster = monster.adjusted(Some(WEAKER));
        }
    }
    None
}

/// Moves a number by up to `spread` percent either way, but never to zero.
fn vary(number: &mut u64, spread: u32, chance: &mut Chance) {
    let percent = 100 - spread + chance.below(2 * spread + 1);
    let rounded = percent_of(number.saturating_mul(2), percent.into()).div_ceil(2);
    *number = rounded.clamp((*number).min(1), MAX_AMOUNT);
}

fn vary_monsters(draft: &mut Draft, chance: &mut Chance) {
    let bestiary = std::mem::take(&mut draft.bestiary);
    let mut ranks = bestiary.chunks(bestiary.len().div_ceil(draft.monsters.len()).max(1));
    for monster in &mut draft.monsters {
        if let Some(look) = ranks.next().and_then(|rank| chance.pick(rank)) {
            let Look { name, picture, traits, portrait } = look.clone();
            *monster = Monster { name, picture, traits, portrait, ..*monster };
        }
        vary(&mut monster.health, 20, chance);
        vary(&mut monster.damage, 15, chance);
        vary(&mut monster.bounty, 40, chance);
        if let Some(strike) = &mut monster.super_strike {
            // A rarer strike is heavier.
            let every = (strike.every - 1 + u64::from(chance.below(3))).max(2);
            strike.damage = percent_of(strike.damage, 50 + 50 * every / strike.every);
            strike.every = every;
            vary(&mut strike.damage, 15, chance);
        }
    }
}

fn vary_prices(draft: &mut Draft, chance: &mut Chance) {
    let elements = draft.elements.values_mut();
    let own = elements.map(|one| (&mut one.units, &mut one.potion, &mut one.lightning));
    let shared = (&mut draft.units, &mut draft.potion, &mut draft.lightning);
    for (units, potion, lightning) in own.chain([shared]) {
        let prices = units.units_mut().map(|(_, unit)| &mut unit.price);
        let prices = prices.chain(potion.iter_mut().map(|potion| &mut potion.price));
        for price in prices.chain(lightning.iter_mut().map(|bolt| &mut bolt.price)) {
            vary(price, 20, chance);
        }
    }
}

fn is_won_with_every_element(draft: &Draft) -> Option<bool> {
    let army = Army::new(Arc::new(Scenario::check(draft).ok()?), Difficulty::Normal);
    Some(army.after_each_element().all(|game| Planner::new(&game).finish().par.is_some()))
}
