//! Getting about on the floor as the hero remembers it.

use undercroft_engine::{Bitboard, Paths, Position};
use undercroft_rogue::{Action, View};

/// The step, or the blow, towards a neighbouring cell.
pub(super) fn step_to(view: &View, cell: Position) -> Option<Action> {
    view.position().direction_to(cell).map(Action::Go)
}

/// Finds routes and follows them, so that most steps need no search.
#[derive(Clone, Debug, Default)]
pub(super) struct Walker {
    paths: Paths,
    /// The cells still to step on, the goal first.
    route: Vec<Position>,
    /// The cells seen since the present search of the whole floor began.
    searched: Option<Bitboard>,
    /// The floor and the count of opened chests when nothing was last left to explore. Only
    /// a change in one of those can open a new way.
    explored: Option<(usize, u32)>,
}

impl Walker {
    pub fn goal(&self) -> Option<Position> {
        self.route.first().copied()
    }

    pub fn stop(&mut self) {
        self.route.clear();
    }

    /// Plans a route to the nearest goal, which may be where the hero stands.
    pub fn plan(
        &mut self,
        view: &View,
        is_open: impl Fn(Position) -> bool,
        is_goal: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        self.route.clear();
        let passable = |cell, _: &u8| view.is_passable(cell) && is_open(cell);
        let goal = self.paths.find(view.map(), [view.position()], u32::MAX, passable, is_goal)?;
        self.route.extend(self.paths.trail(goal));
        Some(goal)
    }

    /// The next step of the route, unless it is done or blocked, or the hero has been moved off it.
    pub fn advance(&mut self, view: &View) -> Option<Action> {
        self.route.pop_if(|next| *next == view.position());
        let is_free = |&&next: &&Position| view.is_passable(next) && view.enemy(next).is_none();
        step_to(view, *self.route.last().filter(is_free)?)
    }

    /// A step towards the nearest goal. It is a blow if an enemy blocks every shortest way, since
    /// an enemy can keep in front of a hero who tries a longer one.
    pub fn head_for(&mut self, view: &View, is_goal: impl Fn(Position) -> bool) -> Option<Action> {
        self.plan(view, |_| true, &is_goal)?;
        if let Some(step) = self.advance(view) {
            return Some(step);
        }
        let (&blocked, length) = (self.route.last()?, self.route.len());
        self.plan(view, |cell| cell != blocked, &is_goal);
        let sidestep = self.advance(view).filter(|_| self.route.len() <= length);
        sidestep.or_else(|| {
            self.stop();
            step_to(view, blocked)
        })
    }

    /// It searches from the goal. One that was only glimpsed has few known cells round it, so
    /// that ends at once, where a search from the hero would cover the floor at every step.
    fn knows_way_to(&mut self, view: &View, goal: Position) -> bool {
        let (passable, here) = (|cell, _: &u8| view.is_passable(cell), view.position());
        self.paths.find(view.map(), [goal], u32::MAX, passable, |cell| cell == here).is_some()
    }

    /// A step towards the nearest unseen cell.
    fn explore(&mut self, view: &View) -> Option<Action> {
        let now = Some((view.floor(), view.story().chests_opened));
        if self.explored == now {
            self.stop();
            return None;
        }
        let step = self.head_for(view, |cell| view.borders_unseen(cell));
        if step.is_none() && !view.borders_unseen(view.position()) {
            self.explored = now;
        }
        step
    }

    /// A step of a search of the whole floor, for whatever bars the stairs. It begins anew each
    /// time that every cell has been seen.
    fn search_again(&mut self, view: &View) -> Option<Action> {
        let blank = || Bitboard::new(view.map().height(), view.map().width());
        let mut searched = self.searched.take().unwrap_or_else(blank);
        let around = |at: u16| at.saturating_sub(view.sight_radius())..=at + view.sight_radius();
        for row in around(view.position().row) {
            let cells = around(view.position().column).map(|column| Position::new(row, column));
            cells.filter(|&cell| view.sees(cell)).for_each(|cell| searched.set(cell, true));
        }
        let step = self.head_for(view, |cell| !searched.get(cell));
        self.searched = step.map(|_| searched);
        step.or_else(|| self.head_for(view, |cell| !view.sees(cell)))
    }

    /// A step towards leaving the floor: down the stairs, to them, or in search of them.
    pub fn leave(&mut self, view: &View) -> Option<Action> {
        if view.allows(Action::Descend).is_ok() {
            return Some(Action::Descend);
        }
        let stairs = view.stairs_down().filter(|_| !view.stairs_barred());
        let is_on_course = self
            .goal()
            .is_some_and(|goal| stairs.map_or_else(|| view.borders_unseen(goal), |it| it == goal));
        if is_on_course && let Some(step) = self.advance(view) {
            return Some(step);
        }
        stairs
            .filter(|&stairs| self.knows_way_to(view, stairs))
            .and_then(|stairs| self.head_for(view, |cell| cell == stairs))
            .or_else(|| self.explore(view))
            .or_else(|| if view.stairs_barred() { self.search_again(view) } else { None })
    }
}
