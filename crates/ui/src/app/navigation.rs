//! What the menus' choices do: opening and closing dialogs.

use undercroft_engine::phrase;
use undercroft_store::{Location, Recording, SaveFile};

use super::table::{Sequel, Table};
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

    pub(super) fn follow(&mut self, route: MenuAction) {
        if let Err(problem) = self.try_to_follow(route) {
            self.report(&[problem]);
        }
    }

    pub(super) fn try_to_follow(&mut self, route: MenuAction) -> Result<(), AppError> {
        match route {
            MenuAction::Open(place) => self.open(place),
            MenuAction::Back => self.close_dialogs(1),
            MenuAction::Dismiss => self.close_dialogs(self.dialogs.len()),
            MenuAction::Submit => self.submit()?,
            MenuAction::SetSeed(seed) => self.wishes.seed = seed,
            // What is open is saved first. If it cannot be, the player is asked, and nothing is opened.
            MenuAction::Resume(_)
            | MenuAction::Recover(_)
            | MenuAction::Watch(_)
            | MenuAction::OpenLevel(_)
                if self.table.is_some() =>
            {
                if self.stand_up(route.clone().into()) {
                    self.try_to_follow(route)?;
                }
            }
            MenuAction::OpenLevel(path) => self.open_level(path)?,
            MenuAction::WatchOpenGame => {
                if let Some(recording) = self.open_recording()?
                    && self.stand_up(route.into())
                {
                    self.sit_down(GameKind::replay(recording)?);
                }
            }
            MenuAction::ExportOpenGame => {
                if let Some(recording) = self.open_recording()? {
                    let (name, bytes) = (recording.location().to_string(), recording.sealed()?);
                    self.request = Some(Request::Export { name, bytes });
                }
            }
            MenuAction::SetSettings(settings) => self.change_settings(*settings)?,
            MenuAction::Resume(location) => {
                self.sit_down(GameKind::resume(&self.home, SaveFile::open(&self.home, &location)?)?)
            }
            MenuAction::Recover(location) => self
                .sit_down(GameKind::resume(&self.home, SaveFile::recover(&self.home, &location)?)?),
            MenuAction::Watch(location) => {
                self.sit_down(GameKind::replay(Recording::read(&self.home, &location)?)?)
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
            MenuAction::Resign => self.at_table(Table::resign),
            MenuAction::Leave => drop(self.stand_up(route.into())),
            MenuAction::Quit => self.request = self.stand_up(route.into()).then_some(Request::Quit),
            MenuAction::Abandon(then) => {
                self.table = None;
                self.handle(*then);
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, place: MenuId) {
        let dialog = self.dialog_at(&place);
        self.dialogs.push((Some(place), dialog));
    }

    pub(super) fn report(&mut self, problems: &[AppError]) {
        let lines = problems.iter().flat_map(|problem| problem.describe(&self.words));
        let text: Vec<_> = lines.map(Paragraph::from).collect();
        if !text.is_empty() {
            let mut page = Dialog::page(say!(self.words, "trouble-title"), text);
            page.tone = Some(Tone::Bad);
            self.dialogs.push((None, page));
        }
    }

    /// Closes the page of a [`App::report`], if one is on top, and gives its text.
    pub(crate) fn take_trouble(&mut self) -> Option<String> {
        let (_, page) =
            self.dialogs.pop_if(|(place, page)| place.is_none() && page.tone == Some(Tone::Bad))?;
        Some(page.text.iter().map(Paragraph::to_string).collect::<Vec<_>>().join(" "))
    }

    /// Lets the open game answer, and does what follows from the answer.
    pub(super) fn at_table(&mut self, answer: impl FnOnce(&mut Table, &Context<'_>) -> Sequel) {
        let Self { table: Some(table), words, bindings, records, .. } = self else { return };
        let sequel = answer(table, &Context { words, bindings, records });
        for (key, &value) in table.game.marks() {
            if records.marks.get(key).is_none_or(|&best| value > best) {
                records.marks.insert(key.clone(), value);
            }
        }
        if matches!(sequel, Sequel::Alarm(_) | Sequel::Ended) {
            self.request = Some(Request::DropTypedAhead);
        }
        match sequel {
            Sequel::Nothing | Sequel::Alarm(None) => {}
            Sequel::Show(dialog) | Sequel::Alarm(Some(dialog)) => {
                self.dialogs.push((None, *dialog))
            }
            Sequel::Follow(route) => self.follow(route),
            Sequel::Ended => {
                self.dialogs.clear();
                self.open(MenuId::Ending);
            }
        }
    }

    /// The main menu stays, since there is nothing under it.
    fn close_dialogs(&mut self, count: usize) {
        let least = usize::from(self.table.is_none());
        self.dialogs.truncate(self.dialogs.len().saturating_sub(count).max(least));
    }

    /// Builds the open dialogs again after something that they show has changed.
    pub(super) fn rebuild_dialogs(&mut self) {
        let rebuilt = self.dialogs.iter().map(|(place, old)| match place {
            Some(place) => (Some(place.clone()), self.dialog_at(place).with_selected(old.selected)),
            None => (None, old.clone()),
        });
        self.dialogs = rebuilt.collect();
    }

    fn submit(&mut self) -> Result<(), AppError> {
        let Some((Some(place), Dialog { field: Some(field), .. })) = self.dialogs.last() else {
            return Ok(());
        };
        let answer = Some(field.trim().to_owned()).filter(|answer| !answer.is_empty());
        match (place, answer, &mut self.table) {
            (MenuId::Seed, answer, _) => {
                let seed = answer.map(|digits| digits.parse()).transpose();
                self.wishes.seed = seed.map_err(|_| phrase!("new-seed-bad", most = u64::MAX))?;
            }
            (MenuId::Hero, answer, _) => self.wishes.hero = answer,
            (MenuId::SaveAs, Some(name), Some(table)) => {
                let location = Location::named(&name);
                table.game.save_as(&location)?;
                table.say(say!(self.words, "saved-as", name = location.to_string()).into());
                self.dialogs.clear();
            }
            _ => return Ok(()),
        }
        self.close_dialogs(1);
        self.rebuild_dialogs();
        Ok(())
    }
}
