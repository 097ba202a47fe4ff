//! How a blow came to its damage.

use undercroft_rogue::{Blow, EnemyRef, Event, ItemIndex, Multiplier};

use super::Describer;
use crate::say;

impl Describer<'_> {
    /// The steps behind an event, if it is a blow that had more to it than a roll.
    pub(super) fn damage_steps(&self, event: &Event) -> Option<String> {
        match event {
            Event::Hit { enemy, weapon, blow, ambush, .. } => {
                self.sum(blow, self.own_multipliers(weapon.index, enemy, *ambush))
            }
            Event::EnemyHit { blow, .. } => {
                let heavy =
                    (blow.multiplier != Multiplier::ONE).then(|| format!("×{}", blow.multiplier));
                self.sum(blow, heavy.into_iter().collect())
            }
            _ => None,
        }
    }

    /// Such as "roll 4+3, Holy mace ×2 against undead, defence -1".
    fn sum(&self, blow: &Blow, multipliers: Vec<String>) -> Option<String> {
        let bonus = if blow.bonus == 0 { String::new() } else { format!("{:+}", blow.bonus) };
        let mut steps =
            vec![say!(self.words, "rogue-blow-roll", roll = format!("{}{bonus}", blow.roll))];
        steps.extend(multipliers);
        if blow.defence != 0 {
            let defence = format!("{:+}", -blow.defence);
            steps.push(say!(self.words, "rogue-blow-defence", defence = defence));
        }
        (steps.len() > 1 || !bonus.is_empty()).then(|| steps.join(", "))
    }

    fn own_multipliers(&self, weapon: ItemIndex, enemy: &EnemyRef, ambush: bool) -> Vec<String> {
        let catalogue = self.view.catalogue();
        let traits = &catalogue[enemy.id.index].traits;
        let matches = catalogue[weapon].weapon().into_iter().flat_map(|it| it.matches(traits));
        let mut multipliers: Vec<_> = matches.map(|(id, by)| self.against(id, *by)).collect();
        if let Some(first) = multipliers.first_mut() {
            let weapon = self.item_name(weapon);
            *first = say!(self.words, "rogue-blow-enchanted", weapon = weapon, against = &*first);
        }
        if ambush {
            let by = Multiplier::percent(100 + u32::from(self.view.hero().powers().ambush));
            multipliers.push(say!(self.words, "rogue-blow-ambush", multiplier = by.to_string()));
        }
        multipliers
    }
}
