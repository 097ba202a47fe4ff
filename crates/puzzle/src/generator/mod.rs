//! Endless new levels, each proved winnable and proved to need thought.

mod layout;
mod names;
mod queues;

use std::ops::RangeInclusive;

use undercroft_engine::content::{Content, Id};
use undercroft_engine::{Chance, Difficulty, Search};

use crate::actor::Actor;
use crate::{Cell, GameEngine, HeroDraft, Level, LevelDraft, NaiveStrategy, Solution, Solver};

/// More health than any draft can take, so that it is solved before the hero's is chosen.
const AMPLE_HEALTH: u32 = 10_000;
/// A draft that takes more nodes than this to prove is dropped for the next.
const BUDGET: u64 = 100_000;

/// The generator's settings for one difficulty.
struct Parameters {
    /// Rows and columns of chambers.
    chambers: (u16, u16),
    /// Doorways beyond those needed to join the chambers.
    loops: usize,
    /// The fewest and most cells of each of the two kinds.
    encounters: RangeInclusive<u32>,
    /// The fewest fights that the best play may have.
    fights: usize,
    /// The least health by which the best play beats every naive one.
    lead: u32,
    /// The hero's health, in percent of what the best play needs.
    health_percent: u32,
}

impl Parameters {
    fn of(difficulty: Difficulty) -> Self {
        let (chambers, loops, encounters, fights, lead, health_percent) = match difficulty {
            Difficulty::Easy => ((2, 3), 1, 3..=5, 2, 8, 200),
            Difficulty::Normal => ((2, 5), 2, 6..=7, 4, 12, 150),
            Difficulty::Hard => ((3, 5), 3, 9..=11, 6, 16, 115),
        };
        Self { chambers, loops, encounters, fights, lead, health_percent }
    }
}

/// A new level, the same for the same seed on every platform, with its `best_health` proved.
///
/// Neither walking straight to the exit nor any play that takes every treasure within reach before
/// each fight ends with that health.
///
/// ```
/// use undercroft_engine::Difficulty;
///
/// assert!(undercroft_puzzle::generate(7, Difficulty::Easy).best_health.is_some());
/// ```
pub fn generate(seed: u64, difficulty: Difficulty) -> LevelDraft {
    let parameters = Parameters::of(difficulty);
    let mut chance = Chance::new(seed, difficulty as u64);
    let mut drafts = std::iter::repeat_with(|| draft(&parameters, &mut chance)).flatten();
    drafts.find_map(|draft| prove(draft, &parameters)).expect("the drafts never run out")
}

fn draft(parameters: &Parameters, chance: &mut Chance) -> Option<LevelDraft> {
    let map = layout::draw(parameters.chambers, parameters.loops, chance);
    let count = |wanted| map.cells().iter().filter(|&&cell| cell == wanted).count() as u32;
    let (enemies, treasures) = (count(Cell::Enemy), count(Cell::Treasure));
    if !parameters.encounters.contains(&enemies) || !parameters.encounters.contains(&treasures) {
        return None;
    }
    let (picture, name) = names::pick(names::HEROES, chance);
    let mana = 10 * (2 + chance.below(3));
    Some(LevelDraft {
        name: names::title(chance),
        idea: Default::default(),
        best_health: None,
        map: crate::map::rows(&map).join("\n") + "\n",
        hero: HeroDraft { name, picture: Some(Id::new(picture)), health: AMPLE_HEALTH, mana },
        enemies: (0..enemies).map(|index| queues::enemy(index, chance)).collect(),
        treasures: queues::treasures(treasures, chance),
    })
}

/// Keeps a draft that needs thought, and gives its hero no more health than the parameters allow.
fn prove(mut draft: LevelDraft, parameters: &Parameters) -> Option<LevelDraft> {
    let level = Level::check(&draft).ok()?;
    let opening = level.opening();
    let solve = |solver: Solver| {
        solver.with_budget(BUDGET).finish().solution().filter(|solution| solution.optimal)
    };
    let best = solve(Solver::new(opening))?;
    let (lowest_health, fights) = play_out(opening.clone(), &best);
    if best.health == AMPLE_HEALTH || fights < parameters.fights {
        return None;
    }
    let eager = solve(Solver::new(opening).eager())?.health;
    if eager.max(NaiveStrategy::Straight.play(opening).unwrap_or(0)) + parameters.lead > best.health
    {
        return None;
    }
    // Less health rules out some plays but shifts all others alike, so the best stays the best.
    let needed = AMPLE_HEALTH - lowest_health + 1;
    draft.hero.health = (needed * parameters.health_percent / 100).max(50).next_multiple_of(10);
    draft.best_health = Some(draft.hero.health - (AMPLE_HEALTH - best.health));
    Some(draft)
}

/// The least health that the hero has during a play, and how many fights it has.
fn play_out(mut engine: GameEngine, play: &Solution) -> (u32, usize) {
    let mut lowest = AMPLE_HEALTH;
    for &direction in &play.moves {
        engine.make_move(direction);
        lowest = lowest.min(engine.hero().health());
    }
    (lowest, engine.beaten().len())
}
