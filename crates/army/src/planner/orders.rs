//! One round of a plan.

use undercroft_engine::{Game, Status};

use crate::battle::{Battle, Rules};
use crate::{Action, Army, Counts};

/// The orders of one round, given in the order of these fields and followed by the attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Orders {
    /// A bit for the index in the tree of each squad that is sent home.
    pub sent_home: u64,
    pub bolts: u32,
    pub potions: u32,
    pub units: Counts,
    /// Whether to regroup, if that adds damage.
    pub regroup: bool,
}

impl Orders {
    fn indices_sent_home(self) -> impl Iterator<Item = usize> {
        let indices = 0..(u64::BITS - self.sent_home.leading_zeros()) as usize;
        indices.filter(move |index| self.sent_home >> index & 1 == 1)
    }

    /// Gives the orders that come before recruiting. `None` if one is refused.
    pub fn begin(self, rules: &Rules, from: &Battle, battle: &mut Battle) -> Option<()> {
        battle.copy_from(from);
        for index in self.indices_sent_home() {
            let label = from.troops.nodes[index].label;
            battle.disband(rules, battle.troops.index_of(label)?).ok()?;
        }
        for _ in 0..self.bolts {
            if battle.state.status == Status::Playing {
                battle.lightning(rules).ok()?;
            }
        }
        for _ in 0..self.potions {
            battle.potion(rules, |_, _| {}).ok()?;
        }
        Some(())
    }

    /// Plays the whole round into `battle`. `scratch` is a reusable buffer.
    pub fn play(
        self,
        rules: &Rules,
        from: &Battle,
        battle: &mut Battle,
        scratch: &mut Battle,
    ) -> Option<()> {
        self.begin(rules, from, battle)?;
        if battle.state.status == Status::Won {
            return Some(());
        }
        if !self.units.is_empty() || !battle.state.volunteers.is_empty() {
            let refused = battle.recruit(rules, self.units).is_err();
            if refused && !self.units.is_empty() {
                return None;
            }
        }
        if self.regroup && battle.troops.nodes.len() > 1 {
            scratch.copy_from(battle);
            scratch.regroup(rules);
            if scratch.troops.damage(rules) > battle.troops.damage(rules) {
                std::mem::swap(battle, scratch);
            }
        }
        battle.attack(rules, |_, _| {}).ok()?;
        Some(())
    }

    /// Plays the same round on a game with names, and notes the actions that it accepts.
    pub fn apply_as_actions(self, army: &mut Army, actions: &mut Vec<Action>) {
        let names = self.indices_sent_home().filter_map(|index| army.formations().nth(index));
        let wanted: Vec<_> = names
            .map(|squad| Action::Disband { name: squad.name().to_owned() })
            .chain(std::iter::repeat_n(Action::Lightning, self.bolts as usize))
            .chain(std::iter::repeat_n(Action::Potion, self.potions as usize))
            .chain([Action::Recruit { name: army.offered_squad_name(), units: self.units }])
            .chain(self.regroup.then_some(Action::Regroup))
            .chain([Action::Attack])
            .collect();
        for action in wanted {
            if army.apply(&action, &mut Vec::new()).is_ok() {
                actions.push(action);
            }
        }
    }
}
