//! Opening and closing games, and what is offered when one cannot be saved.

use undercroft_engine::{Setup, Status};
use undercroft_store::{Fingerprint, SaveError, SaveTarget, Source};

use super::play_screen::PlayScreen;
use super::{App, MenuAction, MenuId, Platform, Request};
use crate::{AppError, GameKind, Intent, OpenGame, Origin, puzzle};

impl App {
    pub(super) fn begin(&mut self, origin: Origin, mut setup: Setup) {
        setup.generated |= matches!(origin, Origin::Generated(_));
        let source = match (&origin, self.game()) {
            (Origin::BuiltIn(path), _) => Source::built_in(path).map_err(AppError::from),
            (Origin::Generated(kind), _) => GameKind::generate(kind, setup.seed, setup.difficulty),
            (Origin::Same, Some(game)) => Ok(game.info().source.clone()),
            (Origin::Same, None) => return self.perform(MenuAction::Leave),
        };
        if !self.leave_game(Intent::Begin(origin, setup.clone())) {
            return;
        }
        let target = match self.platform {
            Platform::Script => SaveTarget::Nowhere,
            _ => SaveTarget::Automatic,
        };
        match source.and_then(|source| GameKind::start(&self.home, source, setup, target)) {
            Ok(game) => self.enter_game(game),
            Err(error) => self.report(&[error]),
        }
    }

    pub(super) fn open_level(&mut self, path: &str) -> Result<(), AppError> {
        let level = Fingerprint::of(&Source::built_in(path)?);
        match puzzle::unfinished_save(level, &self.home.saves()) {
            Some(save) if self.platform != Platform::Script => {
                self.try_perform(MenuAction::Resume(save.clone()))?;
            }
            _ => self.begin(Origin::built_in(path), Setup::default()),
        }
        Ok(())
    }

    pub(super) fn enter_game(&mut self, OpenGame(game): OpenGame) {
        let is_over = game.status() != Status::Playing;
        self.play_screen = Some(PlayScreen::new(game, &self.words));
        self.dialogs.clear();
        if is_over {
            self.open(MenuId::Ending);
        }
    }

    /// Closes any game and goes to the main menu. If the game cannot be saved it stays open, and
    /// the player is asked what to do about `then`.
    pub(super) fn leave_game(&mut self, then: Intent) -> bool {
        let closed = self.close();
        self.dialogs.clear();
        match &closed {
            Ok(()) => self.open(MenuId::Main),
            Err(error) => {
                let reason = error.describe(&self.words).join(" ");
                self.open(MenuId::Unsaved { reason, then: Some(Box::new(then)) });
                self.has_offered_export = true;
            }
        }
        closed.is_ok()
    }

    /// Why what is stored is behind the game, if it is.
    pub(super) fn save_error(&self) -> Option<SaveError> {
        let own = self.game().and_then(|game| game.info().save_error);
        own.cloned().or_else(|| self.home.failure())
    }

    /// A browser tab can be closed with no warning, so its player is told of a failure at once.
    pub(super) fn must_offer_export(&self) -> bool {
        self.platform == Platform::Browser
            && !self.has_offered_export
            && self.save_error().is_some()
    }

    pub(super) fn offer_export(&mut self) {
        let error = self.save_error();
        if let Some(error) = &error
            && self.must_offer_export()
        {
            self.open(MenuId::Unsaved { reason: self.words.say(&error.phrase()), then: None });
            self.request.get_or_insert(Request::DropTypedAhead);
        }
        self.has_offered_export = error.is_some();
    }
}
