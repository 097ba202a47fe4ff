//! What there is to animate.

use undercroft_army::{Army, Event, Kind};

use super::looks;

/// One thing that the last action did, for an interface to animate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Cue {
    /// Units joined this squad.
    Recruited { squad: String },
    /// The troops hit the monster.
    Strike { damage: u64 },
    /// Poison worked on it.
    Poison { damage: u64 },
    /// Lightning struck it.
    Lightning { damage: u64 },
    /// The monster with this picture died.
    Slain { picture: String },
    /// Healers or a potion restored health.
    Healed { amount: u64 },
    /// The monster hit the troops.
    Blow { damage: u64, is_super: bool },
    /// Units of a platoon died.
    Fell { squad: String, kind: Kind, count: u32 },
}

pub(super) fn of(army: &Army, events: &[Event]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for event in events {
        cues.push(match *event {
            Event::Recruited { ref squad, .. } => Cue::Recruited { squad: squad.clone() },
            Event::Attacked { damage, .. } => Cue::Strike { damage },
            Event::Poisoned { damage, .. } => Cue::Poison { damage },
            Event::Lightning { damage, .. } => Cue::Lightning { damage },
            Event::MonsterSlain { monster, .. } => {
                Cue::Slain { picture: looks::of_monster(army, monster).0.to_owned() }
            }
            Event::Healed { amount } | Event::Potion { healed: amount, .. } => {
                Cue::Healed { amount }
            }
            Event::Struck { damage, super_strike: is_super, .. } => Cue::Blow { damage, is_super },
            Event::Fell { ref squad, units } => {
                let fell = |(kind, count)| Cue::Fell { squad: squad.clone(), kind, count };
                cues.extend(units.present().map(fell));
                continue;
            }
            _ => continue,
        });
    }
    cues
}
