//! The army: raise troops, merge them into armies, and kill the monsters one after another.
//!
//! A [`Scenario`] holds every number, an [`Army`] is one game of it, and nothing is left to luck,
//! so [`Army::forecast`] tells the coming round exactly.
//!
//! ```
//! use std::sync::Arc;
//! use undercroft_army::{Action, Army, Counts, Draft, Kind, Scenario};
//! use undercroft_engine::{Game, Setup, content::Content};
//!
//! let draft: Draft = toml::from_str(r#"
//!     name = "Drill"
//!     units.archer = { name = "Archer", price = 10, health = 12, damage = 8 }
//!     monsters = [{ name = "Troll", health = 200, damage = 20 }]
//! "#).unwrap();
//! let scenario = Arc::new(Scenario::check(&draft).unwrap());
//! let mut army = Army::start(scenario, &Setup::default()).unwrap();
//!
//! let recruit = Action::Recruit { name: "Bows".into(), units: Counts::of(Kind::Archer, 5) };
//! army.apply(&recruit, &mut Vec::new()).unwrap();
//! assert_eq!(army.forecast().unwrap().monster_health, 160);
//! army.apply(&Action::Attack, &mut Vec::new()).unwrap();
//! assert_eq!(army.monster_health(), 160);
//! ```

mod battle;
mod content;
mod game;
mod generator;
mod planner;
mod unit_kind;

pub use battle::{Blow, MAX_UNITS, Refusal};
pub use content::{
    Adjustment, Difficulties, Draft, Element, Family, Lightning, Look, Monster, Poison, Potion,
    Scenario, SuperStrike, Unit,
};
pub use game::{Action, Army, Event, Forecast, Formation, MAX_NAME_LENGTH, Saved};
pub use generator::generate;
pub use planner::{Approach, Par, ParSearch, Plan, Planner};
pub use unit_kind::{Counts, Kind};
