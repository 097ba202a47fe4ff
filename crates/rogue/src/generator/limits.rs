//! Limits on the settings that multiply each other, which keep the making of any floor quick.

use undercroft_engine::content::ContentIssues;
use undercroft_engine::{Formula, phrase};

use super::Generator;
use super::settings::FloorSettings;

/// The most chests that one floor may ask for. Each that finds no place has a long search first.
const MAX_CHESTS: u64 = 100_000;
/// The most dice that one floor may roll for its chests and its groups of enemies.
const MAX_DICE: u64 = 100_000_000;
/// The most things that the rooms which a floor always has may hold together.
const MAX_THINGS_IN_ROOMS: usize = 1_000_000;

impl Generator {
    pub(crate) fn excessive_costs(&self) -> ContentIssues {
        let mut issues = ContentIssues::default();
        for settings in self.floors.iter().flatten() {
            let in_rooms: u64 = self.rooms_of(settings).map(|room| room.random_chests).sum();
            let chests = max_placed(settings, &settings.chests) + in_rooms;
            if chests > MAX_CHESTS {
                let problem = phrase!("generate-too-many-chests", limit = MAX_CHESTS);
                issues.add(settings.path.key("chests"), problem);
            }
            let group_dice = settings.allowed(&self.enemies).map(|entry| entry.group.cost()).max();
            let dice = chests * (settings.lock.cost() + settings.coins.cost())
                + max_placed(settings, &settings.enemies) * group_dice.unwrap_or(0);
            if dice > MAX_DICE {
                let problem = phrase!("generate-too-many-dice", dice = dice, limit = MAX_DICE);
                issues.add(settings.path.clone(), problem);
            }
            let things = settings.always_rooms(&self.rooms).map(|room| room.spawns.len());
            if things.sum::<usize>() > MAX_THINGS_IN_ROOMS {
                let problem = phrase!("generate-rooms-too-full", limit = MAX_THINGS_IN_ROOMS);
                issues.add(settings.path.key("always").key("rooms"), problem);
            }
        }
        issues
    }
}

/// A count beyond the floor's cells costs nothing, since the rest is left out.
fn max_placed(settings: &FloorSettings, count: &Formula) -> u64 {
    settings.max_roll(count).min(u64::from(settings.height) * u64::from(settings.width))
}
