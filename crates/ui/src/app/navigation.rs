//! What the menus' choices do: opening and closing dialogs and games.

use undercroft_engine::content::Id;
use undercroft_engine::{Setup, Status, phrase};
use undercroft_store::{Keep, Location, Recording, SaveFile, Settings, Source};

use super::table::{Sequel, Table};
use super::{App, Place, Platform, Request, Route};
use crate::{
    Bindings, Context, Dialog, Intent, Key, Kind, OpenGame, Origin, Problem, Prose, Tone, Words,
    say,
};

impl App {
    /// Adds a save that the interface was asked for by [`Request::Import`].
    pub fn import(&mut self, name: &str, bytes: &[u8]) {
        match self.home.import(name, bytes) {
            Ok(location) => {
                self.rebuild_dialogs();
                self.open(Place::Save(location));
            }
            Err(error) => self.report(&[error.into()]),
        }
    }

    pub(super) fn follow(&mut self, route: Route) {
        if let Err(problem) = self.try_to_follow(route) {
            self.report(&[problem]);
        }
    }

    fn try_to_follow(&mut self, route: Route) -> Result<(), Problem> {
        match route {
            Route::Open(place) => self.open(place),
            Route::Back => self.close_dialogs(1),
            Route::Dismiss => self.close_dialogs(self.dialogs.len()),
            Route::Submit => self.submit()?,
            Route::SetDifficulty(difficulty) => {
                self.wishes.difficulty = difficulty;
                self.rebuild_dialogs();
            }
            Route::SetSettings(settings) => self.change_settings(*settings)?,
            Route::Resume(location) => {
                self.sit_down(Kind::resume(&self.home, SaveFile::open(&self.home, &location)?)?)
            }
            Route::Recover(location) => {
                self.sit_down(Kind::resume(&self.home, SaveFile::recover(&self.home, &location)?)?)
            }
            Route::Watch(location) => {
                self.sit_down(Kind::replay(Recording::read(&self.home, &location)?)?)
            }
            Route::Export(location) => {
                let bytes = self.home.export(&location)?;
                self.request = Some(Request::Export { name: location.to_string(), bytes });
            }
            Route::Import => self.request = Some(Request::Import),
            Route::Delete(location) => {
                self.home.delete(&location)?;
                self.close_dialogs(2);
                self.rebuild_dialogs();
            }
            Route::Resign => self.at_table(Table::resign),
            Route::Leave => drop(self.stand_up(route.into())),
            Route::Quit => self.request = self.stand_up(route.into()).then_some(Request::Quit),
            Route::Abandon(then) => {
                self.table = None;
                self.handle(*then);
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, place: Place) {
        let dialog = self.dialog_at(&place);
        self.dialogs.push((Some(place), dialog));
    }

    pub(super) fn report(&mut self, problems: &[Problem]) {
        let lines = problems.iter().flat_map(|problem| problem.describe(&self.words));
        let text: Vec<_> = lines.map(Prose::from).collect();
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
        Some(page.text.iter().map(Prose::to_string).collect::<Vec<_>>().join(" "))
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
                self.open(Place::Ending);
            }
        }
    }

    pub(super) fn begin(&mut self, origin: Origin, setup: Setup) {
        let source = match (&origin, &self.table) {
            (Origin::BuiltIn(path), _) => Source::built_in(path).map_err(Problem::from),
            (Origin::Generated(kind), _) => Kind::generate(kind, setup.seed, setup.difficulty),
            (Origin::Same, Some(table)) => Ok(table.game.source().clone()),
            (Origin::Same, None) => return self.follow(Route::Leave),
        };
        if !self.stand_up(Intent::Begin(origin, setup.clone())) {
            return;
        }
        let keep = if self.platform == Platform::Script { Keep::Nowhere } else { Keep::Automatic };
        match source.and_then(|source| Kind::start(&self.home, source, setup, keep)) {
            Ok(game) => self.sit_down(game),
            Err(problem) => self.report(&[problem]),
        }
    }

    pub(super) fn sit_down(&mut self, game: OpenGame) {
        let is_over = game.status() != Status::Playing;
        self.table = Some(Table::new(game, &self.context()));
        self.dialogs.clear();
        if is_over {
            self.open(Place::Ending);
        }
    }

    /// Closes any game and goes to the main menu. If the game cannot be saved it stays open, and
    /// the player is asked what to do about `then`.
    fn stand_up(&mut self, then: Intent) -> bool {
        let closed = self.close();
        self.dialogs.clear();
        match &closed {
            Ok(()) => self.open(Place::Main),
            Err(problem) => {
                let reason = problem.describe(&self.words).join(" ");
                self.open(Place::Unsaved { reason, then: Box::new(then) });
            }
        }
        closed.is_ok()
    }

    /// The main menu stays, since there is nothing under it.
    fn close_dialogs(&mut self, count: usize) {
        let least = usize::from(self.table.is_none());
        self.dialogs.truncate(self.dialogs.len().saturating_sub(count).max(least));
    }

    /// Builds the open dialogs again after something that they show has changed.
    fn rebuild_dialogs(&mut self) {
        let rebuilt = self.dialogs.iter().map(|(place, old)| match place {
            Some(place) => (Some(place.clone()), self.dialog_at(place).with_selected(old.selected)),
            None => (None, old.clone()),
        });
        self.dialogs = rebuilt.collect();
    }

    fn submit(&mut self) -> Result<(), Problem> {
        let Some((Some(place), Dialog { field: Some(field), .. })) = self.dialogs.last() else {
            return Ok(());
        };
        let answer = Some(field.trim().to_owned()).filter(|answer| !answer.is_empty());
        match (place, answer, &mut self.table) {
            (Place::Seed, answer, _) => {
                let seed = answer.map(|digits| digits.parse()).transpose();
                self.wishes.seed = seed.map_err(|_| phrase!("new-seed-bad", most = u64::MAX))?;
            }
            (Place::Hero, answer, _) => self.wishes.hero = answer,
            (Place::SaveAs, Some(name), Some(table)) => {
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

    pub(super) fn rebind(&mut self, key: Key) {
        let Some((Some(Place::Rebind(command)), _)) = self.dialogs.pop() else { return };
        if let Some(objection) = self.bindings.objection(command, key) {
            return self.report(&[objection.into()]);
        }
        let mut settings = self.settings.clone();
        settings.keys.retain(|written, _| Id::new(written).as_str() != command.name);
        settings
            .keys
            .insert(command.name.to_owned(), vec![self.bindings.canonical(key).to_string()]);
        self.follow(Route::SetSettings(Box::new(settings)));
    }

    /// The change holds for this sitting even if it cannot be stored, as over a file with a fault.
    fn change_settings(&mut self, settings: Settings) -> Result<(), Problem> {
        if settings.language != self.settings.language {
            self.languages.asked = None;
        }
        let language = self.languages.chosen(&settings);
        (self.words, self.bindings) = (Words::new(language), Bindings::new(&settings, language));
        let before = std::mem::replace(&mut self.settings, settings);
        self.rebuild_dialogs();
        // Another copy of the game, or an editor, may have changed the file since it was read.
        let stored = Bindings::read_settings(&self.home)?;
        Ok(self.home.save_settings(&stored.with_change(&before, &self.settings))?)
    }
}
