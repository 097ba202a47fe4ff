//! One round of a plan.

use undercroft_engine::{Game, Status};

use crate::battle::{Battle, Rules};
use crate::{Action, Army, Counts};

/// The orders of one round, given in the order of these fields and followed by the attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Orders {
    /// A bit for the place in the tree of each squad that is sent home.
    pub sent_home: u64,
    pub bolts: u32,
    pub potions: u32,
    pub units: Counts,
    /// Whether to regroup, if that adds damage.
    pub regroup: bool,
}

impl Orders {
    fn places_sent_home(self) -> impl Iterator<Item = usize> {
        let places = 0..(u64::BITS - self.sent_home.leading_zeros()) as usize;
        places.filter(move |place| self.sent_home >> place & 1 == 1)
    }

    /// Gives the orders that come before recruiting. `None` if one is refused.
    pub fn begin(self, rules: &Rules, from: &Battle, battle: &mut Battle) -> Option<()> {
        battle.copy_from(from);
        for place in self.places_sent_home() {
            let index = battle.troops.index_of(from.troops.nodes[place].label)?;
            battle.disband(rules, index).ok()?;
        }
        for _ in 0..self.bolts {
            if battle.ledger.status == Status::Playing {
                battle.lightning(rules).ok()?;
            }
        }
        (0..self.potions).try_for_each(|_| battle.potion(rules, |_, _| {}).map(drop).ok())
    }

    /// Plays the whole round into `battle`. `spare` is only room to work in.
    pub fn play(
        self,
        rules: &Rules,
        from: &Battle,
        battle: &mut Battle,
        spare: &mut Battle,
    ) -> Option<()> {
        self.begin(rules, from, battle)?;
        if battle.ledger.status == Status::Won {
            return Some(());
        }
        if !self.units.is_empty() || !battle.ledger.volunteers.is_empty() {
            let refused = battle.recruit(rules, self.units).is_err();
            (!refused || self.units.is_empty()).then_some(())?;
        }
        if self.regroup && battle.troops.nodes.len() > 1 {
            spare.copy_from(battle);
            spare.regroup(rules);
            if spare.troops.damage(rules) > battle.troops.damage(rules) {
                std::mem::swap(battle, spare);
            }
        }
        battle.attack(rules, |_, _| {}).map(drop).ok()
    }

    /// Plays the same round on a game with names, and notes the actions that it accepts.
    pub fn spell_out(self, army: &mut Army, actions: &mut Vec<Action>) {
        let names = self.places_sent_home().filter_map(|place| army.formations().nth(place));
        let wanted: Vec<_> = names
            .map(|squad| Action::Disband { name: squad.name().to_owned() })
            .chain(std::iter::repeat_n(Action::Lightning, self.bolts as usize))
            .chain(std::iter::repeat_n(Action::Potion, self.potions as usize))
            .chain([Action::Recruit { name: army.offered_squad_name(), units: self.units }])
            .chain(self.regroup.then_some(Action::Regroup))
            .chain([Action::Attack])
            .collect();
        actions.extend(
            wanted.into_iter().filter(|action| army.apply(action, &mut Vec::new()).is_ok()),
        );
    }
}
