//! Orders: from names to indices in the tree, and from what they did to events.

use undercroft_engine::content::Id;

use super::names::Name;
use super::undo::Change;
use super::{Action, Army, Event};
use crate::battle::{Hit, Rules};
use crate::{Counts, Refusal};

type OrderResult = Result<(Event, Change), Refusal>;

impl Army {
    pub(super) fn set_element(&mut self, element: Option<usize>) {
        self.rules = Rules::new(self.rules.scenario.clone(), self.rules.difficulty, element);
    }

    pub(super) fn choose_element(&mut self, id: &Id) -> OrderResult {
        let elements = &self.scenario().draft().elements;
        if elements.is_empty() {
            return Err(Refusal::NoElements);
        }
        if self.rules.element.is_some() {
            return Err(Refusal::ElementChosen);
        }
        let unknown = || Refusal::UnknownElement { name: id.to_string() };
        self.set_element(Some(elements.get_index_of(id).ok_or_else(unknown)?));
        Ok((Event::ElementChosen { element: id.clone() }, Change::Nothing))
    }

    /// The name that a new squad would get, or none if the units would join this round's squad.
    fn name_for_recruits(&self, written: &str) -> Result<Option<Name>, Refusal> {
        match self.open_squad() {
            Some(open) if Id::new(open) == Id::new(written) => Ok(None),
            Some(open) => Err(Refusal::OneSquadARound { name: open.to_owned() }),
            None if !self.is_recruiting() => Err(Refusal::RecruitingClosed),
            None => self.unused(written).map(Some),
        }
    }

    pub(super) fn recruit(&mut self, name: &str, units: Counts) -> OrderResult {
        let name = self.name_for_recruits(name)?;
        let volunteers = self.volunteers();
        let cost = self.battle.recruit(&self.rules, units)?;
        self.names.extend(name);
        let event = Event::Recruited { squad: self.offered_squad_name(), units, volunteers, cost };
        Ok((event, Change::Recruited(units.plus(volunteers))))
    }

    /// The indices, in tree order, of two or more different nodes with one parent.
    fn siblings(&self, names: &[String]) -> Result<Vec<usize>, Refusal> {
        let mut members = self.find_all(names)?;
        members.sort_unstable();
        let shown = |index: usize| self.name_at(index).to_owned();
        let nodes = &self.battle.troops.nodes;
        for &[first, second] in members.array_windows() {
            if first == second {
                return Err(Refusal::RepeatedMember { name: shown(first) });
            }
            let depth = nodes[first].depth;
            if nodes[second].depth != depth
                || nodes[first..second].iter().any(|node| node.depth < depth)
            {
                let (first, second) = (shown(first), shown(second));
                return Err(Refusal::DifferentParents { first, second });
            }
        }
        if members.len() < 2 { Err(Refusal::TooFewMembers) } else { Ok(members) }
    }

    pub(super) fn merge(&mut self, name: &str, names: &[String]) -> OrderResult {
        let name = self.unused(name)?;
        let indices = self.siblings(names)?;
        let members = indices.iter().map(|&index| self.name_at(index).to_owned()).collect();
        let before = self.battle.troops.clone();
        self.battle.merge(&self.rules, &indices)?;
        let event = Event::Merged { army: name.shown.clone(), members, damage: self.damage() };
        self.names.push(name);
        Ok((event, Change::rearranged(&before, &self.battle.troops)))
    }

    /// The order that `regroup` stands for now.
    pub(super) fn best_nesting(&self) -> Action {
        let mut troops = self.battle.troops.clone();
        let nesting = troops.unnest(&self.rules);
        let outer = troops.weakest(&self.rules, &nesting);
        let name = |label: u32| self.names[label as usize].shown.clone();
        Action::Nest { outer: outer.into_iter().map(name).collect() }
    }

    pub(super) fn nest(&mut self, outer: &[String]) -> OrderResult {
        let nodes = &self.battle.troops.nodes;
        let outer: Vec<_> = self.find_all(outer)?.into_iter().map(|at| nodes[at].label).collect();
        let mut battle = self.battle.clone();
        battle.nest(&self.rules, &outer)?;
        let damage = battle.troops.damage(&self.rules);
        if damage <= self.damage() {
            return Err(Refusal::NothingToRegroup);
        }
        let change = Change::rearranged(&self.battle.troops, &battle.troops);
        self.name_new_armies(battle.state.next_label as usize - self.names.len());
        self.battle = battle;
        Ok((Event::Regrouped { damage }, change))
    }

    /// Names the armies of a regrouping, innermost first. They take over the names of those that
    /// it disbands, so that the player's own names live on.
    fn name_new_armies(&mut self, count: usize) {
        let disbanded = self.battle.troops.nodes.iter().filter(|node| node.is_army);
        let reused = if self.rules.allows_disbanding() { count } else { 0 };
        let mut names: Vec<Name> =
            disbanded.take(reused).map(|node| self.names[node.label as usize].clone()).collect();
        names.reverse();
        let numbered = (1_u64..).filter_map(|number| self.unused(&format!("A{number}")).ok());
        names.extend(numbered.take(count - names.len()));
        self.names.extend(names);
    }

    pub(super) fn disband(&mut self, name: &String) -> OrderResult {
        if !self.rules.allows_disbanding() {
            return Err(Refusal::NoDisbanding);
        }
        let index = self.find_all(std::slice::from_ref(name))?[0];
        let before = self.battle.troops.clone();
        let (name, is_army) = (self.name_at(index).to_owned(), before.nodes[index].is_army);
        let refund = self.battle.disband(&self.rules, index)?;
        let event = match is_army {
            true => Event::ArmyDisbanded { army: name },
            false => Event::SquadDisbanded { squad: name, refund },
        };
        Ok((event, Change::rearranged(&before, &self.battle.troops)))
    }

    pub(super) fn drink_potion(&mut self) -> OrderResult {
        let cost = self.battle.check_potion(&self.rules)?;
        let mut cured = Vec::new();
        let healed = self.battle.potion(&self.rules, |unit, health| cured.push((unit, health)))?;
        Ok((Event::Potion { healed, cost }, Change::Healed(cured)))
    }

    pub(super) fn cast_lightning(&mut self) -> OrderResult {
        let cost = self.battle.check_lightning(&self.rules)?;
        let Hit { monster, damage, health } = self.battle.lightning(&self.rules)?;
        Ok((Event::Lightning { monster: monster + 1, damage, health, cost }, Change::Nothing))
    }

    /// The game as an order would leave it, or why the order would be refused. Nothing can be
    /// undone in it, or by this call.
    pub fn preview(&self, order: &Action) -> Result<Self, Refusal> {
        let mut copy = self.without_history();
        copy.execute(order, &mut Vec::new())?;
        Ok(copy)
    }
}
