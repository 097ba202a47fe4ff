//! The end of a round: the troops attack, the healers heal, and the monster strikes.

use serde::Serialize;
use undercroft_engine::Status;

use super::{Battle, BattleState, Recruiting, Refusal, Rules};
use crate::content::percent_of;
use crate::{Counts, Monster};

/// One blow of a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    /// What it deals in all.
    pub damage: u64,
    /// Whether it is a super strike, which is spread over all units whatever the kill order.
    #[serde(rename = "super")]
    pub is_super: bool,
}

impl Monster {
    /// The blow that follows `dealt` earlier ones.
    pub fn blow_after(&self, dealt: u64) -> Blow {
        match self.super_strike {
            Some(strike) if dealt % strike.every == strike.every - 1 => {
                Blow { damage: strike.damage, is_super: true }
            }
            _ => Blow { damage: self.damage, is_super: false },
        }
    }
}

/// Damage dealt to a monster.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    /// Which monster, from 0.
    pub monster: usize,
    /// All of the damage, also what was beyond its health.
    pub damage: u64,
    /// What it has left.
    pub health: u64,
}

/// What happened after the order to attack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundOutcome {
    pub attack: Hit,
    pub poison: Option<Hit>,
    pub healed: u64,
    /// None if the last monster fell.
    pub blow: Option<Blow>,
}

impl Battle {
    /// What the troops deal to the present monster.
    pub fn attack_damage(&self, rules: &Rules) -> u64 {
        percent_of(self.troops.damage(rules), 100 + u64::from(self.state.advantage))
    }

    /// Ends the round. `on_losses` is called with the label and the losses of each squad that has
    /// any.
    pub fn attack(
        &mut self,
        rules: &Rules,
        on_losses: impl FnMut(u32, Counts),
    ) -> Result<RoundOutcome, Refusal> {
        self.check_troops()?;
        let attack = self.state.hurt_monster(rules, self.attack_damage(rules));
        let poison = if attack.health > 0 { self.poison_monster(rules) } else { None };
        if self.state.status == Status::Won {
            return Ok(RoundOutcome { attack, poison, healed: 0, blow: None });
        }
        let healed = self.troops.heal_squads(rules);
        let blow = self.state.next_blow(rules);
        self.state.monster_blows = self.state.monster_blows.saturating_add(1);
        match rules.kill_order {
            Some(order) if !blow.is_super => self.troops.wound_in_order(order, blow.damage),
            _ => self.troops.wound_all(blow.damage),
        }
        self.troops.remove_dead(on_losses);
        self.begin_next_round(rules);
        Ok(RoundOutcome { attack, poison, healed, blow: Some(blow) })
    }

    /// Adds this round's doses, and lets all doses work once.
    fn poison_monster(&mut self, rules: &Rules) -> Option<Hit> {
        let schedule = &mut self.state.poison;
        for (kind, count) in self.troops.counts().present() {
            let dose = rules.poison[kind as usize];
            for due in &mut schedule[..dose.rounds.into()] {
                *due = due.saturating_add(u64::from(dose.damage) * u64::from(count));
            }
        }
        let damage = schedule[0];
        if damage == 0 {
            return None;
        }
        *schedule = std::array::from_fn(|round| *schedule.get(round + 1).unwrap_or(&0));
        Some(self.state.hurt_monster(rules, damage))
    }

    fn begin_next_round(&mut self, rules: &Rules) {
        let (state, draft) = (&mut self.state, rules.scenario.draft());
        state.recruiting = Recruiting::NotBegun;
        let is_last_round = draft.round_limit.is_some_and(|last| state.round >= last);
        if self.troops.nodes.is_empty() || is_last_round {
            state.status = Status::Lost;
        } else {
            state.round = state.round.saturating_add(1);
            state.earn(draft.income);
        }
    }
}

impl BattleState {
    pub fn next_blow(&self, rules: &Rules) -> Blow {
        rules.monsters()[self.monster].blow_after(self.monster_blows)
    }

    /// Deals damage to the monster. If it dies, its bounty is paid and the next takes its place.
    pub fn hurt_monster(&mut self, rules: &Rules, damage: u64) -> Hit {
        self.monster_health = self.monster_health.saturating_sub(damage);
        let hit = Hit { monster: self.monster, damage, health: self.monster_health };
        if hit.health == 0 {
            self.earn(rules.monsters()[self.monster].bounty);
            self.poison = [0; _];
            self.advantage = 0;
            if self.monster == self.last_monster(rules) {
                self.status = Status::Won;
            } else {
                self.face_next_monster(rules);
            }
        }
        hit
    }

    pub fn face_next_monster(&mut self, rules: &Rules) {
        self.monster += 1;
        self.monster_health = rules.monsters()[self.monster].health;
        self.monster_blows = 0;
    }
}
