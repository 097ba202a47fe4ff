//! How an enemy moves towards the hero, and away.

use undercroft_engine::{Direction, Position};

use super::Turn;
use crate::Event;
use crate::floor::{Cell, Slot};

/// How many steps longer than the straight way an enemy's way round may be.
const MAX_DETOUR: u32 = 32;

/// The furthest, in steps, that an enemy follows the hero's trail.
const MAX_CHASE_DISTANCE: u32 = 64;

/// The turns of patience that an enemy loses when it finds no way to the hero.
const NO_ROUTE_PENALTY: u8 = 12;

impl Turn<'_> {
    /// Takes a step towards the hero, or opens the door in its way, and says whether it moved.
    pub(super) fn pursue(&mut self, slot: Slot) -> bool {
        let (from, opens_doors) =
            (self.enemy(slot).position, !self.kind(slot).behaviour_set.cannot_open_doors);
        let admits = |cell: &Cell| cell.is_passable() && (opens_doors || cell.tile.is_walkable());
        let is_clear = |cell: &Cell| admits(cell) && cell.enemy().is_none();
        // A way round the others comes first; failing that, it queues behind them.
        let next = self.greedy_step(from, is_clear).or_else(|| self.search(from, is_clear));
        let Some(to) = next.or_else(|| self.search(from, admits)) else {
            let ai = &mut self.enemy_mut(slot).ai;
            ai.chase_turns = ai.chase_turns.saturating_sub(NO_ROUTE_PENALTY);
            return false;
        };
        if self.world.floor.open_door(to).is_err() {
            return self.is_vacant(to) && self.step(slot, to);
        }
        self.look();
        if self.world.senses.sees(to) {
            self.emit(Event::DoorOpened { position: to, by_hero: false });
        }
        false
    }

    /// The first step of a way on which every step is nearer to the hero, if walking greedily finds
    /// one. It spares most turns a search.
    #[inline]
    fn greedy_step(&self, from: Position, is_clear: impl Fn(&Cell) -> bool) -> Option<Position> {
        let (goal, cells) = (self.world.position, &self.world.floor.cells);
        let (mut at, mut first) = (from, None);
        for _ in 1..from.distance(goal).min(MAX_CHASE_DISTANCE) {
            let mut directions = ways_towards(at, goal).into_iter().flatten();
            at = directions.find_map(|direction| {
                Some(at.step(direction)).filter(|&next| is_clear(&cells[next]))
            })?;
            first = first.or(Some(at));
        }
        first
    }

    /// The first step of a shortest way to the hero, preferring a cell that nobody stands on.
    fn search(&mut self, from: Position, admits: impl Fn(&Cell) -> bool) -> Option<Position> {
        let (goal, cells, paths) =
            (self.world.position, &self.world.floor.cells, self.world.paths.get_mut());
        let limit = (from.distance(goal) + MAX_DETOUR).min(MAX_CHASE_DISTANCE);
        // Cells from which the rest of the way must pass the limit are not worth a visit.
        let is_on_the_way = |at: Position| at.distance(from) + at.distance(goal) <= limit;
        let passable = |at, cell: &Cell| at == from || admits(cell) && is_on_the_way(at);
        paths.find(cells, [goal], limit, passable, |at| at == from)?;
        paths
            .steps_back(from)
            .map(|direction| from.step(direction))
            .min_by_key(|&to| cells[to].enemy().is_some())
    }

    /// Steps further from the hero, towards open ground, and says whether it could.
    pub(super) fn back_away(&mut self, slot: Slot) -> bool {
        let (from, hero, cells) =
            (self.enemy(slot).position, self.world.position, &self.world.floor.cells);
        let leads_away =
            |&to: &Position| self.is_vacant(to) && to.distance(hero) > from.distance(hero);
        let room =
            |&to: &Position| cells.neighbours(to).filter(|&cell| self.is_vacant(cell)).count();
        let retreat = cells.neighbours(from).filter(leads_away).max_by_key(room);
        retreat.is_some_and(|to| self.step(slot, to))
    }

    /// Moves an enemy to a vacant cell. It gives `true`, for callers that say whether one moved.
    #[inline]
    pub(super) fn step(&mut self, slot: Slot, to: Position) -> bool {
        if self.world.senses.sees(to) {
            self.emit_if_seen(slot, |enemy| Event::EnemyStepped { enemy, to });
        }
        self.world.floor.move_enemy(slot, to);
        self.world.senses.enemies_dirty = true;
        true
    }

    /// Whether an enemy could be put on a cell.
    #[inline]
    pub(super) fn is_vacant(&self, cell: Position) -> bool {
        cell != self.world.position && self.world.floor.is_vacant(cell)
    }

    /// A vacant cell next to an enemy, as near to the hero as there is one.
    pub(super) fn vacant_cell_beside(&self, slot: Slot) -> Option<Position> {
        let around = self.world.floor.cells.neighbours(self.enemy(slot).position);
        around
            .filter(|&cell| self.is_vacant(cell))
            .min_by_key(|cell| cell.distance(self.world.position))
    }
}

/// The steps that lead nearer to a goal, that along the longer side first.
#[inline]
fn ways_towards(from: Position, goal: Position) -> [Option<Direction>; 2] {
    let along = |from: u16, to: u16, less, more| {
        (from != to).then_some(if to < from { less } else { more })
    };
    let vertical = along(from.row, goal.row, Direction::Up, Direction::Down);
    let horizontal = along(from.column, goal.column, Direction::Left, Direction::Right);
    if from.row.abs_diff(goal.row) > from.column.abs_diff(goal.column) {
        [vertical, horizontal]
    } else {
        [horizontal, vertical]
    }
}
