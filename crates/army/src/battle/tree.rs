//! The shape of the troops: squads and armies, and the ways to rearrange them.

use std::ops::Range;

use undercroft_engine::content::MAX_NESTING;

use super::Rules;
use crate::content::percent_of;
use crate::{Counts, Kind};

/// A squad or an army.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node {
    /// The index of its name, which is kept outside the battle.
    pub label: u32,
    /// How many armies it is inside.
    pub depth: u8,
    pub is_army: bool,
    /// A squad's platoons. An army has no units of its own.
    pub counts: Counts,
}

impl Node {
    pub fn size(&self) -> usize {
        self.counts.total() as usize
    }
}

/// The tree, flat, so that a copy is two block moves and a round reads memory in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Troops {
    /// In tree order: each army is followed by all that is inside it.
    pub nodes: Vec<Node>,
    /// The health of every unit, in tree order.
    pub health: Vec<u32>,
}

/// One slot for each depth, and one for the members of the deepest.
type ByDepth<T> = [T; MAX_NESTING + 2];

impl Troops {
    /// The index after the last node inside a node.
    pub fn end_of(&self, index: usize) -> usize {
        let depth = self.nodes[index].depth;
        index + 1 + self.nodes[index + 1..].iter().take_while(|node| node.depth > depth).count()
    }

    /// The members of an army, or of the root.
    pub fn members_of(&self, parent: Option<usize>) -> impl Iterator<Item = usize> + Clone {
        let inside = parent.map_or(0..self.nodes.len(), |army| army + 1..self.end_of(army));
        let depth = parent.map_or(0, |army| self.nodes[army].depth + 1);
        inside.filter(move |&index| self.nodes[index].depth == depth)
    }

    /// How many armies deep a node goes: 0 for a squad.
    pub fn height_of(&self, index: usize) -> u8 {
        let depths = self.nodes[index..self.end_of(index)].iter().map(|node| node.depth);
        depths.max().unwrap_or(0) - self.nodes[index].depth
    }

    /// Where the units of a run of nodes are.
    pub fn units_of(&self, nodes: Range<usize>) -> Range<usize> {
        let start = size_of(&self.nodes[..nodes.start]);
        start..start + size_of(&self.nodes[nodes])
    }

    pub fn counts(&self) -> Counts {
        self.nodes.iter().fold(Counts::default(), |sum, node| sum.plus(node.counts))
    }

    pub fn total_health(&self) -> u64 {
        self.health.iter().copied().map(u64::from).sum()
    }

    /// What the total health would be with no wounds.
    pub fn full_health(&self, rules: &Rules) -> u64 {
        self.counts().weighted_sum(&rules.health.map(u64::from))
    }

    /// The whole tree's damage.
    pub fn damage(&self, rules: &Rules) -> u64 {
        self.members_damage(rules, &mut 0, 0)
    }

    /// What a node deals, with its own bonus and those inside it.
    pub fn damage_of(&self, rules: &Rules, mut index: usize) -> u64 {
        self.next_damage(rules, &mut index)
    }

    fn next_damage(&self, rules: &Rules, next: &mut usize) -> u64 {
        let node = &self.nodes[*next];
        *next += 1;
        if node.is_army {
            percent_of(self.members_damage(rules, next, node.depth + 1), rules.army_percent)
        } else {
            node.counts.weighted_sum(&rules.damage)
        }
    }

    fn members_damage(&self, rules: &Rules, next: &mut usize, depth: u8) -> u64 {
        let mut sum = 0_u64;
        while self.nodes.get(*next).is_some_and(|node| node.depth == depth) {
            sum = sum.saturating_add(self.next_damage(rules, next));
        }
        sum
    }

    /// Adds units at full health to the last node, which is a squad.
    pub fn add_units(&mut self, rules: &Rules, units: Counts) {
        let Some(squad) = self.nodes.last_mut() else { return };
        let mut end = self.health.len() - squad.size();
        for kind in Kind::ALL {
            end += squad.counts[kind] as usize;
            let added = units[kind] as usize;
            self.health.resize(self.health.len() + added, rules.health[kind as usize]);
            self.health[end..].rotate_right(added);
            end += added;
        }
        squad.counts = squad.counts.plus(units);
    }

    /// Whether a merge of these siblings would leave their parent with one member.
    fn replaces_parent(&self, members: &[usize]) -> bool {
        let Some(depth) = self.nodes[members[0]].depth.checked_sub(1) else { return false };
        let parent = self.nodes[..members[0]].iter().rposition(|node| node.depth == depth);
        self.members_of(parent).count() == members.len()
    }

    /// How deep armies would nest at the place where these siblings were merged.
    pub fn depth_after_merge(&self, members: &[usize]) -> u8 {
        let tallest = members.iter().map(|&member| self.height_of(member)).max().unwrap_or(0);
        self.nodes[members[0]].depth + tallest + u8::from(!self.replaces_parent(members))
    }

    /// Puts siblings, given in tree order, under a new army where the first of them stood.
    pub fn merge(&mut self, members: &[usize], label: u32) {
        let first = members[0];
        if self.replaces_parent(members) {
            self.nodes[first - 1].label = label;
            return;
        }
        let mut end = self.end_of(first);
        for &member in &members[1..] {
            let after = self.end_of(member);
            if member > end {
                let units = self.units_of(end..after);
                self.health[units].rotate_right(size_of(&self.nodes[member..after]));
                self.nodes[end..after].rotate_right(after - member);
            }
            end += after - member;
        }
        let depth = self.nodes[first].depth;
        for node in &mut self.nodes[first..end] {
            node.depth += 1;
        }
        self.nodes.insert(first, Node { label, depth, is_army: true, counts: Counts::default() });
    }

    /// Lets an army's members take its place, or removes a squad with its units.
    pub fn disband(&mut self, index: usize) {
        if !self.nodes[index].is_army {
            self.health.drain(self.units_of(index..index + 1));
        }
        let end = self.end_of(index);
        for node in &mut self.nodes[index + 1..end] {
            node.depth -= 1;
        }
        self.nodes.remove(index);
        self.prune();
    }

    /// Removes empty squads, and armies that have fewer than two members.
    pub fn prune(&mut self) {
        let mut members: ByDepth<u8> = [0; _];
        for node in self.nodes.iter_mut().rev() {
            let depth = usize::from(node.depth);
            let inside = std::mem::take(&mut members[depth + 1]);
            if inside > 0 || !node.counts.is_empty() {
                members[depth] = members[depth].saturating_add(1);
            }
            node.is_army = inside > 1;
        }
        let mut new_depth: ByDepth<u8> = [0; _];
        self.nodes.retain_mut(|node| {
            let depth = usize::from(node.depth);
            node.depth = new_depth[depth];
            new_depth[depth + 1] = node.depth + u8::from(node.is_army);
            node.is_army || !node.counts.is_empty()
        });
    }

    pub fn index_of(&self, label: u32) -> Option<usize> {
        self.nodes.iter().position(|node| node.label == label)
    }
}

fn size_of(nodes: &[Node]) -> usize {
    nodes.iter().map(Node::size).sum()
}
