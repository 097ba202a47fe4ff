//! `explore`, `fight` and `travel`: many single actions, until there is a reason to stop.

use undercroft_engine::Position;

use super::Turn;
use crate::{Action, Category, Discovery, Doing, Event, Refusal, Stop};

/// The most single actions that one `explore` or `fight` takes.
const ENDURANCE: u32 = 1_000;

/// How near a hunting enemy may be, in steps, before he stops travelling past it.
const TOO_CLOSE: u32 = 2;

/// An order that is being carried out.
struct Errand {
    order: Action,
    steps: u32,
}

impl Turn<'_> {
    pub(super) fn travel(&mut self, goal: Position) -> Result<(), Refusal> {
        self.run.judge(self.dungeon, Action::Wait)?;
        let route = self.run.route(goal)?;
        let mut errand = Errand { order: Action::Travel(goal), steps: 0 };
        let stop = route.iter().find_map(|&cell| self.walk_onto(cell, &mut errand));
        let has_arrived = route.last() == Some(&self.run.position);
        let stop = stop.filter(|&stop| !has_arrived || stop < Stop::Threatened);
        self.finish(&errand, stop.unwrap_or(Stop::Arrived))
    }

    pub(super) fn explore(&mut self) -> Result<(), Refusal> {
        self.run.judge(self.dungeon, Action::Explore)?;
        let mut route = self.run.exploration(self.dungeon)?;
        let mut errand = Errand { order: Action::Explore, steps: 0 };
        let stop = loop {
            if let Some(stop) = self.explore_along(&route, &mut errand) {
                break stop;
            }
            route = match self.run.exploration(self.dungeon) {
                Ok(_) if errand.steps >= ENDURANCE => break Stop::FarEnough,
                Ok(route) => route,
                Err(Refusal::EnemyInTheWay) => break Stop::Blocked,
                Err(_) => break Stop::Explored,
            };
        };
        self.finish(&errand, stop)
    }

    /// Follows a route for as long as its end is worth reaching.
    fn explore_along(&mut self, route: &[Position], errand: &mut Errand) -> Option<Stop> {
        let Some(&goal) = route.last() else { return self.errand_step(Action::Take, errand) };
        for &cell in route {
            let stop = self.walk_onto(cell, errand);
            let run = &*self.run;
            if stop.is_some()
                || !run.borders_unseen(goal) && !run.is_worth_gathering(self.dungeon, goal)
            {
                return stop;
            }
        }
        None
    }

    pub(super) fn fight(&mut self) -> Result<(), Refusal> {
        self.run.judge(self.dungeon, Action::Wait)?;
        let mut next = self.run.approach()?;
        let mut errand = Errand { order: Action::Fight, steps: 0 };
        let stop = loop {
            let strikes = self.run.floor.slot_at(next).is_some();
            let stop = self.step_towards(next, &mut errand);
            if let Some(stop) = if strikes { Some(Stop::Struck) } else { stop } {
                break stop;
            }
            next = match self.run.approach() {
                Ok(_) if errand.steps >= ENDURANCE => break Stop::FarEnough,
                Ok(next) => next,
                Err(Refusal::NoEnemy) => break Stop::LostSight,
                Err(_) => break Stop::Blocked,
            };
        };
        self.finish(&errand, stop)
    }

    /// Steps on the next cell, opening its door first if need be. It never strikes.
    fn walk_onto(&mut self, cell: Position, errand: &mut Errand) -> Option<Stop> {
        while self.run.position != cell {
            if self.run.floor.slot_at(cell).is_some() {
                return Some(Stop::Blocked);
            }
            if let Some(stop) = self.step_towards(cell, errand) {
                return Some(stop);
            }
        }
        None
    }

    fn step_towards(&mut self, cell: Position, errand: &mut Errand) -> Option<Stop> {
        match self.run.position.direction_to(cell) {
            Some(way) => self.errand_step(Action::Go(way), errand),
            None => Some(Stop::Blocked),
        }
    }

    /// Takes one single action, and gives the gravest reason that it brought to stop.
    fn errand_step(&mut self, action: Action, errand: &mut Errand) -> Option<Stop> {
        let first_event = self.events.len();
        if self.perform(action).is_err() {
            return Some(Stop::Blocked);
        }
        errand.steps += 1;
        let reasons =
            self.events[first_event..].iter().filter_map(|it| self.reason(it, errand.order));
        reasons.chain(self.is_pressed(errand.order).then_some(Stop::Threatened)).min()
    }

    fn reason(&self, event: &Event, order: Action) -> Option<Stop> {
        match event {
            Event::Hurt { .. } => Some(Stop::Hurt),
            Event::EnemyHit { blow, .. } if blow.damage > 0 => Some(Stop::Hurt),
            Event::Spotted { first, asleep, .. } if *first || !asleep => Some(Stop::EnemyAppeared),
            Event::EnemyHit { .. } | Event::EnemyMissed { .. } | Event::WoundUp { .. } => {
                Some(Stop::Threatened)
            }
            Event::Noticed { woke: true, .. } if order != Action::Fight => Some(Stop::Threatened),
            Event::Discovered { what, .. } if order == Action::Explore => {
                self.needs_a_decision(what).then_some(Stop::Discovered)
            }
            _ => None,
        }
    }

    fn needs_a_decision(&self, what: &Discovery) -> bool {
        match what {
            Discovery::Item(item) => {
                let category = self.dungeon.catalogue[item.index].category();
                matches!(category, Category::Weapon | Category::Gear)
            }
            Discovery::StairsUp => false,
            Discovery::Chest | Discovery::Landmark(_) | Discovery::StairsDown => true,
        }
    }

    /// Whether an enemy is after him while he explores, or about to catch him while he travels.
    fn is_pressed(&self, order: Action) -> bool {
        let presses = |&slot: &usize| {
            let enemy = self.enemy(slot);
            (order == Action::Explore || enemy.position.distance(self.run.position) <= TOO_CLOSE)
                && matches!(enemy.doing(self.dungeon), Doing::Hunting | Doing::Raging)
        };
        order != Action::Fight && self.run.senses.enemies.iter().any(presses)
    }

    fn finish(&mut self, errand: &Errand, reason: Stop) -> Result<(), Refusal> {
        if !self.is_over() {
            self.tell(Event::Stopped { reason, steps: errand.steps });
        }
        Ok(())
    }
}
