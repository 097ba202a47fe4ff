//! The puzzle's view models, controls and wording.

use crate::Kind;

/// This game's entry in the list of games: `Some(Kind::of::<TheGame>())` once it is `Presented`.
pub(crate) const KIND: Option<Kind> = None;

/// What the puzzle's screen shows.
pub struct Scene<'a>(pub std::marker::PhantomData<&'a ()>);

/// What a pointer can ask of the puzzle's screen, besides commands and cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {}

/// The book of levels, as a menu whose choices are `Intent::Begin`.
pub(crate) fn book(context: &crate::Context<'_>) -> crate::Dialog {
    crate::Dialog::menu(context.words.label("game", "puzzle"), Vec::new())
}

/// The built-in path of the first level of the book that is not yet solved.
pub fn first_unsolved(_records: &undercroft_store::Records) -> &'static str {
    "puzzle/puzzle.toml"
}
