//! An enemy in sight, with the bot's estimates of a fight with it.

use undercroft_rogue::{BehaviourSet, SeenEnemy, Threat, View};

use crate::rogue::evaluation::MeanDamage;

#[derive(Clone, Debug)]
pub(super) struct RatedEnemy {
    pub seen: SeenEnemy,
    /// The steps from the hero, walls aside.
    pub distance: u32,
    pub behaviours: BehaviourSet,
    pub damage: MeanDamage,
}

impl RatedEnemy {
    pub fn new(view: &View, seen: SeenEnemy) -> Self {
        let (kind, enemy) = (&view.catalogue()[seen.kind], view.fresh_enemy(seen.kind));
        let damage = MeanDamage::new(view.dungeon(), view.hero(), &enemy, &kind.traits, 1.0);
        let distance = seen.position.distance(view.position());
        Self { seen, distance, behaviours: kind.behaviour_set, damage }
    }

    fn net_damage(&self) -> f64 {
        self.damage.dealt - f64::from(self.behaviours.regenerates.map_or(0, |it| it.amount))
    }

    pub fn can_be_killed(&self) -> bool {
        self.net_damage() > 0.0
    }

    pub fn turns_to_kill(&self) -> f64 {
        f64::from(self.seen.health) / self.net_damage().max(0.01) + 0.5
    }

    /// Whether it has noticed the hero and is not fleeing.
    pub fn is_fighting(&self) -> bool {
        !matches!(self.seen.doing.threat(), Threat::Unaware | Threat::Fleeing)
    }

    /// Whether it will come to a hero who waits.
    pub fn is_approaching(&self) -> bool {
        self.is_fighting() && !self.behaviours.sentry && self.behaviours.shoots.is_none()
    }

    /// Whether it gains from being left alone.
    pub fn is_slow_summoner(&self) -> bool {
        self.is_fighting()
            && self.behaviours.summons.is_some()
            && !self.seen.conjured
            && self.behaviours.slow
    }

    /// The most that it could cost the hero in its next turn.
    pub fn worst_blow(&self, view: &View) -> f64 {
        let Some(preview) = view.fight_preview(self.seen.position) else { return 0.0 };
        let heavy = preview.heavy_damage.filter(|_| self.seen.aim.is_some());
        let burst = self.behaviours.bursts.map_or(0, |burst| burst.damage);
        heavy.unwrap_or(preview.enemy_damage).high.max(burst).into()
    }

    /// How much harm each turn spent on killing it prevents.
    pub fn urgency(&self) -> f64 {
        let helps_others = self.behaviours.heals.is_some() || self.behaviours.summons.is_some();
        let weight =
            if helps_others { 1.5 } else { 1.0 } * if self.is_fighting() { 1.0 } else { 0.2 };
        (self.damage.taken + 0.1) * weight / self.turns_to_kill()
    }
}
