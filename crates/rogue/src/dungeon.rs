//! Checked, playable content.

use std::borrow::Cow;

use undercroft_engine::content::ContentIssues;
use undercroft_engine::{Difficulty, Formula, Text};

use crate::draft::SensesDraft;
use crate::generator::Generator;
use crate::plan::Plan;
use crate::{Catalogue, ItemIndex, StatChange, StatTable, Tag, Theme};

/// A dungeon that can be played: every name is an index, and every formula is compiled.
#[derive(Clone, Debug)]
pub struct Dungeon {
    /// Its kinds of item and enemy.
    pub catalogue: Catalogue,
    /// How everything else follows from the hero's stats.
    pub formulas: Formulas,
    /// How far sight and noise carry.
    pub senses: SensesDraft,
    pub(crate) name: Text,
    /// The hero's stats when the game begins.
    pub(crate) stats: StatTable<i32>,
    /// What one training adds to each stat.
    pub(crate) trainings: Vec<i32>,
    /// Where `hp` and `maxhp` are among the stats.
    pub(crate) health_stats: (usize, usize),
    pub(crate) kit: StartingKit,
    /// In the order of [`Difficulty::ALL`].
    pub(crate) scalings: [Scaling; 3],
    pub(crate) floors: Vec<FloorContent>,
    /// The floor, from 1, below which a larger game does not let the hero go.
    pub(crate) cut: Option<usize>,
    pub(crate) generator: Generator,
    /// Faults that do not stop play.
    pub(crate) audit: ContentIssues,
    pub(crate) warnings: ContentIssues,
}

/// The formulas over the hero's stats.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each field is that of `FormulasDraft`, compiled")]
pub struct Formulas {
    pub hit_chance: Formula,
    pub dodge: Formula,
    pub damage_bonus: Formula,
    pub defence_bonus: Formula,
    pub pick_chance: Formula,
    pub break_chance: Formula,
    pub level_price: Formula,
    pub level_healing: Formula,
}

/// What the hero begins with.
#[derive(Clone, Debug)]
pub(crate) struct StartingKit {
    pub name: Text,
    pub weapon: ItemIndex,
    pub gear: Vec<Option<ItemIndex>>,
    pub potions: Vec<ItemIndex>,
    pub lockpicks: u32,
    pub max_potions: u16,
}

/// How one difficulty differs from the numbers as written.
#[derive(Clone, Debug)]
pub struct Scaling {
    /// Enemies' health, as a percentage of what is written.
    pub enemy_health: u16,
    /// Enemies' damage rolls, as a percentage of what is written.
    pub enemy_damage: u16,
    /// Changes to the hero's starting stats.
    pub stats: Vec<StatChange>,
    /// More items that the hero begins with.
    pub gifts: Vec<ItemIndex>,
}

/// One floor, as far as content decides it.
#[derive(Clone, Debug)]
pub(crate) struct FloorContent {
    pub name: Option<Text>,
    pub theme: Option<usize>,
    /// `None` for a floor that is generated.
    pub drawn: Option<Plan>,
}

impl Dungeon {
    /// How many floors it has.
    pub fn floor_count(&self) -> usize {
        self.floors.len()
    }

    /// The dungeon as part of a larger game, which takes over at the stairs down of a floor,
    /// counted from 1. The player is told of no floor below it.
    pub fn cut_below(self, floor: usize) -> Self {
        Self { cut: Some(floor), ..self }
    }

    /// The number of the deepest floor that the hero can come to.
    pub fn last_floor(&self) -> usize {
        self.cut.unwrap_or(self.floors.len())
    }

    /// What a floor, counted from 0, is like before the hero comes.
    pub fn plan(&self, seed: u64, floor: usize) -> Cow<'_, Plan> {
        match &self.floors[floor].drawn {
            Some(plan) => Cow::Borrowed(plan),
            None => Cow::Owned(self.generator.plan(&self.catalogue, seed, floor, 100)),
        }
    }

    /// The theme of a floor, counted from 0.
    pub fn theme(&self, floor: usize) -> Option<&Theme> {
        Some(&self.catalogue.themes[self.floors.get(floor)?.theme?])
    }

    /// The name of a floor, counted from 0.
    pub fn floor_name(&self, floor: usize) -> Option<&Text> {
        self.floors.get(floor)?.name.as_ref().or_else(|| Some(&self.theme(floor)?.name))
    }

    /// How a difficulty differs from the numbers as written.
    pub fn scaling(&self, difficulty: Difficulty) -> &Scaling {
        &self.scalings[difficulty as usize]
    }

    /// The hero's stats when the game begins.
    pub fn stats(&self) -> &StatTable<i32> {
        &self.stats
    }

    /// Where `hp` and `maxhp` are among the stats.
    pub fn health_stats(&self) -> (usize, usize) {
        self.health_stats
    }

    /// What one training adds to the stat at that place, if it can be trained.
    pub fn training(&self, stat: usize) -> Option<i32> {
        self.trainings.get(stat).copied().filter(|&gain| gain != 0)
    }

    /// The places of the stats that can be trained.
    pub fn trainable(&self) -> impl Iterator<Item = usize> {
        (0..self.trainings.len()).filter(|&stat| self.training(stat).is_some())
    }

    /// The stat at a place in the table, as an event names it.
    pub fn stat_tag(&self, stat: usize) -> Tag<usize> {
        Tag::new(stat, &self.stats[stat].short_name)
    }
}
