//! The troops as a tree that can be folded and navigated.

use std::collections::{BTreeMap, BTreeSet};

use undercroft_army::{Army, Forecast, Formation, Kind};

use super::looks;
use crate::{Tone, Words, say};

/// A squad or an army. Rows come in tree order, without those inside a folded army.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// Its name, by which a [`Gesture`](super::Gesture) refers to it.
    pub name: &'a str,
    /// How many armies it is inside.
    pub depth: usize,
    /// Whether it is an army and not a squad.
    pub is_army: bool,
    /// What it deals, with its bonus.
    pub damage: u64,
    /// An army's size and bonus, in words. Empty for a squad.
    pub summary: String,
    /// Whether its members are hidden.
    pub folded: bool,
    /// Whether it is marked for a merge.
    pub selected: bool,
    /// Whether the cursor is on it.
    pub has_cursor: bool,
    /// A squad's platoons, or those of a folded army added up by kind.
    pub platoons: Vec<Platoon<'a>>,
}

/// The units of one kind in a row.
#[derive(Clone, Debug)]
pub struct Platoon<'a> {
    /// Their kind.
    pub kind: Kind,
    /// What one is called.
    pub name: &'a str,
    /// The name of their picture.
    pub picture: &'a str,
    /// The tone of both.
    pub tone: Tone,
    /// How many there are.
    pub count: usize,
    /// Their health, added up.
    pub health: u64,
    /// What that would be with no wounds.
    pub full_health: u64,
    /// How many the forecast leaves alive.
    pub count_after: usize,
    /// The health that the forecast leaves them.
    pub health_after: u64,
}

/// Where the player is in the tree, and what is folded and marked, all by name.
#[derive(Clone, Debug, Default)]
pub(super) struct TreeState {
    cursor: String,
    folded: BTreeSet<String>,
    selected: BTreeSet<String>,
}

fn toggle(names: &mut BTreeSet<String>, name: &str) {
    if !names.remove(name) {
        names.insert(name.to_owned());
    }
}

impl TreeState {
    fn visible<'a>(&self, army: &'a Army) -> Vec<Formation<'a>> {
        let mut deepest_shown = usize::MAX;
        let is_shown = |node: &Formation<'_>| {
            let is_shown = node.depth() <= deepest_shown;
            if is_shown {
                deepest_shown = if self.is_folded(node) { node.depth() } else { usize::MAX };
            }
            is_shown
        };
        army.formations().filter(is_shown).collect()
    }

    fn is_folded(&self, node: &Formation<'_>) -> bool {
        node.is_army() && self.folded.contains(node.name())
    }

    fn place_among(&self, visible: &[Formation<'_>]) -> usize {
        visible.iter().position(|node| node.name() == self.cursor).unwrap_or(0)
    }

    /// The node under the cursor.
    pub fn current<'a>(&self, army: &'a Army) -> Option<Formation<'a>> {
        let visible = self.visible(army);
        visible.get(self.place_among(&visible)).copied()
    }

    pub fn point_at(&mut self, name: &str) {
        name.clone_into(&mut self.cursor);
    }

    pub fn step(&mut self, army: &Army, rows: isize) {
        let visible = self.visible(army);
        let place = self.place_among(&visible).saturating_add_signed(rows);
        if let Some(node) = visible.get(place).or(visible.last()) {
            self.point_at(node.name());
        }
    }

    /// Folds the army under the cursor, or else goes to the parent.
    pub fn step_out(&mut self, army: &Army) {
        let visible = self.visible(army);
        let place = self.place_among(&visible);
        let Some(node) = visible.get(place) else { return };
        if node.is_army() && !self.is_folded(node) {
            self.fold(node.name());
        } else if let Some(parent) =
            visible[..place].iter().rfind(|above| above.depth() < node.depth())
        {
            self.point_at(parent.name());
        }
    }

    /// Unfolds the army under the cursor, or else goes to its first member.
    pub fn step_in(&mut self, army: &Army) {
        match self.current(army) {
            Some(node) if self.is_folded(&node) => self.fold(node.name()),
            Some(node) if node.is_army() => self.step(army, 1),
            _ => {}
        }
    }

    /// Folds or unfolds an army.
    pub fn fold(&mut self, name: &str) {
        self.point_at(name);
        toggle(&mut self.folded, name);
    }

    /// Marks or unmarks a node.
    pub fn select(&mut self, name: &str) {
        self.point_at(name);
        toggle(&mut self.selected, name);
    }

    /// Unmarks everything, and tells whether anything was marked.
    pub fn clear_selection(&mut self) -> bool {
        !std::mem::take(&mut self.selected).is_empty()
    }

    /// The nodes that are marked, also inside a folded army.
    pub fn marked<'a>(&self, army: &'a Army) -> Vec<Formation<'a>> {
        army.formations().filter(|node| self.selected.contains(node.name())).collect()
    }

    /// The nodes to merge: those marked, or with none marked the whole top of the tree.
    pub fn members(&self, army: &Army) -> Vec<String> {
        let is_wanted = |node: &Formation<'_>| {
            self.selected.contains(node.name()) || (self.selected.is_empty() && node.depth() == 0)
        };
        army.formations().filter(is_wanted).map(|node| node.name().to_owned()).collect()
    }

    /// Forgets the nodes that have left the tree, whose names may be used again.
    pub fn retain_existing(&mut self, army: &Army) {
        let names: BTreeSet<_> = army.formations().map(|node| node.name()).collect();
        for remembered in [&mut self.folded, &mut self.selected] {
            remembered.retain(|name| names.contains(name.as_str()));
        }
    }

    pub fn rows<'a>(
        &self,
        army: &'a Army,
        forecast: Option<&Forecast>,
        words: &Words,
    ) -> Vec<Row<'a>> {
        let after = forecast.map_or(army, |forecast| &forecast.after);
        let survivors: BTreeMap<_, _> =
            after.formations().map(|node| (node.name(), node)).collect();
        let visible = self.visible(army);
        let cursor = self.place_among(&visible);
        let row = |(place, node): (usize, Formation<'a>)| {
            let (folded, bonus) = (self.is_folded(&node), node.bonus());
            let squads: Vec<_> = if folded { node.with_all_inside().collect() } else { vec![node] };
            let left: Vec<_> =
                squads.iter().filter_map(|squad| survivors.get(squad.name()).copied()).collect();
            let summary = || {
                let platoons = node.with_all_inside().flat_map(Formation::platoons);
                let units: usize = platoons.map(|(_, health)| health.len()).sum();
                say!(words, "army-summary", units, bonus)
            };
            let platoon = |kind| platoon(army, kind, &squads, &left, words);
            Row {
                name: node.name(),
                depth: node.depth(),
                is_army: node.is_army(),
                damage: node.damage(),
                summary: node.is_army().then(summary).unwrap_or_default(),
                folded,
                selected: self.selected.contains(node.name()),
                has_cursor: place == cursor,
                platoons: Kind::ALL.into_iter().filter_map(platoon).collect(),
            }
        };
        visible.into_iter().enumerate().map(row).collect()
    }
}

/// The count and the summed health of one kind in some squads.
fn strength(kind: Kind, squads: &[Formation<'_>]) -> (usize, u64) {
    let platoons = squads.iter().flat_map(|squad| squad.platoons()).filter(|&(own, _)| own == kind);
    platoons
        .flat_map(|(_, units)| units)
        .fold((0, 0), |(count, sum), &health| (count + 1, sum + u64::from(health)))
}

fn platoon<'a>(
    army: &'a Army,
    kind: Kind,
    squads: &[Formation<'_>],
    survivors: &[Formation<'_>],
    words: &Words,
) -> Option<Platoon<'a>> {
    let (count, health) = strength(kind, squads);
    let (count_after, health_after) = strength(kind, survivors);
    let unit = army.unit(kind).filter(|_| count > 0)?;
    let (picture, tone) = looks::of_unit(unit, kind);
    let (name, full_health) = (words.name(&unit.name), count as u64 * u64::from(unit.health));
    Some(Platoon {
        kind,
        name,
        picture,
        tone,
        count,
        health,
        full_health,
        count_after,
        health_after,
    })
}
