//! Treasures that a program defines for itself.

use std::fmt::Debug;
use std::sync::Arc;

use crate::Message;
use crate::actor::Hero;

/// What every treasure can do. Implement it to add a treasure of your own.
///
/// ```
/// use undercroft_puzzle::actor::{Actor, Hero};
/// use undercroft_puzzle::treasure::{Collectible, Treasure};
/// use undercroft_puzzle::{Direction, GameEngine, Message};
///
/// #[derive(Debug)]
/// struct Trap(u32);
///
/// impl Collectible for Trap {
///     fn collect(&self, hero: &mut Hero) -> Message {
///         hero.take_damage(self.0);
///         Message::Custom(format!("A trap! It deals {} damage.", self.0))
///     }
/// }
///
/// let treasures = vec![Treasure::custom(Trap(30))];
/// let mut game = GameEngine::new("STG", Hero::new("Bron", 100, 0), vec![], treasures).unwrap();
/// assert_eq!(game.make_move(Direction::Right).to_string(), "A trap! It deals 30 damage.");
/// assert_eq!(game.hero().health(), 70);
/// ```
pub trait Collectible: Debug + Send + Sync {
    /// Gives it to the hero, and says what was found. If it kills the hero, the game is lost.
    fn collect(&self, hero: &mut Hero) -> Message;
}

/// A [`Collectible`] in a queue of treasures. It equals only its own clones.
#[derive(Clone, Debug)]
pub struct Custom(pub(super) Arc<dyn Collectible>);

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Custom {}
