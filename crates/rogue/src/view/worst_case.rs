//! The worst that one enemy can do to a hero who stands his ground.

use super::FightPreview;
use crate::{BehaviourSet, Dungeon, Enemy, Hero, Poison};

/// The most damage of an enemy's two kinds of blow.
#[derive(Clone, Copy)]
pub(super) struct Blows {
    pub ordinary: i128,
    pub heavy: i128,
}

/// A ceiling on the harm that an enemy does over some turns, whether the hero strikes it or waits.
pub(super) struct WorstCase {
    calm: Blows,
    /// Its blows once it has flown into a rage, if that is still to come.
    enraged: Option<Blows>,
    /// How many ordinary turns come between heavy blows, if it has them.
    heavy_every: Option<i128>,
    is_winding_up: bool,
    is_slow: bool,
    /// How many turns pass before it can act.
    idle_turns: u32,
    /// The damage each turn of its poison.
    poison_damage: i128,
    /// The poison that is in the hero already.
    poison: Option<Poison>,
    /// The damage of its burst, and the first turn on which it could die.
    burst: Option<(i128, u32)>,
    /// Whether it could die of its own blow, and so both strike and burst in one turn.
    hero_has_thorns: bool,
}

impl WorstCase {
    pub fn new(
        dungeon: &Dungeon,
        (hero, enemy): (&Hero, &Enemy),
        fight_preview: &FightPreview,
        (calm, enraged): (Blows, Option<Blows>),
    ) -> Self {
        // Every behaviour is named, so that a new one cannot be left out of the worst case unseen.
        #[rustfmt::skip]
        let BehaviourSet {
            splits, poisons, winds_up, slow,
            // These are already in the odds and the blows.
            pack: _, chills: _, bursts: _, enrages: _,
            // These add nothing to the harm that it does alone, from the next cell.
            sentry: _, sleeps: _, shoots: _, flees: _, steals: _, heals: _, summons: _,
            cannot_open_doors: _, swift: _, regenerates: _, drains: _, erratic: _, guards: _,
        } = dungeon.catalogue[enemy.kind].behaviour_set;
        let powers = hero.powers();
        let hardest = enraged.unwrap_or(calm);
        let deals_damage = hardest.ordinary.max(hardest.heavy) > 0;
        let poison_damage = if deals_damage && !powers.poison_immunity { poisons } else { None };
        let dealt = u32::from(powers.thorns) + fight_preview.damage.high.unsigned_abs();
        // After one blow, a split or an ambush on it while it is stunned may hasten its end.
        let may_hasten = splits.is_some() || powers.stun > 0 && powers.ambush > 0;
        let first_death = (dealt > 0).then(|| enemy.health.unsigned_abs().div_ceil(dealt));
        let first_death = first_death.map(|turn| if may_hasten { turn.min(2) } else { turn });
        Self {
            calm,
            enraged,
            heavy_every: winds_up.map(|heavy| heavy.every.into()),
            is_winding_up: enemy.ai.aim.is_some(),
            is_slow: slow,
            idle_turns: enemy.ai.statuses.stun_turns() + u32::from(enemy.ai.resting),
            poison_damage: poison_damage.map_or(0, |poison| poison.damage.into()),
            poison: hero.statuses().poison(),
            burst: fight_preview.burst.map(i128::from).zip(first_death),
            hero_has_thorns: powers.thorns > 0,
        }
    }

    /// The fewest turns in which the harm could add up to so much health.
    pub fn fewest_turns(&self, health: i32) -> Option<u32> {
        // Poison from elsewhere does not make a harmless enemy a danger.
        if self.blows_and_burst(u32::MAX) == 0 {
            return None;
        }
        let kills = |turns| self.most_harm(turns) >= health.into();
        let enough = (0..u32::BITS).map(|power| 1 << power).find(|&turns| kills(turns))?;
        let (mut low, mut high) = (enough / 2, enough);
        while high - low > 1 {
            let middle = low.midpoint(high);
            if kills(middle) { high = middle } else { low = middle }
        }
        Some(high)
    }

    /// The most health that the hero could lose in so many turns, of which there is at least one.
    pub fn most_harm(&self, turns: u32) -> i128 {
        // Doses do not add up, so the present one counts only by what it has over the enemy's.
        let lingering = self.poison.map_or(0, |dose| {
            i128::from(turns.min(dose.turns.into()))
                * (i128::from(dose.damage) - self.poison_damage).max(0)
        });
        self.blows_and_burst(turns) + i128::from(turns) * self.poison_damage + lingering
    }

    fn blows_and_burst(&self, turns: u32) -> i128 {
        let burst = self.burst.filter(|&(_, first_death)| first_death <= turns);
        let with_burst = burst
            .map_or(0, |(damage, _)| damage + self.blows(turns - u32::from(!self.hero_has_thorns)));
        self.blows(turns).max(with_burst)
    }

    fn blows(&self, turns: u32) -> i128 {
        let awake = turns.saturating_sub(self.idle_turns);
        let acts = i128::from(if self.is_slow { awake.div_ceil(2) } else { awake });
        // Flying into a rage takes an act, but perhaps one that it would have spent between heavy blows.
        let raging_acts = acts - i128::from(self.heavy_every.is_none());
        let enraged = match self.enraged {
            Some(blows) if acts > 1 => self.sum(blows, raging_acts),
            _ => 0,
        };
        self.sum(self.calm, acts).max(enraged)
    }

    fn sum(&self, Blows { ordinary, heavy }: Blows, acts: i128) -> i128 {
        let head_start = i128::from(self.is_winding_up).min(acts);
        // A heavy blow takes two acts, and `every` ordinary ones come before the next.
        let with_heavies = self.heavy_every.map_or(0, |every| {
            let heavies = (acts + head_start + every) / (every + 2);
            heavies * heavy + (acts + head_start - 2 * heavies) * ordinary
        });
        with_heavies.max(head_start * heavy + (acts - head_start) * ordinary)
    }
}
