//! `explore`, `fight` and `travel`. An order reads the [`View`] and chooses the next single action,
//! so it can neither use what the hero does not know nor do what the player could not.

mod fight;
mod interrupts;

use std::collections::VecDeque;

use undercroft_engine::Position;

use self::fight::Fight;
use self::interrupts::Interrupts;
use crate::{Action, Event, Refusal, Stop, View};

/// The most single actions that one `explore` or `fight` takes.
const MAX_STEPS: u32 = 1_000;

/// How many cells of a route are checked for enemies before each step.
const LOOKAHEAD: usize = 64;

/// An order that is being carried out.
pub(crate) struct Order {
    task: Task,
    interrupts: Interrupts,
    steps: u32,
}

enum Task {
    Explore(Route),
    Travel(Route),
    Fight(Fight),
}

impl Order {
    /// The order that an action stands for, or `None` for a single action.
    #[inline]
    pub fn new(view: View<'_>, action: Action) -> Result<Option<Self>, Refusal> {
        let task = match action {
            Action::Explore => Task::Explore(Route(view.exploration()?.into())),
            Action::Travel(goal) => Task::Travel(Route(view.route(goal)?.into())),
            Action::Fight => Task::Fight(Fight::new(view)?),
            // `Turn::perform` names every action, and so asks about a new one.
            _ => return Ok(None),
        };
        Ok(Some(Self { task, interrupts: Interrupts::new(view, action), steps: 0 }))
    }

    /// How many single actions it has chosen.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The next single action, given the events of the last, or why there is none. An order that
    /// was accepted has at least one.
    pub fn next(&mut self, view: View<'_>, events: &[Event]) -> Result<Action, Stop> {
        let alarm = if self.steps == 0 { None } else { self.interrupts.alarm(view, events) };
        let action = match (&mut self.task, alarm) {
            (Task::Travel(route), _) => travel(route, view, alarm, self.steps == 0)?,
            (Task::Fight(fight), _) if fight.has_struck => return Err(Stop::Struck),
            (_, Some(reason)) => return Err(reason),
            _ if self.steps == MAX_STEPS => return Err(Stop::FarEnough),
            (Task::Explore(route), None) => explore(route, view)?,
            (Task::Fight(fight), None) => fight.next(view, &self.interrupts)?,
        };
        self.steps += 1;
        Ok(action)
    }
}

/// The cells that are still to be stepped on.
struct Route(VecDeque<Position>);

impl Route {
    /// Drops the cell that the hero has come to. Opening a door leaves the hero before it.
    fn catch_up(&mut self, view: View<'_>) {
        if self.0.front() == Some(&view.position()) {
            self.0.pop_front();
        }
    }

    fn is_blocked(&self, view: View<'_>) -> bool {
        self.0.iter().take(LOOKAHEAD).any(|&at| view.sees_enemy_at(at) || !view.is_passable(at))
    }
}

fn step_towards(view: View<'_>, cell: Position) -> Action {
    Action::Go(view.position().direction_to(cell).expect("a route goes from cell to cell"))
}

/// Keeps to the route that was shown.
fn travel(
    route: &mut Route,
    view: View<'_>,
    alarm: Option<Stop>,
    is_first_step: bool,
) -> Result<Action, Stop> {
    route.catch_up(view);
    match (route.0.front(), alarm) {
        (None, Some(reason @ (Stop::Hurt | Stop::EnemyAppeared))) => Err(reason),
        (None, _) => Err(Stop::Arrived),
        (_, Some(reason)) => Err(reason),
        _ if !is_first_step && route.is_blocked(view) => Err(Stop::Blocked),
        (Some(&next), None) => Ok(step_towards(view, next)),
    }
}

/// Follows a route for as long as it is open and its end is worth reaching, and then finds another.
fn explore(route: &mut Route, view: View<'_>) -> Result<Action, Stop> {
    route.catch_up(view);
    let has_goal = route.0.back().is_some_and(|&goal| {
        view.is_worth_exploring(goal) || view.stairs_barred() && view.borders_unsearched(goal)
    });
    if !has_goal || route.is_blocked(view) {
        route.0 = match view.exploration() {
            Ok(cells) => cells.into(),
            Err(Refusal::EnemyInTheWay) => return Err(Stop::Blocked),
            Err(_) => return Err(Stop::Explored),
        };
    }
    Ok(route.0.front().map_or(Action::Take, |&next| step_towards(view, next)))
}
