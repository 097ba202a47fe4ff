//! Travel, undo, restart, saving and hints.

use proptest::prelude::*;
use serde_json::json;
use undercroft_engine::{Game, Position, Search, Status};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Action, Cell, Direction, Hint, Puzzle, Refusal, exhaustive};

use crate::support::*;

/// The potion must wait until after the first fight, or the second is lost.
fn two_fights() -> Puzzle {
    let enemies = vec![brute(40, 60), brute(40, 60)];
    start(&draft("TS.EEG\n#T####", enemies, vec![sword(20), potion(50)]))
}

fn play(puzzle: &mut Puzzle, lines: &[&str]) {
    for line in lines {
        act(puzzle, line).unwrap();
    }
}

#[test]
fn travel_goes_round_encounters_and_exits_and_is_undone_whole() {
    let mut puzzle = start(&draft("ST.#.\n.G.E.\n...##", vec![brute(1, 1)], vec![sword(5)]));
    assert_eq!(act(&mut puzzle, "travel 0 2").unwrap().len(), 6);
    assert_eq!((puzzle.engine().taken().len(), puzzle.turn()), (0, 6));
    assert_eq!(act(&mut puzzle, "travel 0 4"), Err(Refusal::NoWay));
    assert_eq!(act(&mut puzzle, "travel 0 3"), Err(Refusal::Obstacle));
    assert_eq!(act(&mut puzzle, "travel 9 9"), Err(Refusal::Obstacle));
    assert_eq!(act(&mut puzzle, "travel 0 2"), Err(Refusal::AlreadyThere));
    play(&mut puzzle, &["undo"]);
    assert_eq!((puzzle.engine(), puzzle.turn()), (puzzle.level().opening(), 7));
    assert_eq!(act(&mut puzzle, "undo"), Err(Refusal::NothingToUndo));
}

#[test]
fn a_travel_is_stored_as_steps_that_one_undo_takes_back() {
    let (mut travelled, mut replayed, mut steps) = (two_fights(), two_fights(), Vec::new());
    for goal in [Position::new(0, 0), Position::new(0, 3)] {
        travelled.apply_in_steps(&Action::Travel(goal), &mut Vec::new(), &mut steps).unwrap();
    }
    let lines: Vec<_> = steps.iter().map(|step| step.line.as_str()).collect();
    assert_eq!(lines, ["left", "right", "then right", "then right"]);
    for step in &steps {
        act(&mut replayed, &step.line).unwrap();
        assert_eq!((replayed.turn(), replayed.check_value()), (step.turn, step.check_value));
    }
    assert_eq!(replayed.state(), travelled.state());
    assert_eq!(json!(act(&mut replayed, "undo").unwrap()), json!([{"type": "undone", "steps": 3}]));
}

#[test]
fn what_is_within_reach_follows_every_action() {
    let mut puzzle = two_fights();
    for line in ["right", "travel 0 0", "travel 0 3", "undo", "travel 1 1", "restart"] {
        assert_eq!(*puzzle.within_reach(), puzzle.engine().goals().into_iter().collect(), "{line}");
        play(&mut puzzle, &[line]);
    }
    assert!(!puzzle.within_reach().contains(&Position::new(0, 4)));
}

#[test]
fn a_first_step_that_continues_nothing_can_be_undone() {
    let mut puzzle = two_fights();
    play(&mut puzzle, &["then right", "undo"]);
    assert_eq!(puzzle.engine(), puzzle.level().opening());
}

#[test]
fn the_shapes_in_saves_and_json_are_pinned() {
    let mut puzzle = two_fights();
    play(&mut puzzle, &["right", "restart", "down", "undo"]);
    let events = [act(&mut puzzle, "left").unwrap(), act(&mut puzzle, "travel 0 3").unwrap()];
    let state = json!({"moves": "LRrr", "turn": 8, "undos": 1, "restarts": 1});
    assert_eq!(json!(puzzle.state()), state);
    let fight =
        json!({"outcome": "won", "blows": 2, "casts": 0, "health_lost": 60, "mana_spent": 0});
    let expected = json!([
        {"type": "collected", "from": [0, 1], "to": [0, 0], "treasure": 1,
            "gain": {"kind": "weapon", "from": 0, "to": 20}},
        {"type": "moved", "from": [0, 0], "to": [0, 1]},
        {"type": "moved", "from": [0, 1], "to": [0, 2]},
        {"type": "fought", "from": [0, 2], "to": [0, 3], "enemy": 1, "fight": fight},
    ]);
    assert_eq!(json!(events.concat()), expected);
    let view = json!({
        "name": "Test",
        "map": ["...HEG", "#T####"],
        "hero": {"name": "Bron", "health": 40, "mana": 30, "spell": null, "position": [0, 3],
            "weapon": {"kind": "weapon", "name": "Sword", "damage": 20},
            "max_health": 100, "max_mana": 30},
        "enemies": [{"name": "Orc", "health": 40, "mana": 0, "spell": null,
            "weapon": {"kind": "weapon", "name": "Club", "damage": 60}}],
        "treasures": [{"kind": "health_potion", "points": 50}],
        "next_fight": {"outcome": "lost", "blows": 1, "casts": 0, "health_lost": 40, "mana_spent": 0},
        "next_gain": {"kind": "health", "points": 50},
        "best_health": null, "steps": 4, "undos": 1, "restarts": 1,
    });
    assert_eq!(json!(puzzle.view()), view);
}

#[test]
fn a_state_with_impossible_moves_is_refused() {
    for moves in ["U", "X", "RRR"] {
        let state = json!({"moves": moves, "turn": 1, "undos": 0, "restarts": 0});
        let state = serde_json::from_value(state).unwrap();
        assert!(Puzzle::restore(two_fights().level().clone(), state).is_none());
    }
}

#[test]
fn a_hint_names_the_next_goal_or_the_undos_that_mend_the_level() {
    let mut puzzle = two_fights();
    play(&mut puzzle, &["left"]);
    let (goal, step) = (Position::new(0, 3), Direction::Right);
    let go = Hint::Go { goal, cell: Cell::Enemy, step, health: 30, optimal: true };
    assert_eq!(puzzle.hint().finish(), go);
    play(&mut puzzle, &["travel 1 1", "travel 0 3", "right"]);
    assert_eq!((puzzle.status(), puzzle.hint().finish()), (Status::Lost, Hint::Undo { undos: 3 }));
    assert_eq!(start(&draft("S#G", vec![], vec![])).hint().finish(), Hint::Hopeless);
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        20 => prop::sample::select(&Direction::ALL[..]).prop_map(Action::Move),
        10 => (0..5_u16, 0..8_u16).prop_map(|(row, column)| Action::Travel([row, column].into())),
        4 => Just(Action::Undo),
        1 => Just(Action::Restart),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_restart_refusal_and_saving_all_give_the_very_same_position(
        level in any_level(), actions in prop::collection::vec(any_action(), 60),
    ) {
        let mut puzzle = start(&level);
        let mut positions = vec![puzzle.engine().clone()];
        for action in actions {
            let (turn, mut listed) = (puzzle.turn(), Vec::new());
            puzzle.actions(&mut listed);
            let accepted = puzzle.apply(&action, &mut Vec::new()).is_ok();
            match action {
                _ if !accepted => {}
                Action::Undo => { positions.pop(); }
                Action::Restart => positions.truncate(1),
                _ => positions.push(puzzle.engine().clone()),
            }
            prop_assert_eq!(listed.contains(&action), accepted && matches!(action, Action::Move(_)));
            prop_assert_eq!(puzzle.turn() > turn, accepted);
            prop_assert_eq!(Some(puzzle.engine()), positions.last());
            let check_value = puzzle.check_value();
            puzzle = Puzzle::restore(puzzle.level().clone(), puzzle.state()).unwrap();
            prop_assert_eq!(puzzle.check_value(), check_value);
        }
    }

    #[test]
    fn obeying_hints_from_any_position_wins_with_the_most_health_left_to_win(
        level in any_level(), actions in prop::collection::vec(any_action(), 40),
    ) {
        let mut puzzle = start(&level);
        for action in actions {
            puzzle.apply(&action, &mut Vec::new()).ok();
        }
        if let Hint::Undo { undos } = puzzle.hint().finish() {
            for _ in 0..undos {
                prop_assert_eq!(exhaustive(puzzle.engine()), None);
                play(&mut puzzle, &["undo"]);
            }
            prop_assert!(exhaustive(puzzle.engine()).is_some());
        }
        let best = exhaustive(puzzle.engine());
        while let Hint::Go { step, .. } = puzzle.hint().finish() {
            play(&mut puzzle, &[step.word()]);
            prop_assert!(puzzle.turn() < 1_000);
        }
        let is_won = puzzle.status() == Status::Won;
        prop_assert_eq!(is_won.then(|| puzzle.engine().hero().health()), best);
        prop_assert_eq!(puzzle.hint().finish(), if is_won { Hint::Finished } else { Hint::Hopeless });
    }
}
