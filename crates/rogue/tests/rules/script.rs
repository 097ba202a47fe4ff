//! A player who gives orders and nothing else, as a simple program would.

use std::sync::Arc;

use undercroft_engine::Game;
use undercroft_rogue::{Action, Dungeon, Rogue};
use undercroft_store::Source;

pub const FIGHT_FIRST: [Action; 2] = [Action::Fight, Action::Explore];
pub const EXPLORE_FIRST: [Action; 2] = [Action::Explore, Action::Fight];

pub fn built_in() -> Arc<Dungeon> {
    Source::built_in("rogue").unwrap().playable::<Rogue>().unwrap()
}

/// The first that is accepted of two orders, `descend`, and the walk to the stairs.
pub fn next_order(game: &Rogue, first: [Action; 2]) -> Option<Action> {
    let to_stairs = game.view().stairs_down().map(Action::Travel);
    let mut orders = first.into_iter().chain([Action::Descend]).chain(to_stairs);
    orders.find(|&order| game.allows(order).is_ok())
}

/// Keeps the hero from dying, and strong enough to kill in a few blows what lives on the floor.
pub fn strengthen(game: &mut Rogue) {
    let strength = 4 * game.view().floor() as i32;
    game.change_hero(|hero, dungeon| {
        for (stat, value) in [("maxhp", 1_000_000), ("hp", 1_000_000), ("str", strength)] {
            hero.set_stat(dungeon, stat, value);
        }
    });
}
