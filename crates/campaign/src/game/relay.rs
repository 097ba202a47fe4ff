//! Handing an action to one of the inner games.

use undercroft_engine::{Game, Step};

use crate::Event;

/// Which of an inner game's ways to carry out an action is wanted.
pub(super) enum Mode<'a> {
    /// [`Game::apply`].
    Plain,
    /// [`Game::apply_in_steps`]. Each step's turn is counted from the start of the action.
    InSteps(&'a mut Vec<Step>),
    /// [`Game::apply_recorded`].
    Recorded,
}

/// Carries out an action in an inner game, passes its events on, and returns how many turns it took.
pub(super) fn relay<G: Game>(
    game: &mut G,
    action: &G::Action,
    mode: Mode<'_>,
    events: &mut Vec<Event>,
    wrap: fn(G::Event) -> Event,
) -> Result<u64, G::Refusal> {
    let (before, mut inner) = (game.turn(), Vec::new());
    match mode {
        Mode::Plain => game.apply(action, &mut inner)?,
        Mode::Recorded => game.apply_recorded(action, &mut inner)?,
        Mode::InSteps(steps) => {
            game.apply_in_steps(action, &mut inner, steps)?;
            for step in steps {
                step.turn -= before;
            }
        }
    }
    events.extend(inner.into_iter().map(wrap));
    Ok(game.turn() - before)
}
