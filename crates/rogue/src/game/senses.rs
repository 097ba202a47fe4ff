//! What the hero sees, and how enemies come to know of him.

use undercroft_engine::{Position, Sight};

use super::fov_cache::FovCache;
use super::{Turn, World};
use crate::enemy::Awareness;
use crate::floor::Slot;
use crate::{EnemyKind, Event};

/// With more enemies than this on a floor, it is quicker to go through the cells in sight.
const MAX_LISTED_ENEMIES: usize = 256;

/// How many steps away a pack hears one of its own.
const PACK_HEARING: u8 = 8;

/// What the hero sees now. It follows from the rest of the state, and is never stored.
#[derive(Clone, Debug)]
pub(crate) struct Senses {
    fov_cache: FovCache,
    /// The enemies in sight, in order.
    pub enemies: Vec<Slot>,
    /// Whether an enemy has come, gone or moved since they were listed.
    pub enemies_dirty: bool,
}

impl Senses {
    pub fn new() -> Self {
        Self { fov_cache: FovCache::new(0), enemies: Vec::new(), enemies_dirty: true }
    }

    #[inline]
    pub fn sees(&self, cell: Position) -> bool {
        self.fov_cache.sight().contains(cell)
    }

    #[inline]
    pub fn sight(&self) -> &Sight {
        self.fov_cache.sight()
    }

    #[inline]
    pub fn radius(&self) -> u16 {
        self.fov_cache.sight().radius()
    }
}

impl Turn<'_> {
    /// Brings the hero's sight, his memory and the list of enemies in sight up to date.
    #[inline]
    pub(super) fn observe(&mut self) {
        self.look();
        if self.world.senses.enemies_dirty {
            self.list_enemies();
        }
    }

    /// A cell, if an event may name it.
    pub(super) fn if_in_sight(&self, cell: Position) -> Option<Position> {
        self.world.senses.sees(cell).then_some(cell)
    }

    /// Looks again, if the hero has moved or anything has changed.
    #[inline]
    pub(super) fn look(&mut self) {
        let World { senses, floor, hero, position, .. } = self.world;
        let radius = u16::from(self.dungeon.senses.sight) + hero.powers().sight;
        if radius != senses.radius() {
            senses.fov_cache = FovCache::new(radius);
        } else if floor.has_changed {
            senses.fov_cache.forget();
        } else if senses.fov_cache.sight().origin() == *position {
            return;
        }
        senses.enemies_dirty = true;
        let Some(sight) = senses.fov_cache.look(&floor.transparent, *position) else { return };
        floor.remember_sight(&self.dungeon.catalogue, sight, |position, what| {
            self.events.push(Event::Discovered { what, position });
        });
    }

    fn list_enemies(&mut self) {
        let World { senses, floor, scratch, .. } = self.world;
        senses.enemies_dirty = false;
        scratch.clear();
        if floor.enemies.len() <= MAX_LISTED_ENEMIES {
            let sight = senses.fov_cache.sight();
            for (slot, enemy) in floor.enemies.iter().enumerate() {
                if sight.contains(enemy.position) && enemy.is_alive() {
                    scratch.push(slot);
                }
            }
        } else {
            scratch.extend(senses.fov_cache.sight().cells().filter_map(|cell| floor.slot_at(cell)));
            scratch.sort_unstable();
        }
        std::mem::swap(&mut senses.enemies, scratch);
        for index in 0..self.world.senses.enemies.len() {
            let slot = self.world.senses.enemies[index];
            if self.world.scratch.binary_search(&slot).is_err() {
                self.spot(slot);
            }
        }
    }

    fn spot(&mut self, slot: Slot) {
        let enemy = &mut self.world.floor.enemies[slot];
        let first = !std::mem::replace(&mut enemy.ai.met, true);
        let asleep = enemy.ai.awareness == Awareness::Asleep;
        if first {
            self.world.story.met.entry(enemy.kind).or_default();
        }
        self.emit(Event::Spotted { enemy: self.enemy_ref(slot), first, asleep });
    }

    /// Gives each enemy in sight that is in this state of mind its chance to notice the hero.
    #[inline]
    pub(super) fn roll_to_notice(&mut self, awareness: Awareness) {
        for index in 0..self.world.senses.enemies.len() {
            let slot = self.world.senses.enemies[index];
            let enemy = self.enemy(slot);
            if enemy.ai.awareness != awareness || !self.is_noticeable(enemy.position) {
                continue;
            }
            let notices = match self.kind(slot).behaviour_set.sleeps {
                Some(sleeps) if awareness == Awareness::Asleep => {
                    self.world.chance.percent(sleeps.wakes.into())
                }
                _ => true,
            };
            if notices {
                self.alert_enemy(slot);
            }
        }
    }

    /// Whether the hero is near enough to a cell in his sight to be noticed from it.
    fn is_noticeable(&self, from: Position) -> bool {
        let sight = u32::from(self.dungeon.senses.sight);
        let reach = sight.saturating_sub(self.world.hero.powers().stealth.into()).max(1);
        let here = self.world.position;
        let [rows, columns] = [from.row.abs_diff(here.row), from.column.abs_diff(here.column)];
        u32::from(rows).pow(2) + u32::from(columns).pow(2) <= reach * reach + reach
    }

    /// Sets an enemy on the hero's trail, and with it its pack.
    pub(super) fn alert_enemy(&mut self, slot: Slot) {
        if self.alert_alone(slot) && self.kind(slot).behaviour_set.pack.is_some() {
            self.alert_within(self.enemy(slot).position, PACK_HEARING, |kind| {
                kind.behaviour_set.pack.is_some()
            });
        }
    }

    fn alert_alone(&mut self, slot: Slot) -> bool {
        let woke = self.enemy(slot).ai.awareness == Awareness::Asleep;
        let is_new = self.enemy(slot).is_alive() && self.world.floor.alert_enemy(slot);
        if is_new {
            self.emit_if_seen(slot, |enemy| Event::Noticed { enemy, woke });
        }
        is_new
    }

    /// Rouses the enemies that hear a sound, which a closed door stops.
    pub(super) fn alert_within(&mut self, of: Position, steps: u8, hears: fn(&EnemyKind) -> bool) {
        let (floor, paths) = (&self.world.floor, self.world.paths.get_mut());
        paths.spread(&floor.cells, [of], steps.into(), |_, cell| !cell.tile.stops_noise());
        let near: Vec<_> = paths.reached().iter().filter_map(|&cell| floor.slot_at(cell)).collect();
        for slot in near {
            if hears(self.kind(slot)) {
                self.alert_alone(slot);
            }
        }
    }
}
