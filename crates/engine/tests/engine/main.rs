//! The engine, through its public interface.

mod chance;
mod content;
mod formula;
mod line;
mod paths;
mod sight;

use undercroft_engine::{Chance, Grid, Position};

/// A map of random size, with `true` for an open cell, and a random cell on it.
fn random_map(seed: u64) -> (Grid<bool>, Position) {
    let mut chance = Chance::new(seed, 0);
    let [height, width] = [70, 140].map(|most| chance.between(1, most) as u16);
    let walls = chance.below(7).pow(2);
    let map = Grid::from_fn(height, width, |_| !chance.percent(walls));
    let [row, column] = [height, width].map(|side| chance.below(side.into()) as u16);
    (map, Position::new(row, column))
}
