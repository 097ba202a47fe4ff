//! Changing and storing the settings.

use undercroft_engine::content::Id;
use undercroft_store::Settings;

use super::{App, MenuAction, MenuId};
use crate::{AppError, Bindings, Command, Dialog, Key, Paragraph, Words, say};

impl App {
    /// Gives a key to the command whose prompt is open.
    pub(super) fn rebind(&mut self, key: Key) {
        let Some((Some(MenuId::Rebind(command)), _)) = self.dialogs.pop() else { return };
        // Another copy of the game may have given the key away since the settings were read.
        let stored = Bindings::read_settings(&self.home).unwrap_or_default();
        let stored = Bindings::new(&stored, self.words.language());
        let conflict = |keys: &Bindings| keys.conflict(command, key, |it| it.label(&self.words));
        if let Some(conflict) = conflict(&self.bindings).or(conflict(&stored)) {
            return self.report(&[conflict.into()]);
        }
        let mut settings = self.settings.clone();
        let written = settings.keys.keys().find(|name| Id::new(name).as_str() == command.name);
        let name = written.map_or(command.name, String::as_str).to_owned();
        settings.keys.insert(name, vec![self.bindings.canonical(key).to_string()]);

        let keyless_before = self.keyless_commands();
        self.perform(MenuAction::SetSettings(Box::new(settings)));
        let mut unbound = self.keyless_commands();
        unbound.retain(|command| !keyless_before.contains(command));
        let warning = |command: Command| {
            let (command, key) = (command.label(&self.words), key.to_string());
            Paragraph::from(say!(self.words, "settings-key-lost", command, key))
        };
        if !unbound.is_empty() {
            let text = unbound.into_iter().map(warning).collect();
            self.dialogs.push((None, Dialog::page(say!(self.words, "settings-keys"), text)));
        }
    }

    fn keyless_commands(&self) -> Vec<Command> {
        Command::all().into_iter().filter(|&it| self.bindings.shown(it).is_empty()).collect()
    }

    /// The change holds until the program ends even if it cannot be stored, as over an invalid file.
    pub(super) fn change_settings(&mut self, settings: Settings) -> Result<(), AppError> {
        if settings.language != self.settings.language {
            self.languages.asked = None;
        }
        let language = self.languages.chosen(&settings);
        (self.words, self.bindings) = (Words::new(language), Bindings::new(&settings, language));
        let before = std::mem::replace(&mut self.settings, settings);
        self.rebuild_dialogs();
        // An invalid entry among the keys, which the store cannot see, also leaves the file as it is.
        Bindings::read_settings(&self.home)?;
        Ok(self.home.change_settings(&before, &self.settings)?)
    }
}
