//! Opening and closing games, and what is offered when one cannot be saved.

use undercroft_engine::{Setup, Status};
use undercroft_store::{Fingerprint, Recording, SaveError, SaveTarget, Source};

use super::table::Table;
use super::{App, MenuAction, MenuId, Platform, Request};
use crate::{AppError, GameKind, Intent, OpenGame, Origin, puzzle};

impl App {
    pub(super) fn begin(&mut self, origin: Origin, mut setup: Setup) {
        setup.generated |= matches!(origin, Origin::Generated(_));
        let source = match (&origin, &self.table) {
            (Origin::BuiltIn(path), _) => Source::built_in(path).map_err(AppError::from),
            (Origin::Generated(kind), _) => GameKind::generate(kind, setup.seed, setup.difficulty),
            (Origin::Same, Some(table)) => Ok(table.game.source().clone()),
            (Origin::Same, None) => return self.follow(MenuAction::Leave),
        };
        if !self.stand_up(Intent::Begin(origin, setup.clone())) {
            return;
        }
        let keep = if self.platform == Platform::Script {
            SaveTarget::Nowhere
        } else {
            SaveTarget::Automatic
        };
        match source.and_then(|source| GameKind::start(&self.home, source, setup, keep)) {
            Ok(game) => self.sit_down(game),
            Err(problem) => self.report(&[problem]),
        }
    }

    pub(super) fn open_level(&mut self, path: &str) -> Result<(), AppError> {
        let level = Fingerprint::of(&Source::built_in(path)?);
        match puzzle::half_played(level, &self.home.saves()) {
            Some(save) if self.platform != Platform::Script => {
                self.try_to_follow(MenuAction::Resume(save.clone()))?;
            }
            _ => self.begin(Origin::built_in(path), Setup::default()),
        }
        Ok(())
    }

    pub(super) fn sit_down(&mut self, game: OpenGame) {
        let is_over = game.status() != Status::Playing;
        self.table = Some(Table::new(game, &self.context()));
        self.dialogs.clear();
        if is_over {
            self.open(MenuId::Ending);
        }
    }

    /// Closes any game and goes to the main menu. If the game cannot be saved it stays open, and
    /// the player is asked what to do about `then`.
    pub(super) fn stand_up(&mut self, then: Intent) -> bool {
        let closed = self.close();
        self.dialogs.clear();
        match &closed {
            Ok(()) => self.open(MenuId::Main),
            Err(problem) => {
                let reason = problem.describe(&self.words).join(" ");
                self.open(MenuId::Unsaved { reason, then: Some(Box::new(then)) });
                self.has_offered_export = true;
            }
        }
        closed.is_ok()
    }

    pub(super) fn open_recording(&self) -> Result<Option<Recording>, AppError> {
        self.table.as_ref().and_then(|table| table.game.recording()).transpose()
    }

    /// Why what is stored is behind the game, if it is.
    pub(super) fn saving_trouble(&self) -> Option<SaveError> {
        let own = self.table.as_ref().and_then(|table| table.game.saving_trouble());
        own.cloned().or_else(|| self.home.failure())
    }

    /// A page can be closed without being asked, so its player hears of a failure at once.
    pub(super) fn must_offer_export(&self) -> bool {
        self.platform == Platform::Browser
            && !self.has_offered_export
            && self.saving_trouble().is_some()
    }

    pub(super) fn offer_export(&mut self) {
        let trouble = self.saving_trouble();
        if let Some(error) = &trouble
            && self.must_offer_export()
        {
            self.open(MenuId::Unsaved { reason: self.words.say(&error.phrase()), then: None });
            self.request.get_or_insert(Request::DropTypedAhead);
        }
        self.has_offered_export = trouble.is_some();
    }
}
