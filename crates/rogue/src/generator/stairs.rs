//! Where the stairs go. Two floors must agree on their stairs without either being built.

use undercroft_engine::{Chance, Position};

use super::area::Area;

/// The stream of a seed that places all its stairs. Floors have the streams after it.
pub(super) const STREAM: u64 = 1;

/// The hero's start, and then the stairs down from each floor.
#[derive(Clone, Debug, Default)]
pub(super) struct Flights(pub Vec<Flight>);

#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    /// Where it may be. A drawn floor leaves its own no choice.
    pub range: Area,
    /// How much of the way from it to the next flight is taken up by rooms drawn round the two.
    pub rooms: u32,
}

impl Flight {
    /// Its cell, if it has no choice.
    pub fn fixed(&self) -> Option<Position> {
        let [first, .., last] = self.range.corners();
        (first == last).then_some(first)
    }
}

impl Flights {
    /// Where the hero arrives on a floor, and its stairs down unless it is the last.
    pub fn ends(&self, seed: u64, floor: usize) -> (Position, Option<Position>) {
        let chance = &mut Chance::new(seed, STREAM);
        let mut arrival = self.choose(0, None, chance);
        for flight in 1..=floor {
            arrival = self.choose(flight, Some(arrival), chance);
        }
        (arrival, (floor + 1 < self.0.len()).then(|| self.choose(floor + 1, Some(arrival), chance)))
    }

    /// The first of some random cells that is far enough from the flights before and after.
    fn choose(&self, flight: usize, before: Option<Position>, chance: &mut Chance) -> Position {
        const TRIES: usize = 16;
        let (area, after) = (self.0[flight].range, self.0.get(flight + 1));
        let gap = |distance: u32, floor: usize| match distance {
            0 => i64::MIN,
            _ => i64::from(distance) - i64::from(self.0[floor].rooms),
        };
        let clearance = |cell: Position| {
            let corners = after.iter().flat_map(|next| next.range.corners());
            let ahead = corners.map(|corner| gap(cell.distance(corner), flight)).max();
            let behind = before.map(|at| gap(cell.distance(at), flight - 1));
            behind.into_iter().chain(ahead).min().unwrap_or(0)
        };
        let best = area.corners().into_iter().max_by_key(|&it| clearance(it)).unwrap_or_default();
        let enough = clearance(best) - clearance(best).max(0) / 3;
        (0..TRIES)
            .map(|_| area.random_cell(chance))
            .find(|&cell| clearance(cell) >= enough)
            .unwrap_or(best)
    }
}
