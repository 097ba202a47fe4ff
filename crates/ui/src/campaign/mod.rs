//! The campaign's view models, controls and wording.

mod scene;

pub use scene::{Fact, Scene, Strip};
pub use undercroft_campaign::Phase;

use crate::{Command, Key, Kind};

/// This game's entry in the list of games: `Some(Kind::of::<TheGame>())` once it is `Presented`.
pub(crate) const KIND: Option<Kind> = None;

/// Shows the coming monster and how the army stands.
pub const COUNCIL: Command = Command::new("council", &[Key::Char('b')]);

/// What a pointer can ask of the campaign's screen, besides commands and cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {}
