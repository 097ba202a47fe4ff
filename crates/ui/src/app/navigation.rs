//! What the menus' choices do: opening and closing dialogs.

use itertools::Itertools;
use undercroft_engine::phrase;
use undercroft_store::{Location, Recording, SaveFile};

use super::play_screen::{AppEffect, PlayScreen};
use super::{App, MenuAction, MenuId, Request};
use crate::{AppError, Context, Dialog, GameKind, Paragraph, Tone, say};

impl App {
    /// Adds a save that the interface was asked for by [`Request::Import`].
    pub fn import(&mut self, name: &str, bytes: &[u8]) {
        match self.home.import(name, bytes) {
            Ok(location) => {
                self.rebuild_dialogs();
                self.open(MenuId::Save(location));
            }
            Err(error) => self.report(&[error.into()]),
        }
    }

    pub(super) fn perform(&mut self, action: MenuAction) {
        if let Err(error) = self.try_perform(action) {
            self.report(&[error]);
        }
    }

    pub(super) fn try_perform(&mut self, action: MenuAction) -> Result<(), AppError> {
        match action {
            MenuAction::Open(menu) => self.open(menu),
            MenuAction::Back => self.close_dialogs(1),
            MenuAction::Dismiss => self.close_dialogs(self.dialogs.len()),
            MenuAction::Submit => self.submit()?,
            MenuAction::SetSeed(seed) => self.new_game.seed = seed,
            // What is open is saved first. If it cannot be, the player is asked, and nothing is opened.
            MenuAction::Resume(_)
            | MenuAction::Recover(_)
            | MenuAction::Watch(_)
            | MenuAction::OpenLevel(_)
                if self.play_screen.is_some() =>
            {
                if self.leave_game(action.clone().into()) {
                    self.try_perform(action)?;
                }
            }
            MenuAction::OpenLevel(path) => self.open_level(path)?,
            MenuAction::WatchOpenGame => {
                if let Some(game) = self.game()
                    && let Some(recording) = game.recording()?
                    && self.leave_game(action.into())
                {
                    self.enter_game(GameKind::replay(recording)?);
                }
            }
            MenuAction::ExportOpenGame => {
                if let Some(game) = self.game()
                    && let Some(recording) = game.recording()?
                {
                    let (name, bytes) = (recording.location().to_string(), recording.sealed()?);
                    self.request = Some(Request::Export { name, bytes });
                }
            }
            MenuAction::SetSettings(settings) => self.change_settings(*settings)?,
            MenuAction::Resume(location) => self
                .enter_game(GameKind::resume(&self.home, SaveFile::open(&self.home, &location)?)?),
            MenuAction::Recover(location) => self.enter_game(GameKind::resume(
                &self.home,
                SaveFile::recover(&self.home, &location)?,
            )?),
            MenuAction::Watch(location) => {
                self.enter_game(GameKind::replay(Recording::read(&self.home, &location)?)?)
            }
            MenuAction::Export(location) => {
                let bytes = self.home.export(&location)?;
                self.request = Some(Request::Export { name: location.to_string(), bytes });
            }
            MenuAction::Import => self.request = Some(Request::Import),
            MenuAction::Delete(location) => {
                self.home.delete(&location)?;
                self.close_dialogs(2);
                self.rebuild_dialogs();
            }
            MenuAction::Resign => self.with_game(PlayScreen::resign),
            MenuAction::Leave => {
                self.leave_game(action.into());
            }
            MenuAction::Quit => {
                let has_left = self.leave_game(action.into());
                self.request = has_left.then_some(Request::Quit);
            }
            MenuAction::Abandon(then) => {
                self.play_screen = None;
                self.handle(*then);
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, menu: MenuId) {
        let dialog = self.build_dialog(&menu);
        self.dialogs.push((Some(menu), dialog));
    }

    pub(super) fn report(&mut self, errors: &[AppError]) {
        let lines = errors.iter().flat_map(|error| error.describe(&self.words));
        let text: Vec<_> = lines.map(Paragraph::from).collect();
        if !text.is_empty() {
            let mut page = Dialog::page(say!(self.words, "trouble-title"), text);
            page.tone = Some(Tone::Bad);
            self.dialogs.push((None, page));
        }
    }

    /// Closes the page of a [`App::report`], if one is on top, and gives its text.
    pub(crate) fn take_error_text(&mut self) -> Option<String> {
        let (_, page) =
            self.dialogs.pop_if(|(menu, page)| menu.is_none() && page.tone == Some(Tone::Bad))?;
        Some(page.text.iter().join(" "))
    }

    /// Calls the play screen, if a game is open, and applies the effect that it returns.
    pub(super) fn with_game(
        &mut self,
        call: impl FnOnce(&mut PlayScreen, &Context<'_>) -> AppEffect,
    ) {
        let Self { play_screen: Some(play_screen), words, bindings, records, .. } = self else {
            return;
        };
        let effect = call(play_screen, &Context { words, bindings, records });
        for (key, &value) in play_screen.game.info().marks {
            if records.marks.get(key).is_none_or(|&best| value > best) {
                records.marks.insert(key.clone(), value);
            }
        }
        if matches!(effect, AppEffect::Alarm(_) | AppEffect::GameOver) {
            self.request = Some(Request::DropTypedAhead);
        }
        match effect {
            AppEffect::None | AppEffect::Alarm(None) => {}
            AppEffect::Open(dialog) | AppEffect::Alarm(Some(dialog)) => {
                self.dialogs.push((None, *dialog))
            }
            AppEffect::Menu(action) => self.perform(action),
            AppEffect::GameOver => {
                self.dialogs.clear();
                self.open(MenuId::Ending);
            }
        }
    }

    /// The main menu stays, since there is nothing under it.
    fn close_dialogs(&mut self, count: usize) {
        let least = usize::from(self.play_screen.is_none());
        self.dialogs.truncate(self.dialogs.len().saturating_sub(count).max(least));
    }

    /// Builds the open dialogs again after something that they show has changed.
    pub(super) fn rebuild_dialogs(&mut self) {
        let rebuilt = self.dialogs.iter().map(|(menu, old)| match menu {
            Some(menu) => (Some(menu.clone()), self.build_dialog(menu).with_selected(old.selected)),
            None => (None, old.clone()),
        });
        self.dialogs = rebuilt.collect();
    }

    fn submit(&mut self) -> Result<(), AppError> {
        let Some((Some(menu), Dialog { field: Some(field), .. })) = self.dialogs.last() else {
            return Ok(());
        };
        let answer = Some(field.trim().to_owned()).filter(|answer| !answer.is_empty());
        match (menu, answer, &mut self.play_screen) {
            (MenuId::Seed, answer, _) => {
                let seed = answer.map(|digits| digits.parse()).transpose();
                self.new_game.seed = seed.map_err(|_| phrase!("new-seed-bad", most = u64::MAX))?;
            }
            (MenuId::Hero, answer, _) => self.new_game.hero = answer,
            (MenuId::SaveAs, Some(name), Some(play_screen)) => {
                let location = Location::named(&name);
                play_screen.game.save_as(&location)?;
                let saved = say!(self.words, "saved-as", name = location.to_string());
                play_screen.say(saved.into(), &self.words);
                self.dialogs.clear();
            }
            _ => return Ok(()),
        }
        self.close_dialogs(1);
        self.rebuild_dialogs();
        Ok(())
    }
}
