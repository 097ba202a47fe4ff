//! When to drink what.

use undercroft_rogue::{Action, Effect, ItemIndex, StatusKind, TimedStatus, View};

use super::evaluation::Evaluator;

/// The health that a potion adds, even beyond the hero's maximum.
fn healing(view: &View, potion: ItemIndex) -> f64 {
    view.catalogue()[potion].change_to(view.dungeon().health_stats().0).into()
}

/// The damage that a potion deals to every enemy in sight, and the turns for which it stuns them.
fn damage_and_stun(view: &View, potion: ItemIndex) -> (i32, u32) {
    let (mut damage, mut stun) = (0, 0);
    for (_, effect) in view.catalogue().potion_effects(potion) {
        match effect {
            Effect::Harm(amount, _) => damage += amount,
            Effect::Status(TimedStatus { kind: StatusKind::Stun, turns }) => stun += turns,
            // The evaluator values changes to stats, and the bot has no use for the rest.
            Effect::ChangeStats(_)
            | Effect::Heal(_)
            | Effect::Status(_)
            | Effect::Cure
            | Effect::Reveal
            | Effect::Push
            | Effect::Steal => {}
        }
    }
    (damage, stun)
}

fn missing_health(view: &View) -> f64 {
    f64::from(view.hero().max_health() - view.hero().health())
}

/// The potion with the highest score above 0.
fn best(view: &View, mut score: impl FnMut(ItemIndex) -> f64) -> Option<Action> {
    let scores = view.hero().potions().iter().map(|&potion| score(potion)).enumerate();
    let best =
        scores.filter(|&(_, score)| score > 0.0).max_by(|one, other| one.1.total_cmp(&other.1));
    best.map(|(slot, _)| Action::Drink(slot))
}

/// Whether a potion makes the hero stronger for good.
fn is_permanent_boost(view: &View, evaluator: &mut Evaluator, potion: ItemIndex) -> bool {
    view.catalogue()[potion].potion().is_some_and(|it| it.duration.is_none())
        && evaluator.gain(view, potion) > 0.0
}

/// About how much health a potion is worth, if it is drunk at the right time.
pub(super) fn worth(view: &View, evaluator: &mut Evaluator, potion: ItemIndex) -> f64 {
    let Some(kind) = view.catalogue()[potion].potion() else { return 0.0 };
    let (max_health, gain) = (f64::from(view.hero().max_health()), evaluator.gain(view, potion));
    let in_a_fight = match kind.duration {
        Some(_) => gain / (1.0 + gain.abs()) * max_health * 0.5,
        None if gain == 0.0 => 0.0,
        None => gain.signum() * max_health * 4.0,
    };
    let (damage, stun) = damage_and_stun(view, potion);
    let stun_worth = f64::from(stun).min(6.0) * max_health * 0.05;
    let harm = f64::from(damage).min(max_health * 0.2);
    healing(view, potion).min(max_health) + in_a_fight + stun_worth + harm
}

/// What to drink with no enemy about: a permanent boost, or healing that is needed and not wasted.
pub(super) fn at_rest(view: &View, evaluator: &mut Evaluator) -> Option<Action> {
    let (hero, missing_health) = (view.hero(), missing_health(view));
    let poison =
        hero.statuses().poison().map_or(0.0, |it| f64::from(it.damage) * f64::from(it.turns));
    let is_low = (f64::from(hero.health()) - poison) < f64::from(hero.max_health()) * 0.55;
    let is_full = !hero.has_potion_room();
    best(view, |potion| match healing(view, potion) {
        healing if is_permanent_boost(view, evaluator, potion) => {
            f64::from(healing <= missing_health || is_full) * f64::MAX
        }
        healing if is_low && evaluator.gain(view, potion) >= 0.0 => {
            f64::from(healing <= missing_health || missing_health > f64::from(hero.health()))
                * healing
        }
        _ => 0.0,
    })
}

/// The potion to drink so as to make room for another, if the exchange pays. While the floor is
/// not done with, the other can wait where it lies, so nearly nothing may be wasted.
pub(super) fn make_room(
    view: &View,
    evaluator: &mut Evaluator,
    wanted: ItemIndex,
) -> Option<Action> {
    let affordable =
        worth(view, evaluator, wanted) * if evaluator.is_leaving() { 0.9 } else { 0.1 };
    best(view, |potion| {
        let worth = worth(view, evaluator, potion);
        let wasted = worth - healing(view, potion).min(missing_health(view));
        if worth < 0.0 || healing(view, potion) < 0.0 { 0.0 } else { affordable - wasted }
    })
}

/// The healing that leaves the hero with the most health, if it gives more than a turn would cost.
pub(super) fn emergency_heal(view: &View, cost_of_a_turn: f64) -> Option<Action> {
    best(view, |potion| healing(view, potion).min(missing_health(view)) - cost_of_a_turn)
}

/// How the bot expects a fight to go.
pub(super) struct FightEstimate {
    /// The health that it will cost.
    pub cost: f64,
    /// The health that the hero will lose in each turn while all are alive.
    pub rate: f64,
    /// The health of all the enemies together.
    pub enemy_health: f64,
}

/// The potion that saves the most in a fight, if that is enough to spend it on.
pub(super) fn for_fight(
    view: &View,
    evaluator: &mut Evaluator,
    estimate: &FightEstimate,
    cost_of_a_turn: f64,
) -> Option<Action> {
    let hero = view.hero();
    let is_full = !hero.has_potion_room();
    let enough = f64::from(hero.health()) * if is_full { 0.06 } else { 0.16 };
    if estimate.cost < enough {
        return None;
    }
    best(view, |potion| {
        let Some(kind) = view.catalogue()[potion].potion() else { return 0.0 };
        let is_new = hero.statuses().potions().all(|(active, _)| active != potion);
        let gain =
            if is_new && kind.duration.is_some() { evaluator.gain(view, potion) } else { 0.0 };
        let (harm, stun) = damage_and_stun(view, potion);
        let harm_done: f64 = view.enemies().map(|enemy| f64::from(enemy.health.min(harm))).sum();
        let stunned = f64::from(stun.saturating_sub(1)) * estimate.rate * 1.3;
        let share = gain / (1.0 + gain.abs()) + (harm_done / estimate.enemy_health * 1.3).min(1.0);
        let saved = (estimate.cost * share + stunned).min(estimate.cost);
        saved + healing(view, potion).min(0.0) - cost_of_a_turn - enough
    })
}
