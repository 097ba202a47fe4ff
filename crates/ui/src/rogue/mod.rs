//! The rogue's view models, controls and wording.

use crate::Kind;

/// This game's entry in the list of games: `Some(Kind::of::<TheGame>())` once it is `Presented`.
pub(crate) const KIND: Option<Kind> = None;

/// What the rogue's screen shows.
pub struct Scene<'a>(pub std::marker::PhantomData<&'a ()>);

/// What a pointer can ask of the rogue's screen, besides commands and cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {}
