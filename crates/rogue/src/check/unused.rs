//! Warnings about what a dungeon defines, but no game of it can hold.

use indexmap::IndexMap;
use undercroft_engine::content::{ContentIssues, Id, KeyPath};
use undercroft_engine::phrase;

use crate::plan::Placement;
use crate::{Draft, Dungeon, EnemyIndex, ItemIndex};

/// For each entry of the catalogue's tables, whether it is used.
struct Usage {
    enemies: Vec<bool>,
    items: Vec<bool>,
    landmarks: Vec<bool>,
}

pub(super) fn note_unused(draft: &Draft, dungeon: &Dungeon, warnings: &mut ContentIssues) {
    if is_exported(draft) {
        return;
    }
    let mut usage = Usage::of(dungeon);
    // An entry that others are like is of use, even if it never turns up itself.
    let enemy_templates = draft.enemies.values().filter_map(|enemy| enemy.like.as_ref());
    for index in enemy_templates.filter_map(|id| draft.enemies.get_index_of(id)) {
        usage.enemies[index] = true;
    }
    let item_templates = draft.items.values().filter_map(|item| item.like());
    for index in item_templates.filter_map(|id| draft.items.get_index_of(id)) {
        usage.items[index] = true;
    }
    warn("enemies", &draft.enemies, &usage.enemies, warnings);
    warn("items", &draft.items, &usage.items, warnings);
    warn("landmarks", &draft.landmarks, &usage.landmarks, warnings);
    warn("rooms", &draft.rooms, &dungeon.generator.used_rooms(), warnings);
}

/// Whether it is a generated dungeon that was written out with its floors drawn. That keeps all the
/// kinds which its seed did not choose, for its author to choose from.
fn is_exported(draft: &Draft) -> bool {
    draft.rooms.is_empty()
        && draft.floors.iter().all(|floor| floor.generate.is_none())
        && draft.enemies.values().any(|enemy| enemy.spawn.is_some())
}

fn warn<T>(table: &str, entries: &IndexMap<Id, T>, used: &[bool], warnings: &mut ContentIssues) {
    for (id, _) in entries.keys().zip(used).filter(|(_, is_used)| !**is_used) {
        let problem = phrase!("warning-unused", table = table, id = id);
        warnings.add(KeyPath::top(table).key(id).on_key(), problem);
    }
}

impl Usage {
    fn of(dungeon: &Dungeon) -> Self {
        let Dungeon { catalogue, kit, .. } = dungeon;
        let mut usage = Self {
            enemies: vec![false; catalogue.enemies.len()],
            items: vec![false; catalogue.items.len()],
            landmarks: vec![false; catalogue.landmarks.len()],
        };
        let plans = dungeon.floors.iter().filter_map(|floor| floor.drawn.as_ref());
        let drawn = plans.flat_map(|plan| &plan.placements).map(|&(_, placement)| placement);
        for placement in drawn.chain(dungeon.generator.possible_placements()) {
            match placement {
                Placement::Enemy(kind) => usage.add_enemy(dungeon, kind),
                Placement::Item(item) | Placement::Chest { item, .. } => usage.add_item(item),
                Placement::Landmark(kind) => usage.landmarks[usize::from(kind.0)] = true,
            }
        }
        let gifts = dungeon.scalings.iter().flat_map(|scaling| &scaling.gifts);
        let worn = kit.gear.iter().flatten().chain([&kit.weapon]);
        for &item in worn.chain(&kit.potions).chain(gifts) {
            usage.add_item(item);
        }
        usage
    }

    /// Adds an enemy with what it carries, and then what it summons.
    fn add_enemy(&mut self, dungeon: &Dungeon, kind: EnemyIndex) {
        let mut next = Some(kind);
        while let Some(kind) = next.filter(|kind| !self.enemies[usize::from(kind.0)]) {
            self.enemies[usize::from(kind.0)] = true;
            let enemy = &dungeon.catalogue[kind];
            if let Some(item) = enemy.carries {
                self.add_item(item);
            }
            next = enemy.behaviour_set.summons.map(|call| call.enemy);
        }
    }

    fn add_item(&mut self, item: ItemIndex) {
        self.items[usize::from(item.0)] = true;
    }
}
