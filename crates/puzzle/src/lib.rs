//! The rules, solver and generator of Undercroft's puzzle.
//!
//! A hero crosses a small dungeon to its exit. Enemies and treasures are dealt from two queues in
//! the order in which the hero meets them, whichever cell that is on, and nothing is random.
//!
//! ```
//! use undercroft_puzzle::actor::{Actor, Enemy, Hero, Position};
//! use undercroft_puzzle::treasure::Weapon;
//! use undercroft_puzzle::{Direction, GameEngine};
//!
//! let rat = Enemy::new("Rat", 30, 0, Some(Weapon::new("Teeth", 5)), None);
//! let sword = Weapon::new("Sword", 20);
//! let hero = Hero::new("Bron", 100, 0);
//! let mut game = GameEngine::new("STEG", hero, vec![rat], vec![sword.into()]).unwrap();
//!
//! assert_eq!(game.make_move(Direction::Right).to_string(), "Weapon found! Damage points: 20");
//! assert_eq!(game.make_move(Direction::Right).to_string(), "Enemy died.");
//! assert_eq!((game.hero().health(), game.hero_position()), (95, Position::new(0, 2)));
//! ```
//!
//! [`GameEngine`] holds the rules. [`Puzzle`] adds travel, undo and saving, as a
//! [`Game`](undercroft_engine::Game). [`Solver`] proves a level, and [`generate`] makes new ones.

pub mod actor;
mod event;
mod fight;
mod game;
mod game_engine;
mod generator;
mod hint;
mod history;
mod level;
mod map;
mod message;
mod naive;
mod solver;
pub mod treasure;
mod view;

pub use event::{Event, Refusal};
pub use fight::{Fight, Outcome};
pub use game::{Action, Puzzle, State};
pub use game_engine::GameEngine;
pub use generator::generate;
pub use hint::{Hint, HintSearch};
pub use level::{HeroDraft, Level, LevelDraft};
pub use map::{Cell, Map};
pub use message::Message;
pub use naive::NaiveStrategy;
pub use solver::{Solution, Solver, Verdict, exhaustive};
pub use undercroft_engine::Direction;
pub use view::View;
