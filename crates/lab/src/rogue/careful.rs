//! The bot that plays well.

use undercroft_engine::{Bot, Direction, Position};
use undercroft_rogue::{Action, Category, ItemIndex, Rogue, View};

use super::appraisal::Appraiser;
use super::belt;
use super::tactics::Tactics;
use super::walker::Walker;

/// Clears each floor, picks its ground, dodges heavy blows, keeps its potions for need, and takes
/// the weapon that suits the coming theme. It knows only what the view shows.
#[derive(Clone, Debug, Default)]
pub struct Careful {
    favoured: Option<String>,
    skips_chests: bool,
    floor: usize,
    appraiser: Appraiser,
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
        favoured.or_else(|| self.appraiser.best_training(view))
    }

    /// What he would do about an item if he stood on it.
    fn use_for(appraiser: &mut Appraiser, view: &View, item: ItemIndex) -> Option<Action> {
        let is_wanted = match view.catalogue()[item].category() {
            Category::Lockpicks => true,
            Category::Weapon | Category::Gear => appraiser.gain(view, item) > WORTH_A_SWAP,
            Category::Potion => belt::worth(view, appraiser, item) > 0.0,
        };
        match view.hero().can_take(view.dungeon(), item) {
            _ if !is_wanted => None,
            Ok(()) => Some(Action::Take),
            Err(_) => belt::make_room(view, appraiser, item),
        }
    }

    /// What there is to do on a cell. Chests wait until the floor is cleared, as a try is noisy.
    fn chore(
        appraiser: &mut Appraiser,
        view: &View,
        cell: Position,
        picks_locks: bool,
    ) -> Option<Action> {
        let item = view.item(cell).and_then(|item| Self::use_for(appraiser, view, item));
        let can_open = |way: &Direction| {
            view.chest(cell.step(*way)).is_some_and(|chest| view.lock_odds(chest.lock).opens > 0)
        };
        item.or_else(|| {
            Direction::ALL.iter().filter(|_| picks_locks).copied().find(can_open).map(Action::Pick)
        })
    }

    /// Explores, gathers, and looks up enemies that he has seen, nearest first.
    fn work(&mut self, view: &View) -> Option<Action> {
        let Self { appraiser, tactics, walker, .. } = self;
        let picks_locks = appraiser.is_leaving() && !self.skips_chests && view.hero().lockpicks > 0;
        if let Some(chore) = Self::chore(appraiser, view, view.position(), picks_locks) {
            return Some(chore);
        }
        let mut is_goal = |cell| {
            view.borders_unseen(cell) || Self::chore(appraiser, view, cell, picks_locks).is_some()
        };
        if walker.goal().is_some_and(&mut is_goal)
            && let Some(step) = walker.advance(view)
        {
            return Some(step);
        }
        walker.plan(view, |cell| tactics.dares(view, cell), is_goal)?;
        walker.advance(view)
    }

    fn decide(&mut self, view: &View) -> Option<Action> {
        if view.hero().trainings() > 0
            && let Some(training) = self.train(view)
        {
            return Some(training);
        }
        if let Some(action) = self.tactics.choose(view, &mut self.appraiser) {
            self.is_done = false;
            self.walker.stop();
            return Some(action);
        }
        if let Some(drink) = belt::at_rest(view, &mut self.appraiser) {
            self.is_done = false;
            return Some(drink);
        }
        while !self.is_done {
            if let Some(action) = self.work(view) {
                return Some(action);
            }
            self.is_done = self.appraiser.is_leaving();
            self.appraiser.set_leaving(true);
        }
        // What he sees on his way out may be worth turning back for.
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
            self.appraiser.set_leaving(false);
            self.is_done = false;
        }
        self.appraiser.note_enemies(view);
        let action = self.decide(view)?;
        if matches!(action, Action::Take | Action::Drink(_) | Action::Train(_)) {
            self.appraiser.forget_verdicts();
        }
        Some(action)
    }
}
