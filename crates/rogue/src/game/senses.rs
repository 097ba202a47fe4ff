//! What the hero sees, and how enemies come to know of him.

use undercroft_engine::{Position, Sight};

use super::glances::Glances;
use super::{Run, Turn};
use crate::enemy::Awareness;
use crate::floor::Slot;
use crate::{EnemyKind, Event};

/// With more enemies than this on a floor, it is quicker to go through the cells in sight.
const CROWD: usize = 256;

/// How many steps away a pack hears one of its own.
const HOWL: u8 = 8;

/// What the hero sees now. It follows from the rest of the state, and is never stored.
#[derive(Clone, Debug)]
pub(crate) struct Senses {
    glances: Glances,
    /// The enemies in sight, in order.
    pub enemies: Vec<Slot>,
    /// Whether an enemy has come, gone or moved since they were listed.
    pub stirred: bool,
}

impl Senses {
    pub fn new() -> Self {
        Self { glances: Glances::new(0), enemies: Vec::new(), stirred: true }
    }

    #[inline]
    pub fn sees(&self, cell: Position) -> bool {
        self.glances.sight().contains(cell)
    }

    #[inline]
    pub fn sight(&self) -> &Sight {
        self.glances.sight()
    }

    #[inline]
    pub fn radius(&self) -> u16 {
        self.glances.sight().radius()
    }
}

impl Turn<'_> {
    /// Brings his sight, his memory and the list of enemies in sight up to date.
    #[inline]
    pub(super) fn observe(&mut self) {
        self.look();
        if self.run.senses.stirred {
            self.list_enemies();
        }
    }

    /// A cell, if an event may name it.
    pub(super) fn if_in_sight(&self, cell: Position) -> Option<Position> {
        self.run.senses.sees(cell).then_some(cell)
    }

    /// Looks again, if he has moved or anything has changed.
    #[inline]
    pub(super) fn look(&mut self) {
        let Run { senses, floor, hero, position, .. } = self.run;
        let radius = u16::from(self.dungeon.senses.sight) + hero.powers().sight;
        if radius != senses.radius() {
            senses.glances = Glances::new(radius);
        } else if floor.has_changed {
            senses.glances.forget();
        } else if senses.glances.sight().origin() == *position {
            return;
        }
        senses.stirred = true;
        let Some(sight) = senses.glances.look(&floor.clear, *position) else { return };
        floor.remember_sight(&self.dungeon.catalogue, sight, |position, what| {
            self.events.push(Event::Discovered { what, position });
        });
    }

    fn list_enemies(&mut self) {
        let Run { senses, floor, roll_call, .. } = self.run;
        senses.stirred = false;
        roll_call.clear();
        if floor.enemies.len() <= CROWD {
            let sight = senses.glances.sight();
            for (slot, enemy) in floor.enemies.iter().enumerate() {
                if sight.contains(enemy.position) && enemy.is_alive() {
                    roll_call.push(slot);
                }
            }
        } else {
            roll_call.extend(senses.glances.sight().cells().filter_map(|cell| floor.slot_at(cell)));
            roll_call.sort_unstable();
        }
        std::mem::swap(&mut senses.enemies, roll_call);
        for index in 0..self.run.senses.enemies.len() {
            let slot = self.run.senses.enemies[index];
            if self.run.roll_call.binary_search(&slot).is_err() {
                self.spot(slot);
            }
        }
    }

    fn spot(&mut self, slot: Slot) {
        let enemy = &mut self.run.floor.enemies[slot];
        let first = !std::mem::replace(&mut enemy.mind.met, true);
        let asleep = enemy.mind.awareness == Awareness::Asleep;
        if first {
            self.run.story.met.entry(enemy.kind).or_default();
        }
        self.tell(Event::Spotted { enemy: self.who(slot), first, asleep });
    }

    /// Gives each enemy in sight that is in this state of mind its chance to notice him.
    #[inline]
    pub(super) fn let_notice(&mut self, awareness: Awareness) {
        for index in 0..self.run.senses.enemies.len() {
            let slot = self.run.senses.enemies[index];
            let enemy = self.enemy(slot);
            if enemy.mind.awareness != awareness || !self.is_noticeable(enemy.position) {
                continue;
            }
            let sleep = self.kind(slot).conduct.sleeps.filter(|_| awareness == Awareness::Asleep);
            if sleep.is_none_or(|sleep| self.run.chance.percent(sleep.wakes.into())) {
                self.rouse(slot);
            }
        }
    }

    /// Whether he is near enough to a cell in his sight to be noticed from it.
    fn is_noticeable(&self, from: Position) -> bool {
        let sight = u32::from(self.dungeon.senses.sight);
        let reach = sight.saturating_sub(self.run.hero.powers().stealth.into()).max(1);
        let here = self.run.position;
        let [rows, columns] = [from.row.abs_diff(here.row), from.column.abs_diff(here.column)];
        u32::from(rows).pow(2) + u32::from(columns).pow(2) <= reach * reach + reach
    }

    /// Sets an enemy on his trail, and with it its pack.
    pub(super) fn rouse(&mut self, slot: Slot) {
        if self.rouse_alone(slot) && self.kind(slot).conduct.pack.is_some() {
            self.rouse_within(self.enemy(slot).position, HOWL, |kind| kind.conduct.pack.is_some());
        }
    }

    fn rouse_alone(&mut self, slot: Slot) -> bool {
        let woke = self.enemy(slot).mind.awareness == Awareness::Asleep;
        let is_new = self.enemy(slot).is_alive() && self.run.floor.rouse(slot);
        if is_new {
            self.tell_of(slot, |enemy| Event::Noticed { enemy, woke });
        }
        is_new
    }

    /// Rouses the enemies that hear a sound, which a closed door stops.
    pub(super) fn rouse_within(&mut self, of: Position, steps: u8, hears: fn(&EnemyKind) -> bool) {
        let (floor, paths) = (&self.run.floor, self.run.paths.get_mut());
        paths.spread(&floor.cells, [of], steps.into(), |_, cell| !cell.tile.blocks_sight());
        let near: Vec<_> = paths.reached().iter().filter_map(|&cell| floor.slot_at(cell)).collect();
        for slot in near {
            if hears(self.kind(slot)) {
                self.rouse_alone(slot);
            }
        }
    }
}
