//! What the hero remembers of where enemies are. It guides orders, and no rule reads it.

use undercroft_engine::{Bitboard, Position};

use super::{Turn, World};
use crate::floor::CHASE_TURNS;
use crate::{Enemy, Floor, Refusal, View};

/// For how many turns an enemy can follow the hero unseen. A slow one takes twice the usual time.
const LONGEST_CHASE: u64 = 2 * CHASE_TURNS as u64;

impl Turn<'_> {
    /// To be called at the end of an action, which is what the player is shown.
    #[inline]
    pub(super) fn remember_enemies(&mut self) {
        self.note_stationary_enemies();
        if self.world.floor.guards > 0 {
            self.note_search_for_guardian();
        } else {
            self.world.floor.memory.searched = None;
        }
    }

    /// Notes the enemies in sight that will stay where they are, and forgets those seen to be gone.
    #[inline]
    fn note_stationary_enemies(&mut self) {
        let World { senses, floor, position, .. } = &mut *self.world;
        let Floor { memory, enemies, cells, .. } = floor;
        let is_stationary = |enemy: &Enemy| {
            enemy
                .doing(self.dungeon)
                .is_stationary(&self.dungeon.catalogue[enemy.kind].behaviour_set)
        };
        if !memory.enemies.is_empty() {
            let top = Position::new(position.row.saturating_sub(senses.radius()), 0);
            let bottom = Position::new(position.row + senses.radius(), u16::MAX);
            let is_gone = |&at: &Position, _: &mut _| {
                senses.sees(at)
                    && !cells[at].enemy().is_some_and(|slot| is_stationary(&enemies[slot]))
            };
            memory.enemies.extract_if(top..=bottom, is_gone).for_each(drop);
        }
        for enemy in senses.enemies.iter().map(|&slot| &enemies[slot]) {
            if is_stationary(enemy) {
                memory.enemies.insert(enemy.position, enemy.kind);
            }
        }
    }

    /// Marks the cells in sight as searched, but for a guardian's. One that is on the move could
    /// end up anywhere, so the search begins again then, and once more when it must have stopped.
    fn note_search_for_guardian(&mut self) {
        let view = View::new(self.dungeon, self.world);
        let guardians = view.enemies().filter(|it| view.catalogue()[it.kind].behaviour_set.guards);
        let guardians: Vec<_> = guardians.map(|guardian| guardian.position).collect();
        // One that is walled off goes nowhere that the hero could search.
        let roams = |&at: &Position| {
            !view.knows_stationary_enemy_at(at) && view.route(at) != Err(Refusal::NoRoute)
        };
        let is_roaming = guardians.iter().any(roams);
        let World { senses, floor, turn, .. } = &mut *self.world;
        if is_roaming {
            floor.memory.chase_ends = Some(turn.saturating_add(LONGEST_CHASE));
            floor.memory.searched = None;
            return;
        }
        if floor.memory.chase_ends.take_if(|end| end <= turn).is_some() {
            floor.memory.searched = None;
        }
        let (height, width) = floor.size();
        let searched = floor.memory.searched.get_or_insert_with(|| Bitboard::new(height, width));
        senses.sight().reveal(searched, |_| ());
        for at in guardians {
            searched.set(at, false);
        }
    }
}
