//! What the rogue's hero cannot know changes nothing that is shown, and nobody's choice.

use std::sync::Arc;

use serde_json::{Value, json};
use undercroft_engine::{Bot, Chance, Difficulty, Game, Position, Setup, Status};
use undercroft_lab::{Careful, Diver};
use undercroft_rogue::{Action, Dungeon, Enemy, EnemyIndex, Floor, Rogue, Tile, View};
use undercroft_store::Source;

use crate::random_dungeon::random_dungeon;

/// A game that differs from this one in as much as possible of what the hero cannot know.
fn twin_of(game: &Rogue, chance: &mut Chance) -> Rogue {
    let mut state = serde_json::to_value(game.state()).unwrap();
    state["chance"] = json!(Chance::new(chance.below(1_000).into(), 5));
    state["seed"] = json!(chance.below(1_000));
    let state = serde_json::from_value(state).unwrap();
    let mut twin = Rogue::restore(game.dungeon().clone(), state).unwrap();
    let view = game.view();
    let change_floor = |floor: &mut Floor, dungeon: &Dungeon| {
        for at in view.map().positions() {
            swap_chest_contents(floor, dungeon, at);
            if !view.sees(at) {
                change_enemies(floor, dungeon, at, chance);
                change_cell(floor, view, at, chance);
            }
        }
        Ok(())
    };
    twin.change_floor(change_floor).unwrap();
    twin
}

/// Puts another item in a chest, of which it gives the same hint.
fn swap_chest_contents(floor: &mut Floor, dungeon: &Dungeon, at: Position) {
    let catalogue = &dungeon.catalogue;
    let hint = |item| {
        let item: &undercroft_rogue::Item = &catalogue[item];
        (item.category(), item.is_precious())
    };
    if let Some(chest) = floor.chest_mut(at) {
        let mut items = catalogue.items.keys().filter_map(|id| catalogue.item(id.as_str()));
        let other = items.find(|&it| it != chest.item && hint(it) == hint(chest.item));
        chest.put(other.unwrap_or(chest.item));
    }
}

/// Removes or adds an enemy. Barred stairs show that a guardian lives, so guardians are left be.
fn change_enemies(floor: &mut Floor, dungeon: &Dungeon, at: Position, chance: &mut Chance) {
    let guards = |kind: EnemyIndex| dungeon.catalogue[kind].behaviour_set.guards;
    let kind = EnemyIndex(chance.below(dungeon.catalogue.enemies.len() as u32) as u16);
    if floor.enemy(at).is_some_and(|enemy| !guards(enemy.kind)) {
        let vanish = |it: &mut Enemy| (it.health, it.carries, it.stolen) = (0, None, None);
        floor.change_enemy(dungeon, at, vanish).unwrap();
    } else if chance.percent(10) && !guards(kind) {
        let enemy = Enemy::new(dungeon, kind, dungeon.scaling(Difficulty::Normal));
        let _no_room = floor.add_enemy(dungeon, at, enemy);
    }
}

/// Rebuilds a cell that was never seen, or swings a door that is out of sight.
fn change_cell(floor: &mut Floor, view: View<'_>, at: Position, chance: &mut Chance) {
    let is_unseen = view.tile(at).is_none();
    if is_unseen {
        floor.lift_item(at);
        floor.lift_chest(at);
    }
    // Nearer than this, a new wall or a closed door would catch the light and be seen.
    let here = view.position();
    if at.row.abs_diff(here.row).max(at.column.abs_diff(here.column)) <= view.sight_radius() {
        return;
    }
    let _occupied_or_no_door = match is_unseen {
        true => floor.set_tile(at, *chance.pick(&[Tile::Wall, Tile::Floor]).unwrap()),
        false => floor.open_door(at).or_else(|_| floor.close_door(at)),
    };
}

/// The view, the odds, and how each order would begin.
fn all_that_shows(game: &Rogue, goal: Position) -> Value {
    let view = game.view();
    let fight_preview: Vec<_> =
        view.enemies().map(|enemy| view.fight_preview(enemy.position)).collect();
    let remembered = view.remembered_enemies();
    let mut actions = Vec::new();
    game.actions(&mut actions);
    game.shortcuts(&mut actions);
    let first_steps = [Action::Explore, Action::Fight, Action::Travel(goal)].map(|order| {
        let mut steps = Vec::new();
        let outcome = game.clone().apply_in_steps(&order, &mut Vec::new(), &mut steps);
        outcome.map(|()| steps.swap_remove(0).line)
    });
    let actions: Vec<_> = actions.iter().map(|action| game.write(action)).collect();
    let orders = json!([first_steps, view.route(goal), view.fight_target()]);
    json!([view, fight_preview, Vec::from_iter(remembered), actions, orders])
}

#[test]
fn what_the_hero_cannot_know_changes_no_view_odds_order_or_bot() {
    let built_in = Source::built_in("rogue").unwrap().playable::<Rogue>().unwrap();
    let (mut compared, mut with_enemies) = (0, 0);
    for seed in 0..12 {
        let dungeon = if seed < 8 { built_in.clone() } else { Arc::new(random_dungeon(seed * 2)) };
        let setup = Setup { seed, floor: Some(seed as u32 % 3 + 1), ..Setup::default() };
        let (mut game, mut chance) = (Rogue::start(dungeon, &setup).unwrap(), Chance::new(seed, 3));
        let [mut careful, mut careful_twin] = [(); 2].map(|()| Careful::new(None));
        while game.status() == Status::Playing && game.turn() < 200 {
            let twin = twin_of(&game, &mut chance);
            let (view, context) = (game.view(), format!("seed {seed}, turn {}", game.turn()));
            assert_ne!(game.check_value(), twin.check_value());
            if game.turn().is_multiple_of(4) {
                let open = view.map().positions().filter(|&at| view.is_passable(at));
                let goal = *chance.pick(&Vec::from_iter(open)).unwrap();
                assert_eq!(all_that_shows(&game, goal), all_that_shows(&twin, goal), "{context}");
                compared += 1;
                with_enemies += usize::from(view.enemies().len() > 0);
            }
            let dive = |game: &Rogue| Diver::default().choose(&game.view());
            assert_eq!(dive(&game), dive(&twin), "{context}");
            let choice = careful.choose(&view);
            assert_eq!(choice, careful_twin.choose(&twin.view()), "{context}");
            let Some(action) = choice else { break };
            game.apply(&action, &mut Vec::new()).unwrap();
        }
    }
    assert!(compared > 400 && with_enemies > 50, "{compared}, {with_enemies}");
}
