//! Undercroft's bots, simulator and reports.
//!
//! A game that implements [`Simulated`] can be played many times by a [`Simulation`], whose
//! [`Results`] are the same on any number of threads.
//!
//! ```
//! use undercroft_lab::{Simulation, SimConfig};
//! use undercroft_puzzle::Puzzle;
//! use undercroft_store::Source;
//!
//! let level = Source::built_in("puzzle").unwrap().playable::<Puzzle>().unwrap();
//! let config = SimConfig { bot: Some("random".into()), games: 20, ..SimConfig::default() };
//! let simulation = Simulation::<Puzzle>::new(level, config).unwrap();
//!
//! let results = simulation.run(2, &|| ()).unwrap();
//! assert_eq!(results.won + results.lost + results.unfinished, 20);
//! assert_eq!(results, simulation.run(1, &|| ()).unwrap());
//! ```

mod army;
mod campaign;
mod puzzle;
mod report;
mod results;
mod rogue;
mod script;
mod simulated;
mod simulation;
mod tally;

pub use report::{Say, is_page, page, summary};
pub use results::{Cause, ItemEffect, Rate, Results, StageResults, UntakenItem};
pub use rogue::{Careful, Diver};
pub use simulated::{BotMaker, Notes, Simulated};
pub use simulation::{Ending, SimConfig, Simulation, bots};
pub use tally::MAX_EXAMPLES;
