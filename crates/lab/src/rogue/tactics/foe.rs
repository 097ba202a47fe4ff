//! An enemy in sight, sized up.

use undercroft_rogue::{BehaviourSet, SeenEnemy, Threat, View};

use crate::rogue::appraisal::Exchange;

#[derive(Clone, Debug)]
pub(super) struct Foe {
    pub seen: SeenEnemy,
    pub behaviour_set: BehaviourSet,
    pub exchange: Exchange,
}

impl Foe {
    pub fn new(view: &View, seen: SeenEnemy) -> Self {
        let exchange = Exchange::with(view.dungeon(), view.hero(), &view.fresh_enemy(seen.kind));
        Self { seen, behaviour_set: view.catalogue()[seen.kind].behaviour_set, exchange }
    }

    fn net_damage(&self) -> f64 {
        self.exchange.dealt - f64::from(self.behaviour_set.regenerates.map_or(0, |it| it.amount))
    }

    pub fn can_be_killed(&self) -> bool {
        self.net_damage() > 0.0
    }

    pub fn turns_to_kill(&self) -> f64 {
        f64::from(self.seen.health) / self.net_damage().max(0.01) + 0.5
    }

    /// Whether it knows of him and means him harm.
    pub fn is_fighting(&self) -> bool {
        !matches!(self.seen.doing.threat(), Threat::Unaware | Threat::Fleeing)
    }

    /// Whether it will come to him if he waits.
    pub fn is_hunter(&self) -> bool {
        self.is_fighting() && !self.behaviour_set.sentry && self.behaviour_set.shoots.is_none()
    }

    /// Whether it gains from being left alone.
    pub fn works_from_afar(&self) -> bool {
        self.is_fighting()
            && self.behaviour_set.summons.is_some()
            && !self.seen.conjured
            && self.behaviour_set.slow
    }

    /// The most that it could cost him in its next turn.
    pub fn worst_blow(&self, view: &View) -> f64 {
        let Some(fight_preview) = view.fight_preview(self.seen.position) else { return 0.0 };
        let heavy = fight_preview.heavy_damage.filter(|_| self.seen.aim.is_some());
        let burst = self.behaviour_set.bursts.map_or(0, |burst| burst.damage);
        heavy.unwrap_or(fight_preview.enemy_damage).high.max(burst).into()
    }

    /// How much harm each turn spent on killing it prevents.
    pub fn urgency(&self) -> f64 {
        let helps_others =
            self.behaviour_set.heals.is_some() || self.behaviour_set.summons.is_some();
        let weight =
            if helps_others { 1.5 } else { 1.0 } * if self.is_fighting() { 1.0 } else { 0.2 };
        (self.exchange.taken + 0.1) * weight / self.turns_to_kill()
    }
}
