//! `explore`, `fight` and `travel` as they are in the histories of version 1 saves.
//!
//! Those saves store an order and not its steps, so they replay only while this goes exactly as
//! it did when they were made. Never change it, and use it only for a recorded action. The orders
//! of play are in `crate::orders`.

use undercroft_engine::Position;

use super::{Turn, World};
use crate::floor::FloorMemory;
use crate::{
    Action, Activity, Category, Discovery, Dungeon, Event, ItemIndex, Refusal, Stop, Tile,
};

const MAX_STEPS: u32 = 1_000;

/// How near a hunting enemy may be, in steps, before `travel` stops.
const TOO_CLOSE: u32 = 2;

/// Carries out a recorded action, be it an order or a single one.
pub(super) fn apply(turn: Turn<'_>, action: Action) -> Result<(), Refusal> {
    turn.world.check_action(turn.dungeon, Action::Wait)?;
    let mut order = RecordedOrder { turn, action, steps: 0 };
    let reason = match action {
        Action::Explore => order.explore()?,
        Action::Fight => order.fight()?,
        Action::Travel(goal) => order.travel(goal)?,
        _ => return order.turn.perform(action),
    };
    if !order.turn.is_over() {
        order.turn.emit(Event::Stopped { reason, steps: order.steps });
    }
    Ok(())
}

struct RecordedOrder<'a> {
    turn: Turn<'a>,
    action: Action,
    steps: u32,
}

impl RecordedOrder<'_> {
    fn travel(&mut self, goal: Position) -> Result<Stop, Refusal> {
        let route = route(self.turn.world, goal)?;
        let stop = route.iter().find_map(|&cell| self.walk_onto(cell));
        let has_arrived = route.last() == Some(&self.turn.world.position);
        Ok(stop.filter(|&stop| !has_arrived || stop < Stop::Threatened).unwrap_or(Stop::Arrived))
    }

    fn explore(&mut self) -> Result<Stop, Refusal> {
        let dungeon = self.turn.dungeon;
        let exploration =
            |world: &World| way_to(world, |at| is_worth_exploring(dungeon, world, at));
        let mut route = exploration(self.turn.world)?;
        loop {
            if let Some(stop) = self.explore_along(&route) {
                return Ok(stop);
            }
            route = match exploration(self.turn.world) {
                Ok(_) if self.steps >= MAX_STEPS => return Ok(Stop::FarEnough),
                Ok(route) => route,
                Err(Refusal::EnemyInTheWay) => return Ok(Stop::Blocked),
                Err(_) => return Ok(Stop::Explored),
            };
        }
    }

    /// Follows a route for as long as its end is worth reaching.
    fn explore_along(&mut self, route: &[Position]) -> Option<Stop> {
        let Some(&goal) = route.last() else { return self.step(Action::Take) };
        for &cell in route {
            let stop = self.walk_onto(cell);
            if stop.is_some() || !is_worth_exploring(self.turn.dungeon, self.turn.world, goal) {
                return stop;
            }
        }
        None
    }

    fn fight(&mut self) -> Result<Stop, Refusal> {
        let mut next = approach(self.turn.world)?;
        loop {
            let strikes = self.turn.world.floor.slot_at(next).is_some();
            let stop = self.step_towards(next);
            if let Some(stop) = if strikes { Some(Stop::Struck) } else { stop } {
                return Ok(stop);
            }
            next = match approach(self.turn.world) {
                Ok(_) if self.steps >= MAX_STEPS => return Ok(Stop::FarEnough),
                Ok(next) => next,
                Err(Refusal::NoEnemy) => return Ok(Stop::LostSight),
                Err(_) => return Ok(Stop::Blocked),
            };
        }
    }

    /// Steps on the next cell, opening its door first if need be. It never strikes.
    fn walk_onto(&mut self, cell: Position) -> Option<Stop> {
        while self.turn.world.position != cell {
            if self.turn.world.floor.slot_at(cell).is_some() {
                return Some(Stop::Blocked);
            }
            if let Some(stop) = self.step_towards(cell) {
                return Some(stop);
            }
        }
        None
    }

    fn step_towards(&mut self, cell: Position) -> Option<Stop> {
        match self.turn.world.position.direction_to(cell) {
            Some(direction) => self.step(Action::Go(direction)),
            None => Some(Stop::Blocked),
        }
    }

    /// Takes one single action, and gives the gravest reason that it brought to stop.
    fn step(&mut self, action: Action) -> Option<Stop> {
        let first_event = self.turn.events.len();
        if self.turn.perform(action).is_err() {
            return Some(Stop::Blocked);
        }
        self.steps += 1;
        let reasons = self.turn.events[first_event..].iter().filter_map(|it| self.reason(it));
        reasons.chain(self.is_threatened().then_some(Stop::Threatened)).min()
    }

    fn reason(&self, event: &Event) -> Option<Stop> {
        match event {
            Event::Hurt { .. } => Some(Stop::Hurt),
            Event::EnemyHit { blow, .. } if blow.damage > 0 => Some(Stop::Hurt),
            Event::Spotted { first, asleep, .. } if *first || !asleep => Some(Stop::EnemyAppeared),
            Event::EnemyHit { .. } | Event::EnemyMissed { .. } | Event::WoundUp { .. } => {
                Some(Stop::Threatened)
            }
            Event::Noticed { woke: true, .. } if self.action != Action::Fight => {
                Some(Stop::Threatened)
            }
            Event::Discovered { what, .. } if self.action == Action::Explore => match what {
                Discovery::Item(item) => {
                    let category = self.turn.dungeon.catalogue[item.index].category();
                    matches!(category, Category::Weapon | Category::Gear)
                        .then_some(Stop::Discovered)
                }
                Discovery::StairsUp => None,
                _ => Some(Stop::Discovered),
            },
            _ => None,
        }
    }

    fn is_threatened(&self) -> bool {
        let Turn { dungeon, world, .. } = &self.turn;
        let threatens = |&slot: &usize| {
            let enemy = &world.floor.enemies[slot];
            (self.action == Action::Explore || enemy.position.distance(world.position) <= TOO_CLOSE)
                && matches!(enemy.doing(dungeon), Activity::Hunting | Activity::Raging)
        };
        self.action != Action::Fight && world.senses.enemies.iter().any(threatens)
    }
}

fn sees_enemy_at(world: &World, at: Position) -> bool {
    world.floor.slot_at(at).is_some() && world.senses.sees(at)
}

/// The cells of a shortest known way to the nearest goal, round the enemies in sight.
fn way_to(world: &World, is_goal: impl Fn(Position) -> bool) -> Result<Vec<Position>, Refusal> {
    let (map, mut paths) = (&world.floor.memory.map, world.paths.borrow_mut());
    let is_open = |at, &symbol: &u8| {
        symbol != FloorMemory::UNSEEN
            && symbol != Tile::Wall.symbol()
            && !world.floor.cells[at].has_chest
    };
    let is_free = |at, symbol: &u8| is_open(at, symbol) && !sees_enemy_at(world, at);
    if let Some(goal) = paths.find(map, [world.position], u32::MAX, is_free, &is_goal) {
        return Ok(paths.route_to(goal));
    }
    let is_blocked = paths.find(map, [world.position], u32::MAX, is_open, is_goal).is_some();
    Err(if is_blocked { Refusal::EnemyInTheWay } else { Refusal::NoRoute })
}

fn route(world: &World, goal: Position) -> Result<Vec<Position>, Refusal> {
    if !world.floor.memory.knows(goal) {
        return Err(Refusal::Unseen);
    }
    let gap = u32::from(world.floor.cells[goal].has_chest || sees_enemy_at(world, goal));
    let route = way_to(world, |at| at.distance(goal) == gap)?;
    if route.is_empty() { Err(Refusal::AlreadyThere) } else { Ok(route) }
}

fn is_worth_exploring(dungeon: &Dungeon, world: &World, at: Position) -> bool {
    let FloorMemory { map, items, .. } = &world.floor.memory;
    let is_wanted = |&item: &ItemIndex| {
        matches!(dungeon.catalogue[item].category(), Category::Potion | Category::Lockpicks)
            && world.hero.can_take(dungeon, item).is_ok()
    };
    map.neighbours(at).any(|next| map[next] == FloorMemory::UNSEEN)
        || world.floor.cells[at].has_item && items.get(&at).is_some_and(is_wanted)
}

/// The cell that `fight` steps on or strikes next.
fn approach(world: &World) -> Result<Position, Refusal> {
    if world.senses.enemies.is_empty() {
        return Err(Refusal::NoEnemy);
    }
    let beside = |at| world.floor.cells.neighbours(at).filter(|&next| sees_enemy_at(world, next));
    let weakest =
        beside(world.position).min_by_key(|&at| world.floor.enemy(at).map(|it| it.health));
    weakest.map_or_else(|| Ok(way_to(world, |at| beside(at).next().is_some())?[0]), Ok)
}
