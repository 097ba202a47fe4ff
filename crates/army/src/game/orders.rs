//! Orders: from names to places in the tree, and from what they did to events.

use undercroft_engine::content::Id;

use super::names::Name;
use super::undo::Change;
use super::{Action, Army, Event};
use crate::battle::Rules;
use crate::{Counts, Refusal};

type Done = Result<Change, Refusal>;

impl Army {
    pub(super) fn set_element(&mut self, element: Option<usize>) {
        self.rules = Rules::new(self.rules.scenario.clone(), self.rules.difficulty, element);
    }

    pub(super) fn choose_element(&mut self, id: &Id, events: &mut Vec<Event>) -> Done {
        let elements = &self.scenario().draft().elements;
        if !self.needs_element() {
            return Err(if elements.is_empty() {
                Refusal::NoElements
            } else {
                Refusal::ElementChosen
            });
        }
        let unknown = || Refusal::UnknownElement { name: id.to_string() };
        self.set_element(Some(elements.get_index_of(id).ok_or_else(unknown)?));
        events.push(Event::ElementChosen { element: id.clone() });
        Ok(Change::Nothing)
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

    pub(super) fn recruit(&mut self, name: &str, units: Counts, events: &mut Vec<Event>) -> Done {
        let name = self.name_for_recruits(name)?;
        let volunteers = self.volunteers();
        let cost = self.battle.recruit(&self.rules, units)?;
        self.names.extend(name);
        events.push(Event::Recruited { squad: self.offered_squad_name(), units, volunteers, cost });
        Ok(Change::Enlisted(units.plus(volunteers)))
    }

    /// The places, in tree order, of two or more different nodes with one parent.
    fn siblings(&self, names: &[String]) -> Result<Vec<usize>, Refusal> {
        let mut members = self.find_all(names)?;
        members.sort_unstable();
        let shown = |index: usize| self.name_at(index).shown.clone();
        let nodes = &self.battle.troops.nodes;
        for &[first, second] in members.array_windows() {
            if first == second {
                return Err(Refusal::RepeatedMember { name: shown(first) });
            }
            let depth = nodes[first].depth;
            if nodes[second].depth != depth
                || nodes[first..second].iter().any(|node| node.depth < depth)
            {
                return Err(Refusal::DifferentParents {
                    first: shown(first),
                    second: shown(second),
                });
            }
        }
        if members.len() < 2 { Err(Refusal::TooFewMembers) } else { Ok(members) }
    }

    pub(super) fn merge(&mut self, name: &str, names: &[String], events: &mut Vec<Event>) -> Done {
        let name = self.unused(name)?;
        let places = self.siblings(names)?;
        let members = places.iter().map(|&place| self.name_at(place).shown.clone()).collect();

        let troops = &self.battle.troops;
        let (first, end) = (places[0], troops.end_of(places[places.len() - 1]));
        let side_by_side = places.array_windows().all(|&[one, next]| troops.end_of(one) == next);
        let moved = if side_by_side { 0..0 } else { troops.units_of(troops.end_of(first)..end) };
        // The node before the first member is its parent, if the new army replaces that.
        let change = Change::before(troops, first.saturating_sub(1)..end, moved);

        self.battle.merge(&self.rules, &places)?;
        events.push(Event::Merged { army: name.shown.clone(), members, damage: self.damage() });
        self.names.push(name);
        Ok(change)
    }

    pub(super) fn regroup(&mut self, events: &mut Vec<Event>) -> Done {
        let mut battle = self.battle.clone();
        battle.regroup(&self.rules);
        let damage = battle.troops.damage(&self.rules);
        if damage <= self.damage() {
            return Err(Refusal::NothingToRegroup);
        }
        let old = &self.battle.troops;
        let moved = if battle.troops.health == old.health { 0 } else { old.health.len() };
        let change = Change::before(old, 0..old.nodes.len(), 0..moved);
        self.name_new_armies(battle.ledger.next_label as usize - self.names.len());
        self.battle = battle;
        events.push(Event::Regrouped { damage });
        Ok(change)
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

    pub(super) fn disband(&mut self, name: &String, events: &mut Vec<Event>) -> Done {
        if !self.rules.allows_disbanding() {
            return Err(Refusal::NoDisbanding);
        }
        let index = self.find_all(std::slice::from_ref(name))?[0];
        let troops = &self.battle.troops;
        let (name, is_army) = (self.name_at(index).shown.clone(), troops.nodes[index].is_army);
        // A parent that is left with one member goes too.
        let top = troops.parent_of(index).unwrap_or(index);
        let change =
            Change::before(troops, top..troops.end_of(top), troops.units_of(index..index + 1));
        let refund = self.battle.disband(&self.rules, index)?;
        events.push(if is_army {
            Event::ArmyDisbanded { army: name }
        } else {
            Event::SquadDisbanded { squad: name, refund }
        });
        Ok(change)
    }

    pub(super) fn drink_potion(&mut self, events: &mut Vec<Event>) -> Done {
        let cost = self.battle.check_potion(&self.rules)?;
        let change = Change::before(&self.battle.troops, 0..0, 0..self.unit_count());
        let healed = self.battle.potion(&self.rules)?;
        events.push(Event::Potion { healed, cost });
        Ok(if healed > 0 { change } else { Change::Nothing })
    }

    pub(super) fn cast_lightning(&mut self, events: &mut Vec<Event>) -> Done {
        let cost = self.battle.check_lightning(&self.rules)?;
        let hit = self.battle.lightning(&self.rules)?;
        let (monster, damage, health) = (hit.monster + 1, hit.damage, hit.health);
        events.push(Event::Lightning { monster, damage, health, cost });
        self.tell_of_death(hit, events);
        Ok(Change::Nothing)
    }

    /// The game as an order would leave it, or why the order would be refused. Nothing can be
    /// undone in it, or by this call.
    pub fn preview(&self, order: &Action) -> Result<Self, Refusal> {
        let mut trial = self.without_history();
        trial.carry_out(order, &mut Vec::new()).map(|()| trial)
    }
}
