//! A checked campaign.

use std::sync::Arc;

use indexmap::IndexMap;
use undercroft_army::{Kind, Scenario};
use undercroft_engine::content::{Content, ContentIssues, Id, KeyPath, find};
use undercroft_engine::{Difficulty, Text, phrase};
use undercroft_rogue::Dungeon;

use crate::{Act, Boon, Draft, Rates, VaultKind};

/// A campaign that can be played.
#[derive(Clone, Debug)]
pub struct CampaignContent {
    name: Text,
    /// What crosses over from one game to another.
    pub rates: Rates,
    /// Its acts, of which there is at least one.
    pub acts: Vec<Act>,
    /// The kinds of vault, by the id of the landmark that is each one's door.
    pub vaults: IndexMap<Id, VaultKind>,
    /// Every boon, by id.
    pub boons: IndexMap<Id, Boon>,
    /// The dungeon, with the vaults' doors and the chests' coins in it.
    pub dungeon: Arc<Dungeon>,
    pub(crate) scenario: Arc<Scenario>,
}

impl Content for CampaignContent {
    type Draft = Draft;

    fn check(draft: &Draft) -> Result<Self, ContentIssues> {
        let mut issues = ContentIssues::default();
        check_acts(draft, &mut issues);
        check_boons(draft, &mut issues);
        check_traits(draft, &mut issues);
        let mut rogue = draft.rogue.clone();
        for (id, vault) in &draft.vaults {
            place_vault(id, vault, draft, &mut rogue, &mut issues);
            check_captives(id, vault, &draft.army, &mut issues);
        }
        if let Some(coins) = draft.rates.chest_coins {
            fill_chests(&mut rogue, coins);
        }
        let dungeon = check_part::<Dungeon>("rogue", &rogue, &mut issues);
        let scenario = check_part("army", &draft.army, &mut issues);
        let Some((dungeon, scenario)) = dungeon.zip(scenario) else { return Err(issues) };
        let deepest = draft.acts.last().map_or(0, |act| act.last_floor);
        issues.or(Self {
            name: if draft.name.is_empty() { "campaign".into() } else { draft.name.clone() },
            rates: draft.rates,
            acts: draft.acts.clone(),
            vaults: draft.vaults.clone(),
            boons: draft.boons.clone(),
            dungeon: Arc::new(dungeon.cut_below(deepest.into())),
            scenario: Arc::new(scenario),
        })
    }

    fn excessive_costs(&self) -> ContentIssues {
        let mut issues = ContentIssues::default();
        issues.add_nested(&KeyPath::top("rogue"), self.dungeon.excessive_costs());
        issues
    }

    fn audit(&self) -> ContentIssues {
        let mut issues = ContentIssues::default();
        issues.add_nested(&KeyPath::top("rogue"), self.dungeon.audit());
        // Too few coins are no fault here, since the hero brings more.
        issues.add_nested(&KeyPath::top("army"), self.scenario.replaced_keys());
        issues
    }

    fn warnings(&self) -> ContentIssues {
        let mut warnings = ContentIssues::default();
        warnings.add_nested(&KeyPath::top("rogue"), self.dungeon.warnings());
        warnings
    }

    fn is_changed_by(&self, difficulty: Difficulty) -> bool {
        self.dungeon.is_changed_by(difficulty) || self.scenario.is_changed_by(difficulty)
    }

    fn name(&self) -> &Text {
        &self.name
    }
}

fn check_part<C: Content>(key: &str, draft: &C::Draft, issues: &mut ContentIssues) -> Option<C> {
    C::check(draft).map_err(|nested| issues.add_nested(&KeyPath::top(key), nested)).ok()
}

fn check_acts(draft: &Draft, issues: &mut ContentIssues) {
    let (acts, monsters) = (draft.acts.len(), draft.army.monsters.len());
    // An army with no monsters, or a dungeon with too few floors, is that game's fault to report.
    if acts != monsters && monsters > 0 {
        let issue = phrase!("campaign-fault-act-count", acts, monsters);
        issues.add(KeyPath::top("acts"), issue);
    }
    let floors = draft.rogue.floors.len();
    for (index, act) in draft.acts.iter().enumerate() {
        let path = KeyPath::top("acts").index(index);
        let before = index.checked_sub(1).map_or(0, |before| draft.acts[before].last_floor);
        if usize::from(act.last_floor) >= floors && floors > 1 {
            let issue = phrase!("campaign-fault-no-stairs", deepest = floors - 1);
            issues.add(path.key("last_floor"), issue);
        } else if act.last_floor <= before && usize::from(before) < floors {
            issues.add(path.key("last_floor"), phrase!("campaign-fault-order", before));
        }
        if index + 1 == acts && acts == monsters && !act.boons.is_empty() {
            issues.add(path.key("boons"), phrase!("campaign-fault-last-boons"));
        }
        for (index, id) in act.boons.iter().enumerate() {
            find(&draft.boons, "boon", id, &path.key("boons").index(index), issues);
        }
    }
}

fn check_boons(draft: &Draft, issues: &mut ContentIssues) {
    let stats = &draft.rogue.stats;
    for (id, boon) in &draft.boons {
        let path = KeyPath::top("boons").key(id);
        if id.as_str().is_empty() || id.as_str().contains('"') {
            issues.add(path.on_key(), phrase!("campaign-fault-boon-id"));
        }
        for stat in boon.stats.keys() {
            find(stats, "stat", stat, &path.key("stats").key(stat).on_key(), issues);
        }
    }
}

/// No weapon can be enchanted against a trait that the dungeon does not have.
fn check_traits(draft: &Draft, issues: &mut ContentIssues) {
    if draft.rates.weapon_share == 0 {
        return;
    }
    let known = &draft.rogue.traits;
    for (index, monster) in draft.army.monsters.iter().enumerate() {
        let path = KeyPath::top("army").key("monsters").index(index).key("traits");
        for (index, id) in monster.traits.iter().enumerate().filter(|(_, id)| !known.contains(id)) {
            issues.add_unknown(path.index(index), "trait", id, known);
        }
    }
}

/// Adds a vault's door to what its floors always hold.
fn place_vault(
    id: &Id,
    vault: &VaultKind,
    draft: &Draft,
    rogue: &mut undercroft_rogue::Draft,
    issues: &mut ContentIssues,
) {
    let path = KeyPath::top("vaults").key(id);
    if find(&rogue.landmarks, "landmark", id, &path.on_key(), issues).is_none() {
        return;
    }
    let last_floors = draft.acts.iter().map(|act| act.last_floor);
    let deepest = last_floors.max().unwrap_or(u16::MAX);
    for (index, &number) in vault.floors.iter().enumerate() {
        let floor = rogue.floors.get_mut(usize::from(number).wrapping_sub(1));
        let issue = match floor.map(|floor| &mut floor.generate) {
            Some(Some(generate)) if number <= deepest => {
                generate.always.landmarks.push(id.clone());
                continue;
            }
            Some(None) if number <= deepest => {
                phrase!("campaign-fault-vault-drawn", floor = number)
            }
            _ => phrase!("campaign-fault-vault-beyond", floor = number),
        };
        issues.add(path.key("floors").index(index), issue);
    }
}

fn check_captives(
    id: &Id,
    vault: &VaultKind,
    army: &undercroft_army::Draft,
    issues: &mut ContentIssues,
) {
    let is_always_sold = |kind: Kind| {
        let mut families = army.elements.values().map(|element| &element.units);
        army.units.get(kind).is_some()
            || !army.elements.is_empty() && families.all(|family| family.get(kind).is_some())
    };
    for (key, kinds) in [("captives", &vault.captives), ("extra", &vault.extra)] {
        for (index, &kind) in kinds.iter().enumerate().filter(|&(_, &kind)| !is_always_sold(kind)) {
            let path = KeyPath::top("vaults").key(id).key(key).index(index);
            issues.add(path, phrase!("campaign-fault-captive", kind = kind.word()));
        }
    }
}

fn fill_chests(rogue: &mut undercroft_rogue::Draft, coins: i32) {
    for generate in rogue.floors.iter_mut().filter_map(|floor| floor.generate.as_mut()) {
        generate.coins = coins.into();
    }
    let of_floors = rogue.floors.iter_mut().map(|floor| &mut floor.legend);
    let legends = of_floors.chain(rogue.rooms.values_mut().map(|room| &mut room.legend));
    for entry in legends.flat_map(IndexMap::values_mut).filter(|entry| entry.chest.is_some()) {
        entry.coins = Some(coins.unsigned_abs());
    }
}
