//! The settings, and the keys among them.

use undercroft_engine::Language;
use undercroft_store::{Keyboard, Settings, Theme};

use crate::app::{App, MenuAction, MenuId, Platform};
use crate::{Choice, Command, Dialog, Tone, Words, say};

impl App {
    pub(super) fn settings_menu(&self) -> Dialog {
        let words = &self.words;
        let switch = |label, field| {
            let name = |on| say!(words, if on { "setting-on" } else { "setting-off" });
            self.setting(label, &[false, true], field, name)
        };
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
        let languages = optional(Language::ALL);
        let mut choices = vec![
            self.setting("settings-language", &languages, |all| &mut all.language, language_name),
            self.setting("settings-theme", &Theme::ALL, |all| &mut all.theme, theme_name),
        ];
        // A screen offers the settings that it uses. The line modes have no screen, and set up the others.
        if !self.platform.draws_pictures() {
            choices.push(switch("settings-ascii", |all| &mut all.ascii));
        }
        if self.platform != Platform::Terminal {
            choices.push(switch("settings-animations", |all| &mut all.animations));
        }
        if !self.platform.draws_pictures() {
            let layouts = optional(Keyboard::ALL);
            let layout =
                self.setting("settings-keyboard", &layouts, |all| &mut all.keyboard, keyboard_name);
            choices.push(layout);
        }
        choices.push(self.choice("settings-keys", MenuId::Keys));
        choices.push(self.choice("menu-back", MenuAction::Back));
        Dialog::menu(say!(words, "menu-settings"), choices)
    }

    pub(super) fn keys_menu(&self) -> Dialog {
        let binding = |command: Command| {
            let name = command.label(&self.words);
            let choice = Choice::new(name, MenuId::Rebind(command).into());
            match self.bindings.listed(command) {
                keys if keys.is_empty() => {
                    choice.with_note(say!(self.words, "settings-no-key")).with_tone(Tone::Warning)
                }
                keys => choice.with_note(keys),
            }
        };
        let defaults = Settings { keys: Default::default(), ..self.settings.clone() };
        let reset = self.choice("settings-keys-reset", MenuAction::SetSettings(Box::new(defaults)));
        let choices = Command::all().into_iter().map(binding).chain([reset]).collect();
        Dialog::menu(say!(self.words, "settings-keys"), choices)
    }

    /// A choice whose value Enter and the right key advance, and the left key turns back.
    pub(super) fn setting<T: Copy + PartialEq>(
        &self,
        label: &'static str,
        values: &[T],
        field: fn(&mut Settings) -> &mut T,
        name: impl Fn(T) -> String,
    ) -> Choice {
        let present = *field(&mut self.settings.clone());
        let index = values.iter().position(|&value| value == present).unwrap_or(0);
        let after = |steps: usize| {
            let mut settings = self.settings.clone();
            *field(&mut settings) = values[(index + steps) % values.len()];
            MenuAction::SetSettings(Box::new(settings))
        };
        let choice = self.choice(label, after(1)).with_note(name(present));
        Choice { previous: Some(after(values.len() - 1).into()), ..choice }
    }
}

/// The values, after the choice of none of them.
fn optional<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    std::iter::once(None).chain(values.into_iter().map(Some)).collect()
}
