//! Where to stand.

use undercroft_engine::{Direction, Paths, Position};
use undercroft_rogue::View;

use super::foe::Foe;

/// How far he falls back to better ground.
const FALL_BACK: u32 = 10;

/// The cells beside one that he could step onto in one turn.
pub(super) fn free_steps<'a>(
    view: &'a View,
    from: Position,
) -> impl Iterator<Item = Position> + 'a {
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
pub(super) struct Ground {
    his: Paths,
    theirs: Paths,
}

impl Ground {
    /// The best place that he can reach unhurt, if several are hunting him.
    pub fn best_post(&mut self, view: &View, foes: &[Foe]) -> Option<Position> {
        let here = view.position();
        let hunters = || foes.iter().filter(|foe| foe.is_hunter());
        let multiplies =
            |foe: &Foe| foe.behaviour_set.splits.is_some() || foe.behaviour_set.pack.is_some();
        let crowd = hunters().count() as u32 + u32::from(hunters().any(multiplies));
        // In a tight place a heavy blow cannot be dodged, and under fire no walk is free.
        let must_stay = |foe: &Foe| {
            foe.is_fighting()
                && (foe.behaviour_set.shoots.is_some() || foe.behaviour_set.winds_up.is_some())
        };
        if crowd < 2 || exposure(view, here) <= 11 || foes.iter().any(must_stay) {
            return None;
        }
        let sources = hunters().map(|foe| foe.seen.position);
        self.theirs.spread(view.map(), sources, 2 * FALL_BACK, |cell, _| view.is_passable(cell));
        let pace = 1 + u32::from(hunters().any(|foe| foe.behaviour_set.swift));
        let lead = |cell| self.theirs.distance(cell).unwrap_or(u32::MAX);
        let is_retreat =
            |cell, _: &u8| view.is_free(cell) && lead(cell) > pace * cell.distance(here);
        self.his.spread(view.map(), [here], FALL_BACK, is_retreat);
        let steps = |cell| self.his.distance(cell).unwrap_or(0);
        let safe = self
            .his
            .reached()
            .iter()
            .copied()
            .filter(|&cell| cell == here || lead(cell) > pace * steps(cell));
        safe.min_by_key(|&cell| 4 * exposure(view, cell).clamp(11, 10 * crowd) + steps(cell))
    }

    /// The cells beside him that begin a shortest way to one of the targets.
    pub fn ways_to(
        &mut self,
        view: &View,
        targets: impl Iterator<Item = Position>,
        dares: impl Fn(Position) -> bool,
    ) -> [Option<Position>; 4] {
        let here = view.position();
        let is_open = |cell, _: &u8| cell == here || view.is_passable(cell) && dares(cell);
        self.theirs.find(view.map(), targets, 8 * FALL_BACK, is_open, |cell| cell == here);
        let mut ways = self.theirs.steps_back(here).map(|way| here.step(way));
        [(); 4].map(|()| ways.next())
    }
}
