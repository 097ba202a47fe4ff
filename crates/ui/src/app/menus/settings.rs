//! The settings, and the keys among them.

use undercroft_engine::Language;
use undercroft_store::{Keyboard, Settings, Theme};

use super::cycle;
use crate::app::{App, Place, Route};
use crate::{Choice, Command, Dialog, Words, say};

impl App {
    pub(super) fn settings_menu(&self) -> Dialog {
        let words = &self.words;
        let switch = |on| say!(words, if on { "setting-on" } else { "setting-off" });
        let language_name = |language: Option<Language>| match language {
            Some(language) => say!(Words::new(language), "language-name"),
            None => say!(words, "settings-language-system"),
        };
        let theme_name = |theme| match theme {
            Theme::Dark => say!(words, "theme-dark"),
            Theme::Light => say!(words, "theme-light"),
            Theme::ColourBlind => say!(words, "theme-colour-blind"),
        };
        let keyboard_name = |keyboard| match keyboard {
            None => say!(words, "keyboard-by-language"),
            Some(Keyboard::Russian) => say!(words, "keyboard-russian"),
            Some(Keyboard::Bulgarian) => say!(words, "keyboard-bulgarian"),
            Some(Keyboard::BulgarianPhonetic) => say!(words, "keyboard-bulgarian-phonetic"),
        };
        let choices = vec![
            self.setting(
                "settings-language",
                &optional(Language::ALL),
                |all| &mut all.language,
                language_name,
            ),
            self.setting("settings-theme", &Theme::ALL, |all| &mut all.theme, theme_name),
            self.setting("settings-ascii", &[false, true], |all| &mut all.ascii, switch),
            self.setting("settings-animations", &[false, true], |all| &mut all.animations, switch),
            self.setting(
                "settings-keyboard",
                &optional(Keyboard::ALL),
                |all| &mut all.keyboard,
                keyboard_name,
            ),
            self.choice("settings-keys", Place::Keys),
            self.choice("menu-back", Route::Back),
        ];
        Dialog::menu(say!(words, "menu-settings"), choices)
    }

    pub(super) fn keys_menu(&self) -> Dialog {
        let binding = |command: Command| {
            Choice::new(self.words.label("command", command.name), Place::Rebind(command).into())
                .with_note(self.bindings.listed(command))
        };
        let usual = Settings { keys: Default::default(), ..self.settings.clone() };
        let reset = self.choice("settings-keys-reset", Route::SetSettings(Box::new(usual)));
        let choices = Command::all().into_iter().map(binding).chain([reset]).collect();
        Dialog::menu(say!(self.words, "settings-keys"), choices)
    }

    fn setting<T: Copy + PartialEq>(
        &self,
        label: &'static str,
        values: &[T],
        field: fn(&mut Settings) -> &mut T,
        name: impl Fn(T) -> String,
    ) -> Choice {
        let present = *field(&mut self.settings.clone());
        let set = |value| {
            let mut settings = self.settings.clone();
            *field(&mut settings) = value;
            Route::SetSettings(Box::new(settings))
        };
        cycle(say!(self.words, label), values, present, set).with_note(name(present))
    }
}

/// The values, after the choice of none of them.
fn optional<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    std::iter::once(None).chain(values.into_iter().map(Some)).collect()
}
