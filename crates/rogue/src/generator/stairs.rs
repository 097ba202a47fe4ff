//! Where the stairs go. Two floors must agree on their stairs without either being built.

use undercroft_engine::{Chance, Position};

use super::area::Area;

/// The stream of a seed that places all its stairs. Floors have the streams after it.
pub(super) const STREAM: u64 = 1;

/// Where each flight may be: first the hero's start, then the stairs down from each floor. A
/// drawn floor leaves its own no choice.
#[derive(Clone, Debug, Default)]
pub(super) struct Flights(pub Vec<Area>);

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
        let area = self.0[flight];
        let after = self.0.get(flight + 1);
        let clearance = |cell: Position| {
            let farthest =
                |next: &Area| next.corners().map(|corner| cell.distance(corner)).into_iter().max();
            let (behind, ahead) = (before.map(|at| cell.distance(at)), after.and_then(farthest));
            behind.into_iter().chain(ahead).min().unwrap_or(u32::MAX)
        };
        let best = area.corners().into_iter().fold(area.corners()[0], |best, corner| {
            if clearance(corner) > clearance(best) { corner } else { best }
        });
        let enough = clearance(best) - clearance(best) / 3;
        (0..TRIES)
            .map(|_| area.random_cell(chance))
            .find(|&cell| clearance(cell) >= enough)
            .unwrap_or(best)
    }
}
