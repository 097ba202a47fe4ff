//! The two plans that a level worth solving must defeat.

use undercroft_engine::{Direction, Paths, Status};

use crate::actor::Actor;
use crate::{Cell, GameEngine, map};

/// A way to play without thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naive {
    /// Takes the shortest walk to the exit, whatever is on it.
    Straight,
    /// Takes every treasure within reach, and only then goes on along the shortest walk to the exit.
    Greedy,
}

impl Naive {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Straight, Self::Greedy];

    /// Its steps from a position, until it wins, dies or is stuck.
    pub fn moves(self, engine: &GameEngine) -> Vec<Direction> {
        self.play_out(&mut engine.clone())
    }

    /// The health with which it wins from a position, if it does.
    pub fn play(self, engine: &GameEngine) -> Option<u32> {
        let mut engine = engine.clone();
        self.play_out(&mut engine);
        (engine.status() == Status::Won).then(|| engine.hero().health())
    }

    fn play_out(self, engine: &mut GameEngine) -> Vec<Direction> {
        let (mut moves, mut paths) = (Vec::new(), Paths::default());
        while let Some(walk) = self.next_walk(engine, &mut paths) {
            for &direction in &walk {
                engine.make_move(direction);
            }
            moves.extend(walk);
        }
        moves
    }

    /// The steps to its next encounter or the exit; `None` if it is stuck or the game is over.
    fn next_walk(self, engine: &GameEngine, paths: &mut Paths) -> Option<Vec<Direction>> {
        let map = engine.map();
        let is_a = |cell| move |at| map[at] == cell;
        let to_treasure = match self {
            Self::Greedy => engine.route(paths, is_a(Cell::Treasure)),
            Self::Straight => None,
        };
        let (mut at, passable) = (engine.hero_position(), |cell| cell != Cell::Obstacle);
        let mut walk =
            to_treasure.or_else(|| map::walk(paths, map, at, passable, is_a(Cell::Exit)))?;
        let last = walk.iter().position(|&direction| {
            at = at.step(direction);
            !map[at].is_open()
        })?;
        walk.truncate(last + 1);
        engine.may_enter(at).ok().map(|_| walk)
    }
}
