//! Reading a game. The army has no secrets, so its view is all of it.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use undercroft_engine::Difficulty;
use undercroft_engine::content::Id;

use super::Army;
use crate::{Blow, Counts, Element, Kind, Lightning, Monster, Potion, Scenario, Unit};

/// A squad or an army.
#[derive(Clone, Copy, Debug)]
pub struct Formation<'a> {
    army: &'a Army,
    index: usize,
    first_unit: usize,
}

impl Army {
    /// The scenario being played.
    pub fn scenario(&self) -> &Scenario {
        &self.rules.scenario
    }

    /// The difficulty being played.
    pub fn difficulty(&self) -> Difficulty {
        self.rules.difficulty
    }

    /// Whether the player has yet to choose an element.
    pub fn needs_element(&self) -> bool {
        self.rules.element.is_none() && !self.scenario().draft().elements.is_empty()
    }

    /// The chosen element, with its id.
    pub fn element(&self) -> Option<(&Id, &Element)> {
        self.scenario().draft().elements.get_index(self.rules.element?)
    }

    /// The unit of a kind that is for sale.
    pub fn unit(&self, kind: Kind) -> Option<&Unit> {
        self.scenario().unit(self.element().map(|(_, element)| element), kind)
    }

    /// The potion that is for sale.
    pub fn potion(&self) -> Option<Potion> {
        self.rules.potion
    }

    /// The lightning that is for sale.
    pub fn lightning(&self) -> Option<Lightning> {
        self.rules.lightning
    }

    /// The order in which an ordinary blow falls on the kinds, unless it is spread over all units.
    pub fn kill_order(&self) -> Option<[Kind; 4]> {
        self.rules.kill_order
    }

    /// What some units cost.
    pub fn cost(&self, units: Counts) -> u64 {
        units.weighted_sum(&self.rules.price)
    }

    /// The round, from 1.
    pub fn round(&self) -> u64 {
        self.battle.state.round
    }

    /// The player's coins.
    pub fn coins(&self) -> u64 {
        self.battle.state.coins
    }

    /// The whole tree's damage.
    pub fn damage(&self) -> u64 {
        self.battle.troops.damage(&self.rules)
    }

    /// The percentage added to that damage against the present monster.
    pub fn advantage(&self) -> u32 {
        self.battle.state.advantage
    }

    /// The free units who will join the next squad.
    pub fn volunteers(&self) -> Counts {
        self.battle.state.volunteers
    }

    /// How many units there are of each kind.
    pub fn counts(&self) -> Counts {
        self.battle.troops.counts()
    }

    /// How many units there are.
    pub fn unit_count(&self) -> usize {
        self.battle.troops.health.len()
    }

    /// Whether there is an order of this round to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty() && self.check_playing().is_ok()
    }

    /// All monsters, slain, present and coming, with their numbers at this difficulty.
    pub fn monsters(&self) -> &[Monster] {
        self.rules.monsters()
    }

    /// The present monster, or after a victory the one just slain.
    pub fn monster(&self) -> &Monster {
        &self.monsters()[self.battle.state.monster]
    }

    /// Its number, from 1.
    pub fn monster_number(&self) -> usize {
        self.battle.state.monster + 1
    }

    /// The health that it has left.
    pub fn monster_health(&self) -> u64 {
        self.battle.state.monster_health
    }

    /// What the doses in it will deal in this round and in each of the next, while any last.
    pub fn poison(&self) -> &[u64] {
        let schedule = &self.battle.state.poison;
        &schedule[..schedule.iter().take_while(|&&due| due > 0).count()]
    }

    /// The blow that it will deal in this round, if it lives.
    pub fn next_blow(&self) -> Blow {
        self.battle.state.next_blow(&self.rules)
    }

    /// In how many rounds its super strike comes: 0 for this round.
    pub fn super_strike_in(&self) -> Option<u64> {
        let every = self.monster().super_strike?.every;
        Some(every - 1 - self.battle.state.monster_blows % every)
    }

    /// Every squad and army in tree order, each army before its members.
    pub fn formations(&self) -> impl Iterator<Item = Formation<'_>> {
        Formation { army: self, index: 0, first_unit: 0 }.up_to(self.battle.troops.nodes.len())
    }
}

impl<'a> Formation<'a> {
    /// This node and those that follow it, up to an index.
    fn up_to(self, end: usize) -> impl Iterator<Item = Self> {
        (self.index..end).scan(self.first_unit, move |next_unit, index| {
            let first_unit = *next_unit;
            *next_unit += self.army.battle.troops.nodes[index].size();
            Some(Self { index, first_unit, ..self })
        })
    }

    /// Its name.
    pub fn name(&self) -> &'a str {
        self.army.name_at(self.index)
    }

    /// How many armies it is inside.
    pub fn depth(&self) -> usize {
        self.army.battle.troops.nodes[self.index].depth.into()
    }

    /// Whether it is an army and not a squad.
    pub fn is_army(&self) -> bool {
        self.army.battle.troops.nodes[self.index].is_army
    }

    /// An army's own members.
    pub fn members(self) -> impl Iterator<Item = Self> {
        self.with_all_inside().filter(move |inner| inner.depth() == self.depth() + 1)
    }

    /// It and everything inside it, in tree order.
    pub fn with_all_inside(self) -> impl Iterator<Item = Self> {
        self.up_to(self.army.battle.troops.end_of(self.index))
    }

    /// A squad's platoons that have units, each with the health of every unit.
    pub fn platoons(self) -> impl Iterator<Item = (Kind, &'a [u32])> {
        let troops = &self.army.battle.troops;
        let mut rest = &troops.health[self.first_unit..];
        troops.nodes[self.index].counts.present().map(move |(kind, count)| {
            let (platoon, others) = rest.split_at(count as usize);
            rest = others;
            (kind, platoon)
        })
    }

    /// What it deals, with its own bonus and those inside it.
    pub fn damage(&self) -> u64 {
        self.army.battle.troops.damage_of(&self.army.rules, self.index)
    }

    /// What disbanding it would pay: nothing for an army.
    pub fn refund(&self) -> u64 {
        self.army.battle.troops.refund(&self.army.rules, self.index)
    }

    /// How much of its damage is an army's own bonus.
    pub fn bonus(&self) -> u64 {
        let members = self.members().map(|member| member.damage()).reduce(u64::saturating_add);
        members.map_or(0, |damage| self.damage() - damage)
    }
}

impl Serialize for Formation<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("name", self.name())?;
        if self.is_army() {
            map.serialize_entry("members", &self.members().collect::<Vec<_>>())?;
        } else {
            map.serialize_entry("units", &BTreeMap::from_iter(self.platoons()))?;
        }
        map.end()
    }
}

#[derive(Serialize)]
struct MonsterJson<'a> {
    number: usize,
    name: &'a str,
    health: u64,
    full_health: u64,
    poison: &'a [u64],
    next_blow: Blow,
    super_strike_in: Option<u64>,
}

impl Serialize for Army {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let monster = MonsterJson {
            number: self.monster_number(),
            name: self.monster().name.english(),
            health: self.monster_health(),
            full_health: self.monster().health,
            poison: self.poison(),
            next_blow: self.next_blow(),
            super_strike_in: self.super_strike_in(),
        };
        let troops: Vec<_> = self.formations().filter(|node| node.depth() == 0).collect();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("round", &self.round())?;
        map.serialize_entry("coins", &self.coins())?;
        map.serialize_entry("damage", &self.damage())?;
        map.serialize_entry("monster", &monster)?;
        map.serialize_entry("troops", &troops)?;
        map.serialize_entry("element", &self.element().map(|(id, _)| id))?;
        map.serialize_entry("round_limit", &self.scenario().draft().round_limit)?;
        map.serialize_entry("volunteers", &self.volunteers())?;
        map.serialize_entry("advantage", &self.advantage())?;
        map.end()
    }
}
