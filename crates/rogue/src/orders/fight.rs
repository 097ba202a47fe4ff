//! `fight`: one blow at one enemy.

use undercroft_engine::Position;

use super::interrupts::Interrupts;
use super::step_towards;
use crate::floor::Slot;
use crate::{Action, Activity, Refusal, SeenEnemy, Stop, View};

/// The way to the target may lead out of sight of it. To stop there would let the next order lead
/// back, so the hero goes on to where it was last seen, unless there is danger or a nearer enemy.
pub(super) struct Fight {
    target: Slot,
    last_seen: Position,
    pub has_struck: bool,
}

impl Fight {
    pub fn new(view: View<'_>) -> Result<Self, Refusal> {
        let last_seen = view.approach(None)?.target;
        let target = view.slot_in_sight(last_seen).ok_or(Refusal::NoEnemy)?;
        Ok(Self { target, last_seen, has_struck: false })
    }

    pub fn next(&mut self, view: View<'_>, interrupts: &Interrupts) -> Result<Action, Stop> {
        let target = view.enemies_by_slot().find(|&(slot, _)| slot == self.target);
        if let Some((_, enemy)) = target {
            self.last_seen = enemy.position;
        } else if self.last_seen == view.position() {
            return Err(Stop::LostSight);
        }
        let approach = view.approach(Some(self.last_seen)).map_err(|_| Stop::Blocked)?;
        let strikes = view.sees_enemy_at(approach.next);
        let stops_fight = |enemy: SeenEnemy| match enemy.doing {
            // A cleaving blow would reach it.
            Activity::Sleeping => strikes && enemy.position.distance(view.position()) == 1,
            _ => target.is_some() || enemy.reach.covers(enemy.position, approach.next),
        };
        if interrupts.unshown(view).any(stops_fight) {
            return Err(Stop::EnemyAppeared);
        }
        let occupant = view.slot_in_sight(approach.target);
        if approach.target != self.last_seen || occupant.is_some_and(|slot| slot != self.target) {
            return Err(Stop::TargetChanged);
        }
        self.has_struck = strikes;
        Ok(step_towards(view, approach.next))
    }
}
