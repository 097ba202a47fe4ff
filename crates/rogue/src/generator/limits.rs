//! Limits on the settings that multiply each other, which keep the making of any floor quick.

use undercroft_engine::content::ContentIssues;
use undercroft_engine::{Formula, phrase};

use super::Generator;
use super::recipe::{Recipe, place_of};

/// The most chests that one floor may ask for. Each that finds no place has a long search first.
const MAX_CHESTS: u64 = 100_000;
/// The most dice that one floor may roll for its chests and its groups of enemies.
const MAX_DICE: u64 = 100_000_000;
/// The most things that the rooms which a floor always has may hold together.
const MAX_THINGS_IN_ROOMS: usize = 1_000_000;

impl Generator {
    pub(crate) fn excessive_costs(&self) -> ContentIssues {
        let mut issues = ContentIssues::default();
        for (floor, recipe) in self.recipes.iter().enumerate() {
            let Some(recipe) = recipe else { continue };
            if self.most_chests(recipe) > MAX_CHESTS {
                let problem = phrase!("generate-too-many-chests", limit = MAX_CHESTS);
                issues.add(place_of(floor).key("chests"), problem);
            }
            let dice = self.most_dice(recipe);
            if dice > MAX_DICE {
                let problem = phrase!("generate-too-many-dice", dice = dice, limit = MAX_DICE);
                issues.add(place_of(floor), problem);
            }
            let things = recipe.always_rooms(&self.rooms).map(|room| room.fillings.len());
            if things.sum::<usize>() > MAX_THINGS_IN_ROOMS {
                let problem = phrase!("generate-rooms-too-full", limit = MAX_THINGS_IN_ROOMS);
                issues.add(place_of(floor).key("always").key("rooms"), problem);
            }
        }
        issues
    }

    fn most_chests(&self, recipe: &Recipe) -> u64 {
        let in_rooms: u64 = self.rooms_of(recipe).map(|room| room.random_chests).sum();
        most_placed(recipe, &recipe.chests) + in_rooms
    }

    fn most_dice(&self, recipe: &Recipe) -> u64 {
        let lots = self.enemies.iter().filter(|lot| lot.is_on(recipe.number));
        let group_dice = lots.map(|lot| lot.group.cost()).max().unwrap_or(0);
        self.most_chests(recipe) * (recipe.lock.cost() + recipe.coins.cost())
            + most_placed(recipe, &recipe.enemies) * group_dice
    }
}

/// A count beyond the floor's cells costs nothing, since the rest is left out.
fn most_placed(recipe: &Recipe, count: &Formula) -> u64 {
    recipe.most(count).min(u64::from(recipe.height) * u64::from(recipe.width))
}
