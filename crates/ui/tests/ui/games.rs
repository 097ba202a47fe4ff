//! Games that are played by lines, with no app round them.

use std::path::Path;
use std::sync::Arc;

use undercroft_campaign::Campaign;
use undercroft_engine::content::Content;
use undercroft_engine::{Difficulty, Game, Line, Setup};
use undercroft_store::Source;

fn start<G: Game>(content: Arc<G::Content>) -> G {
    G::start(content, &Setup::new(1, Difficulty::Hard)).unwrap()
}

/// A built-in game, on hard.
pub fn started<G: Game>(name: &str) -> G {
    start(Source::built_in(name).unwrap().playable::<G>().unwrap())
}

/// A game of a draft that is given as JSON, on hard.
pub fn drafted<G: Game>(draft: serde_json::Value) -> G {
    start(Arc::new(G::Content::check(&serde_json::from_value(draft).unwrap()).unwrap()))
}

/// Two acts of one corridor each: a vault, a chest above an axe, and the stairs.
pub fn small_campaign() -> Campaign {
    let source = Source::open(Path::new("../campaign/tests/campaign/small.toml")).unwrap();
    start(source.playable::<Campaign>().unwrap())
}

pub fn action<G: Game>(game: &G, line: &str) -> G::Action {
    game.read(&Line::read(line).unwrap().unwrap()).unwrap()
}

/// Plays lines with `;` between them, and gives the events of the last.
pub fn act<G: Game>(game: &mut G, lines: &str) -> Vec<G::Event> {
    let mut events = Vec::new();
    for line in lines.split(';') {
        events.clear();
        game.apply(&action(game, line), &mut events)
            .unwrap_or_else(|why| panic!("{line}: {why:?}"));
    }
    events
}
