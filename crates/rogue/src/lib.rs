//! The rules of Undercroft's dungeon RPG.
//!
//! A [`Draft`] is checked into a [`Dungeon`], and a [`Rogue`] is one descent into it. An
//! [`Action`] gives [`Event`]s or a [`Refusal`], and a [`View`] holds what the player may know.
//!
//! ```
//! use undercroft_engine::content::Content;
//! use undercroft_engine::{Direction, Game, Setup, Status};
//! use undercroft_rogue::{Action, Dungeon, Rogue};
//!
//! let draft = toml::from_str(r#"
//!     hero = { weapon = "stick", max_potions = 2 }
//!     items.stick = { kind = "weapon", name = "Stick", damage = "2-4" }
//!     enemies.rat = { name = "Rat", health = 2, damage = 1 }
//!     floors = [{ map = "@r>", legend.r.enemy = "rat" }, { map = "..<" }]
//!     stats.maxhp = { name = "Maximum health", start = 10 }
//!     stats.hp = { name = "Health", start = 10 }
//!     [formulas]
//!     hit_chance = 100
//!     dodge = 0
//!     damage_bonus = "level"
//!     defence_bonus = 0
//!     pick_chance = "60 - 10 * lock"
//!     break_chance = 10
//!     level_price = "10 * level"
//! "#).unwrap();
//! let dungeon = Dungeon::check(&draft).unwrap();
//! let mut game = Rogue::start(dungeon.into(), &Setup::default()).unwrap();
//!
//! let rat = game.view().enemies().next().unwrap();
//! assert_eq!(game.view().fight_preview(rat.position).unwrap().blows_to_kill, Some(1));
//!
//! let (right, mut events) = (Action::Go(Direction::Right), Vec::new());
//! for action in [right, right, right, Action::Descend] {
//!     game.apply(&action, &mut events).unwrap();
//! }
//! assert_eq!(game.status(), Status::Won);
//! ```

mod action;
pub mod behaviour;
mod blow;
mod catalogue;
mod check;
mod chest;
pub mod draft;
mod drawn;
mod dungeon;
mod effect;
mod enemy;
mod event;
mod floor;
mod game;
pub mod generator;
mod hero;
mod item;
mod look;
mod multiplier;
mod orders;
mod pairs;
pub mod plan;
mod powers;
mod stats;
mod status;
mod story;
mod threat;
mod tile;
mod view;

pub use action::{Action, ActionKind, Refusal};
pub use behaviour::{Behaviour, BehaviourSet};
pub use blow::{Attack, Blow, Dice};
pub use catalogue::{Catalogue, CatalogueIndex, EnemyIndex, ItemIndex, LandmarkIndex, Tag};
pub use chest::{Chest, LockOdds, Picking};
pub use draft::Draft;
pub use dungeon::{Dungeon, Formulas, Scaling};
pub use effect::{Effect, HarmSource, Shape};
pub use enemy::{Activity, Enemy, EnemyKind};
pub use event::{Alarm, Discovery, EnemyRef, Event, Harm, Stop, Style};
pub use floor::Floor;
pub use game::{Census, Rogue, State};
pub use hero::{Hero, MAX_LEVEL};
pub use item::{Category, Gear, Item, ItemKind, Potion, StatChange, Weapon};
pub use look::{Colour, Landmark, Look, Theme};
pub use multiplier::{Factor, Multiplier};
pub use powers::Powers;
pub use stats::{Stat, StatTable, Stats};
pub use status::{Chill, Poison, StatusKind, StatusList, TimedStatus};
pub use story::{Death, Story};
pub use threat::{Reach, Threat};
pub use tile::{Entry, Tile};
pub use view::{Comparison, FightPreview, Odds, SeenChest, SeenEnemy, Sheet, View};
