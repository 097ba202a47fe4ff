//! What generated floors can hold over all seeds, for an author's warnings.

use undercroft_engine::content::ContentIssues;
use undercroft_engine::phrase;

use super::Generator;
use super::room::{Room, Spawn};
use super::settings::FloorSettings;
use crate::plan::Placement;

/// Stairs are near if the way from corner to corner is more than this many times as long.
const NEAR_RATIO: u32 = 8;

impl Generator {
    /// A warning for each floor whose stairs its drawn neighbours have put close together.
    pub(crate) fn warnings(&self) -> ContentIssues {
        let mut warnings = ContentIssues::default();
        for (settings, [up, down]) in self.floors.iter().zip(self.staircases.array_windows()) {
            let Some(settings) = settings else { continue };
            let (Some(up), Some(down)) = (up.range.only_cell(), down.range.only_cell()) else {
                continue;
            };
            let steps = up.distance(down);
            if steps * NEAR_RATIO < u32::from(settings.height + settings.width) {
                let problem = phrase!(
                    "warning-near-stairs",
                    steps = steps,
                    up_row = up.row + 1,
                    up_column = up.column + 1,
                    down_row = down.row + 1,
                    down_column = down.column + 1,
                );
                warnings.add(settings.path.clone(), problem);
            }
        }
        warnings
    }

    /// For each room, whether some floor can have it.
    pub(crate) fn used_rooms(&self) -> Vec<bool> {
        let mut used = vec![false; self.rooms.len()];
        for settings in self.floors.iter().flatten() {
            let has_random_rooms = settings.max_roll(&settings.rooms) > 0;
            for entry in settings.allowed(&self.room_spawns) {
                let fits = |room: &Room| room.fits(settings.height, settings.width);
                used[entry.value] |= has_random_rooms && self.rooms[entry.value].iter().any(fits);
            }
            for &room in &settings.always_rooms {
                used[room] = true;
            }
        }
        used
    }

    /// All that some floor can begin with, with repeats.
    pub(crate) fn possible_placements(&self) -> impl Iterator<Item = Placement> {
        let floors = || self.floors.iter().flatten();
        let has_random_enemies = |settings: &&FloorSettings| {
            settings.max_roll(&settings.enemies) > 0
                || self.rooms_of(settings).any(|room| room.has_random_enemy)
        };
        let with_enemies: Vec<u16> =
            floors().filter(has_random_enemies).map(|it| it.number).collect();
        let enemies =
            self.enemies.iter().filter(move |entry| with_enemies.iter().any(|&it| entry.is_on(it)));
        let items = self.item_pools.iter().flatten();
        let items =
            items.filter(move |entry| floors().any(|settings| entry.is_on(settings.number)));
        let rooms = self.rooms.iter().zip(self.used_rooms()).filter(|&(_, is_used)| is_used);
        let spawns = rooms.flat_map(|(room, _)| room).flat_map(|room| &room.spawns);
        let in_rooms = spawns.filter_map(|&(_, spawn)| match spawn {
            Spawn::Fixed(placement) => Some(placement),
            _ => None,
        });
        (enemies.map(|entry| Placement::Enemy(entry.value)))
            .chain(items.map(|entry| Placement::Item(entry.value)))
            .chain(in_rooms)
            .chain(floors().flat_map(|settings| settings.always.iter().copied()))
    }
}
