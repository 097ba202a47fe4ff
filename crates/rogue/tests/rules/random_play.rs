//! What must hold whatever is played, in a dungeon that has every behaviour and power.

use std::sync::Arc;

use undercroft_engine::{Chance, Direction, Game, Line, Position, Setup};
use undercroft_rogue::{Action, ActionKind, Behaviour, Dungeon, Event, Rogue, Style};

use crate::fixture::check;

/// Three floors whose enemies' behaviours are drawn from the seed.
fn menagerie(seed: u64) -> Arc<Dungeon> {
    let mut chance = Chance::new(seed, 9);
    let enemies = ["a", "b", "c", "d"].map(|id| {
        let words = [(); 4].map(|()| *chance.pick(Behaviour::WORDS).unwrap());
        format!(
            "enemies.{id} = {{ like = 'e', health = 14, damage = '1d4', defence = '0-2', hit_chance = 70, \
             traits = ['ice'], carries = 'ring', behaviour = {words:?} }}"
        )
    });
    let legend = r#"legend = { a.enemy = "a", b.enemy = "b", c.enemy = "c", d = { enemy = "d", item = "brew" },
        "!".item = "brew", w.item = "axe", r.item = "ring", "=" = { chest = "axe", item = "salve", coins = 3 } }"#;
    let changes = format!(
        r#"{}
        formulas.hit_chance = "70 + str"
        hero = {{ lockpicks = 4, potions = ["salve"] }}
        senses = {{ sight = 4, pick_noise = 6 }}
        items.axe = {{ kind = "weapon", name = "Axe", damage = "1d6", multipliers.ice = 1.5, bonuses.hp = 5, powers = {{ cleave = true, knock_back = 30, stun = 20, ambush = 50, life_steal = 30 }} }}
        items.ring = {{ kind = "gear", name = "Ring", slot = "ring", defence = "0-1", powers = {{ thorns = 1, potion_room = 1 }} }}
        items.brew = {{ kind = "potion", name = "Brew", changes.maxhp = 9, duration = 9, burns = 3, powers = {{ sight = 2, potion_room = 1 }} }}
        [[floors]]
        map = """
            @w.#..a.b.
            !..+.#..=.
            r=>#.c.#.d
            .../...+.."""
        {legend}
        [[floors]]
        map = """
            a.b#!.c..>
            ...+..#d#.
            .=<#..w..."""
        {legend}
        [[floors]]
        map = ".........<"
        "#,
        enemies.join("\n"),
    );
    check(&changes).unwrap().into()
}

/// Actions of each of these kinds, with a spread of arguments.
fn actions_of(kinds: &[ActionKind], chance: &mut Chance) -> Vec<Action> {
    let mut all = Vec::new();
    for kind in kinds {
        match kind {
            ActionKind::Go => all.extend(Direction::ALL.map(Action::Go)),
            ActionKind::Open => all.extend(Direction::ALL.map(Action::Open)),
            ActionKind::Close => all.extend(Direction::ALL.map(Action::Close)),
            ActionKind::Pick => all.extend(Direction::ALL.map(Action::Pick)),
            ActionKind::Wait => all.push(Action::Wait),
            ActionKind::Take => all.push(Action::Take),
            ActionKind::Descend => all.push(Action::Descend),
            ActionKind::Ascend => all.push(Action::Ascend),
            ActionKind::Explore => all.push(Action::Explore),
            ActionKind::Fight => all.push(Action::Fight),
            ActionKind::Drink => all.extend((0..5).map(Action::Drink)),
            ActionKind::Train => all.extend((0..3).map(Action::Train)),
            ActionKind::Travel => {
                let goal = Position::new(chance.below(4) as u16, chance.below(11) as u16);
                all.push(Action::Travel(goal));
            }
        }
    }
    all
}

fn every_action(chance: &mut Chance) -> Vec<Action> {
    actions_of(ActionKind::ALL, chance)
}

/// Plays a game at random, showing each accepted action with the game before and after it.
fn play(seed: u64, mut watch: impl FnMut(&Rogue, Action, &[Event], &Rogue)) -> Rogue {
    let mut game = Rogue::start(menagerie(seed), &Setup { seed, ..Setup::default() }).unwrap();
    let mut chance = Chance::new(seed, 7);
    for _ in 0..400 {
        let (all, before, mut events) = (every_action(&mut chance), game.clone(), Vec::new());
        let action = *chance.pick(&all).unwrap();
        let outcome = game.apply(&action, &mut events);
        assert_eq!(outcome, before.allows(action), "seed {seed}: {action:?}");
        match outcome {
            Ok(()) => watch(&before, action, &events, &game),
            Err(_) => assert!(events.is_empty() && game.state() == before.state()),
        }
    }
    game
}

#[test]
fn nothing_vanishes_overlaps_or_is_listed_wrongly() {
    for seed in 0..120 {
        play(seed, |before, action, _, game| {
            assert_eq!(game.check_invariants(), Ok(()), "seed {seed}");
            assert!(game.turn() > before.turn(), "seed {seed}: {action:?} did nothing");
            let (before, after) = (before.census(), game.census());
            assert!(before == after || before.floors < after.floors, "seed {seed}");

            let mut listed = Vec::new();
            game.actions(&mut listed);
            game.shortcuts(&mut listed);
            for action in every_action(&mut Chance::new(0, 0)) {
                // There are too many goals to list.
                if matches!(action, Action::Travel(_)) {
                    continue;
                }
                let is_allowed = game.allows(action).is_ok();
                assert_eq!(
                    listed.contains(&action),
                    is_allowed,
                    "`list_actions` and `check_action` differ on {action:?}"
                );
            }
            assert_eq!(game.read(&Line::read(&game.write(&action)).unwrap().unwrap()), Ok(action));
        });
    }
}

#[test]
fn explore_is_offered_exactly_when_a_fresh_search_would_allow_it() {
    for seed in 0..40 {
        play(seed, |_, action, _, game| {
            let fresh = Rogue::restore(game.dungeon().clone(), game.state()).unwrap();
            assert_eq!(
                game.allows(Action::Explore),
                fresh.allows(Action::Explore),
                "seed {seed}: {action:?}"
            );
        });
    }
}

#[test]
fn a_restored_game_goes_on_as_the_original() {
    for seed in 0..60 {
        play(seed, |before, action, events, game| {
            let stored = serde_json::to_string(&before.state()).unwrap();
            let state = serde_json::from_str(&stored).unwrap();
            let (mut copy, mut again) =
                (Rogue::restore(game.dungeon().clone(), state).unwrap(), Vec::new());
            assert_eq!(copy.check_value(), before.check_value());
            copy.apply(&action, &mut again).unwrap();
            assert_eq!((again.as_slice(), copy.state()), (events, game.state()), "seed {seed}");
        });
    }
}

#[test]
fn no_blow_leaves_the_range_shown_and_hits_come_as_often_as_shown() {
    let (mut hits, mut promised) = (0_u32, 0_u32);
    for seed in 0..200 {
        play(seed, |before, action, events, _| {
            let is_plain = matches!(action, Action::Go(_) | Action::Wait);
            for event in events.iter().filter(|_| is_plain) {
                let fight_preview = |who: &undercroft_rogue::EnemyRef| {
                    before.view().enemy(who.position).filter(|it| it.kind == who.id.index)?;
                    before.view().fight_preview(who.position)
                };
                let (range, damage) = match event {
                    Event::Hit { enemy, blow, .. } if events[0] == *event => {
                        (fight_preview(enemy).map(|it| it.damage), blow.damage)
                    }
                    Event::EnemyHit { enemy, blow, style, .. } if action == Action::Wait => {
                        let heavy = *style == Style::Heavy;
                        (
                            fight_preview(enemy).and_then(|it| {
                                if heavy { it.heavy_damage } else { Some(it.enemy_damage) }
                            }),
                            blow.damage,
                        )
                    }
                    _ => (None, 0),
                };
                assert!(
                    range.is_none_or(|it| (it.low..=it.high).contains(&damage)),
                    "seed {seed}: {event:?}"
                );
            }
            if let Some(Event::Hit { .. } | Event::Missed { .. }) = events.first() {
                hits += 100 * u32::from(matches!(events[0], Event::Hit { .. }));
                promised += u32::from(before.view().sheet().hit_chance);
            }
        });
    }
    assert!(promised > 50_000 && hits.abs_diff(promised) < promised / 25, "{hits} of {promised}");
}

#[test]
fn a_damaged_state_is_refused_or_playable() {
    let mut chance = Chance::new(5, 5);
    let (mut refused, mut accepted) = (0, 0);
    for seed in 0..10 {
        let mut game = Rogue::start(menagerie(seed), &Setup::default()).unwrap();
        for _ in 0..5 {
            let _refusal = game.apply(&Action::Explore, &mut Vec::new());
        }
        let stored = serde_json::to_string(&game.state()).unwrap();
        let digits: Vec<_> =
            stored.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
        for _ in 0..200 {
            let (mut damaged, at) = (stored.clone(), *chance.pick(&digits).unwrap());
            damaged.replace_range(
                at..=at,
                chance.pick(&["0", "3", "255", "65535", "2147483647", "-1"]).unwrap(),
            );
            let Ok(state) = serde_json::from_str(&damaged) else { continue };
            let Some(mut game) = Rogue::restore(game.dungeon().clone(), state) else {
                refused += 1;
                continue;
            };
            accepted += 1;
            for action in (0..3).flat_map(|_| every_action(&mut chance)) {
                let _refusal = game.apply(&action, &mut Vec::new());
            }
            assert!(serde_json::to_string(&game.view()).is_ok());
        }
    }
    assert!(refused > 100 && accepted > 100);
}

#[test]
fn the_steps_of_an_order_are_single_actions_that_lead_through_the_same_states() {
    let mut long_orders = 0;
    for seed in 0..60 {
        play(seed, |before, action, events, game| {
            let (mut steps, mut told) = (Vec::new(), Vec::new());
            before.clone().apply_in_steps(&action, &mut told, &mut steps).unwrap();
            assert_eq!(told, events);
            long_orders += usize::from(steps.len() > 1);
            let mut replayed = before.clone();
            for step in steps {
                let single = game.read(&Line::read(&step.line).unwrap().unwrap()).unwrap();
                assert!(!matches!(single, Action::Explore | Action::Fight | Action::Travel(_)));
                replayed.apply_recorded(&single, &mut Vec::new()).unwrap();
                assert_eq!(
                    (replayed.turn(), replayed.check_value()),
                    (step.turn, step.check_value)
                );
            }
            assert_eq!(replayed.state(), game.state(), "seed {seed}");
        });
    }
    assert!(long_orders > 50, "{long_orders}");
}

/// The numbers are those of version 1, whose saves hold orders.
#[test]
fn fixed_seeds_and_recorded_actions_give_fixed_games() {
    use ActionKind::*;
    let kinds =
        [Go, Open, Close, Pick, Wait, Take, Descend, Ascend, Explore, Fight, Drink, Train, Travel];
    let endings = [1, 2, 3].map(|seed| {
        let mut game = Rogue::start(menagerie(seed), &Setup { seed, ..Setup::default() }).unwrap();
        let mut chance = Chance::new(seed, 7);
        for _ in 0..400 {
            let all = actions_of(&kinds, &mut chance);
            let _refusal = game.apply_recorded(chance.pick(&all).unwrap(), &mut Vec::new());
        }
        (game.turn(), game.check_value())
    });
    assert_eq!(endings, [(87, 3_812_143_728), (89, 1_378_207_230), (115, 3_909_587_502)]);
}
