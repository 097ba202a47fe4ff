//! The view as `state` in the JSON mode. It names things by id, and allocates nothing.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use undercroft_engine::{Bounds, Position, Status};

use super::View;
use crate::{Activity, Odds};

/// Serialises what a function yields as a list.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Serialises the pairs that a function yields as a table.
struct Map<F>(F);

impl<F: Fn() -> I, I: Iterator<Item = (K, V)>, K: Serialize, V: Serialize> Serialize for Map<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0())
    }
}

#[derive(Serialize)]
struct Placed<'a> {
    id: &'a str,
    position: Position,
}

#[derive(Serialize)]
struct EnemyState<'a> {
    id: &'a str,
    position: Position,
    health: i32,
    max_health: i32,
    doing: Activity,
    #[serde(skip_serializing_if = "Option::is_none")]
    aim: Option<Position>,
    odds: Option<OddsState>,
}

#[derive(Serialize)]
struct OddsState {
    hit: u8,
    damage: [i32; 2],
    its_hit: u8,
    its_damage: [i32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    its_heavy_damage: Option<[i32; 2]>,
}

impl From<Odds> for OddsState {
    fn from(odds: Odds) -> Self {
        let pair = |Bounds { low, high }| [low, high];
        Self {
            hit: odds.hit,
            damage: pair(odds.damage),
            its_hit: odds.its_hit,
            its_damage: pair(odds.its_damage),
            its_heavy_damage: odds.its_heavy_damage.map(pair),
        }
    }
}

#[derive(Serialize)]
struct PoisonState {
    damage: i32,
    turns: u8,
}

#[derive(Serialize)]
struct DeathState<'a> {
    cause: &'a str,
    id: &'a str,
}

struct HeroState<'a>(View<'a>);

struct StoryState<'a>(View<'a>);

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let catalogue = self.catalogue();
        let rows = || self.map().rows().map(|row| str::from_utf8(row).unwrap_or_default());
        let enemies = || {
            self.enemies().map(|enemy| EnemyState {
                id: catalogue.id(enemy.kind),
                position: enemy.position,
                health: enemy.health,
                max_health: enemy.max_health,
                doing: enemy.doing,
                aim: enemy.aim,
                odds: self.odds(enemy.position).map(OddsState::from),
            })
        };
        let items = || self.items().map(|(position, it)| Placed { id: catalogue.id(it), position });
        let landmarks =
            || self.landmarks().map(|(position, it)| Placed { id: catalogue.id(it), position });
        let mut state = serializer.serialize_map(None)?;
        state.serialize_entry("floor", &self.floor())?;
        state.serialize_entry("floors", &self.dungeon.last_floor())?;
        state.serialize_entry("map", &List(rows))?;
        state.serialize_entry("enemies", &List(enemies))?;
        state.serialize_entry("items", &List(items))?;
        state.serialize_entry("chests", &List(|| self.chests()))?;
        state.serialize_entry("landmarks", &List(landmarks))?;
        state.serialize_entry("hero", &HeroState(*self))?;
        if self.stairs_barred() {
            state.serialize_entry("stairs_barred", &true)?;
        }
        if self.status() != Status::Playing {
            state.serialize_entry("story", &StoryState(*self))?;
        }
        state.end()
    }
}

impl Serialize for HeroState<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (hero, catalogue) = (self.0.hero(), self.0.catalogue());
        let stats = || hero.stats().iter().map(|stat| &stat.short_name).zip(hero.values());
        let slots = || catalogue.slots.keys().zip(hero.gear());
        let gear = || slots().filter_map(|(slot, &worn)| Some((slot, catalogue.id(worn?))));
        let potions = || hero.potions().iter().map(|&potion| catalogue.id(potion));
        let effects = || hero.statuses().potions().map(|(it, turns)| (catalogue.id(it), turns));
        let mut state = serializer.serialize_map(None)?;
        state.serialize_entry("position", &self.0.position())?;
        state.serialize_entry("level", &hero.level())?;
        state.serialize_entry("experience", &hero.experience())?;
        state.serialize_entry("trainings", &hero.trainings())?;
        state.serialize_entry("stats", &Map(stats))?;
        state.serialize_entry("weapon", catalogue.id(hero.weapon()))?;
        state.serialize_entry("gear", &Map(gear))?;
        state.serialize_entry("potions", &List(potions))?;
        state.serialize_entry("max_potions", &hero.potion_room())?;
        state.serialize_entry("lockpicks", &hero.lockpicks)?;
        state.serialize_entry("coins", &hero.coins)?;
        state.serialize_entry("effects", &Map(effects))?;
        if let Some(poison) = hero.statuses().poison() {
            state.serialize_entry(
                "poison",
                &PoisonState { damage: poison.damage, turns: poison.turns },
            )?;
        }
        if let Some(chill) = hero.statuses().chill() {
            state.serialize_entry("chill", &chill)?;
        }
        state.end()
    }
}

impl Serialize for StoryState<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (story, catalogue) = (self.0.story(), self.0.catalogue());
        let kills = || story.met.iter().map(|(&kind, kills)| (catalogue.id(kind), kills));
        let finds = || story.finds.iter().map(|&item| catalogue.id(item));
        let death =
            story.death.map(|it| DeathState { cause: it.into(), id: it.killer(catalogue).0 });
        let mut state = serializer.serialize_map(None)?;
        state.serialize_entry("deepest", &story.deepest)?;
        state.serialize_entry("kills", &Map(kills))?;
        state.serialize_entry("finds", &List(finds))?;
        state.serialize_entry("chests_opened", &story.chests_opened)?;
        state.serialize_entry("picks_broken", &story.picks_broken)?;
        state.serialize_entry("potions_drunk", &story.potions_drunk)?;
        state.serialize_entry("death", &death)?;
        state.end()
    }
}
