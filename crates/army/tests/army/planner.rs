//! The planner as a search, as a source of hints, and behind the generator.

use undercroft_army::{Action, Approach, Army, Kind, Par, Planner, generate};
use undercroft_engine::{Difficulty, Game, Search, Status};

use crate::support::{built_in, checked, drill, each_element, play, replay};

#[test]
fn a_plan_does_not_depend_on_the_slicing() {
    let army = Army::new(built_in("army"), Difficulty::Normal);
    let mut sliced = Planner::with_width(&army, 4);
    let mut slices = std::iter::repeat_with(|| sliced.advance(7)).enumerate();
    let (count, plan) = slices.find_map(|(count, plan)| Some((count, plan?))).unwrap();
    assert!(count > 100);
    assert_eq!(plan, Planner::with_width(&army, 4).finish());
}

#[test]
fn fewer_rounds_count_first_and_then_more_survivors() {
    // Two bolts win at once, and the coins left over buy two archers.
    let army = drill("coins = 70\nmonsters = [{ health = 130, damage = 1 }]", "");
    assert_eq!(army.par(), Some(Par { rounds: 1, survivors: 2 }));
    assert!(Par { rounds: 1, survivors: 0 } > Par { rounds: 2, survivors: 9 });
}

#[test]
fn a_lost_cause_has_no_par() {
    let mut army = drill("coins = 50\nmonsters = [{ health = 9000, damage = 70 }]", "");
    let plan = Planner::new(&army).finish();
    replay(&mut army, &plan.actions);
    assert_eq!((plan.par, army.status()), (None, Status::Lost));
}

#[test]
fn the_planner_goes_on_from_the_middle_of_a_round() {
    for begun in [
        "recruit mine giant=2",
        "recruit a giant=2 archer=9; attack; recruit b archer=1; merge x a b",
    ] {
        let mut army = Army::new(built_in("army"), Difficulty::Normal);
        play(&mut army, &format!("element fire; {begun}"));
        let plan = Planner::for_hint(&army).finish();
        replay(&mut army, &plan.actions);
        assert_eq!((army.status(), army.result()), (Status::Won, plan.par));
    }
}

#[test]
fn following_a_fresh_hint_after_every_action_makes_the_par() {
    let mut army = Army::new(built_in("army"), Difficulty::Hard);
    play(&mut army, "element earth");
    while army.status() == Status::Playing {
        let plan = Planner::for_hint(&army).finish();
        replay(&mut army, &plan.actions[..1]);
    }
    assert!(army.par().is_some() && army.result() >= army.par());
}

#[test]
fn naive_plans_keep_to_their_kind_and_win_where_they_can() {
    let army = drill("coins = 100\nincome = 25\nmonsters = [{ health = 300, damage = 4 }]", "");
    let orders = |approach| {
        let plan = Planner::restricted(&army, approach).finish();
        assert!(plan.par.is_some(), "{approach:?}");
        plan.actions
            .into_iter()
            .filter(|action| *action != Action::Attack)
            .map(|order| order.line())
            .collect::<Vec<_>>()
    };
    assert_eq!(orders(Approach::Opening), ["recruit S1 archer=10"]);
    assert_eq!(
        orders(Approach::Lightning).iter().filter(|line| *line != "lightning").collect::<Vec<_>>(),
        ["recruit S1 giant=1"]
    );
    assert!(
        orders(Approach::OneKind(Kind::Giant))
            .iter()
            .all(|line| line == "regroup" || line.contains(" giant="))
    );
    assert!(
        orders(Approach::OneAndMerge).iter().all(|line| line == "regroup" || line.ends_with("=1"))
    );
}

#[test]
fn generated_scenarios_are_new_and_won_with_every_element() {
    let base = built_in("army");
    let drafts =
        [1, 2, 3].map(|seed| generate(&base, seed, Difficulty::ALL[seed as usize % 3]).unwrap());
    for draft in &drafts {
        assert_ne!(draft.elements, base.draft().elements);
        assert!(draft.monsters.is_sorted_by_key(|monster| (monster.health, monster.damage)));
        for mut army in each_element(&checked(draft), Difficulty::Normal) {
            let plan = Planner::new(&army).finish();
            replay(&mut army, &plan.actions);
            assert_eq!(army.status(), Status::Won);
        }
    }
    let pinned: Vec<_> =
        drafts[0].monsters.iter().map(|one| (one.name.english(), one.health)).collect();
    assert_eq!(pinned, [("Spider queen", 581), ("Kraken", 1872), ("Wyvern", 2848)]);
}

#[test]
fn the_generator_offers_nothing_that_it_cannot_win() {
    assert_eq!(generate(drill("coins = 0", "").scenario(), 1, Difficulty::Normal), None);
}
