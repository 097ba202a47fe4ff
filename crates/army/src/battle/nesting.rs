//! Regrouping: the strongest form a core, and each of the weakest wraps one more army round it.

use std::cmp::Reverse;

use super::{Rules, Troops};

/// What there is to build a new tree from.
pub(crate) struct Nesting {
    /// The indices of the nodes at the top that could stand deeper.
    members: Vec<usize>,
    /// The most armies that they can make, one inside another.
    armies: usize,
}

impl Troops {
    /// Disbands every army, if that is allowed.
    pub fn unnest(&mut self, rules: &Rules) -> Nesting {
        if rules.allows_disbanding() {
            self.nodes.retain(|node| !node.is_army);
            for node in &mut self.nodes {
                node.depth = 0;
            }
        }
        let mut members: Vec<usize> = Vec::with_capacity(self.nodes.len());
        members.extend(self.members_of(None).filter(|&top| self.height_of(top) < rules.max_depth));
        let tallest = members.iter().map(|&top| self.height_of(top)).max().unwrap_or(0);
        let armies = usize::from(rules.max_depth - tallest).min(members.len().saturating_sub(1));
        Nesting { members, armies }
    }

    /// The labels of as many of the weakest as can wrap the core, the very weakest last.
    ///
    /// A save of format 1 holds a bare `regroup`, and so depends on this choice.
    pub fn weakest(&self, rules: &Rules, nesting: &Nesting) -> Vec<u32> {
        if nesting.armies < 2 {
            return Vec::new();
        }
        let weakness = |&index: &usize| (self.damage_of(rules, index), Reverse(index));
        let mut ranked: Vec<_> = nesting.members.iter().map(weakness).collect();
        ranked.sort_unstable();
        let outer = ranked[..nesting.armies - 1].iter().rev();
        outer.map(|&(_, Reverse(index))| self.nodes[index].label).collect()
    }

    /// Whether these labels are of different members, and few enough to wrap a core.
    pub fn can_nest(&self, nesting: &Nesting, outer: &[u32]) -> bool {
        let is_outer = |&&index: &&usize| outer.contains(&self.nodes[index].label);
        outer.len() < nesting.armies.max(1)
            && nesting.members.iter().filter(is_outer).count() == outer.len()
    }

    /// Merges all members but the outer ones into a core, and then that with each of those in turn.
    pub fn nest(&mut self, nesting: Nesting, outer: &[u32], mut new_label: impl FnMut() -> u32) {
        let Nesting { mut members, armies: 1.. } = nesting else { return };
        members.retain(|&index| !outer.contains(&self.nodes[index].label));
        self.merge(&members, new_label());
        let mut core = members[0];
        for &label in outer {
            let Some(other) = self.index_of(label) else { continue };
            let pair = [core.min(other), core.max(other)];
            self.merge(&pair, new_label());
            core = pair[0];
        }
    }
}
