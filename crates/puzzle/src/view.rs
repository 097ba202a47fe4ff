//! What the player knows, which in the puzzle is everything, and its form in JSON.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use undercroft_engine::Position;
use undercroft_engine::content::Content;

use crate::actor::Actor;
use crate::treasure::{Spell, Treasure, Weapon};
use crate::{GameEngine, Level};

/// A game as the player sees it.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// The level, with its name, idea and best health.
    pub level: &'a Level,
    /// The map, the hero, both queues, and the previews of the next fight and treasure.
    pub engine: &'a GameEngine,
    /// How many steps lead here from the start, without those that were undone.
    pub steps: u64,
    /// How many times an action was undone.
    pub undos: u32,
    /// How many times the level was begun again.
    pub restarts: u32,
}

#[derive(Serialize)]
struct HeroJson<'a> {
    #[serde(flatten)]
    actor: ActorJson<'a>,
    position: Position,
    max_health: u32,
    max_mana: u32,
}

#[derive(Serialize)]
struct ActorJson<'a> {
    name: &'a str,
    health: u32,
    mana: u32,
    weapon: Option<TreasureJson<'a>>,
    spell: Option<TreasureJson<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum TreasureJson<'a> {
    Weapon { name: &'a str, damage: u32 },
    Spell { name: &'a str, damage: u32, mana_cost: u32 },
    HealthPotion { points: u32 },
    ManaPotion { points: u32 },
    Custom,
}

impl<'a> ActorJson<'a> {
    fn of(actor: &'a impl Actor) -> Self {
        Self {
            name: actor.name().english(),
            health: actor.health(),
            mana: actor.mana(),
            weapon: actor.weapon().map(TreasureJson::weapon),
            spell: actor.spell().map(TreasureJson::spell),
        }
    }
}

impl<'a> TreasureJson<'a> {
    fn of(treasure: &'a Treasure) -> Self {
        match treasure {
            Treasure::Weapon(weapon) => Self::weapon(weapon),
            Treasure::Spell(spell) => Self::spell(spell),
            Treasure::HealthPotion(potion) => Self::HealthPotion { points: potion.heal() },
            Treasure::ManaPotion(potion) => Self::ManaPotion { points: potion.heal() },
            Treasure::Custom(_) => Self::Custom,
        }
    }

    fn weapon(weapon: &'a Weapon) -> Self {
        Self::Weapon { name: weapon.name().english(), damage: weapon.damage() }
    }

    fn spell(spell: &'a Spell) -> Self {
        let name = spell.name().english();
        Self::Spell { name, damage: spell.damage(), mana_cost: spell.mana_cost() }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { level, engine, .. } = self;
        let hero = HeroJson {
            actor: ActorJson::of(engine.hero()),
            position: engine.hero_position(),
            max_health: engine.hero().max_health(),
            max_mana: engine.hero().max_mana(),
        };
        let enemies: Vec<_> = engine.enemies().iter().map(ActorJson::of).collect();
        let treasures: Vec<_> = engine.treasures().iter().map(TreasureJson::of).collect();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", level.name().english())?;
        map.serialize_entry("map", &engine.map_rows())?;
        map.serialize_entry("hero", &hero)?;
        map.serialize_entry("enemies", &enemies)?;
        map.serialize_entry("treasures", &treasures)?;
        map.serialize_entry("next_fight", &engine.next_fight())?;
        map.serialize_entry("next_gain", &engine.next_gain())?;
        map.serialize_entry("best_health", &level.best_health())?;
        map.serialize_entry("steps", &self.steps)?;
        map.serialize_entry("undos", &self.undos)?;
        map.serialize_entry("restarts", &self.restarts)?;
        map.end()
    }
}
