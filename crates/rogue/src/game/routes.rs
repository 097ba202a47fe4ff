//! Ways across the floor, planned from what the hero knows and nothing else.

use undercroft_engine::Position;

use super::Run;
use crate::floor::{Memory, Prospect};
use crate::{Category, Dungeon, Refusal, Tile};

impl Run {
    /// Whether he believes that he could walk through a cell, enemies aside.
    #[inline]
    pub(crate) fn seems_passable(&self, at: Position) -> bool {
        let is_open = |&symbol: &u8| symbol != Memory::UNSEEN && symbol != Tile::Wall.symbol();
        self.floor.memory.map.get(at).is_some_and(is_open) && !self.floor.cells[at].has_chest
    }

    #[inline]
    pub(crate) fn sees_enemy_at(&self, at: Position) -> bool {
        self.floor.slot_at(at).is_some() && self.senses.sees(at)
    }

    /// The cells of a shortest known way to the nearest goal, round the enemies in sight. It is
    /// empty if he is on one.
    fn way_to(&self, is_goal: impl Fn(Position) -> bool) -> Result<Vec<Position>, Refusal> {
        let (map, mut paths) = (&self.floor.memory.map, self.paths.borrow_mut());
        let is_free = |at, _: &u8| self.seems_passable(at) && !self.sees_enemy_at(at);
        if let Some(goal) = paths.find(map, [self.position], u32::MAX, is_free, &is_goal) {
            return Ok(paths.route_to(goal));
        }
        let is_blocked = !self.senses.enemies.is_empty()
            && paths
                .find(map, [self.position], u32::MAX, |at, _| self.seems_passable(at), is_goal)
                .is_some();
        Err(if is_blocked { Refusal::EnemyInTheWay } else { Refusal::NoRoute })
    }

    /// The cells that `travel` would step on.
    pub(crate) fn route(&self, goal: Position) -> Result<Vec<Position>, Refusal> {
        if !self.floor.memory.knows(goal) {
            return Err(Refusal::Unseen);
        }
        if self.floor.memory.map[goal] == Tile::Wall.symbol() {
            return Err(Refusal::Wall);
        }
        let gap = u32::from(self.floor.cells[goal].has_chest || self.sees_enemy_at(goal));
        let route = self.way_to(|at| at.distance(goal) == gap)?;
        if route.is_empty() { Err(Refusal::AlreadyThere) } else { Ok(route) }
    }

    /// The cells to the nearest place that `explore` wants to be. It is empty if that is here.
    pub(crate) fn exploration(&self, dungeon: &Dungeon) -> Result<Vec<Position>, Refusal> {
        self.way_to(|at| self.borders_unseen(at) || self.is_worth_gathering(dungeon, at)).map_err(
            |refusal| if refusal == Refusal::NoRoute { Refusal::Explored } else { refusal },
        )
    }

    /// Whether `explore` would be accepted, without a search where the last one still tells.
    pub(super) fn can_explore(&self, dungeon: &Dungeon) -> Result<(), Refusal> {
        let (known, wants_potions) = (&self.floor.memory.prospect, self.hero.has_potion_room());
        match known.get().filter(|known| known.wants_potions == wants_potions) {
            Some(Prospect { has_goal: false, .. }) => Err(Refusal::Explored),
            Some(_) if self.senses.enemies.is_empty() => Ok(()),
            _ => {
                let verdict = self.exploration(dungeon).map(drop);
                known.set(Some(Prospect {
                    wants_potions,
                    has_goal: verdict != Err(Refusal::Explored),
                }));
                verdict
            }
        }
    }

    #[inline]
    pub(crate) fn borders_unseen(&self, at: Position) -> bool {
        let map = &self.floor.memory.map;
        map.neighbours(at).any(|next| map[next] == Memory::UNSEEN)
    }

    /// Whether he knows of an item on a cell that he would take without a second thought.
    #[inline]
    pub(super) fn is_worth_gathering(&self, dungeon: &Dungeon, at: Position) -> bool {
        let known =
            self.floor.cells[at].has_item.then(|| self.floor.memory.items.get(&at)).flatten();
        known.is_some_and(|&item| {
            matches!(dungeon.catalogue[item].category(), Category::Potion | Category::Lockpicks)
                && self.hero.can_take(dungeon, item).is_ok()
        })
    }

    /// The cell that `fight` would step on or strike next.
    pub(crate) fn approach(&self) -> Result<Position, Refusal> {
        if self.senses.enemies.is_empty() {
            return Err(Refusal::NoEnemy);
        }
        let beside = |at| self.floor.cells.neighbours(at).filter(|&next| self.sees_enemy_at(next));
        let weakest =
            beside(self.position).min_by_key(|&at| self.floor.enemy(at).map(|it| it.health));
        weakest.map_or_else(|| Ok(self.way_to(|at| beside(at).next().is_some())?[0]), Ok)
    }
}
