//! How an enemy moves towards the hero, and away.

use undercroft_engine::{Direction, Position};

use super::Turn;
use crate::floor::{Cell, Slot};
use crate::{Event, Tile};

/// How many steps longer than the straight way an enemy's way round may be.
const DETOUR: u32 = 32;

/// The furthest, in steps, that an enemy follows the hero's trail.
const TRAIL: u32 = 64;

/// The turns of patience that an enemy loses when it finds no way to him.
const FRUSTRATION: u8 = 12;

impl Turn<'_> {
    /// Takes a step towards the hero, or opens the door in its way, and says whether it moved.
    pub(super) fn pursue(&mut self, slot: Slot) -> bool {
        let (from, opens_doors) =
            (self.enemy(slot).position, !self.kind(slot).conduct.cannot_open_doors);
        let admits =
            |cell: &Cell| cell.is_passable() && (opens_doors || cell.tile != Tile::ClosedDoor);
        let is_clear = |cell: &Cell| admits(cell) && cell.enemy().is_none();
        // A way round the others comes first; failing that, it queues behind them.
        let next = self.beeline(from, is_clear).or_else(|| self.search(from, is_clear));
        let Some(to) = next.or_else(|| self.search(from, admits)) else {
            let mind = &mut self.enemy_mut(slot).mind;
            mind.patience = mind.patience.saturating_sub(FRUSTRATION);
            return false;
        };
        if self.run.floor.open_door(to).is_err() {
            return self.is_vacant(to) && self.step(slot, to);
        }
        self.look();
        if self.run.senses.sees(to) {
            self.tell(Event::DoorOpened { position: to, by_hero: false });
        }
        false
    }

    /// The first step of a way on which every step is nearer to him, if walking greedily finds
    /// one. It spares most turns a search.
    #[inline]
    fn beeline(&self, from: Position, is_clear: impl Fn(&Cell) -> bool) -> Option<Position> {
        let (goal, cells) = (self.run.position, &self.run.floor.cells);
        let (mut at, mut first) = (from, None);
        for _ in 1..from.distance(goal).min(TRAIL) {
            let mut ways = ways_towards(at, goal).into_iter().flatten();
            at = ways.find_map(|way| Some(at.step(way)).filter(|&next| is_clear(&cells[next])))?;
            first = first.or(Some(at));
        }
        first
    }

    /// The first step of a shortest way to him, preferring a cell that nobody stands on.
    fn search(&mut self, from: Position, admits: impl Fn(&Cell) -> bool) -> Option<Position> {
        let (goal, cells, paths) =
            (self.run.position, &self.run.floor.cells, self.run.paths.get_mut());
        let limit = (from.distance(goal) + DETOUR).min(TRAIL);
        // Cells from which the rest of the way must pass the limit are not worth a visit.
        let is_on_the_way = |at: Position| at.distance(from) + at.distance(goal) <= limit;
        let passable = |at, cell: &Cell| at == from || admits(cell) && is_on_the_way(at);
        paths.find(cells, [goal], limit, passable, |at| at == from)?;
        paths
            .steps_back(from)
            .map(|way| from.step(way))
            .min_by_key(|&to| cells[to].enemy().is_some())
    }

    /// Steps further from the hero, towards open ground, and says whether it could.
    pub(super) fn back_away(&mut self, slot: Slot) -> bool {
        let (from, hero, cells) =
            (self.enemy(slot).position, self.run.position, &self.run.floor.cells);
        let leads_away =
            |&to: &Position| self.is_vacant(to) && to.distance(hero) > from.distance(hero);
        let room =
            |&to: &Position| cells.neighbours(to).filter(|&cell| self.is_vacant(cell)).count();
        let refuge = cells.neighbours(from).filter(leads_away).max_by_key(room);
        refuge.is_some_and(|to| self.step(slot, to))
    }

    /// Moves an enemy to a vacant cell. It gives `true`, for callers that say whether one moved.
    #[inline]
    pub(super) fn step(&mut self, slot: Slot, to: Position) -> bool {
        if self.run.senses.sees(to) {
            self.tell_of(slot, |enemy| Event::EnemyStepped { enemy, to });
        }
        self.run.floor.move_enemy(slot, to);
        self.run.senses.stirred = true;
        true
    }

    /// Whether an enemy could be put on a cell.
    #[inline]
    pub(super) fn is_vacant(&self, cell: Position) -> bool {
        cell != self.run.position && self.run.floor.cells.get(cell).is_some_and(|it| it.is_vacant())
    }

    /// A vacant cell next to an enemy, as near to the hero as there is one.
    pub(super) fn room_beside(&self, slot: Slot) -> Option<Position> {
        let around = self.run.floor.cells.neighbours(self.enemy(slot).position);
        around
            .filter(|&cell| self.is_vacant(cell))
            .min_by_key(|cell| cell.distance(self.run.position))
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
