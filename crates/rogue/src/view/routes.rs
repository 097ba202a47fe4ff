//! Ways across the floor, planned from what the hero knows and nothing else.

use undercroft_engine::Position;

use super::View;
use crate::floor::ExploreCache;
use crate::{Category, Refusal};

/// Whom `fight` goes for, and how it begins.
pub(crate) struct Approach {
    pub target: Position,
    /// The cell to step on, or the target's if it is in reach.
    pub next: Position,
}

impl View<'_> {
    /// The cells that `travel` would step on, in order.
    pub fn route(&self, goal: Position) -> Result<Vec<Position>, Refusal> {
        if !self.tile(goal).ok_or(Refusal::Unseen)?.is_passable() {
            return Err(Refusal::Wall);
        }
        let gap = u32::from(self.chest(goal).is_some() || self.knows_enemy_at(goal));
        let route = self.walk_to(|at| at.distance(goal) == gap)?;
        if route.is_empty() { Err(Refusal::AlreadyThere) } else { Ok(route) }
    }

    /// Where the enemy stands that `fight` would walk to and strike.
    pub fn fight_target(&self) -> Option<Position> {
        self.approach(None).ok().map(|approach| approach.target)
    }

    /// The way to the nearest enemy in sight, and of several the weakest. The cell on which a
    /// target was `last_seen` counts as an enemy's.
    pub(crate) fn approach(&self, last_seen: Option<Position>) -> Result<Approach, Refusal> {
        if self.enemies().len() == 0 && last_seen.is_none() {
            return Err(Refusal::NoEnemy);
        }
        let is_target = |&at: &Position| Some(at) == last_seen || self.sees_enemy_at(at);
        let targets_beside = |at| self.map().neighbours(at).filter(is_target);
        let route = self.way_to(|at| targets_beside(at).next().is_some())?;
        let target = targets_beside(route.last().copied().unwrap_or(self.position()))
            .min_by_key(|&at| self.enemy_in_sight(at).map(|enemy| enemy.health))
            .expect("the route ends beside a target");
        Ok(Approach { target, next: route.first().copied().unwrap_or(target) })
    }

    /// The cells to the nearest place that `explore` wants to be. It is empty if that is here.
    pub(crate) fn exploration(&self) -> Result<Vec<Position>, Refusal> {
        let route = self.walk_to(|at| self.is_worth_exploring(at));
        let has_goal = route != Err(Refusal::NoRoute);
        let wants_potions = self.hero().has_potion_room();
        self.world.floor.memory.explore_cache.set(Some(ExploreCache { wants_potions, has_goal }));
        if has_goal { route } else { self.search_for_guardian() }
    }

    /// Whether `explore` would be accepted, without a search where the last one still tells.
    pub(crate) fn can_explore(&self) -> Result<(), Refusal> {
        let known = self.world.floor.memory.explore_cache.get();
        match known.filter(|known| known.wants_potions == self.hero().has_potion_room()) {
            Some(ExploreCache { has_goal: false, .. }) => self.search_for_guardian().and(Ok(())),
            Some(_) if self.enemies().len() == 0 => Ok(()),
            _ => self.exploration().and(Ok(())),
        }
    }

    /// Whether a cell is next to an unseen one, or has an item that costs nothing to take.
    #[inline]
    pub(crate) fn is_worth_exploring(&self, at: Position) -> bool {
        self.borders_unseen(at)
            || self.item(at).is_some_and(|item| {
                matches!(self.catalogue()[item].category(), Category::Potion | Category::Lockpicks)
                    && self.hero().can_take(self.dungeon, item).is_ok()
            })
    }

    /// Whether a cell is next to one on which an enemy that bars the stairs may be.
    #[inline]
    pub(crate) fn borders_unsearched(&self, at: Position) -> bool {
        let Some(searched) = &self.world.floor.memory.searched else { return false };
        self.map().neighbours(at).any(|next| self.is_passable(next) && !searched.get(next))
    }

    /// The way on in search of an enemy that bars the stairs, which is all that an explored floor
    /// has left.
    fn search_for_guardian(&self) -> Result<Vec<Position>, Refusal> {
        let sees_guardian = self.enemies().any(|it| self.catalogue()[it.kind].behaviour_set.guards);
        if !self.stairs_barred() || sees_guardian || self.fight_target().is_some() {
            return Err(Refusal::Explored);
        }
        match self.way_to(|at| self.borders_unsearched(at)) {
            Err(Refusal::NoRoute) => Err(Refusal::Explored),
            route => route,
        }
    }

    /// As [`View::way_to`], for a walk that is no attack. While an enemy in sight can be fought, it
    /// does not set out for another, from which `fight` would lead back.
    fn walk_to(&self, is_goal: impl Fn(Position) -> bool) -> Result<Vec<Position>, Refusal> {
        let route = self.way_to(is_goal)?;
        if route.iter().any(|&at| self.knows_stationary_enemy_at(at))
            && self.fight_target().is_some()
        {
            return Err(Refusal::EnemyInTheWay);
        }
        Ok(route)
    }

    /// The cells of a shortest known way to the nearest goal. It is empty if the hero is on one.
    ///
    /// It goes round the enemies that stay put, in sight or not, and is never made longer for one
    /// that moves, which would only step into it again. So each step brings the goal nearer
    /// whatever comes into sight, and no two ways take turns.
    fn way_to(&self, is_goal: impl Fn(Position) -> bool) -> Result<Vec<Position>, Refusal> {
        if let Some(route) =
            self.search(&is_goal, u32::MAX, |at| self.knows_stationary_enemy_at(at))
        {
            if !route.iter().any(|&at| self.sees_enemy_at(at)) {
                return Ok(route);
            }
            let as_short = self.search(&is_goal, route.len() as u32, |at| self.knows_enemy_at(at));
            return as_short.ok_or(Refusal::EnemyInTheWay);
        }
        if self.world.floor.memory.enemies.is_empty() {
            return Err(Refusal::NoRoute);
        }
        // Every way is closed, so the hero walks up the shortest until its enemy can be fought.
        let route = self.search(&is_goal, u32::MAX, |_| false).ok_or(Refusal::NoRoute)?;
        match route.iter().find(|&&at| self.knows_enemy_at(at)) {
            Some(&blocker) if self.sees(blocker) => Err(Refusal::EnemyInTheWay),
            _ => Ok(route),
        }
    }

    fn search(
        &self,
        is_goal: impl Fn(Position) -> bool,
        max_steps: u32,
        is_avoided: impl Fn(Position) -> bool,
    ) -> Option<Vec<Position>> {
        let mut paths = self.world.paths.borrow_mut();
        let is_free = |at, _: &u8| self.is_passable(at) && !is_avoided(at);
        let goal = paths.find(self.map(), [self.position()], max_steps, is_free, is_goal)?;
        Some(paths.route_to(goal))
    }

    #[inline]
    pub(crate) fn sees_enemy_at(&self, at: Position) -> bool {
        self.enemy_in_sight(at).is_some()
    }

    #[inline]
    fn knows_enemy_at(&self, at: Position) -> bool {
        self.sees_enemy_at(at) || self.knows_stationary_enemy_at(at)
    }

    /// Whether the hero sees or remembers an enemy on a cell that stays put.
    #[inline]
    pub(crate) fn knows_stationary_enemy_at(&self, at: Position) -> bool {
        self.world.floor.memory.enemies.contains_key(&at)
    }
}
