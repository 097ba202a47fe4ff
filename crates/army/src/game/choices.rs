//! A useful finite choice of the actions that would be accepted.

use super::{Action, Army};
use crate::{Counts, Kind};

/// The most merges, and the most disbandings, that are listed.
const LISTED_NODES: usize = 16;

impl Army {
    pub(super) fn list_actions(&self, actions: &mut Vec<Action>) {
        if self.check_playing().is_err() {
            return;
        }
        if self.needs_element() {
            let ids = self.scenario().draft().elements.keys();
            actions.extend(ids.map(|id| Action::Element { element: id.clone() }));
            return;
        }
        self.list_recruits(actions);
        self.list_merges(actions);
        let (battle, rules) = (&self.battle, &self.rules);
        if battle.check_disband(rules).is_ok() {
            let names = self.formations().take(LISTED_NODES).map(|node| node.name().to_owned());
            actions.extend(names.map(|name| Action::Disband { name }));
        }
        actions.extend(battle.check_potion(rules).is_ok().then_some(Action::Potion));
        actions.extend(battle.check_lightning(rules).is_ok().then_some(Action::Lightning));
        actions.extend(battle.check_troops().is_ok().then_some(Action::Attack));
    }

    /// The most units of a kind that could be bought together with some others.
    pub fn affordable(&self, kind: Kind, others: Counts) -> u32 {
        self.battle.affordable(&self.rules, kind, others)
    }

    /// One of each kind, as many as the coins allow, and the volunteers alone.
    fn list_recruits(&self, actions: &mut Vec<Action>) {
        let mut squads = vec![Counts::default()];
        for kind in Kind::ALL {
            let most = self.affordable(kind, Counts::default());
            squads.push(Counts::of(kind, 1));
            if most > 1 {
                squads.push(Counts::of(kind, most));
            }
        }
        squads.retain(|&units| self.battle.check_recruit(&self.rules, units).is_ok());
        let name = self.offered_squad_name();
        let recruit = |units| Action::Recruit { name: name.clone(), units };
        actions.extend(squads.into_iter().map(recruit));
    }

    /// Neighbours at the top of the tree, and all of the top at once.
    fn list_merges(&self, actions: &mut Vec<Action>) {
        let top: Vec<usize> = self.battle.troops.members_of(None).collect();
        let all = (3..=LISTED_NODES).contains(&top.len()).then_some(&top[..]);
        for indices in top.windows(2).rev().take(LISTED_NODES).chain(all) {
            if self.battle.check_merge(&self.rules, indices).is_ok() {
                let members = indices.iter().map(|&index| self.name_at(index).to_owned()).collect();
                actions.push(Action::Merge { name: self.offered_army_name(), members });
            }
        }
    }
}
