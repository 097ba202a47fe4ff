//! What the games of Undercroft share.
//!
//! A game is a type that implements [`Game`]. It is pure: it reads no file, clock or global, uses
//! no float, and says nothing in words. Saving, replay, the line modes and simulation are written
//! once against that trait.
//!
//! ```
//! use undercroft_engine::{Chance, Direction, Grid, Position};
//!
//! let walls = Grid::filled(3, 5, false);
//! let start = Position::new(0, 0);
//! assert_eq!(walls.step(start, Direction::Right), Some(Position::new(0, 1)));
//! assert_eq!(walls.step(start, Direction::Up), None);
//!
//! // The same seed and stream give the same rolls on every platform.
//! assert_eq!(Chance::new(7, 1).between(1, 6), Chance::new(7, 1).between(1, 6));
//! ```

mod bitboard;
mod chance;
pub mod content;
mod formula;
mod game;
mod grid;
mod line;
mod paths;
mod phrase;
mod position;
mod search;
mod setup;
mod sight;
mod text;

pub use bitboard::Bitboard;
pub use chance::Chance;
pub use formula::{Bounds, Formula, FormulaDraft, FormulaError};
pub use game::{Bot, Game, Status, Step, check_value};
pub use grid::Grid;
pub use line::{Arguments, Line, quoted};
pub use paths::Paths;
pub use phrase::{Detail, Phrase};
pub use position::{Direction, Position};
pub use search::Search;
pub use setup::{Difficulty, Setup};
pub use sight::Sight;
pub use text::{Language, Text, printable};
