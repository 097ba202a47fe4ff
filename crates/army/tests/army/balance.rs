//! What makes the built-in scenarios a game: they can be won, but not without thought.

use std::sync::LazyLock;

use undercroft_army::{Action, Approach, Army, Counts, Event, Kind, Planner};
use undercroft_engine::{Chance, Difficulty, Game, Search, Status};

use crate::support::{built_in, each_element, replay};

/// A par's plan, played out.
struct Win {
    actions: Vec<Action>,
    events: Vec<Event>,
    end: Army,
}

fn wins(game: &str, difficulty: Difficulty) -> Vec<Win> {
    let win = |mut end: Army| {
        let actions = Planner::for_hint(&end).finish().actions;
        Win { events: replay(&mut end, &actions), actions, end }
    };
    each_element(&built_in(game), difficulty).into_iter().map(win).collect()
}

static ON_NORMAL: LazyLock<Vec<Win>> = LazyLock::new(|| wins("army", Difficulty::Normal));

impl Win {
    fn bought(&self) -> Counts {
        self.actions.iter().fold(Counts::default(), |all, action| match action {
            Action::Recruit { units, .. } => all.plus(*units),
            _ => all,
        })
    }

    /// The thousandths of the coins that went on each kind, on potions and on lightning.
    fn spending(&self) -> Vec<u64> {
        let times = |order| self.actions.iter().filter(|&action| *action == order).count() as u64;
        let mut coins =
            Kind::ALL.map(|kind| self.end.cost(Counts::of(kind, self.bought()[kind]))).to_vec();
        coins.push(times(Action::Potion) * self.end.potion().unwrap().price);
        coins.push(times(Action::Lightning) * self.end.lightning().unwrap().price);
        coins.iter().map(|part| part * 1_000 / coins.iter().sum::<u64>()).collect()
    }
}

#[test]
fn the_planner_wins_with_each_element_and_in_the_classic_at_every_difficulty() {
    let rounds = |wins: &[Win]| -> Vec<_> {
        assert!(
            wins.iter()
                .all(|win| win.end.status() == Status::Won && win.end.result() == win.end.par())
        );
        wins.iter().map(|win| win.end.round()).collect()
    };
    let [easy, hard] =
        [Difficulty::Easy, Difficulty::Hard].map(|level| rounds(&wins("army", level)));
    assert_eq!(
        [easy, rounds(&ON_NORMAL), hard],
        [[13, 13, 14, 11], [16, 17, 17, 16], [20, 19, 19, 19]]
    );
    assert_eq!(Difficulty::ALL.map(|level| rounds(&wins("classic", level))), [[8], [12], [17]]);
}

#[test]
fn on_normal_a_game_lasts_12_to_25_rounds_and_most_of_them_have_orders() {
    for win in ON_NORMAL.iter() {
        let rounds = win.actions.split_inclusive(|action| *action == Action::Attack);
        // A round with nothing but a regrouping holds no decision.
        let decides = |action: &Action| !matches!(action, Action::Attack | Action::Regroup);
        let with_orders = rounds.filter(|round| round.iter().any(decides)).count() as u64;
        assert!((12..=25).contains(&win.end.round()));
        assert!(with_orders * 100 >= win.end.round() * 70, "{with_orders} of {}", win.end.round());
    }
}

#[test]
fn every_unit_and_every_order_is_in_some_best_plan_on_normal() {
    let bought = ON_NORMAL.iter().fold(Counts::default(), |all, win| all.plus(win.bought()));
    assert_eq!(bought.present().count(), 4);
    let happens =
        |wanted: fn(&Event) -> bool| ON_NORMAL.iter().flat_map(|win| &win.events).any(wanted);
    assert!(happens(|event| matches!(event, Event::Potion { .. })));
    assert!(happens(|event| matches!(event, Event::Lightning { .. })));
    assert!(happens(|event| matches!(event, Event::Regrouped { .. })));
    assert!(happens(|event| matches!(event, Event::SquadDisbanded { .. })));
}

#[test]
fn any_two_elements_spend_at_least_a_fifth_of_their_coins_differently() {
    for (index, one) in ON_NORMAL.iter().enumerate() {
        for other in &ON_NORMAL[..index] {
            let shares = one.spending().into_iter().zip(other.spending());
            let alike: u64 = shares.map(|(own, others)| own.min(others)).sum();
            assert!(alike <= 800, "{:?} and {:?}", one.spending(), other.spending());
        }
    }
}

#[test]
fn the_best_naive_plans_lose_with_every_element() {
    let on_normal = Kind::ALL
        .map(Approach::OneKind)
        .into_iter()
        .chain([Approach::Opening, Approach::Lightning]);
    let trials = on_normal.map(|approach| (approach, Difficulty::Normal));
    let scenario = built_in("army");
    for (approach, difficulty) in trials.chain([(Approach::OneAndMerge, Difficulty::Hard)]) {
        for mut army in each_element(&scenario, difficulty) {
            let plan = Planner::restricted(&army, approach).finish();
            replay(&mut army, &plan.actions);
            assert_eq!(army.status(), Status::Lost, "{approach:?}");
        }
    }
}

#[test]
fn random_play_loses_at_least_95_times_in_100() {
    let scenario = built_in("army");
    let wins = (0..1_000).filter(|&seed| {
        let (mut army, mut chance) =
            (Army::new(scenario.clone(), Difficulty::Normal), Chance::new(seed, 0));
        loop {
            let mut actions = Vec::new();
            army.actions(&mut actions);
            let Some(action) = chance.pick(&actions) else { return army.status() == Status::Won };
            replay(&mut army, std::slice::from_ref(action));
        }
    });
    assert!(wins.count() <= 50);
}
