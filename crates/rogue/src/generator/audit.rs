//! What generated floors can hold over all seeds, for an author's warnings.

use undercroft_engine::content::ContentIssues;
use undercroft_engine::phrase;

use super::Generator;
use super::recipe::{Recipe, place_of};
use super::room::{Filling, Room};
use crate::plan::Placement;

/// Stairs are near if the way from corner to corner is more than this many times as long.
const NEAR_RATIO: u32 = 8;

impl Generator {
    /// A warning for each floor whose stairs its drawn neighbours have put close together.
    pub(crate) fn warnings(&self) -> ContentIssues {
        let mut warnings = ContentIssues::default();
        for (floor, (recipe, [up, down])) in
            self.recipes.iter().zip(self.flights.0.array_windows()).enumerate()
        {
            let (Some(recipe), Some(up), Some(down)) = (recipe, up.fixed(), down.fixed()) else {
                continue;
            };
            let steps = up.distance(down);
            if steps * NEAR_RATIO < u32::from(recipe.height + recipe.width) {
                let problem = phrase!(
                    "warning-near-stairs",
                    steps = steps,
                    up_row = up.row + 1,
                    up_column = up.column + 1,
                    down_row = down.row + 1,
                    down_column = down.column + 1,
                );
                warnings.add(place_of(floor), problem);
            }
        }
        warnings
    }

    /// For each room, whether some floor can have it.
    pub(crate) fn used_rooms(&self) -> Vec<bool> {
        let mut used = vec![false; self.rooms.len()];
        for recipe in self.recipes.iter().flatten() {
            let has_random_rooms = recipe.most(&recipe.rooms) > 0;
            for lot in self.room_lots.iter().filter(|lot| lot.is_on(recipe.number)) {
                let fits = |room: &Room| room.fits(recipe.height, recipe.width);
                used[lot.thing] |= has_random_rooms && self.rooms[lot.thing].iter().any(fits);
            }
            for &room in &recipe.always_rooms {
                used[room] = true;
            }
        }
        used
    }

    /// All that some floor can begin with, with repeats.
    pub(crate) fn possible_placements(&self) -> impl Iterator<Item = Placement> {
        let recipes = || self.recipes.iter().flatten();
        let has_random_enemies = |recipe: &&Recipe| {
            recipe.most(&recipe.enemies) > 0
                || self.rooms_of(recipe).any(|room| room.has_random_enemy)
        };
        let peopled: Vec<u16> = recipes().filter(has_random_enemies).map(|it| it.number).collect();
        let enemies =
            self.enemies.iter().filter(move |lot| peopled.iter().any(|&it| lot.is_on(it)));
        let items = self.shelves.iter().flatten();
        let items = items.filter(move |lot| recipes().any(|recipe| lot.is_on(recipe.number)));
        let rooms = self.rooms.iter().zip(self.used_rooms()).filter(|&(_, is_used)| is_used);
        let fillings = rooms.flat_map(|(room, _)| room).flat_map(|room| &room.fillings);
        let in_rooms = fillings.filter_map(|&(_, filling)| match filling {
            Filling::Given(placement) => Some(placement),
            _ => None,
        });
        (enemies.map(|lot| Placement::Enemy(lot.thing)))
            .chain(items.map(|lot| Placement::Item(lot.thing)))
            .chain(in_rooms)
            .chain(recipes().flat_map(|recipe| recipe.always.iter().copied()))
    }
}
