//! The end of a round as events, both when it happens and as a forecast.

use undercroft_engine::Status;

use super::{Army, Event};
use crate::battle::{Hit, RoundOutcome};
use crate::{Blow, Counts, Refusal};

/// The coming round, found by playing it on a copy of the game.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// What the troops will deal.
    pub damage: u64,
    /// What poison will deal.
    pub poison: u64,
    /// What the present monster will have left.
    pub monster_health: u64,
    /// What the healers will restore.
    pub healed: u64,
    /// The blow that the troops will take, from the next monster if this one falls.
    pub blow: Option<Blow>,
    /// Who will die.
    pub fallen: Counts,
    /// The very events that the attack will give.
    pub events: Vec<Event>,
    /// The game after the attack.
    pub after: Army,
}

impl Army {
    /// What an attack would bring now, unless it would be refused.
    pub fn forecast(&self) -> Option<Forecast> {
        self.check_ready().ok()?;
        let (mut after, mut events) = (self.without_history(), Vec::new());
        let RoundOutcome { attack, poison, healed, blow } = after.attack(&mut events).ok()?;
        let (before, left) = (self.counts(), after.counts());
        Some(Forecast {
            damage: attack.damage,
            poison: poison.map_or(0, |hit| hit.damage),
            monster_health: poison.unwrap_or(attack).health,
            healed,
            blow,
            fallen: before.present().map(|(kind, count)| (kind, count - left[kind])).collect(),
            events,
            after,
        })
    }

    pub(super) fn attack(&mut self, events: &mut Vec<Event>) -> Result<RoundOutcome, Refusal> {
        let mut losses = Vec::new();
        let outcome = self.battle.attack(&self.rules, |label, units| {
            losses.push(Event::Fell { squad: self.names[label as usize].shown.clone(), units });
        })?;
        self.history.clear();

        let Hit { monster, damage, health } = outcome.attack;
        events.push(Event::Attacked { monster: monster + 1, damage, health });
        if let Some(Hit { damage, health, .. }) = outcome.poison {
            events.push(Event::Poisoned { monster: monster + 1, damage, health });
        }
        self.push_death_events(monster, events);
        if outcome.healed > 0 {
            events.push(Event::Healed { amount: outcome.healed });
        }
        if let Some(Blow { damage, is_super }) = outcome.blow {
            let monster = self.monster_number();
            events.push(Event::Struck { monster, damage, super_strike: is_super });
            events.extend(losses);
            self.push_next_round_events(events);
        }
        Ok(outcome)
    }

    /// Adds what follows from the death of the monster at this index, if it has died.
    pub(super) fn push_death_events(&self, index: usize, events: &mut Vec<Event>) {
        let bounty = self.monsters()[index].bounty;
        let slain = Event::MonsterSlain { monster: index + 1, bounty };
        let (monster, health) = (self.monster_number(), self.monster_health());
        if self.battle.state.status == Status::Won {
            events.extend([slain, Event::Won]);
        } else if self.battle.state.monster > index {
            events.extend([slain, Event::MonsterAppeared { monster, health }]);
        }
    }

    fn push_next_round_events(&self, events: &mut Vec<Event>) {
        if self.battle.state.status == Status::Lost {
            events.push(if self.unit_count() == 0 { Event::WipedOut } else { Event::KingdomFell });
            return;
        }
        let income = self.scenario().draft().income;
        events.push(Event::RoundBegan { round: self.round(), income });
        if let Blow { damage, is_super: true } = self.next_blow() {
            events.push(Event::SuperStrikeAnnounced { monster: self.monster_number(), damage });
        }
    }
}
