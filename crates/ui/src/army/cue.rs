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
        match *event {
            Event::Recruited { ref squad, .. } => {
                cues.push(Cue::Recruited { squad: squad.clone() })
            }
            Event::Attacked { damage, .. } => cues.push(Cue::Strike { damage }),
            Event::Poisoned { damage, .. } => cues.push(Cue::Poison { damage }),
            Event::Lightning { damage, .. } => cues.push(Cue::Lightning { damage }),
            Event::MonsterSlain { monster, .. } => {
                cues.push(Cue::Slain { picture: looks::of_monster(army, monster).0.to_owned() });
            }
            Event::Healed { amount } | Event::Potion { healed: amount, .. } => {
                cues.push(Cue::Healed { amount })
            }
            Event::Struck { damage, super_strike, .. } => {
                cues.push(Cue::Blow { damage, is_super: super_strike })
            }
            Event::Fell { ref squad, units } => {
                cues.extend(units.present().map(|(kind, count)| Cue::Fell {
                    squad: squad.clone(),
                    kind,
                    count,
                }));
            }
            _ => {}
        }
    }
    cues
}
