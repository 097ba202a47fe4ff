//! A game as a save holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use undercroft_engine::{Chance, Difficulty, Position, Status};

use super::World;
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
    /// Every floor that the hero has been on, by its number.
    #[serde(with = "pairs")]
    floors: BTreeMap<usize, StoredFloor>,
    story: Story,
}

impl State {
    pub(super) fn of(world: &World) -> Self {
        Self {
            seed: world.seed,
            difficulty: world.difficulty,
            chance: world.chance.clone(),
            status: world.status,
            turn: world.turn,
            hero: world.hero.clone(),
            position: world.position,
            depth: world.depth,
            floors: world.floors().map(|(depth, floor)| (depth, StoredFloor::of(floor))).collect(),
            story: world.story.clone(),
        }
    }

    pub(super) fn without_remembered_enemies(mut self) -> Self {
        for floor in self.floors.values_mut() {
            floor.forget_enemies();
        }
        self
    }

    pub(super) fn restore(self, dungeon: &Dungeon) -> Option<World> {
        let restore = |(depth, stored): (usize, StoredFloor)| {
            if depth < dungeon.floor_count() {
                Some((depth, stored.restore(dungeon)?))
            } else {
                None
            }
        };
        let mut other_floors: BTreeMap<_, _> =
            self.floors.into_iter().map(restore).collect::<Option<_>>()?;
        Some(World {
            seed: self.seed,
            difficulty: self.difficulty,
            chance: self.chance,
            status: self.status,
            turn: self.turn,
            hero: self.hero.restored(dungeon)?,
            position: self.position,
            depth: self.depth,
            floor: other_floors.remove(&self.depth)?,
            other_floors,
            story: Some(self.story).filter(|it| it.has_valid_indices(&dungeon.catalogue))?,
            senses: Senses::new(),
            paths: Default::default(),
            scratch: Vec::new(),
            dying: Vec::new(),
        })
    }
}

impl World {
    /// Every floor that the hero has been on, with its number.
    pub(super) fn floors(&self) -> impl Iterator<Item = (usize, &Floor)> {
        self.other_floors
            .iter()
            .map(|(&depth, floor)| (depth, floor))
            .chain([(self.depth, &self.floor)])
    }
}
