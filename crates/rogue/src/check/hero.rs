//! Checks the hero's stats, his formulas and what he begins with.

use undercroft_engine::content::{Id, KeyPath};
use undercroft_engine::{Formula, FormulaDraft, phrase};

use super::Checker;
use crate::draft::{Draft, ScalingDraft};
use crate::dungeon::StartingKit;
use crate::{Category, Formulas, ItemIndex, Scaling, StatTable};

pub(super) fn starting_stats(draft: &Draft) -> StatTable<i32> {
    let mut stats = StatTable::default();
    for (id, stat) in &draft.stats {
        stats.insert(id.as_str(), stat.name.clone(), stat.start);
    }
    stats
}

impl Checker<'_> {
    /// Checks the stats, and gives the places of `hp` and `maxhp` among them.
    pub(super) fn stats(&mut self) -> (usize, usize) {
        let (stats, place) = (&self.draft.stats, KeyPath::top("stats"));
        for id in stats.keys() {
            if matches!(id.as_str(), "level" | "lock" | "") || id.as_str().contains('"') {
                let problem = phrase!("rogue-fault-stat-name", stat = id);
                self.issues.add(place.key(id).on_key(), problem);
            }
        }
        let [health, max_health] = ["hp", "maxhp"].map(|name| {
            let Some((index, _, stat)) = stats.get_full(name) else {
                self.issues.add(place.clone(), phrase!("rogue-fault-missing", key = name));
                return 0;
            };
            if stat.start < 1 {
                self.issues.add(place.key(name).key("start"), phrase!("rogue-fault-no-health"));
            }
            index
        });
        (health, max_health)
    }

    pub(super) fn formulas(&mut self) -> Formulas {
        let (written, place) = (&self.draft.formulas, KeyPath::top("formulas"));
        let damage_bonus = self.formula(&written.damage_bonus, &place.key("damage_bonus"));
        let defence_bonus = self.formula(&written.defence_bonus, &place.key("defence_bonus"));
        let hit_chance = self.exact_formula(&written.hit_chance, place.key("hit_chance"));
        let dodge = self.exact_formula(&written.dodge, place.key("dodge"));
        let level_price = self.exact_formula(&written.level_price, place.key("level_price"));
        let level_healing = self.exact_formula(&written.level_healing, place.key("level_healing"));
        self.variables.push(Id::new("lock"));
        let pick_chance = self.exact_formula(&written.pick_chance, place.key("pick_chance"));
        let break_chance = self.exact_formula(&written.break_chance, place.key("break_chance"));
        self.variables.pop();
        Formulas {
            hit_chance,
            dodge,
            damage_bonus,
            defence_bonus,
            pick_chance,
            break_chance,
            level_price,
            level_healing,
        }
    }

    /// A formula that is shown as one exact number, and so may not roll.
    fn exact_formula(&mut self, draft: &FormulaDraft, place: KeyPath) -> Formula {
        let formula = self.formula(draft, &place);
        if formula.has_chance() {
            self.issues.add(place, phrase!("rogue-fault-dice"));
        }
        formula
    }

    pub(super) fn kit(&mut self) -> StartingKit {
        let (hero, place) = (&self.draft.hero, KeyPath::top("hero"));
        let weapon = self.item_of(Category::Weapon, &hero.weapon, place.key("weapon"));
        let mut gear = vec![None; self.catalogue.slots.len()];
        for (index, id) in hero.gear.iter().enumerate() {
            let place = place.key("gear").index(index);
            let Some(item) = self.item_of(Category::Gear, id, place.clone()) else { continue };
            let slot = self.catalogue[item].gear().and_then(|piece| gear.get_mut(piece.slot));
            if slot.is_some_and(|worn| worn.replace(item).is_some()) {
                self.issues.add(place, phrase!("rogue-fault-slot-taken"));
            }
        }
        if hero.potions.len() > hero.max_potions.into() {
            let problem = phrase!("rogue-fault-too-many-potions", limit = hero.max_potions);
            self.issues.add(place.key("potions"), problem);
        }
        let potions = hero.potions.iter().enumerate().filter_map(|(index, id)| {
            self.item_of(Category::Potion, id, place.key("potions").index(index))
        });
        StartingKit {
            potions: potions.collect(),
            name: hero.name.clone(),
            weapon: weapon.unwrap_or_default(),
            gear,
            lockpicks: hero.lockpicks,
            max_potions: hero.max_potions,
        }
    }

    fn item_of(&mut self, wanted: Category, id: &Id, place: KeyPath) -> Option<ItemIndex> {
        let item = self.catalogue.find_item(id, &place, &mut self.issues)?;
        if self.catalogue[item].category() != wanted {
            let problem = phrase!("rogue-fault-wrong-kind", id = id, wanted = <&str>::from(wanted));
            self.issues.add(place, problem);
            return None;
        }
        Some(item)
    }

    pub(super) fn scaling(&mut self, key: &str, draft: &ScalingDraft) -> Scaling {
        let place = KeyPath::top("difficulty").key(key);
        let stats = self.changes(&draft.stats, &place.key("stats"));
        let gifts = draft.gifts.iter().enumerate().filter_map(|(index, id)| {
            self.catalogue.find_item(id, &place.key("gifts").index(index), &mut self.issues)
        });
        let ScalingDraft { enemy_health, enemy_damage, .. } = *draft;
        Scaling { enemy_health, enemy_damage, stats, gifts: gifts.collect() }
    }
}
