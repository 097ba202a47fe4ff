//! The two plans that a level worth solving must defeat.

use undercroft_engine::{Direction, Grid, Paths, Position, Status};

use crate::actor::Actor;
use crate::{Cell, GameEngine, Map, map};

/// A strategy that does not look ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NaiveStrategy {
    /// Takes the shortest walk to the exit, whatever is on it.
    Straight,
    /// Takes every treasure within reach, and only then goes on along the shortest walk to the
    /// exit.
    Greedy,
}

impl NaiveStrategy {
    /// Every strategy.
    pub const ALL: [Self; 2] = [Self::Straight, Self::Greedy];

    /// Its steps from a position, until it wins, dies or is stuck.
    pub fn moves(self, engine: &GameEngine) -> Vec<Direction> {
        match self {
            Self::Straight => go_straight(engine),
            Self::Greedy => go_greedily(engine.clone()),
        }
    }

    /// The health with which it wins from a position, if it does.
    pub fn play(self, engine: &GameEngine) -> Option<u32> {
        let mut end = engine.clone();
        end.follow(&self.moves(engine));
        (end.status() == Status::Won).then(|| end.hero().health())
    }
}

fn go_straight(engine: &GameEngine) -> Vec<Direction> {
    let (map, from) = (engine.map(), engine.hero_position());
    let (passable, is_exit) = (|cell| cell != Cell::Obstacle, |at| map[at] == Cell::Exit);
    let walk = map::walk(&mut Paths::default(), map, from, passable, is_exit);
    engine.clone().follow(&walk.unwrap_or_default()).to_vec()
}

fn go_greedily(mut engine: GameEngine) -> Vec<Direction> {
    let (mut moves, mut paths, mut from_exits) = (Vec::new(), Paths::default(), Paths::default());
    let exits = engine.map().iter().filter(|&(_, &cell)| cell == Cell::Exit).map(|(at, _)| at);
    from_exits.spread(engine.map(), exits, u32::MAX, |_, &cell| cell != Cell::Obstacle);
    let mut counter =
        TreasureCounter { known: engine.map().map(|_| false), treasures: engine.taken().len() };
    counter.flood_from(engine.map(), engine.hero_position());
    loop {
        let walk = if engine.taken().len() < counter.treasures {
            engine.route(&mut paths, |at| engine.map()[at] == Cell::Treasure)
        } else {
            from_exits.steps_back(engine.hero_position()).next().map(|step| vec![step])
        };
        let Some(walk) = walk else { return moves };
        let taken = engine.follow(&walk);
        moves.extend(taken);
        if taken.len() < walk.len() {
            return moves;
        }
        counter.flood_from(engine.map(), engine.hero_position());
    }
}

/// Counts the treasures that have come within reach, so that none is searched for in vain.
struct TreasureCounter {
    /// The cells that the hero has been able to walk onto.
    known: Grid<bool>,
    treasures: usize,
}

impl TreasureCounter {
    /// Takes in all that can be walked onto from a cell, and was not known.
    fn flood_from(&mut self, map: &Map, from: Position) {
        let mut stack = vec![from];
        while let Some(cell) = stack.pop() {
            for next in map.neighbours(cell) {
                if !std::mem::replace(&mut self.known[next], true) {
                    self.treasures += usize::from(map[next] == Cell::Treasure);
                    if map[next].is_open() {
                        stack.push(next);
                    }
                }
            }
        }
    }
}
