//! What must hold after every action, for tests that play at random and for saves.

use undercroft_engine::Status;

use super::Rogue;
use crate::{Floor, ItemIndex, ItemKind};

/// How many there are of each kind of item, wherever they may be. Lockpicks become a count when
/// they are taken, so bunches of them are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    /// How many floors the hero has been on. Each new one adds its items.
    pub floors: usize,
    /// The weapons and gear that exist, by kind.
    pub equipment: Vec<ItemIndex>,
    /// The potions that exist or have been drunk.
    pub potions: u64,
}

impl Rogue {
    /// Checks that nothing overlaps or has left its bounds, and names the first rule broken. It
    /// takes time in proportion to the floor's area.
    pub fn check_invariants(&self) -> Result<(), &'static str> {
        let (world, hero) = (&self.world, &self.world.hero);
        let is_last = world.depth + 1 == self.dungeon.floor_count();
        let is_standing = world.floor.is_vacant(world.position);
        first_violation([
            ("the hero stands on a free cell", is_standing),
            ("health is within bounds", (0..=hero.max_health()).contains(&hero.health())),
            (
                "the game is lost exactly at health 0",
                (hero.health() == 0) == (world.status == Status::Lost),
            ),
            ("it is won exactly on the last floor", is_last == (world.status == Status::Won)),
            ("the potions fit on the belt", hero.potions().len() <= hero.potion_room()),
            ("the items are in their places", hero.has_valid_items(&self.dungeon)),
        ])?;
        self.check_floor(&world.floor)
    }

    fn check_floor(&self, floor: &Floor) -> Result<(), &'static str> {
        let cells = &floor.cells;
        let occupied = cells.cells().iter().filter(|cell| cell.enemy().is_some()).count();
        let stands_alone = |enemy: &crate::Enemy| {
            floor.enemy(enemy.position).is_some_and(|found| std::ptr::eq(found, enemy))
                && !cells[enemy.position].has_chest
        };
        let guards =
            floor.enemies().filter(|it| self.dungeon.catalogue[it.kind].behaviour_set.guards);
        first_violation([
            ("each enemy has a cell to itself", floor.enemies().all(stands_alone)),
            ("no cell holds a dead enemy", occupied == floor.enemies().count()),
            (
                "no enemy has more than its health",
                floor.enemies().all(|it| it.health <= it.max_health),
            ),
            ("the stairs are barred by the living", floor.guards == guards.count()),
            ("items are on their cells", floor.items().all(|(at, _)| cells[at].has_item)),
            (
                "nothing is in a wall or a closed door",
                cells.cells().iter().all(|cell| cell.is_empty() || cell.tile.is_walkable()),
            ),
        ])
    }

    /// Counts the items. While the hero comes to no new floor, no action may change the count.
    pub fn census(&self) -> Census {
        let hero = &self.world.hero;
        let mut items: Vec<_> = hero.worn().chain(hero.potions().iter().copied()).collect();
        for (_, floor) in self.world.floors() {
            items.extend(floor.items().map(|(_, item)| item));
            items.extend(floor.chests.values().map(|chest| chest.item));
            items.extend(floor.enemies().flat_map(|it| it.carries.into_iter().chain(it.stolen)));
        }
        let kind = |item: ItemIndex| &self.dungeon.catalogue[item].kind;
        let potions =
            items.iter().filter(|&&item| matches!(kind(item), ItemKind::Potion(_))).count();
        items.retain(|&item| matches!(kind(item), ItemKind::Weapon(_) | ItemKind::Gear(_)));
        items.sort_unstable();
        Census {
            floors: self.world.floors().count(),
            equipment: items,
            potions: potions as u64 + u64::from(self.world.story.potions_drunk),
        }
    }
}

fn first_violation<const N: usize>(rules: [(&'static str, bool); N]) -> Result<(), &'static str> {
    rules.into_iter().find(|&(_, holds)| !holds).map_or(Ok(()), |(rule, _)| Err(rule))
}
