//! The two queues as bare numbers, and what dealing from them does to the hero.

use crate::actor::Actor;
use crate::fight::Fighter;
use crate::treasure::Treasure;
use crate::{Fight, GameEngine, Outcome};

/// More health than any hero has, with room to add to it.
pub(super) const INFINITE: u64 = 1 << 40;

/// The hero during a search. The weapon and spell follow from how many treasures are taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct HeroState {
    pub taken: u32,
    pub beaten: u32,
    pub health: u32,
    pub mana: u32,
}

#[derive(Debug)]
pub(super) struct Queues {
    pub start: HeroState,
    pub max_health: u32,
    max_mana: u32,
    /// The hero's arms after each number of treasures.
    arms: Vec<Fighter>,
    /// The health and mana in each treasure.
    potions: Vec<(u32, u32)>,
    enemies: Vec<Fighter>,
    /// The health in the first so many treasures.
    healing: Vec<u64>,
    /// The least that the first so many enemies could cost.
    least_costs: Vec<u64>,
}

impl Queues {
    /// The first entries of what is left of an engine's queues. `None` if one is a custom treasure,
    /// whose effect is unknown.
    pub fn new(engine: &GameEngine, treasures: usize, enemies: usize) -> Option<Self> {
        let mut hero = engine.hero().clone();
        let start = HeroState { taken: 0, beaten: 0, health: hero.health(), mana: hero.mana() };
        let (max_health, max_mana) = (hero.max_health(), hero.max_mana());
        let (mut arms, mut potions) = (vec![Fighter::of(&hero)], Vec::new());
        for treasure in &engine.treasures()[..treasures] {
            potions.push(match treasure {
                Treasure::HealthPotion(potion) => (potion.heal(), 0),
                Treasure::ManaPotion(potion) => (0, potion.heal()),
                Treasure::Weapon(_) | Treasure::Spell(_) => (0, 0),
                Treasure::Custom(_) => return None,
            });
            treasure.collect(&mut hero);
            arms.push(Fighter::of(&hero));
        }
        let enemies: Vec<_> = engine.enemies()[..enemies].iter().map(Fighter::of).collect();
        let strongest = Fighter { health: max_health, mana_cost: 0, ..Fighter::of(&hero) };
        let least_cost = |&enemy| match Fight::between(strongest, enemy) {
            Fight { outcome: Outcome::Won, health_lost, .. } => health_lost.into(),
            _ => INFINITE,
        };
        let least_costs = running_totals(enemies.iter().map(least_cost));
        let healing = running_totals(potions.iter().map(|potion| potion.0.into()));
        Some(Self { start, max_health, max_mana, arms, potions, enemies, healing, least_costs })
    }

    /// The health in the next treasure.
    pub fn next_healing(&self, hero: HeroState) -> u32 {
        self.potions[hero.taken as usize].0
    }

    pub fn take(&self, hero: HeroState) -> HeroState {
        let (health, mana) = self.potions[hero.taken as usize];
        HeroState {
            taken: hero.taken + 1,
            health: hero.health.saturating_add(health).min(self.max_health),
            mana: hero.mana.saturating_add(mana).min(self.max_mana),
            ..hero
        }
    }

    /// Whether taking the next treasure now is no worse than later: none of it would be wasted,
    /// and it cannot change how much mana is spent. More mana can be worse, as casting is forced.
    pub fn is_best_now(&self, hero: HeroState) -> bool {
        let (health, mana) = self.potions[hero.taken as usize];
        let (before, after) = (self.fighter(hero), self.fighter(self.take(hero)));
        let casts_nothing = before.casts() == 0 && after.casts() == 0;
        health <= self.max_health - hero.health && mana == 0 && (before == after || casts_nothing)
    }

    /// The next fight, if the hero could win it at full health. It costs the same at any health.
    pub fn next_fight(&self, hero: HeroState) -> Option<Fight> {
        let enemy = *self.enemies.get(hero.beaten as usize)?;
        Some(Fight::between(self.fighter(hero), enemy)).filter(|f| f.outcome == Outcome::Won)
    }

    /// No less health than this can end with `target` after so many more fights, on any map.
    pub fn least_health(&self, hero: HeroState, fights: u32, target: u64) -> u64 {
        let beaten = hero.beaten as usize;
        let Some(least_costs) = self.least_costs.get(beaten.saturating_add(fights as usize)) else {
            return INFINITE;
        };
        let healing = self.healing[self.potions.len()] - self.healing[hero.taken as usize];
        (target + least_costs - self.least_costs[beaten]).saturating_sub(healing)
    }

    fn fighter(&self, hero: HeroState) -> Fighter {
        Fighter { health: self.max_health, mana: hero.mana, ..self.arms[hero.taken as usize] }
    }
}

impl HeroState {
    /// The state after a fight, if the hero survives it.
    pub fn after(self, fight: Fight) -> Option<Self> {
        let health = self.health.checked_sub(fight.health_lost).filter(|&left| left > 0)?;
        Some(Self { beaten: self.beaten + 1, health, mana: self.mana - fight.mana_spent, ..self })
    }
}

fn running_totals(numbers: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut total = 0;
    let add = |number| {
        total = u64::saturating_add(total, number);
        total
    };
    std::iter::once(0).chain(numbers).map(add).collect()
}
