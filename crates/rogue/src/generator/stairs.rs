//! Where the stairs go. Two floors must agree on their stairs without either being built.

use undercroft_engine::{Chance, Position};

use super::area::Area;

/// The stream of a seed that places all its stairs. Floors have the streams after it.
pub(super) const STREAM: u64 = 1;

/// Stairs between two floors, or the hero's start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Staircase {
    /// Where it may be. A drawn floor leaves its own no choice.
    pub range: Area,
    /// How much of the way from it to the next staircase is taken up by rooms drawn round the two.
    pub room_steps: u32,
}

/// Where the hero arrives on a floor, and its stairs down unless it is the last.
pub(super) fn ends(
    staircases: &[Staircase],
    seed: u64,
    floor: usize,
) -> (Position, Option<Position>) {
    let chance = &mut Chance::new(seed, STREAM);
    let mut arrival = choose(staircases, 0, None, chance);
    for index in 1..=floor {
        arrival = choose(staircases, index, Some(arrival), chance);
    }
    let has_exit = floor + 1 < staircases.len();
    (arrival, has_exit.then(|| choose(staircases, floor + 1, Some(arrival), chance)))
}

/// The first of some random cells that is far enough from the staircases before and after.
fn choose(
    all: &[Staircase],
    index: usize,
    before: Option<Position>,
    chance: &mut Chance,
) -> Position {
    const TRIES: usize = 16;
    let (area, after) = (all[index].range, all.get(index + 1));
    let gap = |distance: u32, floor: usize| match distance {
        0 => i64::MIN,
        _ => i64::from(distance) - i64::from(all[floor].room_steps),
    };
    let clearance = |cell: Position| {
        let corners = after.iter().flat_map(|next| next.range.corners());
        let ahead = corners.map(|corner| gap(cell.distance(corner), index)).max();
        let behind = before.map(|at| gap(cell.distance(at), index - 1));
        behind.into_iter().chain(ahead).min().unwrap_or(0)
    };
    let best = area.corners().into_iter().max_by_key(|&it| clearance(it)).unwrap_or_default();
    let enough = clearance(best) - clearance(best).max(0) / 3;
    (0..TRIES)
        .map(|_| area.random_cell(chance))
        .find(|&cell| clearance(cell) >= enough)
        .unwrap_or(best)
}
