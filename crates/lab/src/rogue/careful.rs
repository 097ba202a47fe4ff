//! The bot that plays well.

use undercroft_engine::{Bot, Direction, Position};
use undercroft_rogue::{Action, Category, ItemIndex, Rogue, View};

use super::evaluation::Evaluator;
use super::potions;
use super::tactics::Tactics;
use super::walker::Walker;

/// Clears each floor, picks where to fight, dodges heavy blows, keeps its potions for need, and takes
/// the weapon that suits the coming theme. It knows only what the view shows.
#[derive(Clone, Debug, Default)]
pub struct Careful {
    favoured: Option<String>,
    skips_chests: bool,
    floor: usize,
    evaluator: Evaluator,
    tactics: Tactics,
    walker: Walker,
    /// Whether nothing on this floor is left to do but leave it.
    is_done: bool,
}

/// The least gain for which gear is swapped.
const WORTH_A_SWAP: f64 = 0.01;

impl Careful {
    /// A bot that gives two trainings in three to the stat of that short name, if there is one.
    /// It gives the others to whatever helps most.
    pub fn new(favoured: Option<&str>) -> Self {
        Self { favoured: favoured.map(str::to_owned), ..Self::default() }
    }

    /// The same bot, but one that leaves every chest shut.
    pub fn skipping_chests(self) -> Self {
        Self { skips_chests: true, ..self }
    }

    fn train(&mut self, view: &View) -> Option<Action> {
        let hero = view.hero();
        let taken = hero.level() as usize - 1 - hero.trainings().min(hero.level() as usize - 1);
        let favoured = self.favoured.as_ref().and_then(|name| hero.stats().position(name));
        let favoured =
            favoured.map(Action::Train).filter(|&it| taken % 3 < 2 && view.allows(it).is_ok());
        favoured.or_else(|| self.evaluator.best_training(view))
    }

    /// Explores, gathers items and opens chests, nearest first.
    fn clear_floor(&mut self, view: &View) -> Option<Action> {
        let Self { evaluator, tactics, walker, .. } = self;
        let picks_locks = evaluator.is_leaving() && !self.skips_chests && view.hero().lockpicks > 0;
        if let Some(action) = task_at(evaluator, view, view.position(), picks_locks) {
            return Some(action);
        }
        let mut is_goal = |cell| {
            view.borders_unseen(cell) || task_at(evaluator, view, cell, picks_locks).is_some()
        };
        if walker.goal().is_some_and(&mut is_goal)
            && let Some(step) = walker.advance(view)
        {
            return Some(step);
        }
        walker.plan(view, |cell| tactics.may_enter(view, cell), is_goal)?;
        walker.advance(view)
    }

    fn decide(&mut self, view: &View) -> Option<Action> {
        if view.hero().trainings() > 0
            && let Some(training) = self.train(view)
        {
            return Some(training);
        }
        if let Some(action) = self.tactics.choose(view, &mut self.evaluator) {
            self.is_done = false;
            self.walker.stop();
            return Some(action);
        }
        if let Some(drink) = potions::at_rest(view, &mut self.evaluator) {
            self.is_done = false;
            return Some(drink);
        }
        while !self.is_done {
            if let Some(action) = self.clear_floor(view) {
                return Some(action);
            }
            self.is_done = self.evaluator.is_leaving();
            self.evaluator.set_leaving(true);
        }
        // What comes into sight on the way out may be worth turning back for.
        let step = self.walker.leave(view);
        self.is_done = self.walker.goal() == view.stairs_down();
        step
    }
}

impl Bot<Rogue> for Careful {
    fn choose(&mut self, view: &View) -> Option<Action> {
        if std::mem::replace(&mut self.floor, view.floor()) != view.floor() {
            self.tactics = Tactics::default();
            self.walker = Walker::default();
            self.evaluator.set_leaving(false);
            self.is_done = false;
        }
        self.evaluator.note_enemies(view);
        let action = self.decide(view)?;
        if matches!(action, Action::Take | Action::Drink(_) | Action::Train(_)) {
            self.evaluator.clear_cache();
        }
        Some(action)
    }
}

/// What the bot would do about an item underfoot.
fn item_action(evaluator: &mut Evaluator, view: &View, item: ItemIndex) -> Option<Action> {
    let is_wanted = match view.catalogue()[item].category() {
        Category::Lockpicks => true,
        Category::Weapon | Category::Gear => evaluator.gain(view, item) > WORTH_A_SWAP,
        Category::Potion => potions::worth(view, evaluator, item) > 0.0,
    };
    match view.hero().can_take(view.dungeon(), item) {
        _ if !is_wanted => None,
        Ok(()) => Some(Action::Take),
        Err(_) => potions::make_room(view, evaluator, item),
    }
}

/// What there is to do on a cell. Chests wait until the floor is cleared, as a try is noisy.
fn task_at(
    evaluator: &mut Evaluator,
    view: &View,
    cell: Position,
    picks_locks: bool,
) -> Option<Action> {
    let action = view.item(cell).and_then(|item| item_action(evaluator, view, item));
    if action.is_some() || !picks_locks {
        return action;
    }
    let can_open = |way: &Direction| {
        view.chest(cell.step(*way)).is_some_and(|chest| view.lock_odds(chest.lock).opens > 0)
    };
    Direction::ALL.into_iter().find(can_open).map(Action::Pick)
}
