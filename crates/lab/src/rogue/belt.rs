//! When to drink what.

use undercroft_rogue::{Action, Effect, ItemIndex, StatusKind, TimedStatus, View};

use super::appraisal::Appraiser;

/// The health that a potion adds, whether or not he has room for it.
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
            // The appraiser values changes to stats, and the bot has no use for the rest.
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

fn wounds(view: &View) -> f64 {
    f64::from(view.hero().max_health() - view.hero().health())
}

fn belt<'a>(view: &View<'a>) -> impl Iterator<Item = (usize, ItemIndex)> + use<'a> {
    view.hero().potions().iter().copied().enumerate()
}

/// The potion with the highest score above 0.
fn best(view: &View, mut score: impl FnMut(ItemIndex) -> f64) -> Option<Action> {
    let scores = belt(view).map(|(place, potion)| (place, score(potion)));
    let best =
        scores.filter(|&(_, score)| score > 0.0).max_by(|one, other| one.1.total_cmp(&other.1));
    best.map(|(place, _)| Action::Drink(place))
}

/// Whether a potion makes him stronger for good.
fn is_elixir(view: &View, appraiser: &mut Appraiser, potion: ItemIndex) -> bool {
    view.catalogue()[potion].potion().is_some_and(|it| it.duration.is_none())
        && appraiser.gain(view, potion) > 0.0
}

/// About how much health a potion is worth, if it is drunk at the right time.
pub(super) fn worth(view: &View, appraiser: &mut Appraiser, potion: ItemIndex) -> f64 {
    let Some(traits) = view.catalogue()[potion].potion() else { return 0.0 };
    let (most, gain) = (f64::from(view.hero().max_health()), appraiser.gain(view, potion));
    let in_a_fight = match traits.duration {
        Some(_) => gain / (1.0 + gain.abs()) * most * 0.5,
        None if gain == 0.0 => 0.0,
        None => gain.signum() * most * 4.0,
    };
    let (damage, stun) = damage_and_stun(view, potion);
    let dazzle = f64::from(stun).min(6.0) * most * 0.05;
    let burn = f64::from(damage).min(most * 0.2);
    healing(view, potion).min(most) + in_a_fight + dazzle + burn
}

/// What to drink with no enemy about: an elixir, or healing that he needs and would not waste.
pub(super) fn at_rest(view: &View, appraiser: &mut Appraiser) -> Option<Action> {
    let (hero, wounds) = (view.hero(), wounds(view));
    let venom =
        hero.statuses().poison().map_or(0.0, |it| f64::from(it.damage) * f64::from(it.turns));
    let is_low = (f64::from(hero.health()) - venom) < f64::from(hero.max_health()) * 0.55;
    let is_full = !hero.has_potion_room();
    best(view, |potion| match healing(view, potion) {
        healing if is_elixir(view, appraiser, potion) => {
            f64::from(healing <= wounds || is_full) * f64::MAX
        }
        healing if is_low && appraiser.gain(view, potion) >= 0.0 => {
            f64::from(healing <= wounds || wounds > f64::from(hero.health())) * healing
        }
        _ => 0.0,
    })
}

/// The potion to drink so as to make room for another, if the exchange pays. While the floor is
/// not done with, the other can wait where it lies, so nearly nothing may be wasted.
pub(super) fn make_room(
    view: &View,
    appraiser: &mut Appraiser,
    wanted: ItemIndex,
) -> Option<Action> {
    let affordable =
        worth(view, appraiser, wanted) * if appraiser.is_leaving() { 0.9 } else { 0.1 };
    best(view, |potion| {
        let worth = worth(view, appraiser, potion);
        let wasted = worth - healing(view, potion).min(wounds(view));
        if worth < 0.0 || healing(view, potion) < 0.0 { 0.0 } else { affordable - wasted }
    })
}

/// The healing that leaves him with the most health, if it gives more than a turn would cost.
pub(super) fn rescue(view: &View, cost_of_a_turn: f64) -> Option<Action> {
    best(view, |potion| healing(view, potion).min(wounds(view)) - cost_of_a_turn)
}

/// A fight as he expects it to go.
pub(super) struct Outlook {
    /// The health that it will cost.
    pub cost: f64,
    /// The health that he will lose in each turn while all are alive.
    pub rate: f64,
    /// The health of all his foes.
    pub foes_health: f64,
}

/// The potion that saves the most in a fight, if that is enough to spend it on.
pub(super) fn for_fight(
    view: &View,
    appraiser: &mut Appraiser,
    outlook: &Outlook,
    cost_of_a_turn: f64,
) -> Option<Action> {
    let hero = view.hero();
    let is_full = !hero.has_potion_room();
    let enough = f64::from(hero.health()) * if is_full { 0.06 } else { 0.16 };
    if outlook.cost < enough {
        return None;
    }
    best(view, |potion| {
        let Some(traits) = view.catalogue()[potion].potion() else { return 0.0 };
        let is_new = hero.statuses().potions().all(|(active, _)| active != potion);
        let gain =
            if is_new && traits.duration.is_some() { appraiser.gain(view, potion) } else { 0.0 };
        let (burn, stun) = damage_and_stun(view, potion);
        let burnt: f64 = view.enemies().map(|enemy| f64::from(enemy.health.min(burn))).sum();
        let stunned = f64::from(stun.saturating_sub(1)) * outlook.rate * 1.3;
        let share = gain / (1.0 + gain.abs()) + (burnt / outlook.foes_health * 1.3).min(1.0);
        let saved = (outlook.cost * share + stunned).min(outlook.cost);
        saved + healing(view, potion).min(0.0) - cost_of_a_turn - enough
    })
}
