//! What interrupts an order: harm, news, and any change in what the player was shown.

use std::collections::BTreeMap;

use crate::floor::Slot;
use crate::{
    Action, Activity, Alarm, Category, Discovery, Event, Odds, SeenEnemy, Stop, Threat, View,
};

/// How near a hunting enemy may be, in steps, before `travel` stops.
const TOO_CLOSE: u32 = 2;

/// What the player was shown on giving an order.
pub(super) struct Interrupts {
    order: Action,
    shown: BTreeMap<Slot, Option<Odds>>,
}

impl Interrupts {
    pub fn new(view: View<'_>, order: Action) -> Self {
        let shown = view.enemies_by_slot().map(|(slot, enemy)| (slot, view.odds(enemy.position)));
        Self { order, shown: shown.collect() }
    }

    /// The gravest reason to stop after a step with these events.
    pub fn alarm(&self, view: View<'_>, events: &[Event]) -> Option<Stop> {
        let of_events = events.iter().filter_map(|event| self.event_alarm(view, event));
        let of_enemies =
            view.enemies_by_slot().filter_map(|(slot, enemy)| self.enemy_alarm(view, slot, enemy));
        of_events.chain(of_enemies).min()
    }

    /// The enemies in sight whose odds were not shown.
    pub fn unshown<'a>(&'a self, view: View<'a>) -> impl Iterator<Item = SeenEnemy> {
        let unshown = view.enemies_by_slot().filter(|(slot, _)| !self.shown.contains_key(slot));
        unshown.map(|(_, enemy)| enemy)
    }

    fn event_alarm(&self, view: View<'_>, event: &Event) -> Option<Stop> {
        if let Event::Discovered { what, .. } = event {
            return (self.order == Action::Explore && needs_decision(view, what))
                .then_some(Stop::Discovered);
        }
        match event.alarm()? {
            Alarm::Hurt => Some(Stop::Hurt),
            Alarm::NewEnemy => Some(Stop::EnemyAppeared),
            Alarm::HeavyBlow | Alarm::Hostility => Some(Stop::Threatened),
            // `stops_on_sight` decides, since the enemy may have been in sight when the order began.
            Alarm::EnemyReturned => None,
        }
    }

    fn enemy_alarm(&self, view: View<'_>, slot: Slot, enemy: SeenEnemy) -> Option<Stop> {
        let Some(&odds) = self.shown.get(&slot) else {
            return self.stops_on_sight(view, enemy).then_some(Stop::EnemyAppeared);
        };
        let is_in_range = match self.order {
            Action::Explore => true,
            Action::Fight => false,
            _ => enemy.position.distance(view.position()) <= TOO_CLOSE,
        };
        if is_in_range && enemy.doing.threat() == Threat::Chasing {
            return Some(Stop::Threatened);
        }
        (odds != view.odds(enemy.position)).then_some(Stop::OddsChanged)
    }

    /// Whether an enemy that the hero has met before stops the order by coming into sight again.
    fn stops_on_sight(&self, view: View<'_>, enemy: SeenEnemy) -> bool {
        match self.order {
            // `Fight` decides this, by whether its target is in sight.
            Action::Fight => false,
            Action::Explore if view.catalogue()[enemy.kind].behaviour_set.guards => true,
            _ => enemy.doing != Activity::Sleeping,
        }
    }
}

fn needs_decision(view: View<'_>, what: &Discovery) -> bool {
    match what {
        Discovery::Item(item) => {
            matches!(view.catalogue()[item.index].category(), Category::Weapon | Category::Gear)
        }
        Discovery::StairsUp => false,
        Discovery::Chest | Discovery::Landmark(_) | Discovery::StairsDown => true,
    }
}
