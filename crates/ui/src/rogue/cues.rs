//! What an interface may animate of the last action.

use undercroft_engine::Position;
use undercroft_rogue::{Blow, Event, Picking, Style, View};

use super::Look;

/// One thing to animate. They come in the order in which they happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line names its fields")]
pub enum Cue<'a> {
    /// The hero, or an enemy in sight, went `from` one cell `to` the next.
    Step { from: Position, to: Position },
    /// A blow or a `ranged` shot went `from` one cell `to` another, and did `damage` or missed.
    Blow { from: Position, to: Position, damage: Option<i32>, on_hero: bool, ranged: bool },
    /// One with this `look` died `at` a cell.
    Death { at: Position, look: Look<'a> },
    /// Whoever is `at` a cell gained an `amount` of health.
    Heal { at: Position, amount: i32 },
    /// Whoever is `at` a cell lost an `amount` of health to something other than a blow.
    Hurt { at: Position, amount: i32 },
    /// The chest `at` a cell opened.
    ChestOpened { at: Position },
    /// The hero took an item with this `look` `at` a cell.
    Took { at: Position, look: Look<'a> },
    /// The hero rose a level.
    LevelUp,
    /// The hero came to another floor.
    FloorChanged,
}

impl<'a> Cue<'a> {
    pub(super) fn of(event: &Event, view: View<'a>) -> Option<Self> {
        let catalogue = view.catalogue();
        let blow = |from, to, damage, enemy_style: Option<Style>| {
            let (on_hero, ranged) = (enemy_style.is_some(), enemy_style == Some(Style::Shot));
            Self::Blow { from, to, damage, on_hero, ranged }
        };
        Some(match *event {
            Event::Stepped { from, to } => Self::Step { from, to },
            Event::EnemyStepped { ref enemy, to }
            | Event::KnockedBack { ref enemy, to: Some(to) } => {
                Self::Step { from: enemy.position, to }
            }
            Event::Hit { ref enemy, at, blow: Blow { damage, .. }, .. } => {
                blow(at, enemy.position, Some(damage), None)
            }
            Event::Missed { ref enemy, at, .. } => blow(at, enemy.position, None, None),
            Event::EnemyHit { ref enemy, at, style, blow: Blow { damage, .. }, .. } => {
                blow(enemy.position, at, Some(damage), Some(style))
            }
            Event::EnemyMissed { ref enemy, at, style, .. } => {
                blow(enemy.position, at, None, Some(style))
            }
            Event::Whiffed { ref enemy, target } => blow(enemy.position, target, None, None),
            Event::Killed { ref enemy, .. } => {
                Self::Death { at: enemy.position, look: Look::enemy(catalogue, enemy.id.index) }
            }
            Event::Died { at } => Self::Death { at, look: Look::HERO },
            Event::Drank { healed: amount @ 1.., .. } => Self::Heal { at: view.position(), amount },
            Event::Regained { amount, at } => Self::Heal { at, amount },
            Event::EnemyHealed { ref enemy, amount } => Self::Heal { at: enemy.position, amount },
            Event::Hurt { damage, at, .. } => Self::Hurt { at, amount: damage },
            Event::EnemyHurt { ref enemy, damage, .. } => {
                Self::Hurt { at: enemy.position, amount: damage }
            }
            Event::Picked { position, outcome: Picking::Opened, .. } => {
                Self::ChestOpened { at: position }
            }
            Event::Took { ref item, position } => {
                Self::Took { at: position, look: Look::item(catalogue, item.index) }
            }
            Event::LevelGained { .. } => Self::LevelUp,
            Event::Arrived { .. } => Self::FloorChanged,
            _ => return None,
        })
    }
}
