//! Where to stand.

use undercroft_engine::{Direction, Paths, Position};
use undercroft_rogue::View;

use super::enemy::RatedEnemy;

/// How far the hero retreats to a cell that is easier to defend.
const MAX_RETREAT_STEPS: u32 = 10;

/// The cells beside one that the hero could step onto in one turn.
pub(super) fn free_steps(view: &View, from: Position) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().map(move |way| from.step(way)).filter(|&cell| view.is_free(cell))
}

/// About how many enemies can get at a cell at once, in tenths. In a passage the second must first
/// find its way round.
fn exposure(view: &View, cell: Position) -> u32 {
    let is_open = |way| view.is_passable(cell.step(way)) || view.tile(cell.step(way)).is_none();
    match Direction::ALL.map(is_open) {
        [true, true, false, false] | [false, false, true, true] => 11,
        sides => 10 * sides.into_iter().map(u32::from).sum::<u32>(),
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Positioning {
    from_hero: Paths,
    from_enemies: Paths,
}

impl Positioning {
    /// The best place that the hero can reach unhurt, if several enemies are approaching.
    pub fn best_defence_cell(&mut self, view: &View, enemies: &[RatedEnemy]) -> Option<Position> {
        let here = view.position();
        let approaching = || enemies.iter().filter(|enemy| enemy.is_approaching());
        let multiplies = |enemy: &RatedEnemy| {
            enemy.behaviours.splits.is_some() || enemy.behaviours.pack.is_some()
        };
        let crowd = approaching().count() as u32 + u32::from(approaching().any(multiplies));
        // In a tight place a heavy blow cannot be dodged, and under fire no walk is free.
        let must_stay = |enemy: &RatedEnemy| {
            enemy.is_fighting()
                && (enemy.behaviours.shoots.is_some() || enemy.behaviours.winds_up.is_some())
        };
        if crowd < 2 || exposure(view, here) <= 11 || enemies.iter().any(must_stay) {
            return None;
        }
        let sources = approaching().map(|enemy| enemy.seen.position);
        self.from_enemies
            .spread(view.map(), sources, 2 * MAX_RETREAT_STEPS, |cell, _| view.is_passable(cell));
        let speed = 1 + u32::from(approaching().any(|enemy| enemy.behaviours.swift));
        let lead = |cell| self.from_enemies.distance(cell).unwrap_or(u32::MAX);
        let is_retreat =
            |cell, _: &u8| view.is_free(cell) && lead(cell) > speed * cell.distance(here);
        self.from_hero.spread(view.map(), [here], MAX_RETREAT_STEPS, is_retreat);
        let steps = |cell| self.from_hero.distance(cell).unwrap_or(0);
        let is_safe = |&cell: &Position| cell == here || lead(cell) > speed * steps(cell);
        let safe = self.from_hero.reached().iter().copied().filter(is_safe);
        safe.min_by_key(|&cell| 4 * exposure(view, cell).clamp(11, 10 * crowd) + steps(cell))
    }

    /// The cells beside the hero that begin a shortest way to one of the targets.
    pub fn steps_towards(
        &mut self,
        view: &View,
        targets: impl Iterator<Item = Position>,
        may_enter: impl Fn(Position) -> bool,
    ) -> [Option<Position>; 4] {
        let here = view.position();
        let is_open = |cell, _: &u8| cell == here || view.is_passable(cell) && may_enter(cell);
        self.from_enemies
            .find(view.map(), targets, 8 * MAX_RETREAT_STEPS, is_open, |cell| cell == here);
        let mut ways = self.from_enemies.steps_back(here).map(|way| here.step(way));
        [(); 4].map(|()| ways.next())
    }
}
