//! A game as a save holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use undercroft_engine::{Chance, Difficulty, Position, Status};

use super::Run;
use super::senses::Senses;
use crate::floor::StoredFloor;
use crate::{Dungeon, Floor, Hero, Story, pairs};

/// Everything that a save needs besides the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    seed: u64,
    difficulty: Difficulty,
    chance: Chance,
    status: Status,
    turn: u64,
    hero: Hero,
    position: Position,
    /// The present floor's number, from 0.
    depth: usize,
    /// Every floor that he has been on, by its number.
    #[serde(with = "pairs")]
    floors: BTreeMap<usize, StoredFloor>,
    story: Story,
}

impl State {
    pub(super) fn of(run: &Run) -> Self {
        Self {
            seed: run.seed,
            difficulty: run.difficulty,
            chance: run.chance.clone(),
            status: run.status,
            turn: run.turn,
            hero: run.hero.clone(),
            position: run.position,
            depth: run.depth,
            floors: run.floors().map(|(depth, floor)| (depth, StoredFloor::of(floor))).collect(),
            story: run.story.clone(),
        }
    }

    pub(super) fn without_remembered_enemies(mut self) -> Self {
        self.floors.values_mut().for_each(StoredFloor::forget_enemies);
        self
    }

    pub(super) fn restore(self, dungeon: &Dungeon) -> Option<Run> {
        let restore = |(depth, stored): (usize, StoredFloor)| {
            Some((depth, stored.restore(dungeon).filter(|_| depth < dungeon.floor_count())?))
        };
        let mut left: BTreeMap<_, _> =
            self.floors.into_iter().map(restore).collect::<Option<_>>()?;
        Some(Run {
            seed: self.seed,
            difficulty: self.difficulty,
            chance: self.chance,
            status: self.status,
            turn: self.turn,
            hero: self.hero.restored(dungeon)?,
            position: self.position,
            depth: self.depth,
            floor: left.remove(&self.depth)?,
            left,
            story: Some(self.story).filter(|it| it.names_only_what_exists(&dungeon.catalogue))?,
            senses: Senses::new(),
            paths: Default::default(),
            roll_call: Vec::new(),
        })
    }
}

impl Run {
    /// Every floor that he has been on, with its number.
    pub(super) fn floors(&self) -> impl Iterator<Item = (usize, &Floor)> {
        self.left.iter().map(|(&depth, floor)| (depth, floor)).chain([(self.depth, &self.floor)])
    }
}
